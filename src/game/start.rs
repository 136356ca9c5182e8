//! Puts a new game, or a recorded one, on the board.

use bevy::prelude::*;
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::{Position, Ruleset, Side};

use super::{
    Notices, Orbit, Player, Rules, Screen, Seat, Seats, Settings, Stage, Terms, Trouble,
    tags::{self, Header},
};

/// Asks for this record to become the game, with the seats and the rules that its tags name.
#[derive(Message, Clone, Debug)]
pub struct StartGame(pub Game);

impl StartGame {
    /// With no names, clocks or odds.
    pub fn new(start: Position, seats: Seats, ruleset: Ruleset) -> StartGame {
        StartGame::with(start, Header { seats, ruleset, ..default() })
    }

    pub fn against_computer(settings: &Settings) -> StartGame {
        let person = settings.side.pick();
        let name = Some(settings.name.trim().to_owned()).filter(|name| !name.is_empty());
        let names = Side::ALL.map(|side| name.clone().filter(|_| side == person));
        let header = Header {
            seats: Seats::against_computer(person, settings.level),
            names,
            engine: settings.engines.named(settings.engines.opponent.as_deref()).map(|(name, _)| name),
            ruleset: settings.rules,
            ..default()
        };
        StartGame::on_terms(settings.against_computer, person, header)
    }

    /// The next game of the two players' series.
    pub fn between_friends(settings: &Settings) -> StartGame {
        let (friends, names) = (&settings.friends, settings.friends.trimmed_names());
        let first_player = if friends.red == Player::First { Side::Red } else { Side::Black };
        let header = Header {
            names: [friends.red, friends.red.other()]
                .map(|player| Some(names[player as usize].clone()).filter(|name| !name.is_empty())),
            ruleset: settings.rules,
            has_friendly_arbiter: friends.friendly_arbiter,
            first_player: Some(first_player),
            ..default()
        };
        StartGame::on_terms(friends.terms, first_player, header)
    }

    /// The same again. Two people swap colours, and each keeps their name, their clock and their odds.
    pub fn rematch(rules: &Rules) -> StartGame {
        let mut header = Header::of(rules.record());
        if header.seats.are_both_human() {
            header.names.reverse();
            header.time_controls.iter_mut().for_each(|controls| controls.reverse());
            header.first_player = header.first_player.map(|side| !side);
            header.handicap = header.handicap.map(|(handicap, giver)| (handicap, !giver));
        }
        StartGame::with(rules.arbiter().positions()[0], header)
    }

    /// From the position on show, against the computer, with the person to move.
    pub fn playing_on(rules: &Rules, settings: &Settings) -> StartGame {
        let seats = Seats::against_computer(rules.shown_position().turn(), settings.level);
        let StartGame(mut record) = StartGame::new(rules.arbiter().positions()[0], seats, settings.rules);
        let _ = rules.shown_moves().iter().try_fold(NodeId::START, |node, &mv| record.add_move(node, mv));
        if !rules.shown_moves().is_empty() {
            tags::unrate(&mut record);
        }
        StartGame(record)
    }

    /// Puts someone else in a seat, if anyone is named.
    pub fn seating(mut self, side: Side, seat: Option<Seat>) -> StartGame {
        seat.into_iter().for_each(|seat| tags::set_seat(&mut self.0, side, seat));
        self
    }

    fn on_terms(terms: Terms, first_player: Side, header: Header) -> StartGame {
        let [red, black] =
            Side::ALL.map(|side| terms.clock_of(if side == first_player { Player::First } else { Player::Second }));
        let giver = if terms.giver == Player::First { first_player } else { !first_player };
        let start = Position::start().pass().filter(|_| terms.black_starts).unwrap_or_else(Position::start);
        let handicap = terms.handicap.map(|handicap| (handicap, giver));
        StartGame::with(start, Header { time_controls: red.zip(black).map(Into::into), handicap, ..header })
    }

    /// A handicap brings its own start.
    fn with(start: Position, header: Header) -> StartGame {
        let mut record = Game::new(*header.handicap.map_or(start, |(handicap, giver)| handicap.start(giver)));
        header.write_to(&mut record);
        StartGame(record)
    }
}

/// Another game has replaced the one that was on the board.
#[derive(Message, Clone, Copy, Debug)]
pub struct GameStarted;

pub(super) fn start_games(
    mut requests: MessageReader<StartGame>,
    mut started: MessageWriter<GameStarted>,
    mut rules: ResMut<Rules>,
    mut seats: ResMut<Seats>,
    mut stage: ResMut<Stage>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Some(StartGame(record)) = requests.read().last() else { return };
    match Rules::open(record.clone()) {
        Ok(opened) => _ = rules.replace(opened),
        Err(cause) => return notices.report(Trouble::Unplayable(cause.to_string())),
    }
    *seats = tags::seats(record);
    stage.near_side = seats.near_side();
    stage.orbit = Orbit::default();
    screen.as_mut().set_if_neq(Screen::Game);
    started.write(GameStarted);
}
