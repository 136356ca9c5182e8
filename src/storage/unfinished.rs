//! The games that were left for another: listing them, and taking one off the shelf.

use bevy::prelude::*;
use xiangqi_record::{Game, GameResult};

use super::{
    autosave::{Autosave, ShelvedFile},
    library::Catalogue,
    loading::{self, read_text},
    names::{self, Shelf},
    saved_game,
    writer::{Change, Writer},
};
use crate::{
    frame::Screen,
    modes::AidConsulted,
    notices::{Problem, Problems},
    platform::Store,
    play::{StartGame, tags},
    profile::Profiles,
};

/// The latest game comes first.
#[derive(Resource, Default)]
pub struct UnfinishedGames(pub Vec<UnfinishedGame>);

#[derive(Clone)]
pub struct UnfinishedGame {
    pub record: Game,
    name: String,
}

/// Takes a game off the shelf and plays on.
#[derive(Message, Clone)]
pub struct Resume(pub UnfinishedGame);

/// A second copy of the game saves its live game on this shelf, and must not take that for a shelved one.
fn shelved_names(store: &dyn Store, live_game: &str) -> Vec<String> {
    let all = store.list(Shelf::Unfinished.folder()).into_iter().map(|entry| entry.name);
    all.filter(|name| names::is_game(name) && name != live_game).rev().collect()
}

/// The list is made when the menu opens, and again when the library has changed, where a game can be deleted.
pub(super) fn list(
    mut games: ResMut<UnfinishedGames>,
    mut listed_edition: Local<u64>,
    screen: Res<State<Screen>>,
    catalogue: Res<Catalogue>,
    autosave: Res<Autosave>,
    writer: Res<Writer>,
    mut problems: ResMut<Problems>,
) {
    if *screen != Screen::Menu || (!screen.is_changed() && *listed_edition == catalogue.edition()) {
        return;
    }
    *listed_edition = catalogue.edition();
    writer.flush();
    games.0.clear();
    for name in shelved_names(&*writer.store, &autosave.name) {
        let loaded = loading::load(&*writer.store, &name, |text| saved_game::parse(&text));
        // Any other problem would be reported again each time that the menu opens.
        if let Some(problem @ Problem::SetAside { .. }) = loaded.problem {
            problems.report(problem);
        }
        if let Some(record) = loaded.value.filter(|record| record.result() == GameResult::Unfinished) {
            games.0.push(UnfinishedGame { record, name });
        }
    }
}

pub(super) fn resume(
    mut requests: MessageReader<Resume>,
    mut autosave: ResMut<Autosave>,
    writer: Res<Writer>,
    mut starts: MessageWriter<StartGame>,
) {
    let Some(Resume(listed)) = requests.read().last() else { return };
    // The file is read again, because it may have changed since the list was made.
    writer.flush();
    let parse = |text: String| Ok(ShelvedFile { name: listed.name.clone(), record: saved_game::parse(&text)?, text });
    autosave.resuming = loading::load(&*writer.store, &listed.name, parse).value;
    starts.write(StartGame(autosave.resuming.as_ref().map_or(&listed.record, |file| &file.record).clone()));
}

/// A shelved game can be looked up and analysed just as the live one can. Another player's own game is spared.
pub(super) fn unrate_after_aid(
    _: On<AidConsulted>,
    autosave: Res<Autosave>,
    profiles: Res<Profiles>,
    writer: Res<Writer>,
) {
    let (live_game, active) = (autosave.name.clone(), profiles.active_id().clone());
    writer.make(Change::new(Shelf::Unfinished.folder(), move |store, _| {
        for name in shelved_names(store, &live_game) {
            let Ok(Some(Ok(mut record))) = read_text(store, &name).map(|text| text.as_deref().map(saved_game::parse))
            else {
                continue;
            };
            let owner = tags::seats(&record).lone_person().and_then(|side| tags::profile(&record, side));
            let is_anothers = owner.is_some_and(|owner| owner != *active);
            if !is_anothers && tags::is_rated(&record) && record.result() == GameResult::Unfinished {
                tags::set_rated(&mut record, false);
                store.write(&name, saved_game::to_text(&record, tags::turn_state(&record)).as_bytes())?;
            }
        }
        Ok(())
    }));
}
