//! Runs work on the library in the background, and rebuilds a library that turns out to be damaged.

use std::{
    path::PathBuf,
    sync::{Arc, PoisonError, RwLock},
};

use bevy::prelude::*;
use xiangqi_library::{Error, Library};

use super::{catalogue::Catalogue, in_memory::InMemory};
use crate::{
    notices::{Cause, Problem, Problems},
    platform::{BackgroundTasks, Store},
    storage::{
        names::{self, LIBRARY},
        writer::Writer,
    },
};

/// A disk that spoils each new library at once is not filled with damaged ones.
const MOST_REBUILDS: u32 = 3;

#[derive(Resource, Clone)]
pub(in crate::storage) struct Database {
    pub(super) store: Arc<dyn Store>,
    tasks: BackgroundTasks,
    /// Work holds this lock for reading, and a rebuild for writing. It counts the rebuilds.
    rebuilds: Arc<RwLock<u32>>,
    in_memory: InMemory,
}

/// Why work on the library has no result. The player has been told.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setback {
    /// The library is a new one now, in which games have other ids.
    Rebuilt,
    Unusable,
}

pub(in crate::storage) fn prepare(world: &mut World) {
    let store = world.resource::<Writer>().store.clone();
    let tasks = world.resource::<BackgroundTasks>().clone();
    world.insert_resource(Database { store, tasks, rebuilds: Arc::default(), in_memory: default() });
    world.resource_mut::<Catalogue>().has_unread_own_games = true;
}

impl Database {
    pub(super) fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Library) -> Result<T, Error> + Send + 'static,
        then: impl FnOnce(Result<T, Setback>, &mut World) + Send + 'static,
    ) {
        let database = self.clone();
        self.tasks.run(
            move || database.attempt(work),
            |(result, problem), world| {
                if let Some(problem) = problem {
                    world.resource_mut::<Problems>().report_once(problem);
                }
                if matches!(result, Err(Setback::Rebuilt)) {
                    let mut catalogue = world.resource_mut::<Catalogue>();
                    catalogue.has_unread_own_games = true;
                    catalogue.found.clear();
                    catalogue.answered = None;
                }
                then(result, world);
            },
        );
    }

    fn attempt<T>(&self, work: impl FnOnce(&mut Library) -> Result<T, Error>) -> (Result<T, Setback>, Option<Problem>) {
        let file = self.store.locate(LIBRARY);
        let in_use = self.rebuilds.read().unwrap_or_else(PoisonError::into_inner);
        let rebuilds_before = *in_use;
        let result = match self.store.database(LIBRARY) {
            Some(file) => Library::open(&file).and_then(|mut library| work(&mut library)),
            None => self.in_memory.with_library(&*self.store, self.tasks.problems(), work),
        };
        drop(in_use);
        let (setback, problem) = match result {
            Ok(value) => return (Ok(value), None),
            Err(Error::Newer) => (Setback::Unusable, Some(Problem::Newer { file })),
            Err(error) if error.is_damage() && rebuilds_before < MOST_REBUILDS => self.rebuild(file, rebuilds_before),
            Err(error) => (Setback::Unusable, Some(Problem::LibraryUnusable { file, cause: Cause::other(error) })),
        };
        (Err(setback), problem)
    }

    fn rebuild(&self, file: PathBuf, rebuilds_before: u32) -> (Setback, Option<Problem>) {
        let mut rebuilds = self.rebuilds.write().unwrap_or_else(PoisonError::into_inner);
        // Other work may have met the same damage first.
        if *rebuilds > rebuilds_before {
            return (Setback::Rebuilt, None);
        }
        *rebuilds += 1;
        let aside = names::set_aside(LIBRARY, "damaged");
        let moved_to = self.store.locate(&aside);
        let rebuilt = match self.store.database(LIBRARY) {
            Some(file) => Library::rebuild(&file, &moved_to),
            None => self.in_memory.start_afresh(&*self.store, &aside).map(|()| 0),
        };
        match rebuilt {
            Ok(recovered) => (Setback::Rebuilt, Some(Problem::LibraryRebuilt { moved_to, recovered })),
            Err(error) => (Setback::Unusable, Some(Problem::LibraryUnusable { file, cause: error.into() })),
        }
    }
}
