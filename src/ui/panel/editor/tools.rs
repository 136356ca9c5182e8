//! The pieces to stamp or drag, the hand and the eraser.

use bevy_egui::egui::{Area, Id, Order, Rect, Sense, Ui};
use xiangqi_rules::{Kind, Piece, Point, Side};
use xiangqi_words::capitalised;

use crate::{
    modes::{Draft, Tool},
    ui::{
        theme::TEXT,
        vocabulary::Vocabulary,
        widgets::{Control, Icon, columns, row, tile},
    },
};

const KINDS: [Kind; 7] =
    [Kind::General, Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Advisor, Kind::Elephant, Kind::Soldier];

pub(super) fn offer(
    ui: &mut Ui,
    words: &Vocabulary,
    (rows, height): (u8, f32),
    hovered: Option<Point>,
    draft: &mut Draft,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (side, other_tool) in [(Side::Red, Tool::Hand), (Side::Black, Tool::Eraser)] {
        let tools: Vec<Tool> =
            KINDS.into_iter().map(|kind| Tool::Stamp(Piece::new(side, kind))).chain([other_tool]).collect();
        for line in tools.chunks(2 * tools.len() / usize::from(rows)) {
            for (area, &tool) in columns(row(ui, height), line.len(), if line.len() > 4 { 1.0 } else { 4.0 }).zip(line)
            {
                offer_tool(ui, area, words, tool, hovered, draft);
            }
        }
    }
}

fn offer_tool(ui: &Ui, area: Rect, words: &Vocabulary, tool: Tool, hovered: Option<Point>, draft: &mut Draft) {
    let name = match tool {
        Tool::Hand => words.get("editor-hand"),
        Tool::Eraser => words.get("editor-eraser"),
        Tool::Stamp(piece) => capitalised(&words.piece_with_side(piece)),
    };
    let id = ui.id().with(&name);
    let drag = ui.interact(area, id.with("drag"), Sense::DRAG);
    if tile(ui, area, id, Control::option(&name, draft.tool == tool)) {
        draft.tool = tool;
    }
    let Tool::Stamp(piece) = tool else {
        let icon = if tool == Tool::Hand { Icon::Pointer } else { Icon::Bin };
        return icon.paint(ui.painter(), area.center(), 24.0, TEXT);
    };
    words.disc(piece).paint(ui.painter(), area.center(), area.height() - 8.0);
    let Some(pointer) = drag.interact_pointer_pos() else { return };
    if drag.dragged() && !area.contains(pointer) {
        // The piece is in an area, since the board is repainted only under what egui knows to be showing.
        let hand =
            Area::new(Id::new("carried")).order(Order::Tooltip).interactable(false).fade_in(false).fixed_pos(pointer);
        hand.show(ui.ctx(), |ui| words.disc(piece).paint(&ui.ctx().layer_painter(ui.layer_id()), pointer, 52.0));
    }
    if let Some(point) = hovered.filter(|_| drag.drag_stopped() && !ui.clip_rect().contains(pointer)) {
        draft.put(point, piece);
    }
}
