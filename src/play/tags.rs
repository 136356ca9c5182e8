//! How a game's options, its state and its ending are kept in the tags of its record.

use std::{str::FromStr, time::Duration};

use xiangqi_record::{Game, GameResult, NodeId, TimeControl};
use xiangqi_rules::{Ending, Handicap, Move, Offence, Outcome, Ruleset, Setup, Side};
use xiangqi_words::side_id;

use super::seats::{Seat, Seats};

pub(crate) const DATE: &str = "Date";
pub(crate) const SAVE_VERSION: &str = "SaveVersion";
const SEAT: [&str; 2] = ["RedSeat", "BlackSeat"];
const NAME: [&str; 2] = ["Red", "Black"];
const PROFILE: [&str; 2] = ["RedProfile", "BlackProfile"];
pub(super) const ENGINE: &str = "OpponentEngine";
pub(super) const RULES: &str = "Rules";
const ARBITER: &str = "Arbiter";
const FRIENDLY: &str = "friendly";
pub(super) const FIRST_PLAYER: &str = "FirstPlayer";
const SHARED_CLOCK: &str = "TimeControl";
const OWN_CLOCK: [&str; 2] = ["RedTimeControl", "BlackTimeControl"];
const MOVE_TIME: &str = "MoveTimeUsed";
const PAUSED: &str = "Paused";
const HANDICAP: &str = "Handicap";
const GIVER: &str = "HandicapBy";
const ODDS_MOVES: &str = "OddsMoves";
pub(super) const PRACTICE: &str = "PractisedOpening";
pub(super) const STOP: &str = "JourneyStop";
const HELPED: &str = "Helped";
const RATED: &str = "Rated";
const TERMINATION: &str = "Termination";
const YES: &str = "yes";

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

/// `None` removes the tag.
pub(super) fn set(record: &mut Game, tag: &str, value: Option<impl ToString>) {
    match value {
        Some(value) => record.set_tag(tag, value),
        None => record.remove_tag(tag),
    }
}

/// A record from elsewhere has two people at the board.
pub(crate) fn seats(record: &Game) -> Seats {
    Seats(SEAT.map(|tag| parsed(record, tag).unwrap_or_default()))
}

/// Whether the record is that of a game which this program saved as it was played.
pub(crate) fn is_saved_here(record: &Game) -> bool {
    record.tag(SAVE_VERSION).is_some() && has_seats(record)
}

/// Whether the game was played here, wherever its record has been since.
pub(super) fn has_seats(record: &Game) -> bool {
    SEAT.iter().any(|tag| record.tag(tag).is_some())
}

/// A game that changes hands after its first move is no longer rated.
pub(super) fn set_seat(record: &mut Game, side: Side, seat: Seat) {
    if has_moves(record) && seats(record)[side] != seat {
        set_rated(record, false);
    }
    record.set_tag(SEAT[side.index()], seat);
}

pub(crate) fn has_moves(record: &Game) -> bool {
    !record.children(NodeId::START).is_empty()
}

pub(crate) fn name(record: &Game, side: Side) -> Option<&str> {
    record.tag(NAME[side.index()]).map(str::trim).filter(|name| !name.is_empty())
}

pub(crate) fn set_name(record: &mut Game, side: Side, name: Option<&str>) {
    set(record, NAME[side.index()], name);
}

/// The id of the profile that this side's result counts for.
pub(crate) fn profile(record: &Game, side: Side) -> Option<&str> {
    record.tag(PROFILE[side.index()]).filter(|_| seats(record).is_person(side))
}

pub(crate) fn set_profile(record: &mut Game, side: Side, id: Option<&str>) {
    set(record, PROFILE[side.index()], id);
}

/// The name of the outside engine that plays for the computer.
pub(crate) fn engine(record: &Game) -> Option<&str> {
    record.tag(ENGINE)
}

/// The id of the opening that the game began with, for practice.
pub(crate) fn practised_opening(record: &Game) -> Option<&str> {
    record.tag(PRACTICE)
}

/// The id of the stop of the Journey that this game is played for.
pub(crate) fn stop(record: &Game) -> Option<&str> {
    record.tag(STOP)
}

/// Whether the player has had a hint or taken a move back, in the game at a stop.
pub(crate) fn had_help(record: &Game) -> bool {
    record.tag(HELPED) == Some(YES)
}

pub(super) fn note_help(record: &mut Game) {
    if stop(record).is_some() {
        record.set_tag(HELPED, YES);
    }
}

