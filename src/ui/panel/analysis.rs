//! The engine's best lines and the opponent's threat, and the bar that says who is ahead.

use bevy_egui::egui::{
    Align2, Id, Painter, Rect, Stroke, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use xiangqi_coach::winning_chance;
use xiangqi_engine::Line;
use xiangqi_rules::Side;

use super::{Tab, move_list, take_top};
use crate::{
    game::MoveRequest,
    ui::{
        Desk,
        theme::{ACCENT, DISABLED, GOLD, IVORY, MUTED, RED_TEXT, TEXT, bold, plain},
        verdicts,
        widgets::{fitted, paragraph, region, row, switch, tile, write},
    },
};

const SHOWN_PLIES: usize = 10;

pub(super) fn show(ui: &mut Ui, mut free: Rect, desk: &mut Desk) {
    let ui = &mut region(ui, "analysis", free);
    ui.spacing_mut().item_spacing.y = 4.0;
    let name = desk.coach.analysis.analyst.clone().unwrap_or_else(|| desk.words.get("engines-own"));
    let status =
        desk.words.with("analysis-depth", [("name", name.into()), ("depth", desk.coach.analysis.depth.into())]);
    let (area, colour) = (row(ui, 18.0), if desk.coach.analysis.is_running() { GOLD } else { MUTED });
    write(
        ui.painter(),
        area.left_center(),
        Align2::LEFT_CENTER,
        fitted(ui.painter(), &status, plain(12.5), colour, area.width()),
    );
    for rank in 0..3 {
        let area = row(ui, 44.0);
        let is_clicked = tile(ui, area, Id::new(("line", rank)), false);
        if let Some(line) = desk.coach.analysis.lines.get(rank) {
            paint_line(ui.painter(), area, desk, line, rank == 0);
            desk.send.mv.write_batch(is_clicked.then(|| MoveRequest::by_person(line.first, &desk.rules)));
        }
    }
    ui.add_space(2.0);
    switch(ui, desk.words.get("analysis-threat"), &mut desk.coach.analysis.shows_threat);
    if desk.coach.analysis.shows_threat {
        let mut room = region(ui, "threat", Rect::from_min_size(ui.cursor().min, vec2(free.width(), 38.0)));
        threat(desk).into_iter().for_each(|text| paragraph(&mut room, text, plain(13.0), RED_TEXT));
        ui.advance_cursor_after_rect(room.min_rect().union(room.max_rect()));
    }
    take_top(&mut free, ui.min_rect().height());
    if free.height() > 20.0 {
        move_list::show(&mut region(ui, "moves", free), desk);
    }
}

fn threat(desk: &Desk) -> Option<String> {
    let Some(passed) = desk.rules.position().pass() else { return Some(desk.words.status(desk.rules.position())) };
    let (line, tactic) = desk.coach.analysis.threat()?;
    let (side, written) =
        (desk.words.side(passed.turn()), desk.words.written(desk.settings.notation, &passed, line.first));
    Some(match tactic {
        Some(tactic) => desk.words.tactic("analysis-threatens", desk.settings.notation, tactic),
        None => desk.words.with("analysis-plans", [("side", side.into()), ("move", written.into())]),
    })
}

fn paint_line(painter: &Painter, area: Rect, desk: &Desk, line: &Line, is_best: bool) {
    let position = desk.rules.position();
    let figure = fitted(
        painter,
        &verdicts::figure(line.score, position.turn()),
        bold(14.0),
        if is_best { GOLD } else { TEXT },
        44.0,
    );
    write(painter, area.left_center() + vec2(29.0, 0.0), Align2::CENTER_CENTER, figure);
    let moves = desk.words.line(desk.settings.notation, position, line.moves().take(SHOWN_PLIES));
    let mut job = LayoutJob::simple_singleline(moves, plain(13.0), if is_best { TEXT } else { MUTED });
    job.wrap = TextWrapping { max_width: area.width() - 64.0, max_rows: 2, ..TextWrapping::default() };
    write(painter, area.left_center() + vec2(58.0, 0.0), Align2::LEFT_CENTER, painter.layout_job(job));
}

/// Each side's share of the winning chances, from its own end of the board.
pub(super) fn paint_bar(painter: &Painter, area: Rect, desk: &Desk) {
    let position = desk.rules.position();
    let chance = match (*desk.tab, desk.coach.reviewing.note(&desk.rules)) {
        (Tab::Analysis, _) if !position.has_legal_move() => Some(0.0),
        (Tab::Analysis, _) => desk.coach.analysis.lines.first().map(|line| winning_chance(line.score)),
        (Tab::Review, Some(note)) => Some(1.0 - winning_chance(note.played.score)),
        _ => return,
    };
    let for_red = chance.map(|chance| if position.turn() == Side::Red { chance } else { 1.0 - chance });
    // It holds still between one position and the first news of the next.
    let for_red = painter.ctx().data_mut(|data| {
        let shown = data.get_temp_mut_or(Id::new("bar"), 0.5f32);
        *shown = for_red.unwrap_or(*shown);
        *shown
    });
    let (near, share) =
        (desk.stage.near_side, painter.ctx().animate_value_with_time(Id::new("bar's motion"), for_red, 0.25));
    let (top, bottom) = area.split_top_bottom_at_fraction(if near == Side::Red { 1.0 - share } else { share });
    for (part, side) in [(top, !near), (bottom, near)] {
        painter.rect_filled(part, 0.0, if side == Side::Red { ACCENT } else { DISABLED });
    }
    painter.hline(area.x_range(), top.bottom(), Stroke::new(2.0, IVORY));
    painter.hline(area.right()..=area.right() + 4.0, area.center().y, Stroke::new(1.0, MUTED));
}
