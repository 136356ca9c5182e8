//! Opens games from elsewhere: a file that is chosen, dropped or named, or text that is pasted.

use std::{fs::File, path::PathBuf};

use bevy::prelude::*;
use xiangqi_record::{Flaw, Format, Game, Notation, Source};

use super::{dialogs, errands::Errands, library::LibraryOrder};
use crate::{
    coach::EngineOrder,
    game::{GameSystems, Notices, Trouble, Visit},
};

const MOST_FLAWS_KEPT: usize = 200;

pub(super) fn add(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(Update, (take_dropped, open).chain().in_set(GameSystems::Request));
}

#[derive(Message, Clone, Debug)]
pub enum Open {
    ByDialog,
    /// A program to add as an engine.
    EngineByDialog,
    /// Several files, or a folder, are imported into the library instead.
    Paths(Vec<PathBuf>),
    Pasted(String),
}

/// The games of a file that has more than one.
#[derive(Resource, Default)]
pub struct Collection {
    /// Nothing if it was pasted.
    pub file: Option<PathBuf>,
    /// As PGN, which takes a fiftieth of the room.
    games: Vec<String>,
    pub flaws: Vec<Flaw>,
    pub flaw_count: usize,
}

/// The collection has been replaced.
#[derive(Message)]
pub struct CollectionOpened;

impl Collection {
    pub fn read(source: &Source, file: Option<PathBuf>) -> Collection {
        let mut collection = Collection { file, ..default() };
        for entry in source.entries() {
            collection.flaw_count += entry.flaws.len();
            collection.flaws.extend(entry.flaws.into_iter().take(MOST_FLAWS_KEPT - collection.flaws.len()));
            collection.games.extend(entry.game.map(|game| Format::Pgn(Notation::Iccs).write(&game).as_str().into()));
        }
        collection
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn game(&self, place: usize) -> Option<Game> {
        Source::from_text(self.games.get(place)?).first().game
    }

    pub fn trouble(&self) -> Option<Trouble> {
        Some(Trouble::Flawed {
            file: self.file.clone(),
            first: self.flaws.first()?.clone().into(),
            count: self.flaw_count,
        })
    }

    /// One game goes straight onto the board.
    pub fn show(self, world: &mut World) {
        if self.count() > 1 {
            world.insert_resource(self);
            world.write_message(CollectionOpened);
        } else {
            self.trouble().into_iter().for_each(|trouble| world.resource_mut::<Notices>().report(trouble));
            world.write_message_batch(self.game(0).map(Visit::study));
        }
    }
}

fn take_dropped(mut drops: MessageReader<FileDragAndDrop>, mut requests: MessageWriter<Open>) {
    let dropped = |event: &FileDragAndDrop| {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event { Some(path_buf.clone()) } else { None }
    };
    let paths: Vec<PathBuf> = drops.read().filter_map(dropped).collect();
    requests.write_batch((!paths.is_empty()).then_some(Open::Paths(paths)));
}

fn open(mut requests: MessageReader<Open>, errands: Res<Errands>, mut orders: MessageWriter<LibraryOrder>) {
    for request in requests.read().cloned() {
        match request {
            Open::ByDialog => errands.run(dialogs::choose_files, |answer, world| match answer {
                Ok(paths) => _ = world.write_message(Open::Paths(paths)),
                Err(dialogs::NoDialog) => world.resource_mut::<Notices>().report(Trouble::NoDialog(None)),
            }),
            Open::EngineByDialog => errands.run(dialogs::choose_file, |answer, world| match answer {
                Ok(paths) => _ = world.write_message_batch(paths.into_iter().map(EngineOrder::Add)),
                Err(dialogs::NoDialog) => world.resource_mut::<Notices>().report(Trouble::NoDialog(None)),
            }),
            Open::Pasted(text) => errands.run(|| Collection::read(&Source::from_text(text), None), Collection::show),
            Open::Paths(paths) => match &paths[..] {
                [] => {}
                [file] if !file.is_dir() => open_file(file.clone(), &errands),
                _ => _ = orders.write(LibraryOrder::Import(paths)),
            },
        }
    }
}

fn open_file(file: PathBuf, errands: &Errands) {
    let read = move || match File::open(&file).and_then(|opened| Source::read(opened, None)) {
        Ok(source) => Ok(Collection::read(&source, Some(file))),
        Err(error) => Err(Trouble::CannotRead { file, cause: error.to_string() }),
    };
    errands.run(read, |read, world| match read {
        Ok(collection) => collection.show(world),
        Err(trouble) => world.resource_mut::<Notices>().report(trouble),
    });
}
