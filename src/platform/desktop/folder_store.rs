//! The store of a desktop: files in the data folder.

use std::{
    fs::{self, DirEntry, File, TryLockError},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use super::files::{create_parent, save_file};
use crate::platform::store::{Entry, Lock, Store};

/// No reader of the game accepts a larger file.
const MAX_FILE_BYTES: u64 = 256 << 20;
/// The kinds of file that the game writes into its folder.
const OWN_EXTENSIONS: [&str; 6] = ["pgn", "toml", "png", "gif", "txt", "ubb"];

pub fn usual_data_folder() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "xiangqi")?.data_dir().into())
}

pub struct FolderStore {
    root: PathBuf,
    is_shared: bool,
    claim: Option<File>,
}

impl FolderStore {
    /// A folder that cannot be made or locked is used all the same: the first save will say what is wrong.
    pub fn open(root: PathBuf) -> FolderStore {
        let claim = create_lock_file(&root.join("lock")).ok();
        let is_shared = claim.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        // Another copy may be in the middle of a write.
        if !is_shared {
            remove_temporary_files(&root);
        }
        FolderStore { root, is_shared, claim }
    }
}

impl Store for FolderStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = unless_absent(File::open(self.locate(name)))? else { return Ok(None) };
        // One byte past the limit is enough for the reader to refuse the file.
        let mut bytes = Vec::new();
        file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        save_file(&self.locate(name), bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let (from, to) = (self.locate(from), self.locate(to));
        if unless_absent(from.symlink_metadata())?.is_some() {
            create_parent(&to)?;
            fs::rename(from, to)?;
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.locate(name))).map(drop)
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let describe = |file: DirEntry| {
            let about = fs::metadata(file.path()).ok().filter(fs::Metadata::is_file)?;
            let modified = about.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
            let file_name = file.file_name().into_string().ok()?;
            Some(Entry {
                name: if folder.is_empty() { file_name } else { format!("{folder}/{file_name}") },
                stamp: format!("{} {}", about.len(), modified.as_nanos()),
            })
        };
        let mut entries: Vec<Entry> = contents(&self.locate(folder)).filter_map(describe).collect();
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        entries
    }

    /// A file system that has no locks is written to all the same.
    fn lock(&self, name: &str) -> Lock {
        let file = create_lock_file(&self.locate(&format!("{name}.lock")));
        Box::new(file.inspect(|file| _ = file.lock()))
    }

    fn is_shared(&self) -> bool {
        self.is_shared
    }

    fn release(&self) {
        if let Some(claim) = &self.claim {
            let _ = claim.unlock();
        }
    }

    fn locate(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    fn database(&self, name: &str) -> Option<PathBuf> {
        Some(self.locate(name))
    }
}

fn create_lock_file(path: &Path) -> io::Result<File> {
    create_parent(path)?;
    File::create(path)
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

fn contents(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// A kill in the middle of a write leaves `.NAME.XXXXXX` beside the file, which itself is still whole.
fn remove_temporary_files(root: &Path) {
    let in_folders = contents(root).flat_map(|folder| contents(&folder.path()));
    for file in contents(root).chain(in_folders) {
        if file.file_name().to_str().is_some_and(is_temporary) {
            let _ = fs::remove_file(file.path());
        }
    }
}

fn is_temporary(file_name: &str) -> bool {
    let Some((name, suffix)) = file_name.strip_prefix('.').and_then(|rest| rest.rsplit_once('.')) else { return false };
    // Someone's own `.settings.toml.backup` or `.settings.toml.261229` has the same shape.
    let is_word =
        suffix.starts_with(char::is_alphabetic) && suffix.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    let is_date = suffix.bytes().all(|byte| byte.is_ascii_digit());
    let is_random =
        suffix.len() == 6 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !is_word && !is_date;
    is_random && name.rsplit_once('.').is_some_and(|(_, extension)| OWN_EXTENSIONS.contains(&extension))
}
