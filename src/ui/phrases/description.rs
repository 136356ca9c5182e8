//! A record in a few words, for a list or a heading.

use xiangqi_coach::Ecco;
use xiangqi_record::{Game, GameResult};
use xiangqi_rules::{Side, Variant};
use xiangqi_words::{Words, side_id};

use super::opponents;
use crate::play::{Seat, tags};

const LONGEST_TAG: usize = 120;

#[derive(Clone)]
pub(in crate::ui) struct Description {
    /// The heading names the players, or else it is the title.
    pub(in crate::ui) heading: String,
    /// The title, or else the event, is what a problem is called.
    pub(in crate::ui) title: Option<String>,
    /// The details are the event and the opening.
    pub(in crate::ui) details: Vec<String>,
    pub(in crate::ui) length: String,
    pub(in crate::ui) date: String,
    pub(in crate::ui) result: GameResult,
    pub(in crate::ui) score: String,
}

impl Description {
    pub(in crate::ui) fn of(words: &Words, record: &Game) -> Description {
        let tag = |name| record.tag(name).map(one_line).filter(|value| value.contains(char::is_alphanumeric));
        let seats = tags::seats(record);
        let name = |side: Side| match (seats[side], tag(["Red", "Black"][side.index()])) {
            (Seat::Engine(strength), _) => Some(opponents::name_in(words, record, strength.level())),
            (_, None) if seats.lone_person().is_some() => Some(words.get("player-you")),
            (_, name) => name,
        };
        let has_players = Side::ALL.into_iter().any(|side| name(side).is_some());
        let players = Side::ALL.map(|side| name(side).unwrap_or_else(|| words.side(side))).join("  –  ");
        let mut occasions = ["Title", "Event"].into_iter().filter_map(tag);
        let heading = if has_players { players } else { occasions.next().unwrap_or(players) };
        let variant = || (record.variant() == Variant::Jieqi).then(|| words.get("jieqi-name"));
        let opening = Ecco::of_game(record).map(|code| opening_name(words, code)).or_else(variant);
        let length = words.with("library-moves", [("count", record.main_line().count().div_ceil(2).into())]);
        let details = [occasions.next_back(), opening].into_iter().flatten().collect();
        Description {
            heading,
            title: tag("Title").or_else(|| tag("Event")),
            details,
            length,
            date: tag("Date").unwrap_or_default().replace(".??", ""),
            result: record.result(),
            score: score(words, record.result()),
        }
    }
}

fn one_line(text: &str) -> String {
    let head: String = text.trim_start().chars().take(LONGEST_TAG).collect();
    head.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(in crate::ui) fn opening_name(words: &Words, code: Ecco) -> String {
    format!("{code} {}", words.ecco_name(code))
}

pub(in crate::ui) fn score(words: &Words, result: GameResult) -> String {
    match result {
        GameResult::Win(side) => words.with("score-short", [("winner", side_id(side).into())]),
        GameResult::Draw => words.with("score-short", [("winner", "none".into())]),
        GameResult::Unfinished => "…".into(),
    }
}
