//! The little that floats over the table: one sentence, a piece's name, and trouble with files.

use std::{path::Path, time::Duration};

use bevy_egui::egui::{
    Align, Align2, Area, Context, CursorIcon, Id, Rect, Stroke, StrokeKind, Ui, text::LayoutJob, vec2,
};
use xiangqi_rules::{Piece, Point};
use xiangqi_words::{Words, capitalised};

use super::{
    Desk, Layout, call_out, sentence,
    theme::{ACCENT, GROUND, HOVERED, RAISED, TEXT, plain},
    widgets::{Button, Icon, card, icon_button, paragraph, row},
};
use crate::game::{Mode, Orbit, Trouble};

/// A player who knows the pieces passes over them faster than this, and is not bothered.
const NAMING_DELAY: Duration = Duration::from_millis(350);

/// Returns the areas that take the pointer from the board.
pub(super) fn show(ui: &mut Ui, layout: &Layout, desk: &mut Desk) -> Vec<Rect> {
    if let Some((text, colour)) = sentence::choose(desk) {
        let mut job = LayoutJob::simple(text, plain(14.5), TEXT, layout.board.width() - 64.0);
        job.halign = Align::Center;
        let text = ui.painter().layout_job(job);
        let pill = Align2::CENTER_BOTTOM
            .anchor_size(layout.board.center_bottom() - vec2(0.0, 8.0), text.size() + vec2(40.0, 17.0));
        ui.painter().rect(pill, 18.0, RAISED, Stroke::new(1.2, colour), StrokeKind::Inside);
        ui.painter().galley(pill.center_top() + vec2(0.0, 8.5), text, TEXT);
    }
    if ui.input(|input| input.pointer.any_pressed()) {
        desk.flourish.skip();
    }
    if let Some(scene) = desk.flourish.scene() {
        call_out::show(ui, layout, desk, scene);
    }
    if !desk.stage.needs_characters {
        name_hovered_piece(ui, layout, desk);
    }
    choose_cursor(ui.ctx(), desk);

    if desk.stage.orbit == Orbit::default() {
        return Vec::new();
    }
    let button = Align2::RIGHT_TOP.anchor_size(layout.board.right_top() + vec2(-12.0, 14.0), vec2(38.0, 38.0));
    ui.painter().rect_filled(button, 9.0, GROUND);
    if icon_button(ui, button, Icon::Recentre, desk.words.get("board-reset-view"), true) {
        desk.stage.orbit = Orbit::default();
    }
    vec![button]
}

fn name_hovered_piece(ui: &Ui, layout: &Layout, desk: &mut Desk) {
    let (hovered, now, is_holding) = (desk.selection.hovered, desk.pacing.now(), desk.selection.held.is_some());
    let since = ui.data_mut(|data| {
        let (point, since, was_holding): &mut (Option<Point>, Option<Duration>, bool) =
            data.get_temp_mut_or_default(Id::new("hover"));
        // A pointer that brought a piece here is not asking about it.
        if std::mem::replace(was_holding, is_holding) || is_holding {
            (*point, *since) = (hovered, None);
        } else if *point != hovered {
            (*point, *since) = (hovered, Some(now));
        }
        *since
    });
    let piece = hovered.and_then(|point| desk.shown_setup().piece_at(point));
    let (Some(piece), Some(since), Some(pointer)) = (piece, since, ui.ctx().pointer_hover_pos()) else { return };
    if desk.pacing.has_reached(since + NAMING_DELAY) && !ui.input(|input| input.pointer.any_down()) {
        let name = ui.painter().layout_no_wrap(capitalised(&desk.words.piece_with_side(piece)), plain(14.0), TEXT);
        let size = name.size() + vec2(20.0, 12.0);
        let label = Rect::from_min_size((pointer + vec2(16.0, 22.0)).min(layout.board.max - size), size);
        ui.painter().rect(label, 8.0, GROUND, Stroke::new(1.0, HOVERED), StrokeKind::Inside);
        ui.painter().galley(label.min + vec2(10.0, 6.0), name, TEXT);
    }
}

fn choose_cursor(ctx: &Context, desk: &Desk) {
    let is_own = |point| {
        let is_handled =
            |piece: Piece| *desk.mode == Mode::Edit || desk.seats.handling_side(&desk.rules) == Some(piece.side());
        desk.shown_setup().piece_at(point).is_some_and(is_handled)
    };
    if desk.selection.hand.is_some() {
        ctx.set_cursor_icon(CursorIcon::Grabbing);
    } else if desk.selection.hovered.is_some_and(is_own) {
        ctx.set_cursor_icon(CursorIcon::Grab);
    }
}

/// Shows the oldest trouble until it is dismissed, and returns where.
pub(super) fn troubles(ctx: &Context, layout: &Layout, desk: &mut Desk) -> Option<Rect> {
    let trouble = desk.notices.troubles().first()?.clone();
    let area = Area::new("trouble".into()).anchor(Align2::RIGHT_TOP, vec2(-12.0, 12.0)).fade_in(false);
    let shown = area.show(ctx, |ui| {
        ui.set_width((layout.panel.width() - 24.0).max(340.0));
        card(ui, ACCENT, |ui| {
            paragraph(ui, describe(&desk.words, &trouble), plain(14.0), TEXT);
            let button = row(ui, 34.0);
            if Button::answer(desk.words.get("trouble-dismiss")).show(ui, button) {
                desk.notices.dismiss(&trouble);
            }
        })
    });
    Some(shown.inner)
}

fn describe(words: &Words, trouble: &Trouble) -> String {
    let whole = |path: &Path| path.display().to_string().into();
    let short = |path: &Path| path.file_name().map(|name| name.display().to_string()).into();
    match trouble {
        Trouble::SetAside { file, moved_to, cause } => {
            words.with("trouble-set-aside", [("file", short(file)), ("kept", whole(moved_to)), ("cause", cause.into())])
        }
        Trouble::Newer { file } => words.with("trouble-newer", [("file", short(file))]),
        Trouble::CannotRead { file, cause } => {
            words.with("trouble-cannot-read", [("file", whole(file)), ("cause", cause.into())])
        }
        Trouble::CannotWrite { file, cause } => {
            words.with("trouble-cannot-write", [("file", whole(file)), ("cause", cause.into())])
        }
        Trouble::CannotExport { file, cause } => {
            words.with("trouble-cannot-export", [("file", whole(file)), ("cause", cause.into())])
        }
        Trouble::Library { file, cause } => {
            words.with("trouble-library", [("file", whole(file)), ("cause", cause.into())])
        }
        Trouble::Flawed { file, first, count } => {
            let name = file.as_deref().map_or_else(|| words.get("trouble-pasted").into(), short);
            words.with(
                "trouble-flawed",
                [("file", name), ("flaw", words.flaw(first).into()), ("more", (count - 1).into())],
            )
        }
        Trouble::NoDialog(None) => words.get("trouble-no-dialog"),
        Trouble::NoDialog(Some(file)) => words.with("trouble-no-dialog-saved", [("file", whole(file))]),
        Trouble::Engine { name, fault } => {
            words.with("trouble-engine", [("fault", words.engine_fault(name, fault).into())])
        }
        Trouble::Unplayable(cause) => words.with("trouble-unplayable", [("cause", cause.into())]),
    }
}
