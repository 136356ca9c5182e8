//! The options for a game against the computer.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, Ui, vec2};
use xiangqi_engine::Level;
use xiangqi_rules::{Kind, Piece, Side};

use xiangqi_words::Words;

use super::{friends::LONGEST_NAME, settings::choose_help, terms};
use crate::{
    game::{Engines, Settings, SideChoice, Standing, StartGame},
    ui::{
        Desk, opponents,
        theme::{GOLD, GROUND, MUTED, TEXT, bold, plain},
        widgets::{Button, Icon, chips, columns, fitted, note, paragraph, row, text_field, tile, write},
    },
};

const SIDES: [(SideChoice, &str, &[Side]); 3] = [
    (SideChoice::Red, "side-red", &[Side::Red]),
    (SideChoice::Random, "setup-random", &Side::ALL),
    (SideChoice::Black, "side-black", &[Side::Black]),
];

pub(in crate::ui) fn start(desk: &mut Desk) {
    desk.send.start.write(StartGame::against_computer(&desk.settings));
}

pub(in crate::ui) fn summary(desk: &Desk) -> String {
    let side = SIDES.into_iter().find(|side| side.0 == desk.settings.side).map(|side| desk.words.get(side.1));
    let players = desk.words.with(
        if desk.settings.engines.opponent.is_some() { "menu-engine-detail" } else { "menu-computer-detail" },
        [("side", side.into()), ("name", opponent_name(desk).into()), ("level", desk.settings.level.number().into())],
    );
    terms::with_terms(&desk.words, players, desk.settings.against_computer)
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    desk.edit_settings(|desk, settings| {
        choose_engine(ui, desk, &mut settings.engines);
        if settings.engines.opponent.is_none() {
            choose_opponent(ui, desk, settings);
        }
        choose_side(ui, desk, settings);
        ui.add_space(6.0);
        give_name(ui, desk, settings);
        ui.add_space(6.0);
        let names = [desk.words.get("player-you"), opponent_name(desk)];
        terms::show(ui, &desk.words, &mut settings.against_computer, &mut settings.rules, &names);
        choose_help(ui, &desk.words, &mut settings.coaching);
    });
}

fn opponent_name(desk: &Desk) -> String {
    desk.settings.engines.opponent.clone().unwrap_or_else(|| opponents::name(&desk.words, desk.settings.level))
}

/// Only for someone who has added one.
fn choose_engine(ui: &mut Ui, desk: &Desk, engines: &mut Engines) {
    let added = engines.added.keys().map(|name| (Some(name), name.clone()));
    let options: Vec<_> = [(None, desk.words.get("engines-own"))].into_iter().chain(added).collect();
    let mut chosen = engines.opponent.as_ref().filter(|&name| engines.added.contains_key(name));
    if options.len() > 1 {
        ui.add_space(2.0);
        chips(ui, "engine", &mut chosen, &options, 2);
    }
    engines.opponent = chosen.cloned();
}

fn choose_side(ui: &mut Ui, desk: &Desk, settings: &mut Settings) {
    paragraph(ui, desk.words.get("setup-side"), plain(13.0), MUTED);
    for (area, (choice, name, sides)) in columns(row(ui, 88.0), SIDES.len(), 8.0).zip(SIDES) {
        if tile(ui, area, ui.id().with(name), settings.side == choice) {
            settings.side = choice;
        }
        for (place, &side) in sides.iter().enumerate().rev() {
            let shift = 24.0 * (place as f32 - (sides.len() - 1) as f32 / 2.0);
            desk.disc(Piece::new(side, Kind::General)).paint(ui.painter(), area.center_top() + vec2(shift, 33.0), 44.0);
        }
        let name = fitted(ui.painter(), &desk.words.get(name), plain(13.5), TEXT, area.width() - 8.0);
        write(ui.painter(), area.center_bottom() - vec2(0.0, 17.0), Align2::CENTER_CENTER, name);
    }
}

fn give_name(ui: &mut Ui, desk: &Desk, settings: &mut Settings) {
    let area = row(ui, 38.0);
    let rating = settings.own_standing().and_then(|standing| standing.rating);
    let rating = rating.map_or_else(
        || desk.words.get("rating-none"),
        |rating| desk.words.with("rating-of", [("rating", rating.to_string().into())]),
    );
    write(
        ui.painter(),
        area.right_center(),
        Align2::RIGHT_CENTER,
        fitted(ui.painter(), &rating, bold(14.0), GOLD, 118.0),
    );
    text_field(
        ui,
        area.with_max_x(area.right() - 126.0),
        &mut settings.name,
        desk.words.get("setup-name"),
        LONGEST_NAME,
    );
    ui.add_space(2.0);
    note(ui, desk.words.get("rating-detail"));
}

fn choose_opponent(ui: &mut Ui, desk: &Desk, settings: &mut Settings) {
    let (words, standing) = (&desk.words, settings.own_standing().cloned().unwrap_or_default());
    for levels in Level::all().collect::<Vec<_>>().chunks(6) {
        for (area, &level) in columns(row(ui, 72.0), levels.len(), 4.0).zip(levels) {
            if tile(ui, area, ui.id().with(level.number()), settings.level == level) {
                settings.level = level;
            }
            paint_opponent(ui.painter(), area, words, level, &standing);
        }
        ui.add_space(-4.0);
    }
    let (level, number) = (settings.level, || ("level", settings.level.number().into()));
    ui.add_space(6.0);
    let title =
        [("name", opponents::name(words, level).into()), number(), ("rating", level.rating().to_string().into())];
    paragraph(ui, words.with("opponent-title", title), bold(14.0), GOLD);
    ui.add_space(-5.0);
    paragraph(ui, words.with("opponent-style", [number()]), plain(13.5), TEXT);
    if let Some(even) = standing.match_for().filter(|&even| even != level) {
        let (area, offer) =
            (row(ui, 32.0), words.with("rating-match", [("name", opponents::name(words, even).into())]));
        if Button::answer(offer).show(ui, area) {
            settings.level = even;
        }
    }
    ui.add_space(2.0);
}

fn paint_opponent(painter: &Painter, area: Rect, words: &Words, level: Level, standing: &Standing) {
    let seal = area.center_top() + vec2(0.0, 27.0);
    opponents::paint_seal(painter, seal, 38.0, level);
    let name = fitted(painter, &opponents::name(words, level), plain(12.5), TEXT, area.width() - 4.0);
    write(painter, area.center_bottom() - vec2(0.0, 13.0), Align2::CENTER_CENTER, name);
    let marks = [(&standing.beaten, [GOLD, GROUND]), (&standing.beaten_with_help, [GROUND, MUTED])];
    if let Some((_, [fill, ink])) = marks.into_iter().find(|mark| mark.0.contains(&level.number())) {
        painter.circle(seal + vec2(17.0, -16.0), 8.5, fill, Stroke::new(1.2, ink));
        Icon::Tick.paint(painter, seal + vec2(17.0, -16.0), 14.0, ink);
    }
}
