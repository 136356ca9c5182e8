//! Changes the store in order, beside the frames, so that a slow disk never stalls a frame.
//!
//! A change that fails is kept and tried again, and so is every later one that depends on it.

use std::{
    collections::HashSet,
    io,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use bevy::prelude::*;

use super::loading::read_text;
use crate::{
    notices::{Problem, ProblemSender},
    platform::{Servant, Service, Store},
};

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub(super) struct Change {
    /// The names that it changes. A failure is blamed on the first.
    names: Vec<String>,
    /// It also waits until all earlier changes to these names have succeeded.
    after: Vec<String>,
    /// Whether it replaces the whole file, and so makes a waiting change of the same kind needless.
    overwrites: bool,
    work: Box<dyn Fn(&dyn Store) -> io::Result<()> + Send>,
}

impl Change {
    pub(super) fn new(name: &str, work: impl Fn(&dyn Store, &str) -> io::Result<()> + Send + 'static) -> Change {
        let own_name = name.to_owned();
        let work = Box::new(move |store: &dyn Store| work(store, &own_name));
        Change { names: vec![name.into()], after: Vec::new(), overwrites: false, work }
    }

    pub(super) fn write(name: &str, text: String) -> Change {
        Change::write_with(name, move || text.clone())
    }

    /// The text is made on the writer's thread, since a long record would stall a frame.
    pub(super) fn write_with(name: &str, text: impl Fn() -> String + Send + 'static) -> Change {
        Change { overwrites: true, ..Change::new(name, move |store, name| store.write(name, text().as_bytes())) }
    }

    pub(super) fn rename(from: &str, to: &str) -> Change {
        let source = from.to_owned();
        Change { names: vec![to.into(), from.into()], ..Change::new(to, move |store, to| store.rename(&source, to)) }
    }

    /// The file stays if someone has written to it since it held this text.
    pub(super) fn remove_unchanged(name: &str, text: String) -> Change {
        Change::new(name, move |store, name| match read_text(store, name)? {
            Some(present) if present == text => store.remove(name),
            _ => Ok(()),
        })
    }

    pub(super) fn after(mut self, names: impl IntoIterator<Item = String>) -> Change {
        self.after.extend(names);
        self
    }
}

enum Order {
    Change(Change),
    Confirm(Sender<()>),
}

#[derive(Resource)]
pub(super) struct Writer {
    pub(super) store: Arc<dyn Store>,
    orders: Service<Order>,
    last_step: Mutex<Option<Receiver<()>>>,
}

impl Writer {
    pub(super) fn start(store: Arc<dyn Store>, problems: ProblemSender) -> Writer {
        let backlog =
            Backlog { store: store.clone(), problems, changes: Vec::new(), waiting: Vec::new(), is_failing: false };
        Writer { store, orders: Service::start(|| backlog), last_step: Mutex::default() }
    }

    pub(super) fn make(&self, change: Change) {
        self.orders.send(Order::Change(change));
    }

    /// First waits for the last change that was made this way, so that the file is never two behind.
    /// That stalls a frame only where the disk is slower than the players.
    pub(super) fn make_in_step(&self, change: Change) {
        let mut last_step = self.last_step.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tried) = last_step.take() {
            let _ = tried.recv();
        }
        self.make(change);
        *last_step = Some(self.when_tried());
    }

    /// Waits until every change so far has been made, or has failed once more.
    pub(super) fn flush(&self) {
        let _ = self.when_tried().recv();
    }

    /// Lets another thread wait as `flush` does.
    pub(super) fn when_tried(&self) -> Receiver<()> {
        let (done, wait) = mpsc::channel();
        self.orders.send(Order::Confirm(done));
        wait
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        self.store.release();
    }
}

/// Some platforms end the process without dropping anything.
pub(super) fn finish_before_exit(exit: MessageReader<AppExit>, writer: Res<Writer>) {
    if !exit.is_empty() {
        writer.flush();
    }
}

/// The changes that have yet to succeed, the oldest first.
struct Backlog {
    store: Arc<dyn Store>,
    problems: ProblemSender,
    changes: Vec<Change>,
    /// These are told once the changes have been tried.
    waiting: Vec<Sender<()>>,
    /// A disk that stays full is reported once, and not after every move.
    is_failing: bool,
}

impl Servant for Backlog {
    type Order = Order;

    fn take(&mut self, order: Order) {
        match order {
            Order::Change(change) => self.add(change),
            Order::Confirm(done) => self.waiting.push(done),
        }
    }

    fn work(&mut self) -> Option<Duration> {
        self.try_all();
        for done in self.waiting.drain(..) {
            let _ = done.send(());
        }
        (!self.changes.is_empty()).then_some(RETRY_INTERVAL)
    }
}

impl Backlog {
    fn add(&mut self, change: Change) {
        match self.changes.iter_mut().rev().find(|earlier| earlier.names.contains(&change.names[0])) {
            Some(earlier) if earlier.overwrites && change.overwrites => *earlier = change,
            _ => self.changes.push(change),
        }
    }

    fn try_all(&mut self) {
        let mut held_up = HashSet::new();
        let mut first_failure = None;
        self.changes.retain(|change| {
            let must_wait = change.names.iter().chain(&change.after).any(|name| held_up.contains(name));
            if !must_wait {
                // A change that panics is given up, since it would only panic again.
                let Some(Err(error)) = self.problems.catching_panics(|| (change.work)(&*self.store)) else {
                    return false;
                };
                let file = self.store.locate(&change.names[0]);
                first_failure.get_or_insert(Problem::CannotWrite { file, cause: (&error).into() });
            }
            held_up.extend(change.names.iter().cloned());
            true
        });
        let was_failing = self.is_failing;
        self.is_failing = first_failure.is_some();
        if let Some(problem) = first_failure.filter(|_| !was_failing) {
            self.problems.report(problem);
        }
    }
}
