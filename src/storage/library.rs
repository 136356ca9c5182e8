//! The library as the game uses it. Whatever writes, or reads much, runs as an errand with a connection of its own.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use xiangqi_library::{Continuation, Error, GameId, ImportProgress, ImportReport, Library, Query, Stored};
use xiangqi_record::{Game, GameResult, NodeId};
use xiangqi_rules::{Position, Setup};

use super::{
    DataFolder, dialogs,
    disk::Disk,
    errands::Errands,
    folder::{CURRENT_GAME, Shelf},
    saved_game,
};
use crate::game::{GameSystems, KeptFile, Notices, Rules, Screen, Trouble, Visit, tags};

const FILE: &str = "library.sqlite";

pub(super) fn add(app: &mut App) {
    app.add_systems(Update, (obey, search).chain().in_set(GameSystems::Request))
        .add_systems(Last, follow_own_games.after(super::finish_writing));
}

#[derive(Message, Clone, Debug)]
pub enum LibraryOrder {
    ChooseFiles,
    ChooseFolder,
    Import(Vec<PathBuf>),
    Open(GameId),
    Delete(GameId),
}

/// Where a game in the library is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Imported,
    /// The game in play, or just ended.
    Current,
    Unfinished,
    Finished,
    Study,
}

impl Origin {
    pub fn of(stored: &Stored) -> Origin {
        let Some(file) = &stored.file else { return Origin::Imported };
        let shelves = [
            (Shelf::Unfinished, Origin::Unfinished),
            (Shelf::Finished, Origin::Finished),
            (Shelf::Studies, Origin::Study),
        ];
        shelves
            .into_iter()
            .find(|(shelf, _)| file.starts_with(shelf.name()))
            .map_or(Origin::Current, |(_, origin)| origin)
    }
}

#[derive(Resource, Default)]
pub struct Catalogue {
    /// For the quick look-ups. Nothing until the library has been opened.
    reader: Option<Mutex<Library>>,
    /// Rises whenever the library has changed.
    edition: u64,
    /// Nothing is searched until someone asks.
    pub query: Option<Query>,
    pub found: Vec<GameId>,
    answered: Option<(Query, u64)>,
    is_searching: bool,
    searches: u64,
    pub import: Option<Arc<ImportProgress>>,
    waiting: Vec<PathBuf>,
    pub report: Option<ImportReport>,
}

impl Catalogue {
    pub(crate) fn edition(&self) -> u64 {
        self.edition
    }

    /// Rises whenever `found` is replaced.
    pub fn searches(&self) -> u64 {
        self.searches
    }

    /// Whether `found` is the answer to `query`.
    pub fn is_current(&self) -> bool {
        self.answered
            .as_ref()
            .is_some_and(|(query, edition)| Some(query) == self.query.as_ref() && *edition == self.edition)
    }

    pub fn game(&self, id: GameId) -> Option<Stored> {
        self.reader.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner).game(id).ok()?
    }

    pub fn continuations(&self, setup: &Setup) -> Vec<Continuation> {
        let reader = self.reader.as_ref().map(|reader| reader.lock().unwrap_or_else(PoisonError::into_inner));
        reader.and_then(|reader| reader.continuations(setup).ok()).unwrap_or_default()
    }
}

/// `then` gets nothing if the library failed, which is reported.
fn in_library<T: Send + 'static>(
    (errands, folder): (&Errands, &DataFolder),
    work: impl FnOnce(Library) -> Result<T, Error> + Send + 'static,
    then: impl FnOnce(Option<T>, &mut Catalogue) + Send + 'static,
) {
    let file = folder.0.join(FILE);
    let attempt = move || {
        Library::open(&file).and_then(work).map_err(|error| match error {
            Error::Newer => Trouble::Newer { file },
            error => Trouble::Library { file, cause: error.to_string() },
        })
    };
    errands.run(attempt, |done, world| {
        let done = done.map_err(|trouble| world.resource_mut::<Notices>().report_once(trouble));
        then(done.ok(), &mut world.resource_mut::<Catalogue>());
    });
}

