//! All that the library notes about a game, worked out before the file is locked.

use xiangqi_coach::{Ecco, openings_passed};
use xiangqi_record::{Format, Game, GameResult, NodeId, Notation, Source};
use xiangqi_rules::{Move, Variant};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

use crate::folding::{searchable, unaccented};

pub(crate) const INDEXED_PLIES: usize = 30;

/// A search among openings finds the games of Jieqi by any of its names.
const JIEQI: &str = " Jieqi 揭棋 cờ úp";

pub(crate) struct Card {
    pub(crate) fingerprint: [u8; 16],
    pub(crate) players: [String; 2],
    pub(crate) is_played_by_person: [bool; 2],
    pub(crate) event: String,
    pub(crate) opening: String,
    pub(crate) code: Option<Ecco>,
    pub(crate) date: u32,
    pub(crate) result: GameResult,
    pub(crate) pgn: String,
    /// Each early position once, with the move that was first played from it.
    pub(crate) steps: Vec<(u64, Option<Move>)>,
}

impl Card {
    pub(crate) fn of_pgn(pgn: String) -> Option<Card> {
        Source::from_text(pgn).first().game.as_ref().map(Card::of)
    }

    pub(crate) fn of(game: &Game) -> Card {
        let tags = |names: &[&str]| names.iter().filter_map(|name| game.tag(name)).collect::<Vec<_>>().join("\n");
        let nodes = [NodeId::START].into_iter().chain(game.main_line().map(|(node, _)| node));
        let moves = game.main_line().map(|(_, mv)| Some(mv)).chain([None]);
        let mut steps: Vec<_> = nodes.map(|node| game.setup(node).key()).zip(moves).take(INDEXED_PLIES + 1).collect();
        let named: String = openings_passed(steps.iter().map(|step| step.0)).map(opening_mark).collect();
        steps.sort_by_key(|step| step.0);
        steps.dedup_by_key(|step| step.0);

        let (players, event) = (unaccented(&tags(&["Red", "Black"])), unaccented(&tags(&["Event", "Title", "Site"])));
        let code = Ecco::of_game(game);
        let written_code = code.map(|code| code.to_string()).unwrap_or_default();
        let variant = if game.variant() == Variant::Jieqi { JIEQI } else { "" };
        let date = game.tag("Date").map_or(0, read_date);
        // With no players, or no moves, only its title tells one exercise from another.
        let is_anonymous = players.trim().is_empty() || game.children(NodeId::START).is_empty();
        Card {
            fingerprint: fingerprint(game, format!("{players}|{date}|{}|", if is_anonymous { &event } else { "" })),
            players: [["Red", "RedName"], ["Black", "BlackName"]].map(|names| searchable(&tags(&names))),
            is_played_by_person: ["RedSeat", "BlackSeat"].map(|seat| game.tag(seat).is_none_or(|seat| seat == "human")),
            event: searchable(&event),
            opening: searchable(&format!("{} {written_code}{variant}", tags(&["Opening", "Variation", "ECCO"])))
                + &named,
            code,
            date,
            result: game.result(),
            pgn: Format::Pgn(Notation::Iccs).write(game),
            steps,
        }
    }
}

/// It is a character for private use, so that nothing that a player types can match it.
pub(crate) fn opening_mark(id: &str) -> char {
    char::from_u32(0xf_0000 + (xxh3_64(id.as_bytes()) % 0xfffe) as u32).unwrap_or_default()
}

/// The same for one game in any format, and different if a variation or a comment differs.
fn fingerprint(game: &Game, description: String) -> [u8; 16] {
    let mut bytes: Vec<u8> = description.split_whitespace().flat_map(str::bytes).collect();
    bytes.extend(game.setup(NodeId::START).key().to_le_bytes().into_iter().chain(game.result().to_string().bytes()));
    bytes.extend(game.deal().letters(game.setup(NodeId::START)).bytes());
    for node in [NodeId::START].into_iter().chain(game.tree()) {
        bytes.extend(
            game.arrival(node).into_iter().flat_map(|(_, mv)| [mv.from().index() as u8, mv.to().index() as u8]),
        );
        bytes.push(game.children(node).len() as u8);
        bytes.extend(game.comment(node).split_whitespace().flat_map(str::bytes).chain([0xff]));
    }
    xxh3_128(&bytes).to_le_bytes()
}

/// As YYYYMMDD. Dates are free text; a year of four digits may come first or last, and one of two comes first.
pub(crate) fn read_date(text: &str) -> u32 {
    let text = unaccented(text);
    let parts: Vec<&str> =
        text.split(|letter: char| !letter.is_ascii_digit()).filter(|part| !part.is_empty()).take(3).collect();
    let number = |place: usize| parts.get(place).and_then(|part| part.parse::<u32>().ok()).unwrap_or(0);
    let (year, month, day) = match parts.iter().map(|part| part.len()).collect::<Vec<_>>()[..] {
        [8, ..] => return number(0),
        [4, ..] => (number(0), number(1), number(2)),
        [..=2, ..=2, 4] if number(1) > 12 => (number(2), number(0), number(1)),
        [..=2, ..=2, 4] => (number(2), number(1), number(0)),
        [..=2, 4, ..] => (number(1), number(0), 0),
        [2, ..=2, ..=2] => (number(0) + if number(0) < 40 { 2_000 } else { 1_900 }, number(1), number(2)),
        _ => return 0,
    };
    year * 10_000 + if month <= 12 && day <= 31 { month * 100 + day } else { 0 }
}
