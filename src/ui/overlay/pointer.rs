//! What the pointer brings up over the board: a piece's name, the hand, and the way back to the usual view.

use std::time::Duration;

use bevy::prelude::{Commands, Local, Res, ResMut};
use bevy_egui::egui::{Align2, CursorIcon, Rect, Stroke, StrokeKind, vec2};
use xiangqi_rules::Point;
use xiangqi_words::capitalised;

use crate::{
    board::{BoardView, CurrentCallOut, PieceFaces, Selection},
    frame::{BoardOrientation, Orbit, Pacing},
    ui::{
        canvas::Canvas,
        navigation::{Navigate, Page},
        theme::{GROUND, HOVERED, TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{Icon, icon_button},
    },
};

/// A player who knows the pieces passes over them faster than this, and is not bothered.
const NAMING_DELAY: Duration = Duration::from_millis(350);

/// Any press ends a call-out. One on the board also closes a page, which hides the clocks and the cards.
pub(super) fn turn_to_board(
    canvas: Res<Canvas>,
    page: Res<Page>,
    mut call_out: ResMut<CurrentCallOut>,
    mut commands: Commands,
) {
    if canvas.ctx.input(|input| input.pointer.any_pressed()) {
        call_out.skip();
    }
    let pressed_at = canvas.ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_pressed()));
    if *page != Page::Home && pressed_at.is_some_and(|spot| canvas.layout.board.contains(spot)) {
        commands.write_message(Navigate::Open(Page::Home));
    }
}

#[derive(Default)]
pub(super) struct Hover {
    point: Option<Point>,
    /// This is `None` if the pointer has brought a piece here, and so is not asking about it.
    since: Option<Duration>,
    was_holding: bool,
}

impl Hover {
    fn follow(&mut self, selection: &Selection, now: Duration) {
        let is_holding = selection.held.is_some();
        if is_holding || self.was_holding {
            self.since = None;
        } else if self.point != selection.hovered {
            self.since = Some(now);
        }
        self.point = selection.hovered;
        self.was_holding = is_holding;
    }
}

pub(super) fn name_hovered_piece(
    canvas: Res<Canvas>,
    words: Res<Vocabulary>,
    view: Res<BoardView>,
    selection: Res<Selection>,
    faces: Res<PieceFaces>,
    mut hover: Local<Hover>,
    mut pacing: ResMut<Pacing>,
) {
    hover.follow(&selection, pacing.now());
    let (Some(point), Some(since), Some(pointer)) = (hover.point, hover.since, canvas.ctx.pointer_hover_pos()) else {
        return;
    };
    let Some(name) = view.setup.and_then(|setup| words.introduce_piece(&setup, point)) else { return };
    if faces.needs_characters
        || !pacing.has_reached(since + NAMING_DELAY)
        || canvas.ctx.input(|input| input.pointer.any_down())
    {
        return;
    }
    let ui = canvas.ui("piece's name", canvas.layout.board);
    let name = ui.painter().layout_no_wrap(capitalised(&name), plain(14.0), TEXT);
    let size = name.size() + vec2(20.0, 12.0);
    let label = Rect::from_min_size((pointer + vec2(16.0, 22.0)).min(canvas.layout.board.max - size), size);
    ui.painter().rect(label, 8.0, GROUND, Stroke::new(1.0, HOVERED), StrokeKind::Inside);
    ui.painter().galley(label.min + vec2(10.0, 6.0), name, TEXT);
}

pub(super) fn choose_cursor(canvas: Res<Canvas>, view: Res<BoardView>, selection: Res<Selection>) {
    if selection.hand.is_some() {
        canvas.ctx.set_cursor_icon(CursorIcon::Grabbing);
    } else if selection.hovered.is_some_and(|point| view.movable.contains(point)) {
        canvas.ctx.set_cursor_icon(CursorIcon::Grab);
    }
}

pub(super) fn offer_view_reset(
    mut canvas: ResMut<Canvas>,
    words: Res<Vocabulary>,
    mut orientation: ResMut<BoardOrientation>,
) {
    if orientation.orbit == Orbit::default() {
        return;
    }
    let button = Align2::RIGHT_TOP.anchor_size(canvas.layout.board.right_top() + vec2(-12.0, 14.0), vec2(38.0, 38.0));
    let ui = canvas.ui("view", button);
    ui.painter().rect_filled(button, 9.0, GROUND);
    if icon_button(&ui, button, Icon::Recentre, words.get("board-reset-view"), true) {
        orientation.orbit = Orbit::default();
    }
    canvas.floating.push(button);
}
