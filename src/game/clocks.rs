//! The players' clocks. The record holds the reading after each move, so a take back or a restart finds it there.

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_record::{TimeControl, Timing};
use xiangqi_rules::{Ending, Outcome, Side};

use super::{GameSystems, MovePlayed, OpenQuestion, Pacing, Rules, Screen, tags};

/// Below this a clock shows tenths, and ticks.
pub(crate) const LAST_SECONDS: Duration = Duration::from_secs(10);
const LOW_TIME: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clocks>().add_systems(
        Update,
        (
            run_down.before(GameSystems::Request),
            (press, follow_record, start_or_stop).chain().in_set(GameSystems::Settle),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Clocks {
    controls: Option<[TimeControl; 2]>,
    /// Each side's total as it stood when the turn began.
    totals: [Duration; 2],
    /// Whose turn it is, and how much of it has gone.
    turn: Option<Side>,
    spent: Duration,
    /// When the running clock was last read; nothing while both stand.
    running_since: Option<Duration>,
    /// The game and the ply that all this is for.
    about: Option<(u64, usize)>,
}

/// One side's clock, now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub control: TimeControl,
    pub total: Duration,
    /// Until the flag falls, if the side does not move.
    pub this_move: Duration,
}

impl Reading {
    pub(crate) fn is_low(self) -> bool {
        let threshold = if self.control.timing == Timing::Countdown {
            Duration::ZERO
        } else {
            LOW_TIME.min(self.control.total / 4)
        };
        self.total <= threshold
    }
}

impl Clocks {
    pub(crate) fn is_timed(&self) -> bool {
        self.controls.is_some()
    }

    /// The side whose clock is going.
    pub fn running(&self) -> Option<Side> {
        self.running_since.and(self.turn)
    }

    /// On the move that is being thought about.
    pub fn spent(&self) -> Duration {
        self.spent
    }

    pub fn read(&self, side: Side) -> Option<Reading> {
        let (control, total) = (self.controls?[side.index()], self.totals[side.index()]);
        let spent = if self.turn == Some(side) { self.spent } else { Duration::ZERO };
        Some(Reading {
            control,
            total: total.saturating_sub(spent),
            this_move: control.allowance(total).saturating_sub(spent),
        })
    }

    /// Charges nobody for the time until the next frame, which the game and not the player is taking.
    pub(crate) fn hold(&mut self) {
        self.running_since = None;
    }
}

fn run_down(mut clocks: ResMut<Clocks>, mut rules: ResMut<Rules>, pacing: Res<Pacing>) {
    let (Some(side), Some(since)) = (clocks.running(), clocks.running_since) else { return };
    clocks.spent += pacing.now() - since;
    if clocks.read(side).is_some_and(|reading| reading.this_move.is_zero()) {
        rules.set_outcome(Some(Outcome::new(Some(!side), Ending::Time)));
    }
}

fn press(mut played: MessageReader<MovePlayed>, clocks: Res<Clocks>, mut rules: ResMut<Rules>) {
    for side in played.read().map(|played| played.before.turn()) {
        let (Some(controls), total) = (clocks.controls, clocks.totals[side.index()]) else { continue };
        // The first move starts the clocks, and so neither costs time nor earns any.
        if rules.moves().len() > 1 {
            rules.note_clock(controls[side.index()].after_move(total, clocks.spent));
        }
    }
}

fn follow_record(mut clocks: ResMut<Clocks>, rules: Res<Rules>, mut was_over: Local<bool>) {
    let (record, now) = (rules.record(), (rules.game_number(), rules.moves().len()));
    let is_reopened = std::mem::replace(&mut *was_over, rules.outcome().is_some()) && rules.outcome().is_none();
    let before = clocks.about.replace(now);
    if before == Some(now) && !is_reopened {
        return;
    }
    clocks.controls = tags::time_controls(record).filter(|_| !rules.is_study());
    clocks.totals = clocks.controls.map(|controls| controls.map(|control| control.total)).unwrap_or_default();
    for (node, _) in record.main_line() {
        let mover = (!record.setup(node).turn()).index();
        clocks.totals[mover] = record.clock(node).unwrap_or(clocks.totals[mover]);
    }
    clocks.turn = Some(rules.position().turn());
    clocks.spent =
        if before.is_some_and(|before| before.0 == now.0) { Duration::ZERO } else { tags::move_time(record) };
}

fn start_or_stop(
    mut clocks: ResMut<Clocks>,
    rules: Res<Rules>,
    question: Res<OpenQuestion>,
    screen: Res<State<Screen>>,
    mut pacing: ResMut<Pacing>,
) {
    let is_playing =
        *screen == Screen::Game && rules.outcome().is_none() && !rules.moves().is_empty() && question.get().is_none();
    let reading = clocks.read(rules.position().turn()).filter(|_| is_playing);
    clocks.running_since = reading.map(|_| pacing.now());
    // A frame whenever a figure changes. The last is at the flag's fall.
    for left in
        reading.into_iter().flat_map(|reading| [reading.total, reading.this_move]).filter(|left| !left.is_zero())
    {
        let unit = if left <= LAST_SECONDS { 100_000 } else { 1_000_000 };
        let change = pacing.now() + Duration::from_micros((left.as_micros() % unit) as u64 + 1);
        pacing.has_reached(change);
    }
}
