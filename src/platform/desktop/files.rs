//! Files that the player has chosen.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

pub(crate) fn open_file(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// The file has either its old bytes or its new ones, whenever the program is killed.
pub(crate) fn save_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_parent(path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub(super) fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| match error.kind() {
        // The system would say "File exists", which sounds like no fault at all.
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })
}
