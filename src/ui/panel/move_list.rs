//! The moves so far, Red's beside Black's. A click shows that position.

use bevy_egui::egui::{Align2, CursorIcon, Rect, ScrollArea, Sense, Stroke, Ui, style::ScrollAnimation, vec2};
use xiangqi_coach::name_opening;
use xiangqi_record::without_clock;
use xiangqi_rules::Side;

use crate::{
    game::{Action, Faces},
    ui::{
        Desk,
        theme::{GOLD, HINT_TEXT, HOVERED, MUTED, RAISED, RED_TEXT, TEXT, bold, plain},
        verdicts,
        widgets::{columns, fitted, paragraph, row, write},
    },
};

const ROW_HEIGHT: f32 = 32.0;
const NUMBER_WIDTH: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    if desk.rules.line().len() == 1 {
        return invite(ui, desk);
    }
    if let Some(opening) =
        name_opening(&desk.rules.arbiter().positions()[..=desk.rules.shown_ply().max(1).min(desk.rules.moves().len())])
            .filter(|_| ui.available_height() > 3.0 * ROW_HEIGHT && !desk.rules.is_study())
    {
        let area = row(ui, 20.0).shrink2(vec2(6.0, 0.0));
        write(
            ui.painter(),
            area.left_center(),
            Align2::LEFT_CENTER,
            fitted(ui.painter(), &desk.words.get(opening), plain(13.5), GOLD, area.width()),
        );
    }
    let start = desk.rules.arbiter().positions()[0];
    // If Black began, Red's first cell is empty.
    let skipped = start.turn().index();
    let rows = (desk.rules.line().len() - 1 + skipped).div_ceil(2);
    let in_view = (desk.rules.revision(), desk.rules.shown_ply(), ui.available_height() as u32);
    let has_changed = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), in_view) != in_view);

    let moves = desk.rules.line().iter().filter_map(|&node| Some(desk.rules.record().arrival(node)?.1));
    let reviewed = desk.coach.reviewing.plies_shared_with(moves);
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_rows(
        ui,
        ROW_HEIGHT,
        rows,
        |ui, visible| {
            if has_changed {
                let shown_row = (desk.rules.shown_ply() + skipped).saturating_sub(1) / 2;
                let top = ui.cursor().min + vec2(0.0, (shown_row as f32 - visible.start as f32) * ROW_HEIGHT);
                ui.scroll_to_rect_animation(
                    Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT)),
                    None,
                    ScrollAnimation::none(),
                );
            }
            for number in visible {
                let area = row(ui, ROW_HEIGHT);
                let label = usize::from(start.move_number()) + number;
                ui.painter().text(area.left_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, label, plain(13.0), MUTED);
                for (cell, column) in columns(area.with_min_x(area.left() + NUMBER_WIDTH), 2, 4.0).zip(0..) {
                    if let Some(ply) = (2 * number + column).checked_sub(skipped) {
                        show_move(ui, cell.shrink2(vec2(0.0, 1.0)), desk, ply, ply < reviewed);
                    }
                }
            }
        },
    );
}

fn invite(ui: &mut Ui, desk: &Desk) {
    if desk.seats.awaits_person(&desk.rules) && ui.available_height() > 90.0 {
        ui.add_space(ui.available_height() / 2.0 - 40.0);
        ui.vertical_centered(|ui| {
            ui.set_max_width(230.0);
            paragraph(ui, desk.words.get("panel-how-to-move"), plain(13.5), MUTED);
        });
    }
}

fn show_move(ui: &Ui, cell: Rect, desk: &mut Desk, ply: usize, is_reviewed: bool) {
    let record = desk.rules.record();
    let Some((node, (parent, mv))) =
        desk.rules.line().get(ply + 1).and_then(|&node| Some((node, record.arrival(node)?)))
    else {
        return;
    };
    let before = *record.setup(parent);
    let response =
        ui.interact(cell, ui.id().with(("move", ply)), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
    if desk.rules.shown_ply() == ply + 1 {
        ui.painter().rect_filled(cell, 7.0, HOVERED);
    } else if response.hovered() {
        ui.painter().rect_filled(cell, 7.0, RAISED);
    }
    let mut left = cell.left_center() + vec2(10.0, 0.0);
    if let Some(piece) =
        before.piece_at(mv.from()).filter(|_| matches!(desk.settings.faces, Faces::Pictures | Faces::Names))
    {
        desk.disc(piece).paint(ui.painter(), left + vec2(7.0, 0.0), 24.0);
        left.x += 25.0;
    }
    let colour = if before.turn() == Side::Red { RED_TEXT } else { TEXT };
    let mut written = ui.painter().text(
        left,
        Align2::LEFT_CENTER,
        desk.words.written(desk.settings.notation, &before, mv),
        plain(15.5),
        colour,
    );
    if let Some(note) = desk.coach.reviewing.review().filter(|_| is_reviewed).map(|review| &review.notes[ply]) {
        let (at, sign) = (written.right_center() + vec2(2.0, 0.0), verdicts::sign(note.verdict));
        written |= ui.painter().text(at, Align2::LEFT_CENTER, sign, bold(14.0), verdicts::colour(note.verdict));
    }
    if desk.rules.is_study() {
        paint_signs(ui, written, record.children(parent).len() > 1, !without_clock(record.comment(node)).is_empty());
    }
    if response.clicked() {
        desk.act(Action::Show(ply + 1));
    }
}

/// A fork where there are other moves, and a dot where there is a comment.
fn paint_signs(ui: &Ui, written: Rect, has_alternatives: bool, has_comment: bool) {
    let corner = written.right_center() + vec2(9.0, 0.0);
    if has_alternatives {
        let stem = corner - vec2(0.0, 4.0);
        [(0.0, 4.0), (-3.0, -5.0), (3.0, -5.0)]
            .into_iter()
            .for_each(|end| _ = ui.painter().line_segment([stem, stem + end.into()], Stroke::new(1.5, HINT_TEXT)));
    }
    if has_comment {
        ui.painter().circle_filled(corner + vec2(0.0, 7.0), 2.5, GOLD);
    }
}
