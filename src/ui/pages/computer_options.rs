//! The options for a game against the computer.

use bevy::prelude::{Commands, DetectChangesMut, Res, ResMut};
use bevy_egui::egui::{Align2, Ui, vec2};
use xiangqi_coach::opening_ids;
use xiangqi_rules::{Disclosure, Kind, Piece, Side, Variant};
use xiangqi_words::Words;

use super::{common_choices::choose_help, game_options, sheet::Sheet};
use crate::{
    play::StartGame,
    profile::{LONGEST_NAME, ProfileOrder, Profiles},
    settings::{Engines, Settings, SideChoice},
    ui::{
        navigation::{Navigate, Page},
        phrases::{options, players},
        theme::{GOLD, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{
            Button, Control, Icon, chips, columns, committed_field, fitted, folding, note, paragraph, row, tile, write,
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
    let is_started = sheet.show_with_start("page-options", |ui| {
        choose_side(ui, &words, &mut chosen.side);
        let names = [words.get("player-you"), options::opponent_name(&words, &chosen)];
        game_options::show(ui, &words, &mut chosen.against_computer, &mut chosen.rules, &names, &Disclosure::ALL);
        let terms = chosen.against_computer;
        if terms.is_ordinary() {
            choose_opening(ui, &words, &mut chosen);
        }
        let help = options::help(&words, chosen.coaching);
        folding(ui, &words.get("setup-help"), &help, |ui| choose_help(ui, &words, &mut chosen.coaching));
        if terms.is_ordinary() {
            choose_engine(ui, &words, &mut chosen.engines);
        }
        let name = players::profile_name(&words, profiles.active());
        folding(ui, &words.get("library-player"), &name, |ui| {
            show_player(ui, &words, &profiles, terms.variant, &mut commands)
        });
    });
    if is_started {
        commands.write_message(StartGame::against_computer(&chosen));
    }
    settings.set_if_neq(chosen);
}

fn choose_side(ui: &mut Ui, words: &Vocabulary, chosen: &mut SideChoice) {
    for (area, (choice, sides)) in columns(row(ui, 84.0), SIDES.len(), 8.0).zip(SIDES) {
        let name = words.get(options::side_id(choice));
        if tile(ui, area, ui.id().with(options::side_id(choice)), Control::option(&name, *chosen == choice)) {
            *chosen = choice;
        }
        for (place, &side) in sides.iter().enumerate().rev() {
            let shift = 24.0 * (place as f32 - (sides.len() - 1) as f32 / 2.0);
            words.disc(Piece::new(side, Kind::General)).paint(
                ui.painter(),
                area.center_top() + vec2(shift, 31.0),
                44.0,
            );
        }
        let name = fitted(ui.painter(), &name, plain(13.5), TEXT, area.width() - 8.0);
        write(ui.painter(), area.center_bottom() - vec2(0.0, 16.0), Align2::CENTER_CENTER, name);
    }
}

/// An opening needs the usual start, so choosing one takes the handicap away.
fn choose_opening(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let before = opening_ids().find(|&id| settings.practised_opening() == Some(id));
    let (mut chosen, name) = (before, |id: Option<&str>| words.get(id.unwrap_or("handicap-none")));
    folding(ui, &words.get("setup-opening"), &name(before), |ui| {
        note(ui, words.get("setup-opening-detail"));
        let openings: Vec<_> = [None].into_iter().chain(opening_ids().map(Some)).map(|id| (id, name(id))).collect();
        chips(ui, "openings", &mut chosen, &openings, 1);
    });
    if chosen != before {
        settings.opening = chosen.map(String::from);
        settings.against_computer.handicap = None;
        settings.against_computer.black_starts = false;
    }
}

/// Only someone who has added an engine has this choice.
fn choose_engine(ui: &mut Ui, words: &Words, engines: &mut Engines) {
    let added = engines.added.keys().map(|name| (Some(name), name.clone()));
    let options: Vec<_> = [(None, words.get("engines-own"))].into_iter().chain(added).collect();
    let mut chosen = engines.opponent.as_ref().filter(|&name| engines.added.contains_key(name));
    if options.len() > 1 {
        let summary = chosen.unwrap_or(&options[0].1);
        folding(ui, &words.get("setup-engine"), summary, |ui| chips(ui, "engine", &mut chosen, &options, 2));
    }
    engines.opponent = chosen.cloned();
}

/// A name can be given here but not typed over, which would hand one player's rating to another.
fn show_player(ui: &mut Ui, words: &Words, profiles: &Profiles, variant: Variant, commands: &mut Commands) {
    if profiles.active().name.is_empty() {
        let area = row(ui, 38.0);
        if let Some(name) = committed_field(ui, area, &words.get("setup-name"), "", LONGEST_NAME) {
            commands.write_message(ProfileOrder::Introduce(name));
        }
    }
    paragraph(ui, players::rating(words, profiles.active(), variant), bold(14.0), GOLD);
    note(ui, words.get("rating-detail"));
    let area = row(ui, 38.0);
    if Button::new(words.get("page-players")).icon(Icon::Players).show(ui, area) {
        commands.write_message(Navigate::Open(Page::Players));
    }
}