pub(super) fn ruleset(record: &Game) -> Ruleset {
    parsed(record, RULES).unwrap_or_default()
}

/// Only two people can agree to overrule an arbiter.
pub(super) fn has_friendly_arbiter(record: &Game) -> bool {
    record.tag(ARBITER) == Some(FRIENDLY) && seats(record).are_both_people()
}

pub(super) fn set_friendly_arbiter(record: &mut Game, is_friendly: bool) {
    set(record, ARBITER, is_friendly.then_some(FRIENDLY));
}

/// The colour of the first of the two players, if this game is one of a series.
pub(crate) fn first_player(record: &Game) -> Option<Side> {
    side_in(record, FIRST_PLAYER).filter(|_| seats(record).are_both_people())
}

pub(super) fn time_controls(record: &Game) -> Option<[TimeControl; 2]> {
    let [red, black] = OWN_CLOCK.map(|tag| parsed(record, tag).or_else(|| parsed(record, SHARED_CLOCK)));
    Some([red?, black?])
}

pub(super) fn set_time_controls(record: &mut Game, [red, black]: [TimeControl; 2]) {
    if red == black {
        record.set_tag(SHARED_CLOCK, red);
    } else {
        record.set_tag(OWN_CLOCK[0], red);
        record.set_tag(OWN_CLOCK[1], black);
    }
}

/// The handicap, and who gives it.
pub(crate) fn handicap(record: &Game) -> Option<(Handicap, Side)> {
    parsed(record, HANDICAP).zip(side_in(record, GIVER))
}

pub(super) fn set_handicap(record: &mut Game, handicap: Handicap, giver: Side) {
    record.set_tag(HANDICAP, handicap);
    record.set_tag(GIVER, side_id(giver));
}

/// Whether the game began from the start, with or without odds, and not from a position that someone set up.
pub(crate) fn began_as_usual(record: &Game) -> bool {
    handicap(record).is_some() || has_pieces_of(record.setup(NodeId::START), &record.variant().start())
}

/// Whether two setups look alike, whoever is to move.
pub(super) fn has_pieces_of(setup: &Setup, other: &Setup) -> bool {
    setup.pieces().eq(other.pieces()) && setup.face_down() == other.face_down()
}

pub(crate) fn is_rated(record: &Game) -> bool {
    record.tag(RATED) == Some(YES)
}

pub(crate) fn set_rated(record: &mut Game, is_rated: bool) {
    set(record, RATED, is_rated.then_some(YES));
}

/// The moves given as odds that led to the record's start.
pub(super) fn odds_moves(record: &Game) -> Vec<Move> {
    record.tag(ODDS_MOVES).unwrap_or_default().split_whitespace().filter_map(|text| text.parse().ok()).collect()
}

pub(super) fn set_odds_moves(record: &mut Game, moves: &[Move]) {
    record.set_tag(ODDS_MOVES, moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "));
}

/// How the clocks stood when a game was saved or parked in the middle of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnState {
    /// How long the side to move had been thinking.
    pub(crate) spent: Duration,
    pub(crate) is_paused: bool,
}

pub(crate) fn turn_state(record: &Game) -> TurnState {
    let milliseconds: u32 = parsed(record, MOVE_TIME).unwrap_or_default();
    TurnState { spent: Duration::from_millis(milliseconds.into()), is_paused: record.tag(PAUSED) == Some(YES) }
}

pub(crate) fn set_turn_state(record: &mut Game, TurnState { spent, is_paused }: TurnState) {
    set(record, MOVE_TIME, (!spent.is_zero()).then_some(spent.as_millis()));
    set(record, PAUSED, is_paused.then_some(YES));
}

pub(super) fn ending(record: &Game) -> Option<Ending> {
    ENDINGS.into_iter().find(|&(_, name)| record.tag(TERMINATION) == Some(name)).map(|(ending, _)| ending)
}

pub(super) fn set_outcome(record: &mut Game, outcome: Option<Outcome>) {
    let Some(outcome) = outcome else {
        record.set_result(GameResult::Unfinished);
        record.remove_tag(TERMINATION);
        return;
    };
    record.set_result(outcome.winner().map_or(GameResult::Draw, GameResult::Win));
    if let Some((_, name)) = ENDINGS.into_iter().find(|&(ending, _)| ending == outcome.ending()) {
        record.set_tag(TERMINATION, name);
    }
}
