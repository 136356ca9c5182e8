//! The options for a game between two people.

use bevy::prelude::{Commands, DetectChangesMut, Res, ResMut};
use bevy_egui::egui::{Rect, Ui, vec2};
use xiangqi_rules::{Kind, Piece, Side};

use super::{
    common_choices::{choose_seating, named_choice},
    game_options,
    sheet::Sheet,
};
use crate::{
    play::StartGame,
    profile::{LONGEST_NAME, ProfileOrder, Profiles, Series},
    settings::{Friends, Player, Settings, TakeBacks},
    ui::{
        phrases::players,
        theme::{GOLD, bold},
        vocabulary::Vocabulary,
        widgets::{Button, Icon, icon_button, note, paragraph, region, row, switch, text_field},
    },
};

const TAKE_BACKS: [(TakeBacks, &str); 3] = [
    (TakeBacks::Free, "takebacks-free"),
    (TakeBacks::ByConsent, "takebacks-by-consent"),
    (TakeBacks::Off, "takebacks-off"),
];

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    profiles: Res<Profiles>,
    series: Res<Series>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let mut chosen = settings.clone();
    let is_started = sheet.show_with_start("menu-two-players", |ui| {
        let Settings { friends, rules, .. } = &mut chosen;
        name_players(ui, &words, friends);
        let names = players::friends_names(&words, friends);
        if let Some(score) = players::score(&words, names.clone(), series.between_friends(friends, &profiles))
            && offer_reset(ui, &words, score)
        {
            commands.write_message(ProfileOrder::NewSeries);
        }
        ui.add_space(6.0);
        choose_seating(ui, &words, &mut friends.seating);
        named_choice(ui, &words, "setup-take-backs", &mut friends.take_backs, TAKE_BACKS);
        switch(ui, words.get("setup-hints"), &mut friends.hints);
        switch(ui, words.get("setup-friendly-arbiter"), &mut friends.friendly_arbiter);
        note(ui, words.get("setup-friendly-arbiter-detail"));
        game_options::show(ui, &words, &mut friends.options, rules, &names);
    });
    if is_started {
        commands.write_message(StartGame::between_friends(&chosen));
    }
    settings.set_if_neq(chosen);
}

fn name_players(ui: &mut Ui, words: &Vocabulary, friends: &mut Friends) {
    let top = ui.cursor().top();
    for player in Player::BOTH {
        let area = row(ui, 42.0);
        let side = if player == friends.red { Side::Red } else { Side::Black };
        words.disc(Piece::new(side, Kind::General)).paint(ui.painter(), area.left_center() + vec2(20.0, 0.0), 40.0);
        let field = area.with_min_x(area.left() + 50.0).with_max_x(area.right() - 44.0);
        let name = players::unnamed(words, player);
        text_field(ui, field, &name, &name, &mut friends.names[player as usize], LONGEST_NAME);
    }
    let swap = Rect::from_min_size((ui.max_rect().right() - 38.0, top + 27.0).into(), vec2(38.0, 38.0));
    if icon_button(ui, swap, Icon::Flip, words.get("setup-swap-colours"), true) {
        friends.red = friends.red.other();
    }
}

/// Shows the score, and returns whether the players want to start again from nothing.
fn offer_reset(ui: &mut Ui, words: &Vocabulary, score: String) -> bool {
    let area = row(ui, 32.0);
    let (text, button) = area.split_left_right_at_x(area.right() - 112.0);
    paragraph(&mut region(ui, "score", text.translate(vec2(0.0, 6.0))), score, bold(14.0), GOLD);
    Button::answer(words.get("series-reset")).show(ui, button)
}
