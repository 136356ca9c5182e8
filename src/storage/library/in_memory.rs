//! The library of a store that has no files, such as a browser's. It is held in memory, and stored whole after a change.

use std::{
    io,
    sync::{Arc, Mutex, PoisonError},
};

use xiangqi_library::{Error, Library};

use crate::{
    notices::{Problem, ProblemSender},
    platform::Store,
    storage::names::LIBRARY,
};

#[derive(Clone, Default)]
pub(super) struct InMemory(Arc<Mutex<Option<Library>>>);

impl InMemory {
    pub(super) fn with_library<T>(
        &self,
        store: &dyn Store,
        problems: &ProblemSender,
        work: impl FnOnce(&mut Library) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let library = match held.take() {
            Some(library) => library,
            None => Library::from_bytes(&store.read(LIBRARY).ok().flatten().unwrap_or_default())?,
        };
        let library = held.insert(library);
        let changes_before = library.changes();
        let result = work(library)?;
        if library.changes() != changes_before
            && let Err(error) = store.write(LIBRARY, &library.to_bytes()?)
        {
            problems.report(Problem::CannotWrite { file: store.locate(LIBRARY), cause: error.into() });
        }
        Ok(result)
    }

    /// The stored library is kept under another name.
    pub(super) fn start_afresh(&self, store: &dyn Store, kept_as: &str) -> io::Result<()> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = None;
        store.rename(LIBRARY, kept_as)
    }
}
