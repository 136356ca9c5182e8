//! The moves so far, Red's beside Black's, in the room that the rest of the panel has left. A click shows that position.

use bevy::prelude::{Commands, Local, Res};
use bevy_egui::egui::{Align2, Painter, Rect, ScrollArea, Sense, Stroke, Ui, style::ScrollAnimation, vec2};
use xiangqi_coach::{Ecco, Note, name_opening};
use xiangqi_record::{Game, NodeId, without_clock};
use xiangqi_rules::Side;

use super::{landed::LandedPly, space::Panel};
use crate::{
    coach::Reviewing,
    frame::Pacing,
    play::{Action, CurrentGame, Rules},
    settings::Faces,
    ui::{
        phrases::{description::opening_name, verdicts},
        theme::{GOLD, HINT_TEXT, HOVERED, MUTED, RAISED, RED_TEXT, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Control, columns, control_height, fitted, label, paragraph, row},
    },
};

const ROW_HEIGHT: f32 = 29.0;
pub(super) const NUMBER_WIDTH: f32 = 30.0;

/// The list scrolls to the move on show whenever any of this changes.
#[derive(Default, PartialEq)]
pub(super) struct InView {
    revision: u64,
    row: usize,
    height: u32,
}

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    game: CurrentGame,
    reviewing: Res<Reviewing>,
    pacing: Res<Pacing>,
    mut landed: LandedPly,
    mut scrolled_for: Local<InView>,
    mut commands: Commands,
) {
    let (ui, rules) = (&mut panel.take_contents("moves"), &game.rules);
    let landed = landed.follow(rules, &pacing);
    if ui.available_height() <= 20.0 {
        return;
    }
    if rules.last_ply() == 0 {
        return invite(ui, &words, &game);
    }
    if !game.permissions.annotate && ui.available_height() > 3.0 * ROW_HEIGHT {
        show_opening(ui, &words, rules);
    }
    // If Black began, Red's first cell is empty.
    let skipped = rules.start().turn().index();
    let notes =
        reviewing.review().map_or(&[][..], |review| &review.notes[..reviewing.plies_shared_with(rules.line_moves())]);

    let (rows, shown_row) =
        ((rules.last_ply() + skipped).div_ceil(2), (rules.shown_ply() + skipped).saturating_sub(1) / 2);
    show_rows(ui, rules, rows, shown_row, &mut scrolled_for, |ui, area, line| {
        let number = usize::from(rules.start().move_number()) + line;
        ui.painter().text(area.left_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, number, plain(13.0), MUTED);
        for (cell, column) in columns(area.with_min_x(area.left() + NUMBER_WIDTH), 2, 4.0).zip(0..) {
            if let Some(ply) = (2 * line + column).checked_sub(skipped)
                && show_move(ui, cell.shrink2(vec2(0.0, 1.0)), &words, &game, ply, landed, notes.get(ply))
            {
                commands.write_message(Action::Show(ply + 1));
            }
        }
    });
}

/// Shows those of the rows that are in view, and keeps the one with the move on show among them.
pub(super) fn show_rows(
    ui: &mut Ui,
    rules: &Rules,
    rows: usize,
    shown_row: usize,
    scrolled_for: &mut InView,
    mut show_row: impl FnMut(&Ui, Rect, usize),
) {
    let in_view = InView { revision: rules.revision(), row: shown_row, height: ui.available_height() as u32 };
    let must_scroll = *scrolled_for != in_view;
    *scrolled_for = in_view;
    ui.spacing_mut().item_spacing.y = 0.0;
    let row_height = control_height(ui, ROW_HEIGHT);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_rows(
        ui,
        row_height,
        rows,
        |ui, visible| {
            if must_scroll {
                let top = ui.cursor().min + vec2(0.0, (shown_row as f32 - visible.start as f32) * row_height);
                ui.scroll_to_rect_animation(
                    Rect::from_min_size(top, vec2(1.0, row_height)),
                    None,
                    ScrollAnimation::none(),
                );
            }
            for place in visible {
                let area = row(ui, ROW_HEIGHT);
                show_row(ui, area, place);
            }
        },
    );
}

fn show_opening(ui: &mut Ui, words: &Vocabulary, rules: &Rules) {
    let last_ply = rules.shown_ply().max(1).min(rules.moves().len());
    // A beginner gets the few names that the lessons teach.
    let opening = match words.is_plain {
        true => name_opening(&rules.arbiter().positions()[..=last_ply]).map(|id| words.get(id)),
        false => {
            Ecco::of(rules.start(), rules.moves()[..last_ply].iter().copied()).map(|code| opening_name(words, code))
        }
    };
    let Some(opening) = opening else { return };
    let area = row(ui, 20.0).shrink2(vec2(6.0, 0.0));
    label(ui, area.left_center(), Align2::LEFT_CENTER, fitted(ui.painter(), &opening, plain(13.5), GOLD, area.width()));
}

