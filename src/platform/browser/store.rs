//! The store of a browser. IndexedDB cannot be waited for, so all of it is in memory, and each change is passed on.

use std::io;

use super::host;
use crate::platform::{
    memory_store::MemoryStore,
    store::{Entry, Store},
};

/// Only one tab plays at a time, so nothing else changes what is stored.
pub struct BrowserStore(MemoryStore);

impl BrowserStore {
    /// This takes what the page has loaded, and so can be done only once.
    pub fn open() -> BrowserStore {
        let blobs = host::stored_names().into_iter().map(|name| (host::take_stored(&name), name));
        BrowserStore(blobs.map(|(bytes, name)| (name, bytes)).collect())
    }
}

impl Store for BrowserStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        host::keep(name, bytes);
        self.0.write(name, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let Some(bytes) = self.read(from)? else { return Ok(()) };
        self.remove(from)?;
        self.write(to, &bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        host::forget(name);
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        self.0.list(folder)
    }
}
