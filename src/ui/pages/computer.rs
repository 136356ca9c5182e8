//! The options for a game against the computer.

use bevy::prelude::{Commands, DetectChangesMut, Res, ResMut};
use bevy_egui::egui::{Align2, Painter, Rect, Stroke, Ui, vec2};
use xiangqi_engine::Level;
use xiangqi_rules::{Kind, Piece, Side};
use xiangqi_words::Words;

use super::{common_choices::choose_help, game_options, sheet::Sheet};
use crate::{
    play::StartGame,
    profile::{LONGEST_NAME, ProfileOrder, Profiles, Standing},
    settings::{Engines, Settings, SideChoice},
    ui::{
        navigation::{Navigate, Page},
        phrases::{opponents, options, players},
        theme::{GOLD, GROUND, MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{
            Button, Control, Icon, chips, columns, committed_field, fitted, label, note, paragraph, row, tile, write,
        },
    },
};

/// Each choice shows the generals of these sides.
const SIDES: [(SideChoice, &[Side]); 3] =
    [(SideChoice::Red, &[Side::Red]), (SideChoice::Random, &Side::ALL), (SideChoice::Black, &[Side::Black])];

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    profiles: Res<Profiles>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let mut chosen = settings.clone();
    let is_started = sheet.show_with_start("menu-computer", |ui| {
        choose_engine(ui, &words, &mut chosen.engines);
        if chosen.engines.opponent.is_none() {
            choose_opponent(ui, &words, &profiles.active().standing, &mut chosen.level);
        }
        choose_side(ui, &words, &mut chosen.side);
        ui.add_space(6.0);
        show_player(ui, &words, &profiles, &mut commands);
        ui.add_space(6.0);
        let names = [words.get("player-you"), options::opponent_name(&words, &chosen)];
        game_options::show(ui, &words, &mut chosen.against_computer, &mut chosen.rules, &names);
        choose_help(ui, &words, &mut chosen.coaching);
    });
    if is_started {
        commands.write_message(StartGame::against_computer(&chosen));
    }
    settings.set_if_neq(chosen);
}

/// Only someone who has added an engine has this choice.
fn choose_engine(ui: &mut Ui, words: &Words, engines: &mut Engines) {
    let added = engines.added.keys().map(|name| (Some(name), name.clone()));
    let options: Vec<_> = [(None, words.get("engines-own"))].into_iter().chain(added).collect();
    let mut chosen = engines.opponent.as_ref().filter(|&name| engines.added.contains_key(name));
    if options.len() > 1 {
        ui.add_space(2.0);
        chips(ui, "engine", &mut chosen, &options, 2);
    }
    engines.opponent = chosen.cloned();
}

fn choose_side(ui: &mut Ui, words: &Vocabulary, chosen: &mut SideChoice) {
    paragraph(ui, words.get("setup-side"), plain(13.0), MUTED);
    for (area, (choice, sides)) in columns(row(ui, 88.0), SIDES.len(), 8.0).zip(SIDES) {
        let name = words.get(options::side_id(choice));
        if tile(ui, area, ui.id().with(options::side_id(choice)), Control::option(&name, *chosen == choice)) {
            *chosen = choice;
        }
        for (place, &side) in sides.iter().enumerate().rev() {
            let shift = 24.0 * (place as f32 - (sides.len() - 1) as f32 / 2.0);
            words.disc(Piece::new(side, Kind::General)).paint(
                ui.painter(),
                area.center_top() + vec2(shift, 33.0),
                44.0,
            );
        }
        let name = fitted(ui.painter(), &name, plain(13.5), TEXT, area.width() - 8.0);
        write(ui.painter(), area.center_bottom() - vec2(0.0, 17.0), Align2::CENTER_CENTER, name);
    }
}

/// A name can be given here but not typed over, which would hand one player's rating to another.
fn show_player(ui: &mut Ui, words: &Words, profiles: &Profiles, commands: &mut Commands) {
    let (area, profile) = (row(ui, 38.0), profiles.active());
    let name_area = area.with_max_x(area.right() - 126.0);
    if !profile.name.is_empty() {
        if Button::new(profile.name.clone()).icon(Icon::Players).show(ui, name_area) {
            commands.write_message(Navigate::Open(Page::Players));
        }
    } else if let Some(name) = committed_field(ui, name_area, &words.get("setup-name"), "", LONGEST_NAME) {
        commands.write_message(ProfileOrder::Introduce(name));
    }
    let rating = fitted(ui.painter(), &players::rating(words, profile), bold(14.0), GOLD, 118.0);
    label(ui, area.right_center(), Align2::RIGHT_CENTER, rating);
    ui.add_space(2.0);
    note(ui, words.get("rating-detail"));
}

fn choose_opponent(ui: &mut Ui, words: &Words, standing: &Standing, chosen: &mut Level) {
    for levels in Level::all().collect::<Vec<_>>().chunks(6) {
        for (area, &level) in columns(row(ui, 72.0), levels.len(), 4.0).zip(levels) {
            let name = opponents::name(words, level);
            if tile(ui, area, ui.id().with(level.number()), Control::option(&name, *chosen == level)) {
                *chosen = level;
            }
            paint_opponent(ui.painter(), area, &name, level, standing);
        }
        ui.add_space(-4.0);
    }
    let level = *chosen;
    let number = || ("level", level.number().into());
    ui.add_space(6.0);
    let title =
        [("name", opponents::name(words, level).into()), number(), ("rating", level.rating().to_string().into())];
    paragraph(ui, words.with("opponent-title", title), bold(14.0), GOLD);
    ui.add_space(-5.0);
    paragraph(ui, words.with("opponent-style", [number()]), plain(13.5), TEXT);
    if let Some(even) = standing.best_match().filter(|&even| even != level) {
        let area = row(ui, 32.0);
        if Button::answer(words.with("rating-match", [("name", opponents::name(words, even).into())])).show(ui, area) {
            *chosen = even;
        }
    }
    ui.add_space(2.0);
}

fn paint_opponent(painter: &Painter, area: Rect, name: &str, level: Level, standing: &Standing) {
    let seal = area.center_top() + vec2(0.0, 27.0);
    opponents::paint_seal(painter, seal, 38.0, level);
    let name = fitted(painter, name, plain(12.5), TEXT, area.width() - 4.0);
    write(painter, area.center_bottom() - vec2(0.0, 13.0), Align2::CENTER_CENTER, name);
    let (fill, ink) = if standing.beaten.contains(&level.number()) {
        (GOLD, GROUND)
    } else if standing.beaten_with_help.contains(&level.number()) {
        (GROUND, MUTED)
    } else {
        return;
    };
    painter.circle(seal + vec2(17.0, -16.0), 8.5, fill, Stroke::new(1.2, ink));
    Icon::Tick.paint(painter, seal + vec2(17.0, -16.0), 14.0, ink);
}
