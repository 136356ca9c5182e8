//! The panel in the editor: the pieces to stamp or drag, the side to move, and what to do with the position.

mod kept_moves;
mod tools;
mod uses;

use bevy::prelude::{Commands, DetectChanges, DetectChangesMut, Local, Res, ResMut};
use bevy_egui::egui::{Align2, ScrollArea, Ui};
use uses::Match;
use xiangqi_rules::{Position, Side};

use super::space::{Panel, TOOLS_HEIGHT};
use crate::{
    board::Selection,
    frame::{BoardOrientation, Pacing},
    modes::{Draft, KeptMoves},
    settings::Settings,
    ui::{
        navigation::{Navigate, Page},
        theme::{MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{
            ButtonRow, Icon, choice_row, control_height, fitted, label, note, paragraph, region, row, segmented,
            take_bottom, take_top,
        },
    },
};

/// What stands under the tools needs about this much height.
const CHOICES_HEIGHT: f32 = 290.0;

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    settings: Res<Settings>,
    selection: Res<Selection>,
    (mut draft, mut kept): (ResMut<Draft>, ResMut<KeptMoves>),
    mut asked: Local<Option<Match>>,
    mut orientation: ResMut<BoardOrientation>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    asked.take_if(|_| draft.is_changed());
    let (ui, mut edited) = (&mut panel.ui("editor"), *draft);
    let mut buttons = ButtonRow::new(ui, take_bottom(panel.controls(), TOOLS_HEIGHT), 5, 0.0);
    if buttons.tool(Icon::Cross, words.get("editor-clear"), true) {
        edited.clear();
    }
    if buttons.tool(Icon::Recentre, words.get("editor-start"), true) {
        edited.setup = *Position::start();
    }
    if buttons.tool(Icon::Mirror, words.get("study-mirror"), true) {
        edited.setup = edited.setup.mirrored();
    }
    if buttons.tool(Icon::Flip, words.get("editor-flip"), true) {
        orientation.flip();
    }
    if buttons.tool(Icon::Share, words.get("editor-share"), true) {
        commands.write_message(Navigate::Open(Page::Share));
    }

    let layout = panel.layout();
    if layout.is_phone {
        let title = fitted(ui.painter(), &words.get("menu-editor"), bold(17.0), TEXT, 240.0);
        label(ui, panel.take_heading(0.0).left_center(), Align2::LEFT_CENTER, title);
    }
    let agreed_position = asked.and_then(|_| edited.position().ok());
    // A phone has room for the tools or for the terms of a match, but not for both.
    if !layout.is_phone || agreed_position.is_none() {
        let kept_free = if layout.has_two_columns() { 16.0 } else { CHOICES_HEIGHT };
        let height = control_height(ui, ((panel.controls().height() - kept_free) / 4.0).clamp(34.0, 62.0).round());
        let rows = if layout.is_phone { 2 } else { 4 };
        let tools = &mut region(ui, "tools", take_top(panel.controls(), f32::from(rows) * (height + 4.0)));
        tools::offer(tools, &words, (rows, height), selection.hovered, &mut edited);
    }
    let scrolling = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    scrolling.show(&mut panel.take_contents("draft"), |ui| {
        if let Some(position) = agreed_position {
            return uses::ask_for_match(ui, &words, &settings, position, &mut asked, &mut commands);
        }
        let is_free = kept.last_ply() == 0;
        if !is_free {
            kept_moves::show(ui, &words, &mut kept, &mut edited);
        } else if !layout.is_phone {
            note(ui, words.get("editor-how"));
        }
        if kept.ply() == 0 {
            choose_turn(ui, &words, layout.is_phone, &mut edited);
            match edited.position() {
                Ok(position) => {
                    let shown = (&*kept, &edited);
                    *asked = uses::offer(ui, &words, &settings, position, shown, layout.is_phone, &mut commands);
                }
                Err(_) => paragraph(ui, words.get("editor-not-yet"), plain(13.5), MUTED),
            }
        }
        // On a phone the advice comes last, so that the buttons are in sight.
        if is_free && layout.is_phone {
            note(ui, words.get("editor-how"));
        }
    });
    if draft.set_if_neq(edited) {
        pacing.keep_animating();
    }
}

fn choose_turn(ui: &mut Ui, words: &Vocabulary, is_in_one_row: bool, draft: &mut Draft) {
    let (title, mut turn) = (words.get("editor-turn"), draft.setup.turn());
    let sides = Side::ALL.map(|side| (side, words.side(side)));
    if is_in_one_row {
        let (left, right) = row(ui, 36.0).split_left_right_at_fraction(1.0 / 3.0);
        let title = fitted(ui.painter(), &title, plain(13.0), MUTED, left.width() - 8.0);
        label(ui, left.left_center(), Align2::LEFT_CENTER, title);
        segmented(ui, right, ui.id().with("turn"), &mut turn, &sides);
    } else {
        choice_row(ui, title, &mut turn, &sides);
    }
    draft.setup.set_turn(turn);
}
