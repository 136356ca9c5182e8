//! Thinks when it is the computer's turn, and asks for the move that it finds.

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_engine::{Book, Clock, Engine, Limits};
use xiangqi_record::Timing;
use xiangqi_rules::{Move, Side};

use super::{
    Mind,
    job::{Job, allowed_moves},
    pause,
};
use crate::game::{
    Alarm, Clocks, GameSystems, MoveRequest, Notices, OpenQuestion, Opposition, Pacing, Reading, Rules, Screen, Seat,
    Seats, Sender, Settings, tags,
};

/// Only the highest level needs so long; the others run out of nodes first.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);

/// With no clock it plays as if it always had this long, and so is quick where the move is clear.
const NOTIONAL_CLOCK: Duration = Duration::from_secs(60);
const THOUGHT_IN_EXERCISE: Duration = Duration::from_millis(400);
const CLOCK_RESERVE: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>()
        .add_systems(Update, (play.in_set(GameSystems::Request), think.in_set(GameSystems::React)));
}

#[derive(Resource, Default)]
struct Opponent {
    mind: Mind,
    job: Option<Job<Option<Move>>>,
    thinking_since: Duration,
    luck: f32,
}

fn think(
    mut opponent: ResMut<Opponent>,
    rules: Res<Rules>,
    seats: Res<Seats>,
    screen: Res<State<Screen>>,
    alarm: Res<Alarm>,
    pacing: Res<Pacing>,
    settings: Res<Settings>,
    mut clocks: ResMut<Clocks>,
    mut notices: ResMut<Notices>,
) {
    opponent.mind.take_trouble().into_iter().for_each(|trouble| notices.report(trouble));
    let is_playing =
        *screen == Screen::Game && rules.outcome().is_none() && rules.opposition() != Some(Opposition::Script);
    opponent.job.take_if(|job| !is_playing || !job.is_for(&rules));
    // Once it knows its move it only waits out of courtesy, which must not cost it the game. Nor must a slow start.
    if opponent.job.as_ref().is_some_and(|job| job.answer().is_some() || opponent.mind.is_delayed()) {
        clocks.hold();
    }
    let Seat::Computer(level) = seats[rules.position().turn()] else { return };
    if !is_playing || opponent.job.is_some() {
        return;
    }
    let (mind, game, game_number) = (opponent.mind.clone(), rules.arbiter().clone(), rules.game_number());
    let mut limits = Limits { only: allowed_moves(&rules), ..time_limits(clocks.read(rules.position().turn())) };
    limits.move_time = limits.move_time.filter(|_| rules.is_real_game()).or(Some(THOUGHT_IN_EXERCISE));
    // Another engine knows nothing of moves given as odds.
    let outside = settings.engines.named(tags::engine(rules.record())).filter(|_| limits.only.is_empty());
    (opponent.thinking_since, opponent.luck) = (pacing.now(), fastrand::f32());
    opponent.job = Some(Job::start(&rules, &alarm, move |stop| {
        let prepare = |engine: &mut Engine| {
            engine.set_level(level);
            engine.set_book(Some(Book::shipped()));
        };
        let lines = mind.consult(game_number, outside, stop, prepare, |engine| {
            engine.analyse(&game, &limits, 1, stop, &mut |_, _| {})
        });
        lines.first().map(|line| line.first)
    }));
}

fn time_limits(reading: Option<Reading>) -> Limits {
    let clock = reading.map(|Reading { control, total, this_move }| match control.timing {
        Timing::Increment => Clock { remaining: total, increment: control.per_move, moves_to_go: None },
        Timing::Countdown => Clock { remaining: this_move, increment: control.per_move, moves_to_go: None },
        _ => Clock { remaining: total, ..Clock::default() },
    });
    // The clock runs on until a frame has noticed the answer.
    let clock = clock.unwrap_or(Clock { remaining: NOTIONAL_CLOCK, ..Clock::default() });
    let clock = Some(Clock { remaining: clock.remaining.saturating_sub(CLOCK_RESERVE), ..clock });
    let move_time = reading.map_or(LONGEST_THOUGHT, |reading| LONGEST_THOUGHT.min(reading.this_move / 3));
    Limits { clock, move_time: Some(move_time), ..Limits::default() }
}

fn play(
    opponent: Res<Opponent>,
    rules: Res<Rules>,
    question: Res<OpenQuestion>,
    clocks: Res<Clocks>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequest>,
) {
    let found = opponent.job.as_ref().filter(|job| job.is_for(&rules)).and_then(|job| *job.answer()?);
    // A move would sweep an open question away before the player could answer it.
    let (Some(mv), Some(settled), None) = (found, pacing.settled_since(), question.get()) else { return };
    let is_hurried = Side::ALL.into_iter().filter_map(|side| clocks.read(side)).any(Reading::is_low);
    if pacing.has_reached(
        settled.max(opponent.thinking_since) + pause::before(rules.arbiter(), mv, is_hurried, opponent.luck),
    ) {
        requests.write(MoveRequest { mv, sender: Sender::Computer, revision: rules.revision() });
    }
}
