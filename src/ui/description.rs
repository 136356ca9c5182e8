//! A record in a few words, for a list or a heading.

use xiangqi_coach::openings_passed;
use xiangqi_record::{Game, GameResult};
use xiangqi_rules::Side;
use xiangqi_words::Words;

use super::opponents;
use crate::game::{Seat, tags};

#[derive(Clone)]
pub(super) struct Description {
    /// The players, or else the title.
    pub(super) heading: String,
    /// The event and the opening.
    pub(super) details: Vec<String>,
    pub(super) length: String,
    pub(super) date: String,
    pub(super) result: GameResult,
}

impl Description {
    pub(super) fn of(words: &Words, record: &Game) -> Description {
        let tag = |name| record.tag(name).map(one_line).filter(|value| value.contains(char::is_alphanumeric));
        let seats = tags::seats(record);
        let name = |side: Side| match (seats[side], tag(["Red", "Black"][side.index()])) {
            (Seat::Computer(level), _) => Some(opponents::name_in(words, record, level)),
            (_, None) if seats.lone_human().is_some() => Some(words.get("player-you")),
            (_, name) => name,
        };
        let has_players = Side::ALL.into_iter().any(|side| name(side).is_some());
        let players = Side::ALL.map(|side| name(side).unwrap_or_else(|| words.side(side))).join("  –  ");
        let mut occasions = ["Title", "Event"].into_iter().filter_map(tag);
        let heading = if has_players { players } else { occasions.next().unwrap_or(players) };
        let opening = openings_passed(record.main_line().map(|(node, _)| record.setup(node).key()))
            .last()
            .map(|id| words.get(id));
        let length = words.with("library-moves", [("count", record.main_line().count().div_ceil(2).into())]);
        let details = [occasions.next_back(), opening].into_iter().flatten().collect();
        Description {
            heading,
            details,
            length,
            date: tag("Date").unwrap_or_default().replace(".??", ""),
            result: record.result(),
        }
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(120).collect()
}

pub(super) fn score(result: GameResult) -> &'static str {
    match result {
        GameResult::Win(Side::Red) => "1–0",
        GameResult::Win(Side::Black) => "0–1",
        GameResult::Draw => "½–½",
        GameResult::Unfinished => "…",
    }
}
