//! Thinks when it is the computer's turn, and asks for the move that it finds.

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_engine::{Book, Clock, Line};
use xiangqi_jobs::{Answer, Request};
use xiangqi_record::Timing;
use xiangqi_rules::{Move, Side};

use super::{
    lasting_engine::LastingEngine,
    pause,
    search::{Search, Searches},
};
use crate::{
    frame::{Pacing, Screen},
    play::{Clocks, CurrentGame, MoveRequest, OpenQuestion, Reading, Rules, Seat, Sender, tags},
    settings::Settings,
};

/// Only the highest level needs so long. The others run out of nodes first.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);
const LONGEST_SET_THOUGHT: Duration = Duration::from_secs(600);
const THOUGHT_IN_EXERCISE: Duration = Duration::from_millis(400);
/// With no clock the engine plays as if it always had this long, and so is quick where the move is clear.
const NOTIONAL_CLOCK: Duration = Duration::from_secs(60);
/// The engine is told of this much less time, since its clock runs on until a frame has noticed the answer.
const CLOCK_RESERVE: Duration = Duration::from_secs(4);

#[derive(Resource, Default)]
pub(super) struct Opponent {
    engine: LastingEngine,
    search: Option<Search>,
    thinking_since: Duration,
    /// Its clock as it stood then.
    clock: Option<Reading>,
    /// This number from 0 to 1 varies the pause before the move.
    luck: f32,
}

/// The line for which the computer chose its last move. It is set only as that move is played.
#[derive(Resource, Default)]
pub(crate) struct LastThought(pub(crate) Option<Line>);

/// The moves that the odds allow. The list is empty if every legal move will do.
pub(crate) fn allowed_moves(rules: &Rules) -> Vec<Move> {
    let Some(odds) = rules.odds() else { return Vec::new() };
    let position = rules.position();
    position.legal_moves().iter().copied().filter(|&mv| odds.check(position, mv).is_ok()).collect()
}

pub(super) fn think(
    mut opponent: ResMut<Opponent>,
    game: CurrentGame,
    screen: Res<State<Screen>>,
    searches: Searches,
    pacing: Res<Pacing>,
    settings: Res<Settings>,
    mut clocks: ResMut<Clocks>,
) {
    let (rules, turn) = (&game.rules, game.rules.position().turn());
    let strength = match game.seats[turn] {
        Seat::Engine(strength) if *screen == Screen::Game && rules.outcome().is_none() => strength,
        _ => {
            opponent.search = None;
            return;
        }
    };
    if let Some(search) = opponent.search.as_ref().filter(|search| search.is_for(rules)) {
        // Neither the pause that it makes out of courtesy nor a slow start may cost the computer the game.
        let is_courteous = pacing
            .settled_since()
            .is_none_or(|landing| pacing.now() < landing.max(opponent.thinking_since) + pause::COURTESY);
        if (search.answer().is_some() && is_courteous) || search.is_delayed() {
            clocks.hold();
        }
        return;
    }
    let reading = clocks.read(turn);
    let outside = settings.engines.named(tags::engine(rules.record()));
    // Only a real clock cuts short the thought that the player has set for an outside engine.
    let has_own_pace = outside.as_ref().is_some_and(|engine| engine.thought.is_some());
    let longest = if has_own_pace { LONGEST_SET_THOUGHT } else { LONGEST_THOUGHT };
    let request = Request::Move {
        game: rules.known_to(turn),
        engine: opponent.engine.choose(outside, rules),
        strength,
        follows_theory: tags::practised_opening(rules.record()).is_some(),
        clock: (reading.is_some() || !has_own_pace).then(|| engine_clock(reading)),
        move_time: if game.permissions.compete {
            reading.map_or(longest, |reading| longest.min(reading.this_move / 3))
        } else {
            THOUGHT_IN_EXERCISE
        },
        only: allowed_moves(rules),
    };
    opponent.search = Some(searches.start_on(&opponent.engine, request));
    opponent.thinking_since = pacing.now();
    opponent.clock = reading;
    opponent.luck = fastrand::f32();
}

fn engine_clock(reading: Option<Reading>) -> Clock {
    let (remaining, increment) = match reading {
        None => (NOTIONAL_CLOCK, Duration::ZERO),
        Some(Reading { control, total, this_move }) => match control.timing {
            Timing::Increment => (total, control.per_move),
            Timing::Countdown => (this_move, control.per_move),
            _ => (total, Duration::ZERO),
        },
    };
    Clock { remaining: remaining.saturating_sub(CLOCK_RESERVE), increment, moves_to_go: None }
}

pub(super) fn play(
    opponent: Res<Opponent>,
    rules: Res<Rules>,
    question: Res<OpenQuestion>,
    clocks: Res<Clocks>,
    mut thought: ResMut<LastThought>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequest>,
) {
    let search = opponent.search.as_ref().filter(|search| search.is_for(&rules));
    let Some(Answer::Move(line)) = search.and_then(Search::answer) else { return };
    let Some(last_landing) = pacing.settled_since() else { return };
    // A move would sweep an open question away before the player could answer it.
    if question.get().is_some() {
        return;
    }
    let courtesy_ends = last_landing.max(opponent.thinking_since) + pause::COURTESY;
    let moment = pause::Moment {
        is_in_book: Book::shipped().knows(rules.position()),
        own_clock: opponent.clock,
        is_hurried: Side::ALL.into_iter().filter_map(|side| clocks.read(side)).any(Reading::is_low),
        luck: opponent.luck,
    };
    // The clock starts again when the courtesy ends, which needs a frame.
    if pacing.has_reached(courtesy_ends)
        && pacing.has_reached(courtesy_ends + pause::musing(rules.arbiter(), line.first, moment))
    {
        thought.0 = Some(line.clone());
        requests.write(MoveRequest::new(line.first, Sender::Engine, &rules));
    }
}
