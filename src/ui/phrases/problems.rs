//! Puts a problem into words.

use std::{io::ErrorKind, path::Path};

use xiangqi_words::Words;

use crate::{
    notices::{Cause, Problem},
    ui::widgets::excerpt,
};

const MOST_VALUES_NAMED: usize = 8;
const LONGEST_VALUE: usize = 60;

pub(in crate::ui) fn describe(words: &Words, problem: &Problem) -> String {
    let whole = |path: &Path| path.display().to_string().into();
    let short = |path: &Path| path.file_name().map(|name| name.display().to_string()).into();
    let with_cause = |id: &str, file: &Path, why: &Cause| {
        words.with(id, [("file", whole(file)), ("cause", cause(words, why).into())])
    };
    match problem {
        Problem::SetAside { file, moved_to, cause: why } => {
            let why = cause(words, why).into();
            words.with("trouble-set-aside", [("file", short(file)), ("kept", whole(moved_to)), ("cause", why)])
        }
        Problem::BadValues { file, values } => {
            let mut named: Vec<_> =
                values.iter().take(MOST_VALUES_NAMED).map(|value| excerpt(value, LONGEST_VALUE)).collect();
            if values.len() > MOST_VALUES_NAMED {
                named.push("…".into());
            }
            words.with(
                "trouble-bad-values",
                [("file", short(file)), ("values", named.join("; ").into()), ("count", values.len().into())],
            )
        }
        Problem::Newer { file } => words.with("trouble-newer", [("file", short(file))]),
        Problem::CannotRead { file, cause } => with_cause("trouble-cannot-read", file, cause),
        Problem::CannotWrite { file, cause } => with_cause("trouble-cannot-write", file, cause),
        Problem::FolderBlocked { folder, cause } => with_cause("trouble-folder-blocked", folder, cause),
        Problem::CannotExport { file, cause } => with_cause("trouble-cannot-export", file, cause),
        Problem::LibraryUnusable { file, cause } => with_cause("trouble-library", file, cause),
        Problem::LibraryRebuilt { moved_to, recovered } => {
            words.with("trouble-library-rebuilt", [("kept", whole(moved_to)), ("count", (*recovered).into())])
        }
        Problem::Flawed { file, first, count } => {
            let name = file.as_deref().map_or_else(|| words.get("trouble-pasted").into(), short);
            words.with(
                "trouble-flawed",
                [("file", name), ("flaw", words.flaw(first).into()), ("more", (count - 1).into())],
            )
        }
        Problem::NoDialog(None) => words.get("trouble-no-dialog"),
        Problem::NoDialog(Some(file)) => words.with("trouble-no-dialog-saved", [("file", whole(file))]),
        Problem::Engine { name, fault } => {
            words.with("trouble-engine", [("fault", words.engine_fault(name, fault).into())])
        }
        Problem::Unplayable(why) => {
            words.with("trouble-unplayable", [("cause", cause(words, &Cause::Impossible(*why)).into())])
        }
        Problem::Restarted { graphics_failed: true, log } => {
            words.with("trouble-graphics-failed", [("log", whole(log))])
        }
        Problem::Restarted { log, .. } => words.with("trouble-restarted", [("log", whole(log))]),
        Problem::NotKept { is_full: true } => words.get("trouble-browser-full"),
        Problem::NotKept { .. } => words.get("trouble-browser-refuses"),
        Problem::BrokenLink => words.get("trouble-broken-link"),
        Problem::Internal => words.get("trouble-internal"),
    }
}

/// It has no full stop, since it goes inside a sentence.
pub(in crate::ui) fn cause(words: &Words, cause: &Cause) -> String {
    let text = match cause {
        Cause::System(ErrorKind::NotFound, _) => words.get("cause-missing"),
        Cause::System(ErrorKind::PermissionDenied, _) => words.get("cause-forbidden"),
        Cause::System(ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _) => words.get("cause-full"),
        Cause::System(ErrorKind::ReadOnlyFilesystem, _) => words.get("cause-read-only"),
        Cause::System(ErrorKind::IsADirectory, _) => words.get("cause-folder"),
        Cause::System(ErrorKind::NotADirectory | ErrorKind::AlreadyExists, _) => words.get("cause-no-folder"),
        Cause::System(_, text) | Cause::Other(text) => text.clone(),
        Cause::TooLarge { megabytes } => words.with("cause-too-large", [("count", megabytes.into())]),
        Cause::TooManyProblems(limit) => words.with("cause-too-many-problems", [("count", limit.into())]),
        Cause::Flaw(flaw) => words.flaw(flaw),
        Cause::Impossible(why) => words.impossibility(*why),
        Cause::CutShort => words.get("cause-cut-short"),
        Cause::SeveralGames => words.get("cause-several-games"),
        Cause::TooManyPieces => words.get("cause-too-many-pieces"),
        Cause::NoRoomForJieqi => words.get("cause-no-room-for-jieqi"),
        Cause::NoProfile => words.get("cause-no-profile"),
        Cause::BadLine(line) => words.with("cause-bad-line", [("line", line.into())]),
    };
    text.trim_end_matches(['.', '。']).into()
}