fn invite(ui: &mut Ui, words: &Vocabulary, game: &CurrentGame) {
    if game.awaits_person() && ui.available_height() > 60.0 {
        ui.add_space((ui.available_height() / 2.0 - 30.0).max(0.0));
        ui.vertical_centered(|ui| {
            ui.set_max_width(230.0);
            paragraph(ui, words.get("panel-how-to-move"), plain(13.5), MUTED);
        });
    }
}

/// Shows the move that is made at this ply, if there is one, and returns whether it was clicked.
pub(super) fn show_move(
    ui: &Ui,
    cell: Rect,
    words: &Vocabulary,
    game: &CurrentGame,
    ply: usize,
    landed: usize,
    note: Option<&Note>,
) -> bool {
    game.rules.line().get(ply + 1).is_some_and(|&node| show_node(ui, cell, words, game, node, landed, note))
}

/// Shows the move that leads to this node, and returns whether it was clicked.
pub(super) fn show_node(
    ui: &Ui,
    cell: Rect,
    words: &Vocabulary,
    game: &CurrentGame,
    node: NodeId,
    landed: usize,
    note: Option<&Note>,
) -> bool {
    let (record, painter) = (game.rules.record(), ui.painter());
    let Some((parent, mv)) = record.arrival(node) else { return false };
    let before = record.setup(parent);
    let (text, is_on_show) = (words.move_text(before, mv), game.rules.shown_node() == node);
    let signs: String = record.glyphs(node).iter().take(2).map(ToString::to_string).collect();
    // The board is the first to show what a piece proves to be.
    let is_in_flight = game.rules.line()[1..][landed..game.rules.shown_ply()].contains(&node);
    let turned = record.find(node).turned().filter(|_| !is_in_flight);
    let mut name = verdicts::numbered(before, &text) + &signs;
    if let Some(piece) = turned {
        name = words.with("jieqi-move-turned", [("move", name.into()), ("piece", words.piece(piece).into())]);
    }
    let response = Control::option(&name, is_on_show).interact(ui, cell, ui.id().with(("move", node)), Sense::CLICK);
    if is_on_show || response.hovered() {
        painter.rect_filled(cell, 7.0, if is_on_show { HOVERED } else { RAISED });
    }
    let has_disc = (matches!(words.faces, Faces::Pictures | Faces::Names) && cell.width() >= 98.0)
        || (game.permissions.compete && cell.width() >= 105.0);
    let mut left = cell.left_center() + vec2(10.0, 0.0);
    // The notation names a face-down piece by its point, so what it proved to be is always drawn, and ringed.
    if let Some(piece) = turned.or(before.piece_at(mv.from()).filter(|_| has_disc)) {
        words.disc(piece).paint(painter, left + vec2(6.0, 0.0), 22.0);
        if turned.is_some() {
            painter.circle_stroke(left + vec2(6.0, 0.0), 13.0, Stroke::new(1.5, GOLD));
        }
        left.x += 24.0;
    }
    let colour = if before.turn() == Side::Red { RED_TEXT } else { TEXT };
    let mut written = painter.text(left, Align2::LEFT_CENTER, text, plain(14.5), colour);
    if let Some(note) = note {
        let (at, sign) = (written.right_center() + vec2(2.0, 0.0), verdicts::sign(note.verdict));
        written |= painter.text(at, Align2::LEFT_CENTER, sign, bold(14.0), verdicts::colour(note.verdict));
    } else if !signs.is_empty() {
        written |= painter.text(written.right_center() + vec2(2.0, 0.0), Align2::LEFT_CENTER, signs, bold(14.0), GOLD);
    }
    if game.permissions.annotate {
        paint_signs(painter, written, record.children(parent).len() > 1, has_notes(record, node));
    }
    response.clicked()
}

fn has_notes(record: &Game, node: NodeId) -> bool {
    !without_clock(record.comment(node)).is_empty()
}

/// A fork says that there are other moves, and a dot that there is a comment.
fn paint_signs(painter: &Painter, written: Rect, has_alternatives: bool, has_comment: bool) {
    let corner = written.right_center() + vec2(9.0, 0.0);
    if has_alternatives {
        let stem = corner - vec2(0.0, 4.0);
        for branch in [vec2(0.0, 4.0), vec2(-3.0, -5.0), vec2(3.0, -5.0)] {
            painter.line_segment([stem, stem + branch], Stroke::new(1.5, HINT_TEXT));
        }
    }
    if has_comment {
        painter.circle_filled(corner + vec2(0.0, 7.0), 2.5, GOLD);
    }
}
