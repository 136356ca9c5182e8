//! The twelve opponents, who are the animals of the zodiac: their names and their seals.

use bevy_egui::egui::{Painter, Pos2};
use xiangqi_engine::Level;
use xiangqi_record::Game;
use xiangqi_words::Words;

use crate::{
    play::tags,
    ui::{
        theme::SEAL_INKS,
        widgets::{excerpt, seal_in},
    },
};

const LONGEST_ENGINE_NAME: usize = 120;
const SEALS: [&str; 12] = ["兔", "豬", "羊", "雞", "狗", "鼠", "牛", "猴", "馬", "蛇", "虎", "龍"];

pub(in crate::ui) fn name(words: &Words, level: Level) -> String {
    words.with("opponent-name", [("level", level.number().into())])
}

/// Another engine may be sitting in for the level.
pub(in crate::ui) fn name_in(words: &Words, record: &Game, level: Level) -> String {
    tags::engine(record).map_or_else(|| name(words, level), |engine| excerpt(engine, LONGEST_ENGINE_NAME).into())
}

pub(in crate::ui) fn paint_seal(painter: &Painter, centre: Pos2, size: f32, level: Level) {
    let place = usize::from(level.number() - 1);
    seal_in(painter, centre, size, SEALS[place], SEAL_INKS[place / 3]);
}
