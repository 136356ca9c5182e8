//! Puts a new game, or a recorded one, on the board.

use bevy::prelude::*;
use xiangqi_engine::Strength;
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::{Position, Ruleset, Side};

use super::{
    header::GameHeader,
    rules::{Arrival, Rules},
    seats::{Seat, Seats},
    tags,
};
use crate::{
    frame::{BoardOrientation, Orbit, Screen},
    notices::{Problem, Problems},
    settings::{GameOptions, Player, Settings},
};

/// Asks for this record to become the live game, with the seats and the rules that its tags name.
#[derive(Message, Clone, Debug)]
pub struct StartGame(pub Game);

impl StartGame {
    /// A game with no names, clocks or odds.
    pub fn new(start: Position, seats: Seats, ruleset: Ruleset) -> StartGame {
        StartGame(GameHeader { seats, ruleset, ..default() }.new_record(start))
    }

    pub fn against_computer(settings: &Settings) -> StartGame {
        let person = settings.side.pick();
        let header = GameHeader {
            seats: Seats::person_against(person, Seat::Engine(settings.strength())),
            engine: settings.engines.named(settings.outside_opponent()).map(|engine| engine.name),
            ruleset: settings.rules,
            practised_opening: settings.practised_opening().map(String::from),
            ..default()
        };
        StartGame::with_options(header, settings.against_computer, person)
    }

    /// The game against an animal at a stop of the Journey. The person is to move.
    pub(crate) fn at_stop(id: &str, start: Position, opponent: Strength) -> StartGame {
        let seats = Seats::person_against(start.turn(), Seat::Engine(opponent));
        StartGame(
            GameHeader { seats, ruleset: Ruleset::Traditional, stop: Some(id.into()), ..default() }.new_record(start),
        )
    }

    /// The next game of the two players' series.
    pub fn between_friends(settings: &Settings) -> StartGame {
        let friends = &settings.friends;
        let header = GameHeader {
            names: [friends.red, friends.red.other()].map(|player| friends.name(player).map(String::from)),
            ruleset: settings.rules,
            has_friendly_arbiter: friends.friendly_arbiter,
            first_player: Some(friends.first_players_side()),
            ..default()
        };
        StartGame::with_options(header, friends.options, friends.first_players_side())
    }

    /// The same game again, with the colours swapped. Against the computer, a set position
    /// or a stop is tried from the same side.
    pub fn rematch(rules: &Rules) -> StartGame {
        let mut header = GameHeader::of(rules.record());
        if header.seats.are_both_people() || (tags::began_as_usual(rules.record()) && header.stop.is_none()) {
            header.swap_colours();
        }
        StartGame(header.new_record(*rules.start()))
    }

    /// A game against the computer from the position on show, with the person to move.
    pub fn playing_on(rules: &Rules, settings: &Settings) -> StartGame {
        let seats = Seats::person_against(rules.shown_position().turn(), Seat::Engine(settings.strength()));
        let header =
            GameHeader { seats, ruleset: settings.rules, disclosure: rules.record().disclosure(), ..default() };
        let mut record = header.new_record(*rules.start());
        record.deal_as(rules.record());
        let _ = rules.shown_moves().iter().try_fold(NodeId::START, |node, &mv| record.add_move(node, mv));
        // The player may have read the rest of the deal, so that is drawn afresh.
        record.forget_unseen(seats.lone_person());
        if tags::has_moves(&record) {
            tags::set_rated(&mut record, false);
        }
        StartGame(record)
    }

    /// A file can be copied and played again and again, so its game is not rated.
    pub fn from_file(mut record: Game) -> StartGame {
        tags::set_rated(&mut record, false);
        StartGame(record)
    }

    /// Puts this in the place of the engine that plays against a person.
    pub fn against(self, strength: Strength) -> StartGame {
        let Some((side, _)) = tags::seats(&self.0).lone_engine() else { return self };
        self.with_seat(side, Seat::Engine(strength))
    }

    pub fn with_seat(mut self, side: Side, seat: Seat) -> StartGame {
        tags::set_seat(&mut self.0, side, seat);
        self
    }

    fn with_options(mut header: GameHeader, options: GameOptions, first_players_side: Side) -> StartGame {
        let [red_clock, black_clock] = Side::ALL.map(|side| options.clock_of(Player::on(side, first_players_side)));
        header.time_controls = red_clock.zip(black_clock).map(Into::into);
        let giver = if options.giver == Player::First { first_players_side } else { !first_players_side };
        header.handicap = options.odds().map(|handicap| (handicap, giver));
        header.disclosure = options.captures_shown_to;
        let start = match options.variant.start().pass() {
            Some(black_to_move) if options.black_starts && options.is_ordinary() => black_to_move,
            _ => options.variant.start(),
        };
        StartGame(header.new_record(start))
    }
}

pub(super) fn start_game(
    mut requests: MessageReader<StartGame>,
    mut problems: ResMut<Problems>,
    mut commands: Commands,
) {
    let Some(StartGame(record)) = requests.read().last() else { return };
    match Rules::open(record.clone()) {
        Ok(rules) => commands.queue(|world: &mut World| {
            put_on_board(world, rules, Arrival::Started);
            world.resource_mut::<NextState<Screen>>().as_mut().set_if_neq(Screen::Game);
        }),
        Err(cause) => problems.report(Problem::Unplayable(cause)),
    }
}

/// Makes this the live game, seats its players, and turns the board towards them.
pub(crate) fn put_on_board(world: &mut World, rules: Rules, arrival: Arrival) {
    let seats = tags::seats(rules.record());
    world.resource_mut::<Rules>().replace(rules, arrival);
    *world.resource_mut::<Seats>() = seats;
    let mut orientation = world.resource_mut::<BoardOrientation>();
    orientation.near_side = seats.near_side();
    orientation.orbit = Orbit::default();
}
