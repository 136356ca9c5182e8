//! A store that lasts as long as the program.

use std::{
    collections::BTreeMap,
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::store::{Entry, Store};

#[derive(Default)]
pub struct MemoryStore(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    blobs: BTreeMap<String, Blob>,
    is_full: bool,
}

struct Blob {
    bytes: Vec<u8>,
    checksum: u32,
}

impl From<Vec<u8>> for Blob {
    fn from(bytes: Vec<u8>) -> Blob {
        Blob { checksum: crc32fast::hash(&bytes), bytes }
    }
}

impl FromIterator<(String, Vec<u8>)> for MemoryStore {
    fn from_iter<I: IntoIterator<Item = (String, Vec<u8>)>>(blobs: I) -> MemoryStore {
        let blobs = blobs.into_iter().map(|(name, bytes)| (name, bytes.into())).collect();
        MemoryStore(Mutex::new(Contents { blobs, is_full: false }))
    }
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
        Ok(self.contents().blobs.get(name).map(|blob| blob.bytes.clone()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        contents.blobs.insert(name.into(), bytes.to_vec().into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let blobs = &mut self.contents().blobs;
        if let Some(blob) = blobs.remove(from) {
            blobs.insert(to.into(), blob);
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
        inside.map(|(name, blob)| Entry { name: name.clone(), stamp: blob.checksum.to_string() }).collect()
    }
}