/// At the start, when a game ends or leaves the board, and on the way to the menu.
fn follow_own_games(
    mut seen: Local<Option<(u64, bool, Screen)>>,
    rules: Res<Rules>,
    screen: Res<State<Screen>>,
    disk: Res<Disk>,
    errands: Res<Errands>,
    folder: Res<DataFolder>,
) {
    let now = (rules.game_number(), rules.outcome().is_some(), **screen);
    if seen.replace(now) == Some(now) {
        return;
    }
    let (written, root) = (disk.when_written(), folder.0.clone());
    let has_begun = |game: &Game| {
        let is_set_up =
            tags::handicap(game).is_none() && !game.setup(NodeId::START).pieces().eq(Position::start().pieces());
        is_set_up
            || game.tree().next().is_some()
            || game.result() != GameResult::Unfinished
            || !game.comment(NodeId::START).is_empty()
    };
    let follow = move |mut library: Library| {
        let _ = written.recv();
        let places = [Shelf::Finished.name(), Shelf::Unfinished.name(), Shelf::Studies.name(), CURRENT_GAME];
        library.follow(&root, &places, has_begun).map(|()| library)
    };
    in_library((&errands, &folder), follow, |library, catalogue| {
        if let Some(library) = library {
            catalogue.reader.get_or_insert(Mutex::new(library));
            catalogue.edition += 1;
        }
    });
}

fn search(mut catalogue: ResMut<Catalogue>, errands: Res<Errands>, folder: Res<DataFolder>) {
    let Some(query) = catalogue.query.clone().filter(|_| !catalogue.is_searching && !catalogue.is_current()) else {
        return;
    };
    let asked = (query.clone(), catalogue.edition);
    catalogue.is_searching = true;
    in_library(
        (&errands, &folder),
        move |library| library.search(&query),
        |found, catalogue| {
            (catalogue.found, catalogue.answered, catalogue.is_searching) =
                (found.unwrap_or_default(), Some(asked), false);
            catalogue.searches += 1;
        },
    );
}

fn obey(
    mut orders: MessageReader<LibraryOrder>,
    mut catalogue: ResMut<Catalogue>,
    errands: Res<Errands>,
    folder: Res<DataFolder>,
    disk: Res<Disk>,
    mut visits: MessageWriter<Visit>,
) {
    let import_chosen = |answer, world: &mut World| match answer {
        Ok(paths) => _ = world.write_message(LibraryOrder::Import(paths)),
        Err(dialogs::NoDialog) => world.resource_mut::<Notices>().report(Trouble::NoDialog(None)),
    };
    for order in orders.read().cloned() {
        match order {
            LibraryOrder::ChooseFiles => errands.run(dialogs::choose_files, import_chosen),
            LibraryOrder::ChooseFolder => errands.run(dialogs::choose_folder, import_chosen),
            LibraryOrder::Import(paths) => catalogue.waiting.extend(paths),
            LibraryOrder::Open(id) => {
                _ = visits.write_batch(catalogue.game(id).map(|stored| visit(stored, &folder.0, &disk)));
            }
            LibraryOrder::Delete(id) => {
                let own_file = catalogue
                    .game(id)
                    .filter(|stored| Origin::of(stored) != Origin::Current)
                    .and_then(|stored| stored.file);
                own_file.into_iter().for_each(|file| disk.remove(folder.0.join(file)));
                in_library(
                    (&errands, &folder),
                    move |mut library| library.remove(id),
                    |_, catalogue| catalogue.edition += 1,
                );
            }
        }
    }
    if catalogue.import.is_none() && !catalogue.waiting.is_empty() {
        let (paths, progress) = (std::mem::take(&mut catalogue.waiting), Arc::<ImportProgress>::default());
        (catalogue.import, catalogue.report) = (Some(progress.clone()), None);
        in_library(
            (&errands, &folder),
            move |mut library| library.import(&paths, &progress),
            |report, catalogue| {
                (catalogue.import, catalogue.report, catalogue.edition) = (None, report, catalogue.edition + 1);
            },
        );
    }
}

/// A study is read from its own file, which may be newer than the library knows.
fn visit(stored: Stored, root: &Path, disk: &Disk) -> Visit {
    let from_file = stored.file.as_ref().filter(|_| Origin::of(&stored) == Origin::Study).and_then(|file| {
        disk.flush();
        let (text, path) = (std::fs::read_to_string(root.join(file)).ok()?, root.join(file));
        Some(Visit::Study { record: saved_game::parse(&text).ok()?, kept_in: Some(KeptFile { path, text }) })
    });
    from_file.unwrap_or_else(|| Visit::study(stored.record))
}
