//! The settings, in tabs. Each takes effect at once.

use bevy::prelude::{Commands, DetectChangesMut, Local, Res, ResMut};
use bevy_egui::egui::{Rect, Ui};
use xiangqi_record::Notation;
use xiangqi_rules::Position;
use xiangqi_words::{Language, PieceNames, Words};

use super::{
    common_choices::{SEATINGS, choose_faces, choose_help, languages, named_choice},
    sets::choose_set,
    sheet::Sheet,
};
use crate::{
    board::AdapterQuality,
    platform::IN_BROWSER,
    play::CurrentGame,
    settings::{Effects, Faces, Player, Quality, Settings, Speed, View},
    ui::{
        navigation::{Navigate, Page},
        phrases::{options, players},
        theme::{MUTED, plain},
        vocabulary::Vocabulary,
        widgets::{Button, Icon, choice_row, folding, paragraph, row, segmented, slider, switch},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(super) enum Tab {
    #[default]
    Board,
    Play,
    Sound,
    Display,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Board, "settings-view"),
    (Tab::Play, "settings-tab-play"),
    (Tab::Sound, "settings-tab-sound"),
    (Tab::Display, "settings-tab-display"),
];

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    game: CurrentGame,
    adapter: Res<AdapterQuality>,
    mut tab: Local<Tab>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let is_between_friends = sheet.is_over_game() && game.permissions.compete && game.seats.are_both_people();
    let mut chosen = settings.clone();
    let choose_tab = |ui: &Ui, area: Rect| {
        segmented(ui, area, ui.id().with("tabs"), &mut *tab, &TABS.map(|(tab, name)| (tab, words.get(name))));
        *tab
    };
    sheet.show_tabbed("page-settings", choose_tab, |ui, tab| match tab {
        Tab::Board => choose_board(ui, &words, &mut chosen),
        Tab::Play => choose_play(ui, &words, &mut chosen, is_between_friends, &mut commands),
        Tab::Sound => {
            slider(ui, words.with("settings-volume", [("percent", chosen.volume.into())]), &mut chosen.volume);
            slider(ui, words.with("settings-music", [("percent", chosen.music.into())]), &mut chosen.music);
        }
        Tab::Display => {
            choose_wording(ui, &words, &mut chosen);
            choose_display(ui, &words, &mut chosen, *adapter);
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
    let ways = [(None, "explain-by-level"), (Some(true), "explain-plain"), (Some(false), "explain-notation")];
    named_choice(ui, words, "settings-explanations", &mut settings.plain_words, ways);
}

fn choose_board(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    choose_set(ui, words, settings);
    paragraph(ui, words.get("settings-faces"), plain(13.0), MUTED);
    choose_faces(ui, words, settings, 80.0);
    named_choice(ui, words, "settings-view", &mut settings.view, [(View::Solid, "view-3d"), (View::Flat, "view-2d")]);
    let speeds = [
        (Speed::Slow, "speed-slow"),
        (Speed::Normal, "speed-normal"),
        (Speed::Fast, "speed-fast"),
        (Speed::Instant, "speed-instant"),
    ];
    named_choice(ui, words, "settings-speed", &mut settings.speed, speeds);
    if settings.shown_effects().is_some() {
        let effects = [
            (Effects::Calm, "effects-calm"),
            (Effects::Normal, "effects-normal"),
            (Effects::Dramatic, "effects-dramatic"),
        ];
        named_choice(ui, words, "settings-effects", &mut settings.effects, effects);
    }
}

fn choose_play(ui: &mut Ui, words: &Words, settings: &mut Settings, is_between_friends: bool, commands: &mut Commands) {
    if is_between_friends {
        named_choice(ui, words, "setup-seating", &mut settings.friends.seating, SEATINGS);
        for (player, name) in Player::BOTH.into_iter().zip(players::friends_names(words, &settings.friends)) {
            let mut help = settings.help_for(player);
            let title = words.with("help-for", [("name", name.into())]);
            folding(ui, &title, &options::help(words, help), |ui| choose_help(ui, words, &mut help));
            if help != settings.help_for(player) {
                settings.friends.own_mut(player).help = Some(help);
            }
        }
    } else {
        choose_help(ui, words, &mut settings.coaching);
    }
    switch(ui, words.get("settings-remarks"), &mut settings.remarks);
    switch(ui, words.get("settings-call-outs"), &mut settings.call_outs);
    let engines = (!IN_BROWSER).then_some((Icon::Chip, "page-engines", Page::Engines));
    for (icon, name, page) in [(Icon::Players, "page-players", Page::Players)].into_iter().chain(engines) {
        let area = row(ui, 42.0);
        if Button::new(words.get(name)).icon(icon).show(ui, area) {
            commands.write_message(Navigate::Open(page));
        }
    }
}

fn choose_display(ui: &mut Ui, words: &Words, settings: &mut Settings, adapter: AdapterQuality) {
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
    switch(ui, words.get("settings-full-screen"), &mut settings.full_screen);
}
