//! The one way to the data that the game keeps.

use std::{any::Any, io, path::PathBuf};

/// A place that keeps named blobs. A name is `file` or `folder/file`.
///
/// The defaults are those of a store that has no files, and that one copy of the game has to itself.
pub trait Store: Send + Sync {
    /// Returns `None` if there is no such blob.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// The blob has either its old bytes or its new ones, whenever the program is killed.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// It is no error if there is no such blob, here and for `remove`.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// The blobs in a folder, sorted by name. The empty name stands for the top.
    fn list(&self, folder: &str) -> Vec<Entry>;

    /// Waits until no other copy of the game holds this lock.
    fn lock(&self, _name: &str) -> Lock {
        Box::new(())
    }

    /// Whether another copy of the game was using the store first.
    fn is_shared(&self) -> bool {
        false
    }

    /// Lets the next copy of the game be the first, though background work may still hold the store.
    fn release(&self) {}

    /// Where a player would look for the blob.
    fn locate(&self, name: &str) -> PathBuf {
        name.into()
    }

    /// A file that SQLite can open under this name, if the store has real files.
    fn database(&self, _name: &str) -> Option<PathBuf> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The whole name, with its folder.
    pub name: String,
    /// This changes whenever the blob does.
    pub stamp: String,
}

/// The lock is released when this is dropped.
pub type Lock = Box<dyn Any>;
