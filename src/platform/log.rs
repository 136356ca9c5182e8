//! The log in the data folder, which holds warnings, errors and panics.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// A longer log becomes `log.old.txt`, so the two together stay small.
const LONGEST_LOG: u64 = 500_000;

/// The file is opened for each entry, so a run with nothing to say leaves none.
#[derive(Clone, Debug)]
pub struct Log(PathBuf);

impl Log {
    pub fn in_folder(folder: &Path) -> Log {
        Log(folder.join("log.txt"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    fn append(&self, entry: &[u8]) -> io::Result<()> {
        if fs::metadata(&self.0).is_ok_and(|about| about.len() > LONGEST_LOG) {
            fs::rename(&self.0, self.0.with_extension("old.txt"))?;
        }
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().create(true).append(true).open(&self.0)?.write_all(entry)
    }
}

impl Write for Log {
    /// A failure is ignored, because there is nowhere left to report it.
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        let _ = self.append(entry);
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
