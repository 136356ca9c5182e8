//! Saves the game after every change, and shelves it when another takes its place.

use std::{fs, path::PathBuf, time::Duration};

use bevy::prelude::*;
use xiangqi_record::{Game, GameResult};

use super::{
    Catalogue,
    disk::Disk,
    folder::{Folder, Loaded, Shelf, load},
    saved_game,
};
use crate::game::{Clocks, GameStarted, GameSystems, Mode, Notices, Rules, Screen, Stage, StartGame, Trouble, tags};

/// How much of a running clock a crash may give back.
const CLOCK_INTERVAL: Duration = Duration::from_secs(2);

pub(super) fn add(app: &mut App, folder: Folder) {
    let mut save = Save {
        path: folder.new_place_on(Shelf::Unfinished),
        shelf: None,
        is_on_board: true,
        revision: 0,
        is_rated: false,
        move_time: None,
        resumed: None,
        folder,
    };
    if !save.folder.is_shared {
        save.take_over_current(app.world_mut());
    }
    app.insert_resource(save)
        .add_systems(
            Update,
            list_unfinished.run_if(in_state(Screen::Menu).and_eager(state_changed::<Screen>.or_eager(has_new_edition))),
        )
        .add_systems(Update, resume.in_set(GameSystems::Request))
        .add_systems(Last, save_changes.run_if(resource_equals(Mode::Play)).before(super::finish_writing));
}

/// The games that were left for another, the latest first.
#[derive(Resource, Default)]
pub struct UnfinishedGames(pub Vec<UnfinishedGame>);

#[derive(Clone)]
pub struct UnfinishedGame {
    pub record: Game,
    path: PathBuf,
}

/// Takes a game off the shelf and plays on.
#[derive(Message, Clone)]
pub struct Resume(pub UnfinishedGame);

#[derive(Resource)]
struct Save {
    folder: Folder,
    /// `current.pgn`, unless that belongs to another copy or another version of the game.
    path: PathBuf,
    /// Where the game in that file belongs once it leaves the board; nowhere if it had not begun.
    shelf: Option<Shelf>,
    /// A game that was over at the start stays in the file, though not on the board, until another begins.
    is_on_board: bool,
    revision: u64,
    /// A hint changes this, and nothing else in the game.
    is_rated: bool,
    /// As it was saved; nothing before the first frame has read it from the record.
    move_time: Option<Duration>,
    /// The shelved file of the game that is about to start.
    resumed: Option<PathBuf>,
}

impl Save {
    fn take_over_current(&mut self, world: &mut World) {
        let loaded = load(&self.folder.current_game(), saved_game::parse);
        if loaded.may_write {
            self.path = self.folder.current_game();
        }
        loaded.trouble.into_iter().for_each(|trouble| world.resource_mut::<Notices>().report(trouble));
        let Some(rules) = loaded.value.and_then(|record| Rules::open(record).ok()) else { return };
        (self.shelf, self.is_rated) = (shelf_for(&rules), rules.is_rated() && rules.is_in_progress());
        self.is_on_board = rules.is_in_progress();
        if rules.is_in_progress() {
            let seats = tags::seats(rules.record());
            world.resource_mut::<Stage>().near_side = seats.near_side();
            world.insert_resource(seats);
            world.insert_resource(rules);
        }
    }
}

fn shelf_for(rules: &Rules) -> Option<Shelf> {
    rules.outcome().map(|_| Shelf::Finished).or(rules.is_in_progress().then_some(Shelf::Unfinished))
}

fn resume(mut requests: MessageReader<Resume>, mut save: ResMut<Save>, mut start: MessageWriter<StartGame>) {
    if let Some(Resume(game)) = requests.read().last() {
        // Another copy of the game may have played on since the list was made.
        let latest = load(&game.path, saved_game::parse);
        save.resumed = latest.value.is_some().then(|| game.path.clone());
        start.write(StartGame(latest.value.unwrap_or_else(|| game.record.clone())));
    }
}

fn save_changes(
    mut save: ResMut<Save>,
    mut started: MessageReader<GameStarted>,
    exit: MessageReader<AppExit>,
    rules: Res<Rules>,
    clocks: Res<Clocks>,
    disk: Res<Disk>,
) {
    let is_replaced = started.read().count() > 0 || (!save.is_on_board && rules.is_in_progress());
    save.is_on_board |= is_replaced;
    if !save.is_on_board {
        return;
    }
    if let Some(shelf) = save.shelf.filter(|_| is_replaced) {
        disk.move_file(save.path.clone(), save.folder.new_place_on(shelf));
    }
    let unsaved_time = clocks.spent().abs_diff(*save.move_time.get_or_insert(clocks.spent()));
    let tolerance = if clocks.running().is_some() && exit.is_empty() { CLOCK_INTERVAL } else { Duration::ZERO };
    if (save.revision, save.is_rated) != (rules.revision(), rules.is_rated()) || unsaved_time > tolerance {
        save.is_rated = rules.is_rated();
        (save.revision, save.move_time, save.shelf) = (rules.revision(), Some(clocks.spent()), shelf_for(&rules));
        disk.write_in_step(save.path.clone(), saved_game::to_text(rules.record(), clocks.spent()));
        save.resumed.take().into_iter().for_each(|shelved| disk.remove(shelved));
    }
}

fn has_new_edition(catalogue: Res<Catalogue>, mut seen: Local<u64>) -> bool {
    std::mem::replace(&mut *seen, catalogue.edition()) != catalogue.edition()
}

fn list_unfinished(mut games: ResMut<UnfinishedGames>, mut notices: ResMut<Notices>, save: Res<Save>, disk: Res<Disk>) {
    disk.flush();
    let entries = fs::read_dir(save.folder.shelf(Shelf::Unfinished)).into_iter().flatten().flatten();
    let is_shelved =
        |path: &PathBuf| *path != save.path && path.extension().is_some_and(|extension| extension == "pgn");
    let read = |path: PathBuf| {
        let Loaded { value, trouble, .. } = load(&path, saved_game::parse);
        // Any other trouble would be reported again each time that the menu opens.
        trouble
            .into_iter()
            .filter(|trouble| matches!(trouble, Trouble::SetAside { .. }))
            .for_each(|trouble| notices.report(trouble));
        let record = value?;
        (record.result() == GameResult::Unfinished).then_some(UnfinishedGame { record, path })
    };
    games.0 = entries.map(|entry| entry.path()).filter(is_shelved).filter_map(read).collect();
    games.0.sort_by(|a, b| b.path.cmp(&a.path));
}
