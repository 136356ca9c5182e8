//! The twelve opponents in words, and the grades that go with ratings.

use xiangqi_cast::{Remark, Rivalry, animal_of};
use xiangqi_engine::{Level, Strength};
use xiangqi_record::Game;
use xiangqi_rules::Side;
use xiangqi_words::Words;

use crate::{play::tags, ui::widgets::excerpt};

const LONGEST_ENGINE_NAME: usize = 120;
const CHARACTERS: [&str; 12] = ["兔", "豬", "羊", "雞", "狗", "鼠", "牛", "猴", "馬", "蛇", "虎", "龍"];
const NUMERALS: [&str; 5] = ["I", "II", "III", "IV", "V"];

pub(in crate::ui) fn name(words: &Words, level: Level) -> String {
    words.with("opponent-name", [("level", level.number().into())])
}

/// Another engine may be sitting in for the level.
pub(in crate::ui) fn name_in(words: &Words, record: &Game, level: Level) -> String {
    tags::engine(record).map_or_else(|| name(words, level), |engine| excerpt(engine, LONGEST_ENGINE_NAME).into())
}

/// The animal's Chinese character, unless that is its name already.
pub(in crate::ui) fn character(words: &Words, level: Level) -> Option<&'static str> {
    name(words, level)
        .starts_with(|letter: char| letter < '\u{3000}')
        .then(|| CHARACTERS[usize::from(level.number() - 1)])
}

/// `part` is `title` or `story`.
pub(in crate::ui) fn about(words: &Words, level: Level, part: &str) -> String {
    words.get(&format!("{}-{part}", animal_of(level).id()))
}

pub(in crate::ui) fn effort(words: &Words, strength: Strength) -> String {
    let id = if strength.level() == Level::STRONGEST { "effort-of-dragon" } else { "effort-name" };
    words.with(id, [("effort", strength.effort().into())])
}

/// Gives "Rat", or "Rat (Gentle)" if that is not its usual effort.
pub(in crate::ui) fn name_and_effort(words: &Words, strength: Strength) -> String {
    let name = name(words, strength.level());
    if strength.is_usual() {
        return name;
    }
    words.with("effort-with-name", [("name", name.into()), ("effort", effort(words, strength).into())])
}

/// Gives "Club player", the title of those who are a match for this level.
pub(in crate::ui) fn grade_title(words: &Words, level: Level) -> String {
    words.with("grade-title", [("level", level.number().into())])
}

/// Gives "Club player II · 2110". The grade is that of the nearest strength.
pub(in crate::ui) fn grade(words: &Words, rating: i32) -> String {
    let nearest = Strength::nearest(rating);
    format!("{} {} · {rating}", grade_title(words, nearest.level()), NUMERALS[usize::from(nearest.effort() - 1)])
}

/// What a club player can prepare against, in a sentence or two.
pub(in crate::ui) fn repertoire(words: &Words, level: Level) -> Vec<String> {
    if level.repertoire(Side::Red).is_empty() {
        return vec![words.with("opponent-openings", [("level", level.number().into())])];
    }
    let for_side = |side: Side| {
        let names: Vec<String> =
            level.repertoire(side).iter().map(|name| words.get(&format!("opening-{name}"))).collect();
        words.with("opponent-repertoire", [("side", words.side(side).into()), ("openings", names.join(" · ").into())])
    };
    Side::ALL.map(for_side).into()
}

pub(in crate::ui) fn record(words: &Words, rivalry: &Rivalry) -> String {
    let counts = [("wins", rivalry.wins.into()), ("draws", rivalry.draws.into()), ("losses", rivalry.losses.into())];
    words.with(if rivalry.last().is_some() { "opponent-record" } else { "opponent-no-record" }, counts)
}

pub(in crate::ui) fn remark(words: &Words, remark: &Remark) -> String {
    words.with(&remark.message, [("opening", remark.opening.map(|id| words.get(id)).into())])
}
