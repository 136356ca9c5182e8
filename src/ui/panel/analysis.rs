//! The engine's best lines and the opponent's threat, and the bar that says who is ahead.

use bevy::prelude::{Commands, Local, Res, ResMut};
use bevy_egui::egui::{Align2, Id, Rect, ScrollArea, Stroke, Ui, vec2};
use xiangqi_coach::winning_chance;
use xiangqi_endings::Outlook;
use xiangqi_engine::Line;
use xiangqi_rules::{Position, Side};

use super::{outlooks, space::Panel};
use crate::{
    coach::{Analysis, Reviewing},
    frame::BoardOrientation,
    play::{MoveRequest, Rules},
    ui::{
        navigation::Tab,
        phrases::{explanations, verdicts},
        theme::{ACCENT, CORNER, DISABLED, GOLD, IVORY, MUTED, RAISED, RED_TEXT, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Control, centred, fitted, label, paragraph, region, row, switch, take_top, tile, two_lines, write},
    },
};

const SHOWN_LINES: usize = 3;
const LEAST_ROOM_FOR_OUTLOOKS: f32 = 150.0;
const SHOWN_PLIES: usize = 10;

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    mut analysis: ResMut<Analysis>,
    mut commands: Commands,
) {
    let (free, ui) = (*panel.contents(), &mut panel.ui("analysis"));
    let ui = &mut region(ui, "analysis", free);
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        show_findings(ui, free.height(), &words, &rules, &mut analysis, &mut commands);
    });
    take_top(panel.contents(), ui.min_rect().height());
}

fn show_findings(
    ui: &mut Ui,
    height: f32,
    words: &Vocabulary,
    rules: &Rules,
    analysis: &mut Analysis,
    commands: &mut Commands,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let name = analysis.analyst.clone().unwrap_or_else(|| words.get("engines-own"));
    let status = match (analysis.building, analysis.outlooks.first()) {
        (Some(percent), _) => words.with("analysis-building", [("percent", percent.into())]),
        (None, Some(&(_, best))) if best != Outlook::NoMate => words.get("analysis-tables"),
        _ => words.with("analysis-depth", [("name", name.into()), ("depth", analysis.depth.into())]),
    };
    let (area, colour) = (row(ui, 18.0), if analysis.is_running() { GOLD } else { MUTED });
    label(
        ui,
        area.left_center(),
        Align2::LEFT_CENTER,
        fitted(ui.painter(), &status, plain(12.5), colour, area.width()),
    );
    // The moves of an ending take the place of all but the best line.
    for rank in 0..if analysis.outlooks.is_empty() { SHOWN_LINES } else { 1 } {
        let area = row(ui, 44.0);
        match analysis.lines.get(rank) {
            Some(line) if show_line(ui, area, words, rules.position(), line, rank) => {
                commands.write_message(MoveRequest::by_person(line.first, rules));
            }
            Some(_) => {}
            None => _ = ui.painter().rect_filled(area, CORNER, RAISED),
        }
    }
    let room = (height - ui.min_rect().height()).max(LEAST_ROOM_FOR_OUTLOOKS);
    let has_told_mate = analysis.lines.first().is_some_and(|line| line.score.mate_in().is_some());
    if let Some(mv) = outlooks::show(ui, words, rules.position(), &analysis.outlooks, has_told_mate, 0.62 * room) {
        commands.write_message(MoveRequest::by_person(mv, rules));
    }
    ui.add_space(2.0);
    switch(ui, words.get("analysis-threat"), &mut analysis.shows_threat);
    if analysis.shows_threat {
        let mut room = region(ui, "threat", Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 38.0)));
        if let Some(text) = threat(words, rules.position(), analysis) {
            paragraph(&mut room, text, plain(13.0), RED_TEXT);
        }
        ui.advance_cursor_after_rect(room.min_rect().union(room.max_rect()));
    }
}

fn threat(words: &Vocabulary, position: &Position, analysis: &Analysis) -> Option<String> {
    let Some(passed) = position.pass() else { return Some(words.status(position)) };
    Some(match analysis.threat()? {
        (_, Some(tactic)) => explanations::threat(words, tactic),
        (line, None) => explanations::about_move(words, "analysis-plans", &passed, line.first),
    })
}

/// Returns whether it was clicked.
fn show_line(ui: &Ui, area: Rect, words: &Vocabulary, position: &Position, line: &Line, rank: usize) -> bool {
    let figure = verdicts::score(words, line.score, position.turn());
    let moves = words.line(words.notation, position, line.moves().take(SHOWN_PLIES));
    let is_clicked = tile(ui, area, Id::new(("line", rank)), Control::button(&format!("{figure}: {moves}")));
    let (painter, (figure_colour, moves_colour)) = (ui.painter(), if rank == 0 { (GOLD, TEXT) } else { (TEXT, MUTED) });
    // Words need more room than a figure.
    let (width, size) = if figure.contains(char::is_alphabetic) { (84.0, 12.5) } else { (56.0, 14.0) };
    centred(painter, area.with_max_x(area.left() + width).shrink(5.0), &figure, bold(size), figure_colour);
    let moves = two_lines(painter, &moves, plain(13.0), moves_colour, area.width() - width - 8.0);
    write(painter, area.left_center() + vec2(width + 2.0, 0.0), Align2::LEFT_CENTER, moves);
    is_clicked
}

/// The bar shows each side's share of the winning chances, from its own end of the board.
pub(super) fn paint_bar(
    panel: Panel,
    rules: Res<Rules>,
    tab: Res<Tab>,
    analysis: Res<Analysis>,
    reviewing: Res<Reviewing>,
    orientation: Res<BoardOrientation>,
    // The bar holds still between one position and the first news of the next.
    mut reds_chance: Local<Option<f32>>,
) {
    let position = rules.position();
    let movers_chance = match (*tab, reviewing.note(&rules)) {
        (Tab::Analysis, _) if !position.has_legal_move() => Some(0.0),
        (Tab::Analysis, _) => analysis.lines.first().map(|line| winning_chance(line.score)),
        (Tab::Review, Some(note)) => Some(1.0 - winning_chance(note.played.score)),
        _ => return,
    };
    if let Some(chance) = movers_chance {
        *reds_chance = Some(if position.turn() == Side::Red { chance } else { 1.0 - chance });
    }
    let (ui, near) = (panel.ui("bar"), orientation.near_side);
    let (painter, area) = (ui.painter(), ui.max_rect().with_max_x(ui.max_rect().left() + 6.0));
    let share = ui.ctx().animate_value_with_time(ui.id(), reds_chance.unwrap_or(0.5), 0.25);
    let (top, bottom) = area.split_top_bottom_at_fraction(if near == Side::Red { 1.0 - share } else { share });
    for (part, side) in [(top, !near), (bottom, near)] {
        painter.rect_filled(part, 0.0, if side == Side::Red { ACCENT } else { DISABLED });
    }
    painter.hline(area.x_range(), top.bottom(), Stroke::new(2.0, IVORY));
    painter.hline(area.right()..=area.right() + 4.0, area.center().y, Stroke::new(1.0, MUTED));
}
