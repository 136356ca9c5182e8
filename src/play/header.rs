//! All that stays the same throughout a game.

use xiangqi_coach::opening_moves;
use xiangqi_record::{Game, NodeId, TimeControl};
use xiangqi_rules::{Arbiter, Disclosure, Handicap, Position, Ruleset, Side, Variant};
use xiangqi_words::side_id;

use super::{seats::Seats, tags};

/// Where there are two of a thing, Red's comes first.
#[derive(Clone, Debug, Default)]
pub struct GameHeader {
    pub seats: Seats,
    pub names: [Option<String>; 2],
    /// The ids of the profiles that the result counts for.
    pub profiles: [Option<String>; 2],
    /// The name of the outside engine that plays for the computer.
    pub engine: Option<String>,
    /// A new game takes this from its start.
    pub variant: Variant,
    pub disclosure: Disclosure,
    pub ruleset: Ruleset,
    pub has_friendly_arbiter: bool,
    /// The first player's colour, if the game is one of a series.
    pub first_player: Option<Side>,
    pub time_controls: Option<[TimeControl; 2]>,
    /// The handicap, and who gives it.
    pub handicap: Option<(Handicap, Side)>,
    /// The id of an opening whose moves are on the board when the game begins.
    pub practised_opening: Option<String>,
    /// The id of the stop of the Journey that the game is played for.
    pub stop: Option<String>,
}

impl GameHeader {
    pub(crate) fn of(record: &Game) -> GameHeader {
        GameHeader {
            seats: tags::seats(record),
            names: Side::ALL.map(|side| tags::name(record, side).map(String::from)),
            profiles: Side::ALL.map(|side| tags::profile(record, side).map(String::from)),
            engine: tags::engine(record).map(String::from),
            variant: record.variant(),
            disclosure: record.disclosure(),
            ruleset: tags::ruleset(record),
            has_friendly_arbiter: tags::has_friendly_arbiter(record),
            first_player: tags::first_player(record),
            time_controls: tags::time_controls(record),
            handicap: tags::handicap(record),
            practised_opening: tags::practised_opening(record).map(String::from),
            stop: tags::stop(record).map(String::from),
        }
    }

    /// Each player keeps their seat, their name, their clock and their odds.
    pub(super) fn swap_colours(&mut self) {
        self.seats.0.reverse();
        self.names.reverse();
        self.profiles.reverse();
        self.time_controls = self.time_controls.map(|[red, black]| [black, red]);
        self.first_player = self.first_player.map(|side| !side);
        self.handicap = self.handicap.map(|(handicap, giver)| (handicap, !giver));
    }

    /// The record of a game that starts today. A handicap brings its own position in place of `start`.
    pub(super) fn new_record(&self, start: Position) -> Game {
        let start = self.handicap.map_or(start, |(handicap, giver)| handicap.start(giver));
        let has_equal_clocks = self.time_controls.is_none_or(|[red, black]| red == black);
        let is_even = start == start.variant().start() && self.handicap.is_none() && has_equal_clocks;

        let mut record = Game::new(*start);
        let is_for_practice = self.practised_opening.is_some() || self.stop.is_some();
        tags::set_rated(&mut record, is_even && self.engine.is_none() && !is_for_practice);
        record.set_tag(tags::DATE, jiff::Zoned::now().strftime("%Y.%m.%d"));
        for side in Side::ALL {
            tags::set_name(&mut record, side, self.names[side.index()].as_deref());
        }
        for side in Side::ALL {
            tags::set_seat(&mut record, side, self.seats[side]);
            tags::set_profile(&mut record, side, self.profiles[side.index()].as_deref());
        }
        tags::set(&mut record, tags::ENGINE, self.engine.as_ref());
        record.set_tag(tags::RULES, Arbiter::new(start, self.ruleset).ruleset());
        record.set_disclosure(self.disclosure);
        tags::set_friendly_arbiter(&mut record, self.has_friendly_arbiter);
        tags::set(&mut record, tags::FIRST_PLAYER, self.first_player.map(side_id));
        if let Some((handicap, giver)) = self.handicap {
            tags::set_handicap(&mut record, handicap, giver);
        }
        if let Some(controls) = self.time_controls {
            tags::set_time_controls(&mut record, controls);
        }
        tags::set(&mut record, tags::STOP, self.stop.as_ref());
        tags::set(&mut record, tags::PRACTICE, self.practised_opening.as_ref());
        let opening = self.practised_opening.as_deref().and_then(opening_moves).unwrap_or_default();
        let _ = opening.into_iter().try_fold(NodeId::START, |node, mv| record.add_move(node, mv));
        record
    }
}
