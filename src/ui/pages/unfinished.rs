//! The games that were left for another.

use bevy_egui::egui::Ui;
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::Side;
use xiangqi_words::Words;

use crate::{
    game::{Seat, tags},
    storage::Resume,
    ui::{
        Desk, opponents,
        widgets::{Button, row},
    },
};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    for game in &desk.unfinished.0 {
        let area = row(ui, 54.0);
        if !ui.is_rect_visible(area) {
            continue;
        }
        let date = game.record.tag(tags::DATE).unwrap_or_default();
        if Button::new(date.into()).detail(describe_game(&desk.words, &game.record)).show(ui, area) {
            desk.send.resume.write(Resume(game.clone()));
        }
    }
}

/// "Goat, level 3 · move 12"
pub(in crate::ui) fn describe_game(words: &Words, record: &Game) -> String {
    let last = record.main_line().last().map_or(NodeId::START, |(node, _)| node);
    let players = match (tags::seats(record).0, Side::ALL.map(|side| tags::name(record, side))) {
        ([Seat::Computer(level), _] | [_, Seat::Computer(level)], _) => words.with(
            "game-against-computer",
            [("name", opponents::name_in(words, record, level).into()), ("level", level.number().into())],
        ),
        (_, [Some(red), Some(black)]) => words.with("game-between", [("red", red.into()), ("black", black.into())]),
        _ => words.get("menu-two-players"),
    };
    words.with("game-summary", [("players", players.into()), ("move", record.setup(last).move_number().into())])
}
