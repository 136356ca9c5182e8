//! Things that have gone wrong with a file or an engine. Each stays until the player dismisses it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
};

use bevy::{platform::cell::SyncCell, prelude::*, tasks::futures_lite::FutureExt};
use xiangqi_engine::outside::Fault;
use xiangqi_record::Flaw;
use xiangqi_rules::Impossibility;

use super::cause::Cause;
use crate::frame::Waker;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A damaged file has been moved out of the way.
    SetAside {
        file: PathBuf,
        moved_to: PathBuf,
        cause: Cause,
    },
    /// These values of a file cannot be used, and have fallen back to their defaults. The rest has been read.
    BadValues {
        file: PathBuf,
        values: Vec<String>,
    },
    /// A file from a later version of the game is neither used nor changed.
    Newer {
        file: PathBuf,
    },
    CannotRead {
        file: PathBuf,
        cause: Cause,
    },
    CannotWrite {
        file: PathBuf,
        cause: Cause,
    },
    /// A folder takes no files, so they are being kept beside it.
    FolderBlocked {
        folder: PathBuf,
        cause: Cause,
    },
    CannotExport {
        file: PathBuf,
        cause: Cause,
    },
    LibraryUnusable {
        file: PathBuf,
        cause: Cause,
    },
    /// The library was damaged. A new one holds the player's own games, and this many imported ones.
    LibraryRebuilt {
        moved_to: PathBuf,
        recovered: usize,
    },
    Unplayable(Impossibility),
    /// An outside engine has failed, and the game's own has taken its place.
    Engine {
        name: String,
        fault: Fault,
    },
    /// Some or all of a file could not be made into games. Pasted text has no `file`.
    Flawed {
        file: Option<PathBuf>,
        first: Box<Flaw>,
        count: usize,
    },
    /// The system has no file dialog. Whatever was to be saved has gone to this path.
    NoDialog(Option<PathBuf>),
    /// The browser has no room for what the game saves, or allows it none.
    NotKept {
        is_full: bool,
    },
    /// A link to a game has been cut short or changed on its way.
    BrokenLink,
    /// The game has started again after a panic, or after its graphics device failed.
    Restarted {
        graphics_failed: bool,
        log: PathBuf,
    },
    /// Work on another thread has panicked. The log has the details.
    Internal,
}

#[derive(Resource)]
pub struct Problems {
    open: Vec<Problem>,
    reported_once: Vec<Problem>,
    sender: ProblemSender,
    inbox: SyncCell<Receiver<Problem>>,
}

impl FromWorld for Problems {
    fn from_world(world: &mut World) -> Problems {
        let (outbox, inbox) = mpsc::channel();
        let sender = ProblemSender { outbox, waker: world.resource::<Waker>().clone() };
        Problems { open: Vec::new(), reported_once: Vec::new(), sender, inbox: SyncCell::new(inbox) }
    }
}

impl Problems {
    /// The problems that have not been dismissed, the oldest first.
    pub fn open(&self) -> &[Problem] {
        &self.open
    }

    pub fn report(&mut self, problem: Problem) {
        if !self.open.contains(&problem) {
            warn!("{problem:?}");
            self.open.push(problem);
        }
    }

    /// This is for a problem that would otherwise come back after every game.
    pub(crate) fn report_once(&mut self, problem: Problem) {
        if !self.reported_once.contains(&problem) {
            self.reported_once.push(problem.clone());
            self.report(problem);
        }
    }

    pub fn dismiss(&mut self, problem: &Problem) {
        self.open.retain(|other| other != problem);
    }

    pub(crate) fn sender(&self) -> ProblemSender {
        self.sender.clone()
    }
}

/// Reports problems from any thread.
#[derive(Clone)]
pub struct ProblemSender {
    outbox: Sender<Problem>,
    waker: Waker,
}

impl ProblemSender {
    pub(crate) fn report(&self, problem: Problem) {
        // Sending fails only once the app has ended.
        let _ = self.outbox.send(problem);
        self.waker.wake();
    }

    /// A panic on another thread would otherwise leave the player waiting, with no word of why.
    pub(crate) fn catching_panics<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        catch_unwind(AssertUnwindSafe(work)).inspect_err(|_| self.report(Problem::Internal)).ok()
    }

    /// Does the same for a future.
    pub(crate) async fn awaiting_panics<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        AssertUnwindSafe(work).catch_unwind().await.inspect_err(|_| self.report(Problem::Internal)).ok()
    }
}

pub(super) fn receive(mut problems: ResMut<Problems>) {
    while let Ok(problem) = problems.inbox.get().try_recv() {
        problems.report(problem);
    }
}
