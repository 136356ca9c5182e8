//! The settings. Each takes effect at once.

use bevy_egui::egui::{Align2, Ui, vec2};
use xiangqi_record::Notation;
use xiangqi_rules::{Kind, Piece, Position, Side};
use xiangqi_words::{Language, PieceNames, Words};

use super::{Page, friends::choose_seating, sets::choose_set};
use crate::{
    game::{Coaching, Faces, Hints, Mode, Quality, Screen, Settings, Speed, View},
    ui::{
        Desk,
        theme::{MUTED, TEXT, plain},
        widgets::{Button, Disc, Icon, choice_row, columns, fitted, note, paragraph, row, slider, switch, tile, write},
    },
};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    desk.edit_settings(|desk, settings| {
        let words = &desk.words;
        choose_set(ui, words, settings);
        paragraph(ui, words.get("settings-faces"), plain(13.0), MUTED);
        choose_faces(ui, words, settings, 80.0);
        ui.add_space(6.0);

        if *desk.screen == Screen::Game && *desk.mode == Mode::Play && desk.seats.are_both_human() {
            choose_seating(ui, words, &mut settings.friends.seating);
        }
        let mut language = settings.language;
        choice_row(ui, words.get("settings-language"), &mut language, &languages());
        settings.set_language(language);
        if language == Language::English || settings.faces == Faces::Names {
            let names = [(PieceNames::Military, "names-military"), (PieceNames::Chess, "names-chess")];
            named_choice(ui, words, "settings-names", &mut settings.piece_names, names);
        }
        let example = |notation: Notation| {
            Some((notation, desk.words.written(notation, &Position::start(), "h2e2".parse().ok()?)))
        };
        let notations: Vec<_> = Notation::ALL.into_iter().filter_map(example).collect();
        choice_row(ui, words.get("settings-notation"), &mut settings.notation, &notations);
        named_choice(
            ui,
            words,
            "settings-view",
            &mut settings.view,
            [(View::Solid, "view-3d"), (View::Flat, "view-2d")],
        );

        let speeds = [
            (Speed::Slow, "speed-slow"),
            (Speed::Normal, "speed-normal"),
            (Speed::Fast, "speed-fast"),
            (Speed::Instant, "speed-instant"),
        ];
        named_choice(ui, words, "settings-speed", &mut settings.speed, speeds);
        let mut quality = desk.adapter.unless_chosen(settings);
        let qualities =
            [(Quality::Low, "quality-low"), (Quality::Medium, "quality-medium"), (Quality::High, "quality-high")];
        named_choice(ui, words, "settings-quality", &mut quality, qualities);
        if quality != desk.adapter.unless_chosen(settings) {
            settings.quality = Some(quality).filter(|&chosen| chosen != desk.adapter.0);
        }

        choice_row(
            ui,
            words.get("settings-ui-scale"),
            &mut settings.ui_scale,
            &[100, 115, 130, 150].map(|percent| (percent, format!("{percent}%"))),
        );
        switch(ui, words.get("settings-colour-blind"), &mut settings.colour_blind);
        switch(ui, words.get("settings-call-outs"), &mut settings.call_outs);
        switch(ui, words.get("settings-full-screen"), &mut settings.full_screen);
        paragraph(ui, words.with("settings-volume", [("percent", settings.volume.into())]), plain(13.0), MUTED);
        slider(ui, &mut settings.volume);
        paragraph(ui, words.with("settings-music", [("percent", settings.music.into())]), plain(13.0), MUTED);
        slider(ui, &mut settings.music);
        ui.add_space(4.0);
        choose_help(ui, words, &mut settings.coaching);
    });
    let area = row(ui, 42.0);
    if Button::new(desk.words.get("page-engines")).icon(Icon::Chip).show(ui, area) {
        *desk.page = Page::Engines;
    }
}

pub(super) fn choose_help(ui: &mut Ui, words: &Words, coaching: &mut Coaching) {
    let hints = [(Hints::Off, "hints-off"), (Hints::InSteps, "hints-in-steps"), (Hints::AtOnce, "hints-at-once")];
    named_choice(ui, words, "settings-hints", &mut coaching.hints, hints);
    switch(ui, words.get("settings-hanging"), &mut coaching.marks_hanging);
    switch(ui, words.get("settings-blunders"), &mut coaching.asks_before_blunder);
    note(ui, words.get("settings-help-detail"));
}

pub(in crate::ui) fn languages() -> [(Language, String); Language::ALL.len()] {
    Language::ALL.map(|language| (language, language.own_name().into()))
}

/// A row of options, each named by a message.
pub(super) fn named_choice<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    words: &Words,
    title: &str,
    value: &mut T,
    options: [(T, &str); N],
) {
    choice_row(ui, words.get(title), value, &options.map(|(option, name)| (option, words.get(name))));
}

/// Four tiles of this height, each showing some pieces.
pub(in crate::ui) fn choose_faces(ui: &mut Ui, words: &Words, settings: &mut Settings, height: f32) {
    let samples = [Piece::new(Side::Red, Kind::Horse), Piece::new(Side::Black, Kind::Chariot)];
    for pair in [
        [(Faces::Pictures, "faces-pictures"), (Faces::Names, "faces-names")],
        [(Faces::Traditional, "faces-traditional"), (Faces::Simplified, "faces-simplified")],
    ] {
        for (area, (faces, name)) in columns(row(ui, height), 2, 8.0).zip(pair) {
            if tile(ui, area, ui.id().with(name), settings.faces == faces) {
                settings.faces = faces;
            }
            let diameter = (0.53 * height).round();
            for (piece, shift) in samples.into_iter().zip([-0.56, 0.56]) {
                let centre = area.center_top() + vec2(shift * diameter, 0.39 * height);
                Disc::new(piece, faces, settings.piece_names).paint(ui.painter(), centre, diameter);
            }
            let name = fitted(ui.painter(), &words.get(name), plain(10.5 + height / 32.0), TEXT, area.width() - 10.0);
            write(ui.painter(), area.center_top() + vec2(0.0, 0.82 * height), Align2::CENTER_CENTER, name);
        }
    }
}
