//! Imports files and folders, a batch at a time. Whenever it is stopped, each game is in the library whole or not at all.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed},
};

use walkdir::WalkDir;
use xiangqi_record::{Flaw, Source};

use crate::{Library, Result, card::Card};

pub(crate) const BATCH_GAMES: usize = 4_096;
pub(crate) const BATCH_BYTES: usize = 16 << 20;
const MOST_SETBACKS_KEPT: usize = 200;
/// In a folder, only these are opened. A file that is named by itself always is.
const EXTENSIONS: [&str; 12] = ["pgn", "pgns", "xqf", "cbr", "cbl", "cbf", "ubb", "dpxq", "wxf", "fen", "txt", "html"];

/// Shared with whoever watches an import.
#[derive(Default)]
pub struct ImportProgress {
    thousandths: AtomicU32,
    games: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl ImportProgress {
    pub fn share(&self) -> f32 {
        self.thousandths.load(Relaxed) as f32 / 1_000.0
    }

    pub fn games(&self) -> usize {
        self.games.load(Relaxed)
    }

    /// What has been read so far is kept.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setback {
    Flaw(Flaw),
    CannotRead(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: usize,
    pub duplicates: usize,
    pub setback_count: usize,
    /// The first of them.
    pub setbacks: Vec<(PathBuf, Setback)>,
}

impl ImportReport {
    fn note(&mut self, file: &Path, setback: Setback) {
        self.setback_count += 1;
        self.setbacks.extend((self.setbacks.len() < MOST_SETBACKS_KEPT).then(|| (file.into(), setback)));
    }
}

impl Library {
    /// A game with a flaw is imported as far as it goes.
    pub fn import(&mut self, paths: &[PathBuf], progress: &ImportProgress) -> Result<ImportReport> {
        let mut report = ImportReport::default();
        let files = list(paths, progress, &mut report);
        let (total, mut done) = (files.iter().map(|file| file.1).sum::<f64>(), 0.0);
        let (mut batch, mut batch_bytes) = (Vec::new(), 0);
        for (path, size) in files.into_iter().take_while(|_| !progress.is_cancelled()) {
            let source = File::open(&path).and_then(|file| Source::read(file, None));
            let source = source.map_err(|error| report.note(&path, Setback::CannotRead(error.to_string())));
            for entry in source.iter().flat_map(Source::entries).take_while(|_| !progress.is_cancelled()) {
                entry.flaws.into_iter().for_each(|flaw| report.note(&path, Setback::Flaw(flaw)));
                let Some(card) = entry.game.as_ref().map(Card::of) else { continue };
                batch_bytes += card.pgn.len();
                batch.push(card);
                progress.games.fetch_add(1, Relaxed);
                progress
                    .thousandths
                    .store((1_000.0 * (done + size * f64::from(entry.progress)) / total) as u32, Relaxed);
                if batch.len() == BATCH_GAMES || batch_bytes >= BATCH_BYTES {
                    self.add_new(&std::mem::take(&mut batch), &mut report)?;
                    batch_bytes = 0;
                }
            }
            done += size;
        }
        self.add_new(&batch, &mut report)?;
        Ok(report)
    }

    pub(crate) fn add_new(&mut self, cards: &[Card], report: &mut ImportReport) -> Result<()> {
        self.change(|change| {
            for card in cards {
                let is_known = change.has(card)?;
                *if is_known { &mut report.duplicates } else { &mut report.added } += 1;
                if !is_known {
                    change.add(card, None)?;
                }
            }
            Ok(())
        })
    }
}

/// Each file with its size.
fn list(paths: &[PathBuf], progress: &ImportProgress, report: &mut ImportReport) -> Vec<(PathBuf, f64)> {
    let is_wanted = |found: &walkdir::DirEntry| {
        let is_known =
            |extension: &std::ffi::OsStr| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
        found.depth() == 0
            || (!found.file_name().as_encoded_bytes().starts_with(b".")
                && (found.file_type().is_dir() || found.path().extension().is_some_and(is_known)))
    };
    let mut files = Vec::new();
    for path in paths {
        for found in WalkDir::new(path)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_wanted)
            .take_while(|_| !progress.is_cancelled())
        {
            match found.map(|found| (found.path().metadata(), found.into_path())) {
                Ok((Ok(about), path)) => files.extend(about.is_file().then(|| (path, about.len().max(1) as f64))),
                Ok((Err(error), path)) => report.note(&path, Setback::CannotRead(error.to_string())),
                Err(error) => report.note(
                    error.path().unwrap_or(path),
                    Setback::CannotRead(error.io_error().map_or_else(|| error.to_string(), ToString::to_string)),
                ),
            }
        }
    }
    files
}
