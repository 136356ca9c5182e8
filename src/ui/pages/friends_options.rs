//! The options for a game between two people.

use bevy::prelude::{Commands, DetectChangesMut, Res, ResMut};
use xiangqi_rules::Disclosure;

use super::{
    common_choices::{SEATINGS, folded_choice},
    game_options,
    sheet::Sheet,
};
use crate::{
    play::StartGame,
    settings::{Settings, TakeBacks},
    ui::{
        phrases::players,
        vocabulary::Vocabulary,
        widgets::{note, switch},
    },
};

/// One screen cannot show a piece to its captor alone.
const DISCLOSURES: [Disclosure; 2] = [Disclosure::Both, Disclosure::Neither];
const TAKE_BACKS: [(TakeBacks, &str); 3] = [
    (TakeBacks::Free, "takebacks-free"),
    (TakeBacks::ByConsent, "takebacks-by-consent"),
    (TakeBacks::Off, "takebacks-off"),
];

pub(super) fn show(mut sheet: Sheet, words: Res<Vocabulary>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let mut chosen = settings.clone();
    let is_started = sheet.show_with_start("page-options", |ui| {
        let Settings { friends, rules, .. } = &mut chosen;
        let names = players::friends_names(&words, friends);
        folded_choice(ui, &words, "setup-seating", &mut friends.seating, SEATINGS);
        folded_choice(ui, &words, "setup-take-backs", &mut friends.take_backs, TAKE_BACKS);
        game_options::show(ui, &words, &mut friends.options, rules, &names, &DISCLOSURES);
        ui.add_space(4.0);
        switch(ui, words.get("setup-friendly-arbiter"), &mut friends.friendly_arbiter);
        note(ui, words.get("setup-friendly-arbiter-detail"));
    });
    if is_started {
        commands.write_message(StartGame::between_friends(&chosen));
    }
    settings.set_if_neq(chosen);
}
