//! The row of what a player can do in a game besides moving.

use bevy::prelude::{Commands, Res};

use super::space::{Panel, TOOLS_HEIGHT};
use crate::{
    play::{Action, PossibleActions},
    ui::{
        vocabulary::Vocabulary,
        widgets::{ButtonRow, Icon, take_bottom},
    },
};

const ACTIONS: [(Icon, &str, Action); 5] = [
    (Icon::TakeBack, "action-take-back", Action::TakeBack),
    (Icon::Redo, "action-redo", Action::Redo),
    (Icon::Hint, "action-hint", Action::Hint),
    (Icon::Draw, "action-draw", Action::OfferDraw),
    (Icon::Resign, "action-resign", Action::Resign),
];

pub(super) fn show(mut panel: Panel, words: Res<Vocabulary>, possible: PossibleActions, mut commands: Commands) {
    let ui = panel.ui("actions");
    let mut buttons = ButtonRow::new(&ui, take_bottom(panel.controls(), TOOLS_HEIGHT), ACTIONS.len(), 0.0);
    for (icon, name, action) in ACTIONS {
        if buttons.tool(icon, words.get(name), possible.contains(action)) {
            commands.write_message(action);
        }
    }
}
