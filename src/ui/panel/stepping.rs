//! The buttons that step through the moves. A study's row also plays them through, flips the board and shares the game.

use bevy::prelude::{Commands, Res, ResMut};

use super::space::Panel;
use crate::{
    frame::BoardOrientation,
    modes::Autoplay,
    play::{Action, PossibleActions, Rules},
    ui::{
        navigation::{Navigate, Page, Tab},
        vocabulary::Vocabulary,
        widgets::{ButtonRow, Icon, control_height, take_bottom},
    },
};

/// Fills four of the row's cells.
pub(super) fn offer_steps(
    buttons: &mut ButtonRow,
    words: &Vocabulary,
    rules: &Rules,
    possible: &PossibleActions,
    commands: &mut Commands,
) {
    let steps = [
        (Icon::First, "panel-first", 0),
        (Icon::Previous, "panel-previous", rules.shown_ply().saturating_sub(1)),
        (Icon::Next, "panel-next", rules.shown_ply() + 1),
        (Icon::Last, "panel-last", rules.last_ply()),
    ];
    for (icon, name, ply) in steps {
        if buttons.icon(icon, words.get(name), possible.contains(Action::Show(ply))) {
            commands.write_message(Action::Show(ply));
        }
    }
}

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    tab: Res<Tab>,
    possible: PossibleActions,
    mut autoplay: ResMut<Autoplay>,
    mut orientation: ResMut<BoardOrientation>,
    mut commands: Commands,
) {
    // On a phone the review's own buttons take this row's place.
    if panel.layout().is_phone && *tab == Tab::Review {
        return;
    }
    let ui = panel.ui("stepping");
    let mut buttons = ButtonRow::new(&ui, take_bottom(panel.controls(), control_height(&ui, 32.0)), 7, 2.0);
    offer_steps(&mut buttons, &words, &rules, &possible, &mut commands);
    let icon = if autoplay.is_on() { Icon::Pause } else { Icon::Play };
    if buttons.icon(icon, words.get("study-autoplay"), rules.shown_ply() < rules.last_ply()) {
        autoplay.toggle(&rules);
    }
    if buttons.icon(Icon::Flip, words.get("panel-flip"), true) {
        orientation.flip();
    }
    if buttons.icon(Icon::Share, words.get("page-share"), true) {
        commands.write_message(Navigate::OpenOverGame(Page::Share));
    }
}
