//! The players' clocks. The record holds the reading after each move, so a take back or a restart finds it there.

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_record::{TimeControl, Timing};
use xiangqi_rules::{Ending, Outcome, Side};

use super::{
    current_game::CurrentGame,
    moves::MovePlayed,
    permissions::Permissions,
    question::{OpenQuestion, Question},
    rules::{Change, PositionChanged, Rules},
    seats::Seats,
    tags::{self, TurnState},
};
use crate::frame::{Pacing, Screen};

/// Below this a clock shows tenths, and ticks.
pub(crate) const LAST_SECONDS: Duration = Duration::from_secs(10);
const LOW_TIME: Duration = Duration::from_secs(30);
/// A running clock asks for frames. One that comes this much too late means that the program was suspended.
const LONGEST_DELAY: Duration = Duration::from_millis(1_500);

#[derive(Resource, Default)]
pub struct Clocks {
    controls: Option<[TimeControl; 2]>,
    /// Each side's total as it stood when the turn began.
    totals: [Duration; 2],
    turn: Option<Side>,
    /// How much of this turn has gone.
    spent: Duration,
    /// This is `None` while both clocks stand.
    run: Option<Run>,
}

#[derive(Clone, Copy)]
struct Run {
    last_read: Duration,
    /// When the next frame has been asked for.
    next_read: Duration,
}

/// One side's clock as it stands now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub control: TimeControl,
    pub total: Duration,
    /// The time until the flag falls, if the side does not move.
    pub this_move: Duration,
}

impl Reading {
    pub(crate) fn is_low(self) -> bool {
        match self.control.timing {
            Timing::Countdown => self.total.is_zero(),
            _ => self.total <= LOW_TIME.min(self.control.total / 4),
        }
    }

    /// The time until a figure on the clock changes. The last change is the flag's fall.
    fn until_next_change(self) -> Duration {
        let until_change = |left: Duration| {
            let microseconds_a_step = if left <= LAST_SECONDS { 100_000 } else { 1_000_000 };
            Duration::from_micros((left.as_micros() % microseconds_a_step) as u64 + 1)
        };
        let this_move = until_change(self.this_move);
        if self.total.is_zero() { this_move } else { this_move.min(until_change(self.total)) }
    }
}

impl Clocks {
    pub(crate) fn is_timed(&self) -> bool {
        self.controls.is_some()
    }

    /// The side whose clock is going.
    pub fn running(&self) -> Option<Side> {
        self.run.and(self.turn)
    }

    pub fn read(&self, side: Side) -> Option<Reading> {
        let control = self.controls?[side.index()];
        let total = self.totals[side.index()];
        let spent = if self.turn == Some(side) { self.spent } else { Duration::ZERO };
        Some(Reading {
            control,
            total: total.saturating_sub(spent),
            this_move: control.allowance(total).saturating_sub(spent),
        })
    }

    /// Every question stops the clocks, so a game that is put aside during one counts as paused.
    pub(crate) fn turn_state(&self, question: &OpenQuestion) -> TurnState {
        TurnState { spent: self.spent, is_paused: self.is_timed() && question.get().is_some() }
    }

    /// Charges nobody for the time until the next frame, which the game and not the player is taking.
    pub(crate) fn hold(&mut self) {
        self.run = None;
    }
}

pub(super) fn run_down(
    mut clocks: ResMut<Clocks>,
    mut rules: ResMut<Rules>,
    mut question: ResMut<OpenQuestion>,
    seats: Res<Seats>,
    pacing: Res<Pacing>,
) {
    let (Some(side), Some(run)) = (clocks.turn, clocks.run) else { return };
    if pacing.now() > run.next_read + LONGEST_DELAY {
        // Nobody could play meanwhile, and a person may not be ready now.
        if rules.acting_side(*seats).is_some() {
            question.ask(Question::Paused, &rules);
        }
        return;
    }
    clocks.spent += pacing.now() - run.last_read;
    if clocks.read(side).is_some_and(|reading| reading.this_move.is_zero()) {
        rules.decide(Outcome::new(Some(!side), Ending::Time));
    }
}

pub(super) fn press(mut played: MessageReader<MovePlayed>, clocks: Res<Clocks>, mut rules: ResMut<Rules>) {
    for played in played.read() {
        let mover = played.before.turn().index();
        // The first move starts the clocks, and so neither costs time nor earns any.
        if let Some(controls) = clocks.controls
            && rules.moves().len() > 1
        {
            rules.note_clock(controls[mover].after_move(clocks.totals[mover], clocks.spent));
        }
    }
}

pub(super) fn follow_record(
    changed: On<PositionChanged>,
    mut clocks: ResMut<Clocks>,
    rules: Res<Rules>,
    permissions: Res<Permissions>,
) {
    let record = rules.record();
    clocks.spent = match changed.0 {
        Change::Decided | Change::LookedBack => return,
        Change::Replaced => tags::turn_state(record).spent,
        Change::Moved { .. } | Change::Stepped => Duration::ZERO,
    };
    clocks.turn = Some(rules.position().turn());
    clocks.controls = tags::time_controls(record).filter(|_| permissions.compete);
    let Some(controls) = clocks.controls else { return };
    clocks.totals = controls.map(|control| control.total);
    for (node, _) in record.main_line() {
        if let Some(left) = record.clock(node) {
            let mover = !record.setup(node).turn();
            clocks.totals[mover.index()] = left;
        }
    }
}

pub(super) fn start_or_stop(
    mut clocks: ResMut<Clocks>,
    game: CurrentGame,
    question: Res<OpenQuestion>,
    screen: Res<State<Screen>>,
    mut pacing: ResMut<Pacing>,
) {
    let is_under_way = game.rules.outcome().is_none() && !game.rules.moves().is_empty();
    let should_run = is_under_way && *screen == Screen::Game && question.get().is_none();
    let reading = clocks.read(game.rules.position().turn()).filter(|_| should_run);
    let now = pacing.now();
    clocks.run = reading.map(|reading| Run { last_read: now, next_read: now + reading.until_next_change() });
    if let Some(run) = clocks.run {
        pacing.wake_at(run.next_read);
    }
}
