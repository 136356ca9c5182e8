//! A study's moves with their variations, each set in under the move that it replaces.

use std::collections::HashSet;

use bevy::prelude::{Commands, DetectChanges, Local, Res};
use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};
use xiangqi_record::{Game, NodeId};

use super::{
    landed::LandedPly,
    move_list::{InView, NUMBER_WIDTH, show_node, show_rows},
    space::Panel,
};
use crate::{
    frame::Pacing,
    play::{CurrentGame, Edit},
    ui::{
        theme::{DISABLED, HINT_TEXT, MUTED, plain},
        vocabulary::Vocabulary,
        widgets::columns,
    },
};

/// In a larger tree, only the variations that lead to the move on show are open.
const MOST_SHOWN_WHOLE: usize = 80;
const INDENT: f32 = 11.0;
const DEEPEST_INDENT: usize = 4;

pub(super) struct Row {
    /// Red's move and Black's.
    moves: [Option<NodeId>; 2],
    number: u16,
    depth: usize,
    begins_variation: bool,
    /// Whether more of its variation is folded away.
    is_cut_short: bool,
}

/// It leaves a record with no variations to the plain list.
pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    game: CurrentGame,
    pacing: Res<Pacing>,
    mut landed: LandedPly,
    mut rows: Local<Vec<Row>>,
    mut scrolled_for: Local<InView>,
    mut commands: Commands,
) {
    let (rules, record) = (&game.rules, game.rules.record());
    let landed = landed.follow(rules, &pacing);
    if rules.is_changed() {
        *rows = lay_out(record, rules.line());
    }
    if rows.iter().all(|row| row.depth == 0) {
        return;
    }
    let shown_row = rows.iter().position(|row| row.moves.contains(&Some(rules.shown_node()))).unwrap_or(0);
    show_rows(&mut panel.take_contents("tree"), rules, rows.len(), shown_row, &mut scrolled_for, |ui, area, place| {
        let row = &rows[place];
        let area = paint_branches(ui, area, row);
        ui.painter().text(area.left_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, row.number, plain(13.0), MUTED);
        for (cell, node) in columns(area.with_min_x(area.left() + NUMBER_WIDTH), 2, 2.0).zip(row.moves) {
            if let Some(node) = node
                && show_node(ui, cell.shrink2(vec2(0.0, 1.0)), &words, &game, node, landed, None)
            {
                let line: Vec<_> = record.path_to(node).into_iter().map(|(_, mv)| mv).collect();
                commands.write_message(Edit::Reach { ply: line.len(), line });
            }
        }
        if row.is_cut_short {
            ui.painter().text(area.right_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, "…", plain(14.0), HINT_TEXT);
        }
    });
}

/// Returns the part of the row that they leave free.
fn paint_branches(ui: &Ui, area: Rect, row: &Row) -> Rect {
    let (painter, levels) = (ui.painter(), row.depth.min(DEEPEST_INDENT));
    for level in 1..=levels {
        let (x, is_own) = (area.left() + INDENT * level as f32 - 4.0, level == levels);
        let stroke = Stroke::new(1.5, if is_own { HINT_TEXT } else { DISABLED });
        let top = if is_own && row.begins_variation { area.center().y } else { area.top() };
        painter.vline(x, top..=area.bottom(), stroke);
        if is_own && row.begins_variation {
            painter.circle_filled([x, top].into(), 3.0, HINT_TEXT);
        }
    }
    area.with_min_x(area.left() + INDENT * levels as f32)
}

/// `line` is the nodes of the move list.
fn lay_out(record: &Game, line: &[NodeId]) -> Vec<Row> {
    let is_small = record.tree().nth(MOST_SHOWN_WHOLE).is_none();
    let (line, mut rows): (HashSet<&NodeId>, Vec<Row>) = (line.iter().collect(), Vec::new());
    // Each is a row's first move, its depth, and whether it begins a variation.
    let mut pending = Vec::from_iter(record.children(NodeId::START).first().map(|&first| (first, 0, false)));
    while let Some((mut node, depth, begins_variation)) = pending.pop() {
        let is_folded = begins_variation && !is_small && !line.contains(&node);
        let mut row = Row { moves: [None; 2], number: 0, depth, begins_variation, is_cut_short: false };
        while let Some((parent, _)) = record.arrival(node) {
            let (before, siblings) = (record.setup(parent), record.children(parent));
            (row.moves[before.turn().index()], row.number) = (Some(node), before.move_number());
            let alternatives = if siblings[0] == node && !is_folded { &siblings[1..] } else { &[] };
            match record.children(node).first() {
                Some(&next) if alternatives.is_empty() && row.moves[1].is_none() => node = next,
                next => {
                    row.is_cut_short = is_folded && next.is_some();
                    pending.extend(next.filter(|_| !is_folded).map(|&next| (next, depth, false)));
                    pending.extend(alternatives.iter().rev().map(|&alternative| (alternative, depth + 1, true)));
                    break;
                }
            }
        }
        rows.push(row);
    }
    rows
}
