//! The processor time of the game's own systems in each frame, while the engine plays itself at full strength.

use std::time::Duration;

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use cpu_time::ThreadTime;
use xiangqi_engine::Level;
use xiangqi_rules::{Position, Ruleset};

use super::phase::{Began, Phase};
use crate::{
    frame::Pacing,
    play::{Seat, Seats, StartGame},
    settings::{Settings, View},
    ui::UiSystems,
};

const MEASURING: Duration = Duration::from_secs(30);
/// The position is past the book, so that every move is thought about.
const MIDDLE_GAME: &str = "r1bakabr1/9/1cn3nc1/p1p1p2Rp/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKAB2 b - - 0 12";

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Edge {
    BeforeUpdate,
    AfterUpdate,
    BeforeLast,
    AfterLast,
}

/// The game's schedules run on the main thread, whose own clock leaves out the time that other threads take from it.
#[derive(Resource, Default)]
struct Stopwatch {
    started: Duration,
    this_frame: Duration,
    frames: Vec<Duration>,
}

pub(super) fn plugin(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, Edge::BeforeUpdate);
    order.insert_after(Update, Edge::AfterUpdate);
    order.insert_before(Last, Edge::BeforeLast);
    order.insert_after(Last, Edge::AfterLast);
    app.init_resource::<Stopwatch>()
        .add_systems(OnEnter(Phase::Systems), begin_game)
        .add_systems(Update, (|mut pacing: ResMut<Pacing>| pacing.keep_animating()).run_if(in_state(Phase::Systems)))
        .add_systems(Edge::BeforeUpdate, start)
        .add_systems(Edge::AfterUpdate, stop)
        .add_systems(EguiPrimaryContextPass, (start.before(UiSystems), stop.after(UiSystems)))
        .add_systems(Edge::BeforeLast, start)
        .add_systems(Edge::AfterLast, (stop, end_frame).chain());
}

fn begin_game(mut games: MessageWriter<StartGame>, mut settings: ResMut<Settings>) -> Result {
    settings.view = View::Solid;
    let seats = Seats([Seat::Engine(Level::STRONGEST.into()); 2]);
    games.write(StartGame::new(MIDDLE_GAME.parse::<Position>()?, seats, Ruleset::default()));
    Ok(())
}

fn start(world: &mut World) {
    world.resource_mut::<Stopwatch>().started = ThreadTime::now().as_duration();
}

fn stop(world: &mut World) {
    let stopwatch = world.resource_mut::<Stopwatch>().into_inner();
    stopwatch.this_frame += ThreadTime::now().as_duration() - stopwatch.started;
}

fn end_frame(
    mut stopwatch: ResMut<Stopwatch>,
    began: Res<Began>,
    phase: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
) {
    let spent = std::mem::take(&mut stopwatch.this_frame);
    if *phase != Phase::Systems {
        return;
    }
    stopwatch.frames.push(spent);
    if began.elapsed() >= MEASURING {
        stopwatch.frames.sort();
        let [median, worst] =
            [50, 99].map(|percent| stopwatch.frames[stopwatch.frames.len() * percent / 100].as_secs_f64() * 1e3);
        println!("own systems while the engine thinks: median {median:.2} ms, 99th percentile {worst:.2} ms a frame");
        next.set(Phase::Memory);
    }
}
