//! What the long generators share: spreading work over threads, a progress bar, and files that are whole or absent.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

pub fn progress_bar(task: String, steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left").expect("the template is valid");
    ProgressBar::new(steps as u64).with_style(style).with_message(task)
}

/// Calls `work` with each number below `count`, and returns what it gives in that order.
pub fn in_parallel<T: Send>(task: String, count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let bar = progress_bar(task, count);
    // The bridge hands out the numbers in order. Training stops at the first missing shard, so an interrupted run must
    // leave its shards at the start of the range, which a split into one part for each thread would not.
    let mut results: Vec<(usize, T)> =
        (0..count).par_bridge().map(|number| (number, work(number))).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use std::{sync::Mutex, time::Duration};

    use super::*;

    #[test]
    fn work_is_taken_up_and_returned_in_order() {
        const THREADS: usize = 3;
        let finished = Mutex::new(Vec::new());
        let work = |number: usize| {
            let finished_before = finished.lock().unwrap().iter().filter(|&&other| other < number).count();
            assert!(number - finished_before < THREADS, "{number} was taken up out of turn");
            std::thread::sleep(Duration::from_millis(number as u64 % 3));
            finished.lock().unwrap().push(number);
            number
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(THREADS).build().unwrap();
        assert_eq!(pool.install(|| in_parallel("test".into(), 60, work)), Vec::from_iter(0..60));
    }
}
