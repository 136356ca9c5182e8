//! Keeps the library in line with the player's own files.

use bevy::prelude::*;
use xiangqi_record::{Game, GameResult, NodeId};

use super::{catalogue::Catalogue, database::Database};
use crate::{
    frame::Screen,
    platform::Store,
    play::tags,
    storage::{
        names::{self, CURRENT_GAME, Shelf},
        writer::Writer,
    },
};

pub(super) fn note_change<E: Event>(_: On<E>, mut catalogue: ResMut<Catalogue>) {
    catalogue.has_unread_own_games = true;
}

/// The files are read at the start, when a game ends or leaves the board, and on the way to the menu.
pub(in crate::storage) fn follow_own_games(
    mut catalogue: ResMut<Catalogue>,
    screen: Res<State<Screen>>,
    writer: Res<Writer>,
    database: Res<Database>,
) {
    catalogue.has_unread_own_games |= screen.is_changed();
    if !catalogue.has_unread_own_games || catalogue.is_reading_own_games {
        return;
    }
    catalogue.has_unread_own_games = false;
    catalogue.is_reading_own_games = true;
    let (written, store) = (writer.when_tried(), database.store.clone());
    database.run(
        move |library| {
            let _ = written.recv();
            library.follow_texts(|| names_and_stamps(&*store), |name| store.read(name).ok()?, has_begun)
        },
        |_, world| {
            let mut catalogue = world.resource_mut::<Catalogue>();
            catalogue.is_reading_own_games = false;
            catalogue.edition += 1;
        },
    );
}

fn names_and_stamps(store: &dyn Store) -> Vec<(String, String)> {
    let shelved = Shelf::ALL.into_iter().flat_map(|shelf| store.list(shelf.folder()));
    let current = store.list("").into_iter().filter(|entry| entry.name == CURRENT_GAME);
    shelved.chain(current).filter(|entry| names::is_game(&entry.name)).map(|entry| (entry.name, entry.stamp)).collect()
}

fn has_begun(game: &Game) -> bool {
    tags::has_moves(game)
        || !tags::began_as_usual(game)
        || game.result() != GameResult::Unfinished
        || !game.comment(NodeId::START).is_empty()
}
