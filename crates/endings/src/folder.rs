//! A cache of tables in a folder, with a file for each.

use std::{fs, io::Write, path::PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::{Cache, Shelf};

struct Folder(PathBuf);

impl Shelf {
    /// From now on, tables are kept in this folder too.
    pub fn cache_in(&self, folder: PathBuf) {
        self.cache_with(Folder(folder));
    }
}

impl Cache for Folder {
    fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.join(name)).ok()
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        let file = fs::create_dir_all(&self.0).and_then(|()| AtomicWriteFile::open(self.0.join(name)));
        let _ = file.and_then(|mut file| file.write_all(bytes).and_then(|()| file.commit()));
    }
}
