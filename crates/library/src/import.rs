//! Imports files and folders, a batch at a time. Whenever it is stopped, each game is in the library whole or not at all.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed},
};

use walkdir::WalkDir;
use xiangqi_record::{Flaw, Source};

use crate::{Library, Result, card::Card, collections::Gathering};

pub(crate) const BATCH_GAMES: usize = 4_096;
pub(crate) const BATCH_BYTES: usize = 16 << 20;
const MOST_SETBACKS_KEPT: usize = 200;
/// In a folder, only these are opened. A file that is named by itself always is.
const EXTENSIONS: [&str; 18] = [
    "pgn", "pgns", "xqf", "cbr", "cbl", "cbf", "ubb", "dpxq", "wxf", "fen", "txt", "html", "htm", "pfc", "che", "mxq",
    "ccm", "chn",
];
/// More files than this, named at once, make one collection for each of their folders.
const MOST_SEPARATE_FILES: usize = 8;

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

/// What has gone wrong so far, and who else is to hear of a file that cannot be read.
struct Tally<'a> {
    report: ImportReport,
    on_error: &'a mut dyn FnMut(&Path, &io::Error),
}

impl Tally<'_> {
    fn cannot_read(&mut self, file: &Path, error: &io::Error) {
        (self.on_error)(file, error);
        self.report.note(file, Setback::CannotRead(error.to_string()));
    }
}

struct Listed<'a> {
    path: PathBuf,
    size: f64,
    collection: &'a Path,
}

impl Library {
    /// A game with a flaw is imported as far as it goes. Each file or folder becomes a collection.
    pub fn import(&mut self, paths: &[PathBuf], progress: &ImportProgress) -> Result<ImportReport> {
        self.import_telling(paths, progress, |_, _| {})
    }

    /// Does as [`Library::import`], and gives `on_error` the cause of each file that cannot be read.
    pub fn import_telling(
        &mut self,
        paths: &[PathBuf],
        progress: &ImportProgress,
        mut on_error: impl FnMut(&Path, &io::Error),
    ) -> Result<ImportReport> {
        let mut tally = Tally { report: ImportReport::default(), on_error: &mut on_error };
        let files = list(paths, progress, &mut tally);
        self.import_listed(&files, |path| File::open(path), progress, tally)
    }

    /// Does as [`Library::import_telling`] where there is no file system, and only `open` can read a file by its name.
    pub fn import_named<R: Read>(
        &mut self,
        names: &[PathBuf],
        open: impl Fn(&Path) -> io::Result<R>,
        progress: &ImportProgress,
        mut on_error: impl FnMut(&Path, &io::Error),
    ) -> Result<ImportReport> {
        let first = names.first().filter(|_| names.len() > MOST_SEPARATE_FILES);
        let listed =
            names.iter().map(|name| Listed { path: name.clone(), size: 1.0, collection: first.unwrap_or(name) });
        let tally = Tally { report: ImportReport::default(), on_error: &mut on_error };
        self.import_listed(&listed.collect::<Vec<_>>(), open, progress, tally)
    }

    fn import_listed<R: Read>(
        &mut self,
        files: &[Listed],
        open: impl Fn(&Path) -> io::Result<R>,
        progress: &ImportProgress,
        mut tally: Tally,
    ) -> Result<ImportReport> {
        let (total, mut done) = (files.iter().map(|file| file.size).sum::<f64>(), 0.0);
        for files in files.chunk_by(|a, b| a.collection == b.collection) {
            let mut collection = Gathering::at(&self.0, files[0].collection)?;
            let (mut batch, mut batch_bytes) = (Vec::new(), 0);
            for Listed { path, size, .. } in files.iter().take_while(|_| !progress.is_cancelled()) {
                let source = open(path).and_then(|file| Source::read(file, None));
                let source = source.map_err(|error| tally.cannot_read(path, &error));
                for entry in source.iter().flat_map(Source::entries).take_while(|_| !progress.is_cancelled()) {
                    entry.flaws.into_iter().for_each(|flaw| tally.report.note(path, Setback::Flaw(flaw)));
                    let Some(card) = entry.game.as_ref().map(Card::of) else { continue };
                    batch_bytes += card.pgn.len();
                    batch.push(card);
                    progress.games.fetch_add(1, Relaxed);
                    progress
                        .thousandths
                        .store((1_000.0 * (done + size * f64::from(entry.progress)) / total) as u32, Relaxed);
                    if batch.len() == BATCH_GAMES || batch_bytes >= BATCH_BYTES {
                        self.add_new(&std::mem::take(&mut batch), Some(&mut collection), &mut tally.report)?;
                        batch_bytes = 0;
                    }
                }
                done += size;
            }
            self.add_new(&batch, Some(&mut collection), &mut tally.report)?;
        }
        Ok(tally.report)
    }

    pub(crate) fn add_new(
        &mut self,
        cards: &[Card],
        collection: Option<&mut Gathering>,
        report: &mut ImportReport,
    ) -> Result<()> {
        self.change(|change| {
            let mut ids = Vec::new();
            for card in cards {
                let known = change.find(card)?;
                *if known.is_some() { &mut report.duplicates } else { &mut report.added } += 1;
                ids.push(known.map_or_else(|| change.add(card, None), Ok)?);
            }
            collection.map_or(Ok(()), |collection| collection.add(change.connection, &ids))
        })
    }
}

fn list<'a>(paths: &'a [PathBuf], progress: &ImportProgress, tally: &mut Tally) -> Vec<Listed<'a>> {
    let is_wanted = |found: &walkdir::DirEntry| {
        let is_known =
            |extension: &std::ffi::OsStr| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
        found.depth() == 0
            || (!found.file_name().as_encoded_bytes().starts_with(b".")
                && (found.file_type().is_dir() || found.path().extension().is_some_and(is_known)))
    };
    let mut files = Vec::new();
    for path in paths {
        let folder = path.parent().filter(|_| paths.len() > MOST_SEPARATE_FILES && !path.is_dir());
        let collection = folder.unwrap_or(path);
        for found in WalkDir::new(path)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_wanted)
            .take_while(|_| !progress.is_cancelled())
        {
            match found.map(|found| (found.path().metadata(), found.into_path())) {
                Ok((Ok(about), path)) => {
                    files.extend(about.is_file().then(|| Listed { path, size: about.len().max(1) as f64, collection }));
                }
                Ok((Err(error), path)) => tally.cannot_read(&path, &error),
                Err(error) => {
                    let file = error.path().unwrap_or(path).to_owned();
                    let fallback = io::Error::other(error.to_string());
                    tally.cannot_read(&file, error.io_error().unwrap_or(&fallback));
                }
            }
        }
    }
    files
}
