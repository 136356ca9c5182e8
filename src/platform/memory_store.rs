//! A store that lasts as long as the program, for tests.

use std::{
    collections::BTreeMap,
    io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::store::{Entry, Lock, Store};

#[derive(Default)]
pub struct MemoryStore(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    blobs: BTreeMap<String, Vec<u8>>,
    is_full: bool,
}

impl MemoryStore {
    /// A full store refuses every write, as a full disk does.
    pub fn set_full(&self, is_full: bool) {
        self.contents().is_full = is_full;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents().blobs.get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        contents.blobs.insert(name.into(), bytes.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let blobs = &mut self.contents().blobs;
        if let Some(bytes) = blobs.remove(from) {
            blobs.insert(to.into(), bytes);
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.contents().blobs.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        let is_inside = |name: &str| name.rsplit_once('/').map_or("", |(parent, _)| parent) == folder;
        let contents = self.contents();
        let inside = contents.blobs.iter().filter(|(name, _)| is_inside(name));
        inside.map(|(name, bytes)| Entry { name: name.clone(), stamp: crc32fast::hash(bytes).to_string() }).collect()
    }

    fn lock(&self, _: &str) -> Lock {
        Box::new(())
    }

    fn is_shared(&self) -> bool {
        false
    }

    fn release(&self) {}

    fn locate(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn database(&self, _: &str) -> Option<PathBuf> {
        None
    }
}
