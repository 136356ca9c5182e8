//! The pages of an SQLite file and its log, as <https://sqlite.org/fileformat.html> lays them out.

use std::{
    collections::{HashMap, HashSet},
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

/// Every library has SQLite's default size of page. The header says so too, but the header may be what is damaged.
pub(super) const PAGE_SIZE: usize = 4_096;
const SIGNATURE: &[u8] = b"SQLite format 3\0";
/// The header holds the number of the first page of the free list at this offset.
const FREE_LIST: usize = 32;
const LOG_HEADER: usize = 32;
const FRAME_HEADER: usize = 24;

pub(super) struct Pages {
    file: File,
    pages_in_file: u32,
    log: Option<File>,
    /// The log has newer copies of these pages, at these offsets.
    logged: HashMap<u32, u64>,
}

impl Pages {
    pub(super) fn open(path: &Path, log_path: &Path) -> io::Result<Pages> {
        let file = File::open(path)?;
        let pages_in_file = u32::try_from(file.metadata()?.len().div_ceil(PAGE_SIZE as u64)).unwrap_or(u32::MAX);
        let log = File::open(log_path).ok();
        let logged = log.as_ref().map(committed_pages).unwrap_or_default();
        Ok(Pages { file, pages_in_file, log, logged })
    }

    /// Returns what there is of the page, which may be nothing. Pages are counted from 1.
    pub(super) fn read(&self, number: u32) -> Vec<u8> {
        match (&self.log, self.logged.get(&number)) {
            (_, _) if number == 0 => Vec::new(),
            (Some(log), Some(&offset)) => read_at(log, offset, PAGE_SIZE),
            _ => read_at(&self.file, u64::from(number - 1) * PAGE_SIZE as u64, PAGE_SIZE),
        }
    }

    /// Lists the pages in use. The free ones may still hold games that were removed.
    pub(super) fn in_use(&self) -> impl Iterator<Item = u32> {
        let free = self.free_pages();
        let only_logged = self.logged.keys().copied().filter(|&number| number > self.pages_in_file);
        (1..=self.pages_in_file).chain(only_logged).filter(move |number| !free.contains(number))
    }

    /// Each page of the free list holds the number of the next, a count, and that many numbers of free pages.
    fn free_pages(&self) -> HashSet<u32> {
        let mut free = HashSet::new();
        let header = self.read(1);
        let mut next = u32_at(&header, FREE_LIST).filter(|_| header.starts_with(SIGNATURE));
        while let Some(number) = next
            && free.insert(number)
        {
            let page = self.read(number);
            let Some(count) = u32_at(&page, 4).filter(|&count| count as usize <= PAGE_SIZE / 4 - 2) else { break };
            free.extend((0..count as usize).filter_map(|index| u32_at(&page, 8 + 4 * index)));
            next = u32_at(&page, 0);
        }
        free
    }
}

fn committed_pages(log: &File) -> HashMap<u32, u64> {
    let header = read_at(log, 0, LOG_HEADER);
    let mut committed = HashMap::new();
    let mut pending = HashMap::new();
    for offset in (LOG_HEADER as u64..).step_by(FRAME_HEADER + PAGE_SIZE) {
        let frame = read_at(log, offset, FRAME_HEADER + PAGE_SIZE);
        // A frame whose salt is not the header's is left over from an earlier use of the log.
        if frame.len() < FRAME_HEADER + PAGE_SIZE || frame.get(8..16) != header.get(16..24) {
            break;
        }
        pending.extend(u32_at(&frame, 0).map(|number| (number, offset + FRAME_HEADER as u64)));
        let ends_transaction = u32_at(&frame, 4) != Some(0);
        if ends_transaction {
            committed.extend(pending.drain());
        }
    }
    committed
}

/// A part of the disk that cannot be read is one more bad page, so an error only shortens the result.
fn read_at(mut file: &File, offset: u64, length: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(length);
    if file.seek(SeekFrom::Start(offset)).is_ok() {
        let _ = file.take(length as u64).read_to_end(&mut bytes);
    }
    bytes
}

pub(super) fn u32_at(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(offset..)?.first_chunk()?))
}
