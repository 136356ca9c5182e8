mod cancelling;
mod carrying;
mod cast;
mod clocks;
mod coaching;
mod computer;
mod damage;
mod dialogs;
mod editor;
mod effects;
mod files;
mod fixtures;
mod friends;
mod gestures;
mod handling;
mod jieqi;
mod journey;
mod kills;
mod mate_scene;
mod playing;
mod practice;
mod profiles;
mod ratings;
mod repetition;
mod saving;
mod screens;
mod soak;
mod study;

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    app::TaskPoolThreadAssignmentPolicy, ecs::component::Mutable, prelude::*, state::app::StatesPlugin,
    time::TimeUpdateStrategy,
};
use xiangqi::{
    audio::Cue,
    board::{Face, Piece, Place, point_centre},
    frame::{Pacing, Screen},
    modes::{Draft, Mode},
    notices::{Problem, Problems},
    platform::MemoryStore,
    play::{Action, MoveRequest, Rules, Seat, Seats, StartGame},
    profile::Profiles,
    settings::{Overrides, Settings},
    storage::StoragePlugin,
};
use xiangqi_coach::Progress;
use xiangqi_rules::{Move, Position, Ruleset};

const FRAME: Duration = Duration::from_millis(20);
/// Red mates with both cannons on the middle file.
pub const QUICK_MATE: &str = "b2e2 a6a5 e2e6 a5a4 h2h4 a4a3 h4e4";

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn seats(red: &str, black: &str) -> Seats {
    Seats([red, black].map(|seat| seat.parse::<Seat>().unwrap()))
}

#[derive(Resource, Default)]
struct Heard(Vec<Cue>);

struct Table {
    app: App,
}

impl Table {
    fn build(storage: Option<StoragePlugin>) -> Table {
        Table::with_plugins(|app| {
            if let Some(storage) = storage {
                app.add_plugins(storage);
            }
        })
    }

    fn with_plugins(add_plugins: impl FnOnce(&mut App)) -> Table {
        let mut pools = TaskPoolOptions::default();
        pools.async_compute = TaskPoolThreadAssignmentPolicy { min_threads: 4, ..pools.async_compute };
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins.set(TaskPoolPlugin { task_pool_options: pools }),
            StatesPlugin,
            xiangqi::logic,
        ))
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .init_resource::<Heard>()
        .add_systems(Last, |mut cues: MessageReader<Cue>, mut heard: ResMut<Heard>| heard.0.extend(cues.read()));
        add_plugins(&mut app);
        app.update();
        Table { app }
    }

    /// At the menu, with this data folder.
    fn in_folder(folder: &Path) -> Table {
        Table::build(Some(storage_in(folder.into(), Overrides::default())))
    }

    fn in_store(store: &Arc<MemoryStore>) -> Table {
        Table::build(Some(StoragePlugin { store: store.clone(), overrides: Overrides::default() }))
    }

    fn new(red: &str, black: &str) -> Table {
        Table::from_position(&Position::start().to_string(), red, black)
    }

    fn from_position(fen: &str, red: &str, black: &str) -> Table {
        Table::starting(StartGame::new(fen.parse().unwrap(), seats(red, black), Ruleset::Traditional))
    }

    fn starting(game: StartGame) -> Table {
        let mut table = Table::build(None);
        table.send(game);
        table.settle();
        table.heard();
        table
    }

    fn start(&mut self, red: &str, black: &str) {
        self.send(StartGame::new(Position::start(), seats(red, black), Ruleset::Traditional));
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn get_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.app.world_mut().resource_mut()
    }

    fn rules(&self) -> &Rules {
        self.get()
    }

    fn mode(&self) -> Mode {
        **self.get::<State<Mode>>()
    }

    fn progress(&self) -> &Progress {
        &self.get::<Profiles>().active().progress
    }

    fn problems(&self) -> &[Problem] {
        self.get::<Problems>().open()
    }

    fn go_to(&mut self, screen: Screen) {
        self.app.insert_resource(NextState::Pending(screen));
        self.step();
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.get_mut());
        self.step();
    }

    fn moves(&self) -> String {
        self.rules().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    fn heard(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }

    /// One frame. Whatever happens in it, the entities must end it equal to the position on show.
    fn step(&mut self) {
        self.app.update();
        let mut query = self.app.world_mut().query::<(&Piece, &Place)>();
        let all: Vec<_> = query.iter(self.app.world()).map(|(piece, place)| (place.point(), piece.face)).collect();
        let mut on_board: Vec<_> = all.iter().filter_map(|&(point, piece)| Some((point?, piece))).collect();
        on_board.sort_by_key(|&(point, _)| point);
        let [shown, start] = match self.mode() {
            Mode::Editor => [self.get::<Draft>().setup; 2],
            _ => [**self.rules().shown_position(), *self.rules().arbiter().positions()[0]],
        };
        assert_eq!(
            on_board,
            Vec::from_iter(shown.pieces().map(|(point, _)| (point, Face::on(&shown, point).unwrap())))
        );
        assert_eq!(all.len(), start.occupied().len());
    }

    fn wait(&mut self, time: Duration) {
        (0..time.as_millis() / FRAME.as_millis()).for_each(|_| self.step());
    }

    fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.step();
    }

    fn act(&mut self, action: Action) {
        self.send(action);
    }

    /// One move a frame, far faster than they can be shown.
    fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.send(MoveRequest::by_person(mv(text), self.rules()));
        }
    }

    /// For what another thread must do first. The limit only keeps a failure from hanging.
    fn step_until(&mut self, is_done: impl Fn(&Table) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < Duration::from_secs(120), "stuck after {}", self.moves());
            self.step();
            std::thread::yield_now();
        }
    }

    /// Lets every animation end, and checks that each piece has come to stand on its point.
    fn settle(&mut self) {
        self.step();
        self.step_until(|table| !table.get::<Pacing>().is_animating());
        for (place, transform) in self.app.world_mut().query::<(&Place, &Transform)>().iter(self.app.world()) {
            let spot = transform.translation.xz();
            match place.point() {
                Some(point) => assert_eq!(spot, point_centre(point).xz()),
                None => assert!(spot.x.abs() > 5.0, "a captured piece lies at {spot}"),
            }
        }
    }
}

pub fn storage_in(folder: std::path::PathBuf, overrides: Overrides) -> StoragePlugin {
    StoragePlugin { store: std::sync::Arc::new(xiangqi::platform::FolderStore::open(folder)), overrides }
}
