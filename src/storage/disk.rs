//! Writes files in order, on a thread of its own, so that a slow disk never stalls a frame.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use xiangqi_record::read_text;

use crate::game::{Alarm, KeptFile, Trouble};

enum Order {
    Write(PathBuf, String),
    Move { from: PathBuf, to: PathBuf },
    Amend(PathBuf, Box<dyn FnOnce(&str) -> Option<String> + Send>),
    Remove(PathBuf),
    RemoveUnchanged(KeptFile),
    Confirm(Sender<()>),
}

#[derive(Resource)]
pub(super) struct Disk {
    orders: Sender<Order>,
    troubles: Mutex<Receiver<Trouble>>,
    last_step: Mutex<Option<Receiver<()>>>,
}

impl Disk {
    pub(super) fn start(Alarm(wake): Alarm) -> Disk {
        let ((orders, inbox), (outbox, troubles)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            let mut clerk = Clerk::default();
            for trouble in inbox.into_iter().filter_map(|order| clerk.carry_out(order)) {
                let _ = outbox.send(trouble);
                wake();
            }
        });
        Disk { orders, troubles: Mutex::new(troubles), last_step: Mutex::default() }
    }

    /// The file has either its old text or its new one, whenever the process is killed.
    pub(super) fn write(&self, path: PathBuf, text: String) {
        self.order(Order::Write(path, text));
    }

    /// As [`Disk::write`], but first waits for the last write of this kind, so that the file is never two behind.
    /// That stalls a frame only where the disk is slower than the players.
    pub(super) fn write_in_step(&self, path: PathBuf, text: String) {
        let mut last_step = self.last_step.lock().unwrap_or_else(PoisonError::into_inner);
        last_step.take().into_iter().for_each(|written| _ = written.recv());
        self.write(path, text);
        *last_step = Some(self.when_written());
    }

    /// Rewrites a file from what it holds at that moment, while no other copy of the game can. `change` may decline.
    pub(super) fn amend(&self, path: PathBuf, change: impl FnOnce(&str) -> Option<String> + Send + 'static) {
        self.order(Order::Amend(path, Box::new(change)));
    }

    /// As [`Disk::remove`], unless someone has written to the file since it was read.
    pub(super) fn remove_unchanged(&self, file: KeptFile) {
        self.order(Order::RemoveUnchanged(file));
    }

    /// Until this has succeeded, nothing is written over `from`.
    pub(super) fn move_file(&self, from: PathBuf, to: PathBuf) {
        self.order(Order::Move { from, to });
    }

    /// Not after a write that failed, which may have been meant to take the file's place.
    pub(super) fn remove(&self, path: PathBuf) {
        self.order(Order::Remove(path));
    }

    /// Waits until every order so far has been carried out.
    pub(super) fn flush(&self) {
        let _ = self.when_written().recv();
    }

    pub(super) fn when_written(&self) -> Receiver<()> {
        let (done, wait) = mpsc::channel();
        self.order(Order::Confirm(done));
        wait
    }

    pub(super) fn troubles(&self) -> Vec<Trouble> {
        self.troubles.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }

    fn order(&self, order: Order) {
        // The thread ends only after this sender has gone.
        let _ = self.orders.send(order);
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.flush();
    }
}

#[derive(Default)]
struct Clerk {
    /// Moves that have yet to succeed, by where they start.
    owed_moves: HashMap<PathBuf, PathBuf>,
    /// A disk that stays full is reported once, not after every move.
    is_failing: bool,
}

impl Clerk {
    fn carry_out(&mut self, order: Order) -> Option<Trouble> {
        let (done, file) = match order {
            Order::Write(path, text) => (self.vacate(&path).and_then(|()| write(&path, text.as_bytes())), path),
            Order::Move { from, to } => {
                self.owed_moves.entry(from.clone()).or_insert(to);
                (self.vacate(&from), from)
            }
            Order::Remove(path) => return (!self.is_failing).then(|| fs::remove_file(path)).and(None),
            Order::RemoveUnchanged(KeptFile { path, text }) => {
                let is_unchanged = fs::read_to_string(&path).is_ok_and(|now| now == text);
                return self.carry_out(is_unchanged.then_some(Order::Remove(path))?);
            }
            Order::Amend(path, change) => (amend(&path, change), path),
            Order::Confirm(done) => return done.send(()).ok().and(None),
        };
        let was_failing = std::mem::replace(&mut self.is_failing, done.is_err());
        done.err().filter(|_| !was_failing).map(|error| Trouble::CannotWrite { file, cause: error.to_string() })
    }

    fn vacate(&mut self, path: &Path) -> io::Result<()> {
        if let Some(to) = self.owed_moves.get(path).filter(|_| path.exists()) {
            make_parent(to)?;
            fs::rename(path, to)?;
        }
        self.owed_moves.remove(path);
        Ok(())
    }
}

fn amend(path: &Path, change: impl FnOnce(&str) -> Option<String>) -> io::Result<()> {
    make_parent(path)?;
    let lock = File::create(path.with_extension("lock"))?;
    // A file system that has no locks is written to all the same.
    let _ = lock.lock();
    change(&File::open(path).and_then(read_text).unwrap_or_default())
        .map_or(Ok(()), |text| write(path, text.as_bytes()))
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_parent(path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
