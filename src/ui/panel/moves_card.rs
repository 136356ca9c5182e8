//! The frame round the moves of a game in play, which folds down to one row with the last two.

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{landed::LandedPly, more::MoreMenu, move_list::show_move, space::Panel, stepping::offer_steps};
use crate::{
    frame::Pacing,
    play::{Action, CurrentGame, PossibleActions},
    ui::{
        theme::{CORNER, GROUND, MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{ButtonRow, Icon, columns, control_height, fitted, icon_button, label},
    },
};

const ROW_HEIGHT: f32 = 36.0;
const LEAST_ROW_HEIGHT: f32 = 26.0;
const LEAST_LIST_HEIGHT: f32 = 32.0;

/// It leaves the room for the list itself to `move_list`.
pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    game: CurrentGame,
    possible: PossibleActions,
    pacing: Res<Pacing>,
    mut landed: LandedPly,
    mut more: ResMut<MoreMenu>,
    mut commands: Commands,
) {
    let landed = landed.follow(&game.rules, &pacing);
    let (ui, free) = (&panel.ui("moves card"), *panel.contents());
    panel.contents().max.y = free.top();
    if panel.is_taken_by_question() {
        return;
    }
    if free.height() < LEAST_ROW_HEIGHT {
        // Jieqi's unseen pieces have taken the row.
        if panel.layout().is_slim() && more.offer(Icon::Down, words.get("panel-unfold-moves"), true) {
            panel.toggle_moves();
        }
        return;
    }
    let row_height = control_height(ui, ROW_HEIGHT);
    // On a phone the steps are in the head, and otherwise in a row under the list.
    let foot_height = if panel.layout().is_phone { 0.0 } else { row_height };
    let is_open = panel.shows_moves() && free.height() >= row_height + LEAST_LIST_HEIGHT + foot_height;
    let head = free.with_max_y(free.top() + row_height.min(free.height()));
    ui.painter().rect_filled(if is_open { free } else { head }, CORNER, GROUND);
    let title = fitted(ui.painter(), &words.get("study-moves"), bold(13.5), TEXT, 70.0);
    let title = label(ui, head.left_center() + vec2(14.0, 0.0), Align2::LEFT_CENTER, title);
    let (icon, name) = if is_open { (Icon::Up, "panel-fold-moves") } else { (Icon::Down, "panel-unfold-moves") };
    let can_toggle = is_open == panel.shows_moves() || panel.layout().is_compact();
    if can_toggle && icon_button(ui, head.with_min_x(head.right() - 44.0), icon, words.get(name), true) {
        panel.toggle_moves();
    }
    let beside_title = head.with_min_x(title.right() + 8.0).with_max_x(head.right() - 44.0);
    if !is_open {
        return show_last_moves(ui, beside_title.shrink2(vec2(0.0, 3.0)), &words, &game, landed, &mut commands);
    }
    let (list, foot) = free
        .with_min_y(head.bottom() - if panel.layout().is_phone { 0.0 } else { 6.0 })
        .split_top_bottom_at_y(free.bottom() - foot_height);
    let steps = if panel.layout().is_phone { beside_title } else { foot };
    offer_steps(&mut ButtonRow::new(ui, steps.shrink(3.0), 4, 2.0), &words, &game.rules, &possible, &mut commands);
    *panel.contents() = list.shrink2(vec2(8.0, 0.0));
}

fn show_last_moves(
    ui: &Ui,
    area: Rect,
    words: &Vocabulary,
    game: &CurrentGame,
    landed: usize,
    commands: &mut Commands,
) {
    let Some(last) = game.rules.shown_ply().checked_sub(1) else { return };
    let before = &game.rules.arbiter().positions()[last];
    let (number, moves) = area.split_left_right_at_x((area.right() - 220.0).max(area.left() + 20.0));
    ui.painter().text(
        number.right_center() - vec2(4.0, 0.0),
        Align2::RIGHT_CENTER,
        before.move_number(),
        plain(13.0),
        MUTED,
    );
    // Red's move comes first, as in the list.
    for (cell, column) in columns(moves, 2, 2.0).zip(0..) {
        if let Some(ply) = (last + column).checked_sub(before.turn().index())
            && show_move(ui, cell, words, game, ply, landed, None)
        {
            commands.write_message(Action::Show(ply + 1));
        }
    }
}
