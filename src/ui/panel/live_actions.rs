//! The row of what a player can do in a game besides moving.

use bevy::prelude::{Commands, Res, ResMut};

use super::space::{Panel, TOOLS_HEIGHT};
use crate::{
    frame::BoardOrientation,
    play::{Action, PossibleActions},
    ui::{
        layout::Purpose,
        vocabulary::Vocabulary,
        widgets::{ButtonRow, Icon, take_bottom},
    },
};

/// The button with no action flips the board.
const BUTTONS: [(Icon, &str, Option<Action>); 5] = [
    (Icon::TakeBack, "action-take-back", Some(Action::TakeBack)),
    (Icon::Hint, "action-hint", Some(Action::Hint)),
    (Icon::Flip, "editor-flip", None),
    (Icon::Draw, "action-draw", Some(Action::OfferDraw)),
    (Icon::Resign, "action-resign", Some(Action::Resign)),
];

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    possible: PossibleActions,
    mut orientation: ResMut<BoardOrientation>,
    mut commands: Commands,
) {
    let layout = panel.layout();
    if panel.is_taken_by_question() || (layout.is_compact() && layout.purpose == Purpose::Result) {
        return;
    }
    let (ui, area) = (panel.ui("actions"), take_bottom(panel.controls(), TOOLS_HEIGHT));
    // The buttons have a margin of their own.
    panel.controls().max.y += 5.0;
    let mut buttons = ButtonRow::new(&ui, area, BUTTONS.len(), 0.0);
    for (icon, name, action) in BUTTONS {
        if buttons.tool(icon, words.get(name), action.is_none_or(|action| possible.contains(action))) {
            match action {
                Some(action) => _ = commands.write_message(action),
                None => orientation.flip(),
            }
        }
    }
}
