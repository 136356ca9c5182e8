//! The row that steps through the moves, pauses, flips the board and shares the game.

use bevy::prelude::{Commands, Res, ResMut};

use super::space::Panel;
use crate::{
    frame::BoardOrientation,
    modes::Autoplay,
    play::{Action, Clocks, CurrentGame, OpenQuestion, PossibleActions},
    ui::{
        navigation::{Navigate, Page},
        vocabulary::Vocabulary,
        widgets::{ButtonRow, Icon, take_bottom},
    },
};

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    game: CurrentGame,
    possible: PossibleActions,
    clocks: Res<Clocks>,
    question: Res<OpenQuestion>,
    mut autoplay: ResMut<Autoplay>,
    mut orientation: ResMut<BoardOrientation>,
    mut commands: Commands,
) {
    let (shown, last) = (game.rules.shown_ply(), game.rules.last_ply());
    let steps = [
        (Icon::First, "panel-first", 0),
        (Icon::Previous, "panel-previous", shown.saturating_sub(1)),
        (Icon::Next, "panel-next", shown + 1),
        (Icon::Last, "panel-last", last),
    ];
    let has_autoplay = game.permissions.annotate;
    let count = steps.len() + 2 + usize::from(has_autoplay || clocks.is_timed());
    let ui = panel.ui("stepping");
    let mut buttons = ButtonRow::new(&ui, take_bottom(panel.controls(), 32.0), count, 2.0);
    for (icon, name, ply) in steps {
        if buttons.icon(icon, words.get(name), possible.contains(Action::Show(ply))) {
            commands.write_message(Action::Show(ply));
        }
    }
    if has_autoplay {
        let icon = if autoplay.is_on() { Icon::Pause } else { Icon::Play };
        if buttons.icon(icon, words.get("study-autoplay"), shown < last) {
            autoplay.toggle(&game.rules);
        }
    } else if clocks.is_timed() {
        let can_pause = possible.contains(Action::Pause) && question.get().is_none();
        if buttons.icon(Icon::Pause, words.get("panel-pause"), can_pause) {
            commands.write_message(Action::Pause);
        }
    }
    if buttons.icon(Icon::Flip, words.get("panel-flip"), true) {
        orientation.flip();
    }
    if buttons.icon(Icon::Share, words.get("page-share"), true) {
        commands.write_message(Navigate::OpenOverGame(Page::Share));
    }
}
