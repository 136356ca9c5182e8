//! How a game's terms and its ending are kept in the tags of its record.

use std::{str::FromStr, time::Duration};

use xiangqi_record::{Game, GameResult, NodeId, TimeControl};
use xiangqi_rules::{Ending, Handicap, Move, Offence, Outcome, Position, Ruleset, Side};
use xiangqi_words::side_id;

use super::{Seat, Seats};

pub(crate) const DATE: &str = "Date";
const SEAT: [&str; 2] = ["RedSeat", "BlackSeat"];
const NAME: [&str; 2] = ["Red", "Black"];
const ENGINE: &str = "OpponentEngine";
const RULES: &str = "Rules";
const ARBITER: &str = "Arbiter";
const FRIENDLY: &str = "friendly";
const FIRST_PLAYER: &str = "FirstPlayer";
const SHARED_CLOCK: &str = "TimeControl";
const OWN_CLOCK: [&str; 2] = ["RedTimeControl", "BlackTimeControl"];
const MOVE_TIME: &str = "MoveTimeUsed";
const HANDICAP: &str = "Handicap";
const GIVER: &str = "HandicapBy";
const ODDS_MOVES: &str = "OddsMoves";
const RATED: &str = "Rated";
const TERMINATION: &str = "Termination";

const ENDINGS: [(Ending, &str); 11] = [
    (Ending::Checkmate, "checkmate"),
    (Ending::Stalemate, "stalemate"),
    (Ending::Perpetual(Offence::Check), "perpetual-check"),
    (Ending::Perpetual(Offence::Chase), "perpetual-chase"),
    (Ending::Perpetual(Offence::Threat), "perpetual-threat"),
    (Ending::Repetition, "repetition"),
    (Ending::MoveLimit, "move-limit"),
    (Ending::DeadMaterial, "dead-material"),
    (Ending::Resignation, "resignation"),
    (Ending::Agreement, "agreement"),
    (Ending::Time, "time"),
];

fn parsed<T: FromStr>(record: &Game, tag: &str) -> Option<T> {
    record.tag(tag)?.parse().ok()
}

fn side_in(record: &Game, tag: &str) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| record.tag(tag) == Some(side_id(side)))
}

/// A record from elsewhere has two people at the board.
pub(crate) fn seats(record: &Game) -> Seats {
    Seats(SEAT.map(|tag| parsed(record, tag).unwrap_or_default()))
}

pub(crate) fn has_seats(record: &Game) -> bool {
    record.tag(SEAT[0]).is_some()
}

pub(crate) fn name(record: &Game, side: Side) -> Option<&str> {
    record.tag(NAME[side.index()]).map(str::trim).filter(|name| !name.is_empty())
}

/// The name of the outside engine that sits in for the computer.
pub(crate) fn engine(record: &Game) -> Option<&str> {
    record.tag(ENGINE)
}

pub(super) fn ruleset(record: &Game) -> Ruleset {
    parsed(record, RULES).unwrap_or_default()
}

/// Only two people can agree to overrule an arbiter.
pub(super) fn has_friendly_arbiter(record: &Game) -> bool {
    record.tag(ARBITER) == Some(FRIENDLY) && seats(record).are_both_human()
}

/// In a game of a series, the colour of the first of its two players.
pub(crate) fn first_player(record: &Game) -> Option<Side> {
    side_in(record, FIRST_PLAYER).filter(|_| seats(record).are_both_human())
}

pub(super) fn time_controls(record: &Game) -> Option<[TimeControl; 2]> {
    let [red, black] = OWN_CLOCK.map(|tag| parsed(record, tag).or_else(|| parsed(record, SHARED_CLOCK)));
    Some([red?, black?])
}

/// The handicap, and who gives it.
pub(crate) fn handicap(record: &Game) -> Option<(Handicap, Side)> {
    parsed(record, HANDICAP).zip(side_in(record, GIVER))
}

/// All that stays the same throughout a game, Red's first where there are two.
#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    pub(super) seats: Seats,
    pub(super) names: [Option<String>; 2],
    pub(super) engine: Option<String>,
    pub(super) ruleset: Ruleset,
    pub(super) has_friendly_arbiter: bool,
    pub(super) first_player: Option<Side>,
    pub(super) time_controls: Option<[TimeControl; 2]>,
    pub(super) handicap: Option<(Handicap, Side)>,
}

