//! The panel in the editor: the pieces to stamp or drag, the side to move, and what to do with the position.

use bevy_egui::egui::{Area, Id, Order, Rect, Sense, Ui};
use xiangqi_record::Game;
use xiangqi_rules::{Kind, Piece, Position, Setup, Side};

use super::take_bottom;
use crate::{
    game::{Draft, Seats, StartGame, Tool, Visit},
    ui::{
        Desk, opponents,
        pages::Page,
        theme::{MUTED, TEXT, plain},
        widgets::{Button, Icon, choice_row, columns, note, paragraph, region, row, tile, tool_button},
    },
};

const KINDS: [Kind; 7] =
    [Kind::General, Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Advisor, Kind::Elephant, Kind::Soldier];

pub(super) fn show(ui: &mut Ui, mut free: Rect, desk: &mut Desk) {
    let mut draft = *desk.draft;
    board_actions(ui, take_bottom(&mut free, 56.0), desk, &mut draft);
    let ui = &mut region(ui, "editor", free);
    ui.spacing_mut().item_spacing.y = 4.0;
    let height = ((free.height() - 290.0) / 4.0).clamp(42.0, 62.0).round();
    for (side, other_tool) in [(Side::Red, Tool::Hand), (Side::Black, Tool::Eraser)] {
        let tools: Vec<Tool> =
            KINDS.into_iter().map(|kind| Tool::Stamp(Piece::new(side, kind))).chain([other_tool]).collect();
        for tools in tools.chunks(4) {
            columns(row(ui, height), 4, 4.0)
                .zip(tools)
                .for_each(|(area, &tool)| offer(ui, area, desk, &mut draft, tool));
        }
    }
    ui.spacing_mut().item_spacing.y = 8.0;
    ui.add_space(8.0);
    note(ui, desk.words.get("editor-how"));
    let mut turn = draft.setup.turn();
    choice_row(ui, desk.words.get("editor-turn"), &mut turn, &Side::ALL.map(|side| (side, desk.words.side(side))));
    draft.setup.set_turn(turn);
    match draft.position() {
        Ok(position) => uses(ui, desk, position),
        Err(_) => paragraph(ui, desk.words.get("editor-not-yet"), plain(13.5), MUTED),
    }
    if draft != *desk.draft {
        *desk.draft = draft;
        desk.pacing.keep_animating();
    }
}

fn offer(ui: &Ui, area: Rect, desk: &Desk, draft: &mut Draft, tool: Tool) {
    let id = ui.id().with(format!("{tool:?}"));
    let drag = ui.interact(area, id.with("drag"), Sense::DRAG);
    if tile(ui, area, id, draft.tool == tool) {
        draft.tool = tool;
    }
    let Tool::Stamp(piece) = tool else {
        return if tool == Tool::Hand { Icon::Pointer } else { Icon::Bin }.paint(
            ui.painter(),
            area.center(),
            24.0,
            TEXT,
        );
    };
    desk.disc(piece).paint(ui.painter(), area.center(), area.height() - 8.0);
    if let Some(pointer) = drag.interact_pointer_pos().filter(|&pointer| drag.dragged() && !area.contains(pointer)) {
        // In an area, since the board is repainted only under what egui knows to be showing.
        let hand =
            Area::new(Id::new("carried")).order(Order::Tooltip).interactable(false).fade_in(false).fixed_pos(pointer);
        hand.show(ui.ctx(), |ui| desk.disc(piece).paint(&ui.ctx().layer_painter(ui.layer_id()), pointer, 52.0));
    }
    let is_over_board = drag.interact_pointer_pos().is_some_and(|pointer| !ui.clip_rect().contains(pointer));
    if let Some(point) = desk.selection.hovered.filter(|_| drag.drag_stopped() && is_over_board) {
        draft.put(point, piece);
    }
}

fn uses(ui: &mut Ui, desk: &mut Desk, position: Position) {
    let (level, area) = (desk.settings.level, row(ui, 40.0));
    let start = |seats| StartGame::new(position, seats, desk.settings.rules);
    let against = desk.words.with("editor-play", [("name", opponents::name(&desk.words, level).into())]);
    if Button::answer(against).primary(true).show(ui, area) {
        desk.send.start.write(start(Seats::against_computer(position.turn(), level)));
    }
    let (left, right) = row(ui, 36.0).split_left_right_at_fraction(0.5);
    if Button::answer(desk.words.get("menu-two-players")).show(ui, left.with_max_x(left.right() - 3.0)) {
        desk.send.start.write(start(Seats::default()));
    }
    if Button::answer(desk.words.get("editor-study")).show(ui, right.with_min_x(right.left() + 3.0)) {
        desk.send.visit.write(Visit::study(Game::new(*position)));
    }
}

fn board_actions(ui: &Ui, area: Rect, desk: &mut Desk, draft: &mut Draft) {
    let mut cells = columns(area, 4, 0.0);
    let mut button = |desk: &Desk, icon, name| {
        cells.next().is_some_and(|cell| tool_button(ui, cell, icon, desk.words.get(name), true))
    };
    if button(desk, Icon::Cross, "editor-clear") {
        // The generals are always needed, and stand so as not to face each other.
        draft.setup = "4k4/9/9/9/9/9/9/9/9/3K5".parse().unwrap_or(Setup::empty());
    }
    if button(desk, Icon::Recentre, "editor-start") {
        draft.setup = *Position::start();
    }
    if button(desk, Icon::Flip, "editor-flip") {
        desk.stage.near_side = !desk.stage.near_side;
    }
    if button(desk, Icon::Share, "editor-share") {
        *desk.page = Page::Share;
    }
}
