//! The settings. Each takes effect at once.

use bevy::prelude::{Commands, DetectChangesMut, Res, ResMut};
use bevy_egui::egui::Ui;
use xiangqi_record::Notation;
use xiangqi_rules::Position;
use xiangqi_words::{Language, PieceNames, Words};

use super::{
    common_choices::{choose_faces, choose_help, choose_seating, languages, named_choice},
    sets::choose_set,
    sheet::Sheet,
};
use crate::{
    board::AdapterQuality,
    play::CurrentGame,
    settings::{Faces, Quality, Settings, Speed, View},
    ui::{
        navigation::{Navigate, Page},
        theme::{MUTED, plain},
        vocabulary::Vocabulary,
        widgets::{Button, Icon, choice_row, paragraph, row, slider, switch},
    },
};

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    game: CurrentGame,
    adapter: Res<AdapterQuality>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let is_between_friends = sheet.is_over_game() && game.permissions.compete && game.seats.are_both_people();
    let mut chosen = settings.clone();
    sheet.show("page-settings", |ui| {
        choose_set(ui, &words, &mut chosen);
        paragraph(ui, words.get("settings-faces"), plain(13.0), MUTED);
        choose_faces(ui, &words, &mut chosen, 80.0);
        ui.add_space(6.0);
        if is_between_friends {
            choose_seating(ui, &words, &mut chosen.friends.seating);
        }
        choose_wording(ui, &words, &mut chosen);
        choose_display(ui, &words, &mut chosen, *adapter);
        slider(ui, words.with("settings-volume", [("percent", chosen.volume.into())]), &mut chosen.volume);
        slider(ui, words.with("settings-music", [("percent", chosen.music.into())]), &mut chosen.music);
        ui.add_space(4.0);
        choose_help(ui, &words, &mut chosen.coaching);
        for (icon, name, page) in
            [(Icon::Players, "page-players", Page::Players), (Icon::Chip, "page-engines", Page::Engines)]
        {
            let area = row(ui, 42.0);
            if Button::new(words.get(name)).icon(icon).show(ui, area) {
                commands.write_message(Navigate::Open(page));
            }
        }
    });
    settings.set_if_neq(chosen);
}

fn choose_wording(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let mut language = settings.language;
    choice_row(ui, words.get("settings-language"), &mut language, &languages());
    settings.set_language(language);
    if language == Language::English || settings.faces == Faces::Names {
        let names = [(PieceNames::Military, "names-military"), (PieceNames::Chess, "names-chess")];
        named_choice(ui, words, "settings-names", &mut settings.piece_names, names);
    }
    let example =
        |notation: Notation| Some((notation, words.written(notation, &Position::start(), "h2e2".parse().ok()?)));
    let notations: Vec<_> = Notation::ALL.into_iter().filter_map(example).collect();
    choice_row(ui, words.get("settings-notation"), &mut settings.notation, &notations);
}

fn choose_display(ui: &mut Ui, words: &Words, settings: &mut Settings, adapter: AdapterQuality) {
    named_choice(ui, words, "settings-view", &mut settings.view, [(View::Solid, "view-3d"), (View::Flat, "view-2d")]);
    let speeds = [
        (Speed::Slow, "speed-slow"),
        (Speed::Normal, "speed-normal"),
        (Speed::Fast, "speed-fast"),
        (Speed::Instant, "speed-instant"),
    ];
    named_choice(ui, words, "settings-speed", &mut settings.speed, speeds);

    let mut quality = adapter.unless_chosen(settings);
    let qualities =
        [(Quality::Low, "quality-low"), (Quality::Medium, "quality-medium"), (Quality::High, "quality-high")];
    named_choice(ui, words, "settings-quality", &mut quality, qualities);
    if quality != adapter.unless_chosen(settings) {
        settings.quality = (quality != adapter.0).then_some(quality);
    }
    let scales = [100, 115, 130, 150].map(|percent| (percent, format!("{percent}%")));
    choice_row(ui, words.get("settings-ui-scale"), &mut settings.ui_scale, &scales);
    switch(ui, words.get("settings-colour-blind"), &mut settings.colour_blind);
    switch(ui, words.get("settings-call-outs"), &mut settings.call_outs);
    switch(ui, words.get("settings-full-screen"), &mut settings.full_screen);
}
