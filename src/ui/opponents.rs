//! The twelve opponents, who are the animals of the zodiac: their names and their seals.

use bevy_egui::egui::{Color32, Painter, Pos2};
use xiangqi_engine::Level;
use xiangqi_record::Game;
use xiangqi_words::Words;

use super::{theme::hex, widgets::seal_in};
use crate::game::tags;

const SEALS: [&str; 12] = ["兔", "豬", "羊", "雞", "狗", "鼠", "牛", "猴", "馬", "蛇", "虎", "龍"];
/// One for every three levels.
pub(super) const INKS: [Color32; 4] = [hex(0x2b6e50), hex(0x2f5f94), hex(0x74488a), hex(0xb5362a)];

pub(super) fn name(words: &Words, level: Level) -> String {
    words.with("opponent-name", [("level", level.number().into())])
}

/// Another engine may be sitting in for the level.
pub(super) fn name_in(words: &Words, record: &Game, level: Level) -> String {
    tags::engine(record).map_or_else(|| name(words, level), String::from)
}

pub(super) fn paint_seal(painter: &Painter, centre: Pos2, size: f32, level: Level) {
    let place = usize::from(level.number() - 1);
    seal_in(painter, centre, size, SEALS[place], INKS[place / 3]);
}
