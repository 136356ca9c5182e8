//! What each side's face-down pieces may still prove to be.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Rect, Ui, accesskit::Role, vec2};
use xiangqi_rules::{Kind, Piece, Pool, Side, Variant};

use super::{landed::LandedPly, space::Panel};
use crate::{
    frame::{BoardOrientation, Pacing},
    play::Rules,
    ui::{
        layout::Purpose,
        theme::{CORNER, DISABLED, GROUND, MUTED, RAISED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{columns, describe, fitted, take_top, write},
    },
};

const KINDS: [Kind; 6] = [Kind::Chariot, Kind::Cannon, Kind::Horse, Kind::Elephant, Kind::Advisor, Kind::Soldier];
const ROW_HEIGHT: f32 = 28.0;
const TITLE_HEIGHT: f32 = 22.0;
const FULL_HEIGHT: f32 = TITLE_HEIGHT + 2.0 * ROW_HEIGHT + 6.0;
/// With less room than this, both sides share one row.
const ROOM_FOR_TWO_ROWS: f32 = FULL_HEIGHT + 110.0;

/// The room that the parts before it should leave.
pub(super) fn height(rules: &Rules) -> f32 {
    if rules.record().variant() == Variant::Jieqi { FULL_HEIGHT + 8.0 } else { 0.0 }
}

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    orientation: Res<BoardOrientation>,
    pacing: Res<Pacing>,
    mut landed: LandedPly,
) {
    let unseen = rules.arbiter().positions()[landed.follow(&rules, &pacing)].unseen();
    let room = panel.contents().height();
    let layout = panel.layout();
    let gives_way = layout.is_phone && layout.purpose == Purpose::Moves;
    if height(&rules) == 0.0 || room < ROW_HEIGHT - 2.0 || gives_way || panel.is_taken_by_question() {
        return;
    }
    let (ui, sides) = (&panel.ui("unseen"), [!orientation.near_side, orientation.near_side]);
    let area = take_top(panel.contents(), if room >= ROOM_FOR_TWO_ROWS { FULL_HEIGHT } else { ROW_HEIGHT.min(room) });
    ui.painter().rect_filled(area, CORNER, GROUND);
    let inside = area.shrink2(vec2(4.0, 0.0));
    let rows = if room >= ROOM_FOR_TWO_ROWS {
        let (head, rows) = inside.shrink2(vec2(10.0, 4.0)).split_top_bottom_at_y(inside.top() + TITLE_HEIGHT);
        let title = fitted(ui.painter(), &words.get("unseen-title"), plain(12.5), MUTED, head.width());
        write(ui.painter(), head.left_center(), Align2::LEFT_CENTER, title);
        rows.split_top_bottom_at_fraction(0.5)
    } else {
        let (left, right) = inside.split_left_right_at_fraction(0.5);
        (left.with_max_x(left.right() - 3.0), right.with_min_x(right.left() + 3.0))
    };
    for (row, side) in <[Rect; 2]>::from(rows).into_iter().zip(sides) {
        show_side(ui, row, &words, unseen, side);
    }
}

/// A kind keeps its place when none is left, and is dimmed.
fn show_side(ui: &Ui, area: Rect, words: &Vocabulary, unseen: Pool, side: Side) {
    let (painter, pieces) = (ui.painter(), KINDS.map(|kind| Piece::new(side, kind)));
    for (cell, piece) in columns(area, KINDS.len(), 0.0).zip(pieces) {
        let diameter = (cell.width() - 6.0).clamp(12.0, 24.0).floor();
        let (centre, count) = (cell.left_center() + vec2(diameter / 2.0, 0.0), unseen.count(piece));
        if count == 0 {
            words.disc(piece).paint_in(painter, centre, diameter, [RAISED, DISABLED]);
            continue;
        }
        words.disc(piece).paint(painter, centre, diameter);
        // Where the discs are close, a number between two would belong to neither, so it goes onto its own.
        if cell.width() >= diameter + 20.0 {
            painter.text(centre + vec2(diameter / 2.0 + 3.0, 0.0), Align2::LEFT_CENTER, count, bold(13.5), TEXT);
        } else {
            let corner = centre + vec2(0.46, 0.3) * diameter;
            painter.circle_filled(corner, 6.0, GROUND);
            painter.text(corner, Align2::CENTER_CENTER, count, bold(10.5), TEXT);
        }
    }
    describe(ui, area, ui.id().with(side.index()), Role::Label, |node| {
        let counted = |piece: Piece| {
            words.with("unseen-count", [("piece", words.piece(piece).into()), ("count", unseen.count(piece).into())])
        };
        let counts: Vec<_> = pieces.into_iter().filter(|&piece| unseen.count(piece) > 0).map(counted).collect();
        let list = if counts.is_empty() { words.get("unseen-none") } else { counts.join(", ") };
        node.set_value(words.with("unseen-of-side", [("side", words.side(side).into()), ("pieces", list.into())]));
    });
}
