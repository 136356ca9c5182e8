//! The system's file dialogs. Each blocks its thread until it is answered.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};

/// A system that has no dialog answers as if it had been cancelled, but sooner than anyone could.
const QUICKEST_ANSWER: Duration = Duration::from_millis(400);

pub(super) struct NoDialog;

/// Nothing is chosen if the dialog was cancelled.
type Answer = Result<Vec<PathBuf>, NoDialog>;

fn ask(dialog: impl Future<Output = Option<impl IntoIterator<Item = FileHandle>>>) -> Answer {
    let shown = Instant::now();
    let chosen: Vec<PathBuf> = block_on(dialog).into_iter().flatten().map(PathBuf::from).collect();
    if chosen.is_empty() && shown.elapsed() < QUICKEST_ANSWER { Err(NoDialog) } else { Ok(chosen) }
}

/// With no filter, since a game's format is told by its contents.
pub(super) fn choose_files() -> Answer {
    ask(AsyncFileDialog::new().pick_files())
}

pub(super) fn choose_file() -> Answer {
    ask(async { AsyncFileDialog::new().pick_file().await.map(|file| [file]) })
}

pub(super) fn choose_folder() -> Answer {
    ask(async { AsyncFileDialog::new().pick_folder().await.map(|folder| [folder]) })
}

pub(super) fn choose_where_to_save(name: &str) -> Answer {
    ask(async { AsyncFileDialog::new().set_file_name(name).save_file().await.map(|file| [file]) })
}