impl Header {
    pub(super) fn of(record: &Game) -> Header {
        Header {
            seats: seats(record),
            names: Side::ALL.map(|side| name(record, side).map(String::from)),
            engine: engine(record).map(String::from),
            ruleset: ruleset(record),
            has_friendly_arbiter: has_friendly_arbiter(record),
            first_player: first_player(record),
            time_controls: time_controls(record),
            handicap: handicap(record),
        }
    }

    pub(super) fn write_to(self, record: &mut Game) {
        let is_even = *record.setup(NodeId::START) == *Position::start()
            && self.handicap.is_none()
            && self.engine.is_none()
            && self.time_controls.is_none_or(|[red, black]| red == black);
        if is_even {
            record.set_tag(RATED, "yes");
        }
        record.set_tag(DATE, jiff::Zoned::now().strftime("%Y.%m.%d"));
        let mut set = |tag: &str, value: Option<String>| value.into_iter().for_each(|value| record.set_tag(tag, value));
        NAME.into_iter().zip(self.names).for_each(|(tag, name)| set(tag, name));
        SEAT.into_iter().zip(self.seats.0).for_each(|(tag, seat)| set(tag, Some(seat.to_string())));
        set(ENGINE, self.engine);
        set(RULES, Some(self.ruleset.to_string()));
        set(ARBITER, self.has_friendly_arbiter.then(|| FRIENDLY.into()));
        set(FIRST_PLAYER, self.first_player.map(|side| side_id(side).into()));
        set(HANDICAP, self.handicap.map(|(handicap, _)| handicap.to_string()));
        set(GIVER, self.handicap.map(|(_, giver)| side_id(giver).into()));
        match self.time_controls {
            Some([red, black]) if red == black => set(SHARED_CLOCK, Some(red.to_string())),
            Some(controls) => {
                OWN_CLOCK.into_iter().zip(controls).for_each(|(tag, control)| set(tag, Some(control.to_string())))
            }
            None => {}
        }
    }
}

pub(super) fn set_seat(record: &mut Game, side: Side, seat: Seat) {
    if !record.children(NodeId::START).is_empty() && seats(record)[side] != seat {
        unrate(record);
    }
    record.set_tag(SEAT[side.index()], seat);
}

pub(super) fn is_rated(record: &Game) -> bool {
    record.tag(RATED) == Some("yes")
}

pub(crate) fn unrate(record: &mut Game) {
    record.remove_tag(RATED);
}

/// The moves given as odds that led to the record's start.
pub(super) fn odds_moves(record: &Game) -> Vec<Move> {
    record.tag(ODDS_MOVES).unwrap_or_default().split_whitespace().filter_map(|text| text.parse().ok()).collect()
}

pub(super) fn set_odds_moves(record: &mut Game, moves: &[Move]) {
    record.set_tag(ODDS_MOVES, moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "));
}

/// How long the side to move had been thinking when the game was saved.
pub(super) fn move_time(record: &Game) -> Duration {
    Duration::from_millis(parsed::<u32>(record, MOVE_TIME).unwrap_or_default().into())
}

pub(crate) fn set_move_time(record: &mut Game, spent: Duration) {
    record.remove_tag(MOVE_TIME);
    if !spent.is_zero() {
        record.set_tag(MOVE_TIME, spent.as_millis());
    }
}

pub(super) fn ending(record: &Game) -> Option<Ending> {
    ENDINGS.into_iter().find(|&(_, name)| record.tag(TERMINATION) == Some(name)).map(|(ending, _)| ending)
}

pub(super) fn set_outcome(record: &mut Game, outcome: Option<Outcome>) {
    let Some(outcome) = outcome else {
        record.set_result(GameResult::Unfinished);
        return record.remove_tag(TERMINATION);
    };
    record.set_result(outcome.winner().map_or(GameResult::Draw, GameResult::Win));
    if let Some((_, name)) = ENDINGS.into_iter().find(|&(ending, _)| ending == outcome.ending()) {
        record.set_tag(TERMINATION, name);
    }
}
