//! A player's plate: who they are, whether it is their turn, their captures, their score and their time.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Id, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use xiangqi_rules::{Kind, Piece, Side};

use super::clock;
use crate::{
    game::{Seat, tags},
    ui::{
        Desk, opponents,
        pages::friends::points,
        theme::{CORNER, DISABLED, GOLD, GROUND, MUTED, RAISED, RED_TEXT, TEXT, bold, plain},
        widgets::{fitted, write},
    },
};

const CAPTURE_SIZE: f32 = 20.0;
const GREATEST_FIRST: [Kind; 6] =
    [Kind::Chariot, Kind::Cannon, Kind::Horse, Kind::Elephant, Kind::Advisor, Kind::Soldier];
/// Slow, since each beat is a frame that the search must share the processor with.
const THINKING_BEAT_MILLIS: u64 = 400;

pub(super) fn show(ui: &Ui, area: Rect, desk: &mut Desk, side: Side) {
    let painter = ui.painter();
    let is_to_move = desk.rules.outcome().is_none() && desk.rules.position().turn() == side;
    let outline = if is_to_move { GOLD } else { Color32::TRANSPARENT };
    painter.rect(area, CORNER, RAISED, Stroke::new(1.5, outline), StrokeKind::Inside);
    let diameter = area.height() - 28.0;
    let emblem = area.left_center() + vec2(11.0 + diameter / 2.0, 0.0);
    let general = desk.disc(Piece::new(side, Kind::General));
    match desk.seats[side] {
        Seat::Computer(level) if tags::engine(desk.rules.record()).is_none() => {
            opponents::paint_seal(painter, emblem - vec2(2.0, 2.0), diameter - 6.0, level);
            general.paint(painter, emblem + vec2(0.36, 0.38) * diameter, CAPTURE_SIZE);
        }
        _ => general.paint(painter, emblem, diameter),
    }
    let clock = desk.clocks.read(side).map(|reading| clock::paint(painter, area, &desk.words, reading, is_to_move));
    let text = area.with_min_x(area.left() + diameter + 21.0).with_max_x(clock.unwrap_or(area.right()) - 8.0);
    let captures = captured_by(ui, desk, side);
    let top = area.center().y - if captures.is_empty() { 10.0 } else { 20.5 };
    let score = desk.settings.friends.series.half_points_of(&desk.rules, side);
    let name = fitted(painter, &desk.player_name(side), bold(16.0), TEXT, text.width() - score.map_or(0.0, |_| 36.0));
    let name = write(painter, pos2(text.left(), top), Align2::LEFT_CENTER, name);
    if let Some(half_points) = score {
        let figure = painter.layout_no_wrap(points(half_points), bold(12.5), GOLD);
        let badge =
            Align2::LEFT_CENTER.anchor_size(name.right_center() + vec2(7.0, 0.0), figure.size() + vec2(14.0, 3.0));
        painter.rect_filled(badge, 9.0, GROUND);
        write(painter, badge.center(), Align2::CENTER_CENTER, figure);
    }
    let (status, colour) = status(desk, side, is_to_move);
    let status = fitted(
        painter,
        &status,
        plain(13.0),
        colour,
        text.width() - if desk.seats.is_human(side) { 0.0 } else { 24.0 },
    );
    let status = write(
        painter,
        pos2(text.left(), top + if captures.is_empty() { 21.0 } else { 18.0 }),
        Align2::LEFT_CENTER,
        status,
    );
    if is_to_move && !desk.seats.is_human(side) && desk.question.get().is_none() {
        thinking_dots(painter, status.right_center() + vec2(8.0, 1.0), desk);
    }
    paint_captures(painter, Rect::from_x_y_ranges(text.x_range(), top + 39.0..=top + 39.0), desk, &captures);
}

fn status(desk: &Desk, side: Side, is_to_move: bool) -> (String, Color32) {
    let (words, is_outside) = (&desk.words, tags::engine(desk.rules.record()).is_some());
    match (desk.seats[side], is_to_move) {
        (Seat::Computer(_), false) if is_outside => (words.side(side), MUTED),
        (Seat::Computer(_), true) if desk.clocks.is_timed() || is_outside => {
            (words.get("plate-thinking-briefly"), GOLD)
        }
        (Seat::Computer(level), true) => (words.with("plate-thinking", [("level", level.number().into())]), GOLD),
        (Seat::Computer(level), false) => (words.with("plate-level", [("level", level.number().into())]), MUTED),
        (Seat::Human, true) if desk.rules.position().in_check() => (words.get("plate-in-check"), RED_TEXT),
        (Seat::Human, true) => (words.get("plate-your-move"), GOLD),
        (Seat::Human, false) => match desk.rules.outcome().filter(|_| desk.pacing.settled_since().is_some()) {
            Some(outcome) if outcome.winner() == Some(side) => (words.get("plate-winner"), GOLD),
            _ if desk.player_name(side) != words.side(side) => (words.side(side), MUTED),
            Some(_) => (words.get("plate-game-over"), MUTED),
            None => (words.get("plate-waiting"), MUTED),
        },
    }
}

fn thinking_dots(painter: &Painter, first: Pos2, desk: &mut Desk) {
    let beat = desk.pacing.now().as_millis() as u64 / THINKING_BEAT_MILLIS;
    desk.pacing.has_reached(Duration::from_millis((beat + 1) * THINKING_BEAT_MILLIS));
    for dot in 0..3 {
        painter.circle_filled(first + vec2(7.0 * dot as f32, 0.0), 2.2, if beat % 3 == dot { GOLD } else { DISABLED });
    }
}

/// The ply on show, or while pieces are on their way there, the one that they set out from.
fn landed_ply(ui: &Ui, desk: &Desk) -> usize {
    let (shown, is_settled) = (desk.rules.shown_ply(), desk.pacing.settled_since().is_some());
    ui.data_mut(|data| {
        let landed: &mut usize = data.get_temp_mut_or_default(Id::new("landed ply"));
        *landed = if is_settled { shown } else { shown.min(*landed) };
        *landed
    })
}

/// A capture counts from the moment of contact.
fn captured_by(ui: &Ui, desk: &Desk, side: Side) -> Vec<Piece> {
    let (start, now) = (&desk.rules.arbiter().positions()[0], &desk.rules.arbiter().positions()[landed_ply(ui, desk)]);
    let lost = |kind| {
        std::iter::repeat_n(Piece::new(!side, kind), start.find(!side, kind).len() - now.find(!side, kind).len())
    };
    GREATEST_FIRST.into_iter().flat_map(lost).collect()
}

/// Like pieces overlap, and all close up if the line is too short.
fn paint_captures(painter: &Painter, line: Rect, desk: &Desk, captures: &[Piece]) {
    let steps: Vec<f32> =
        captures.windows(2).map(|pair| if pair[0] == pair[1] { 5.0 } else { CAPTURE_SIZE + 2.0 }).collect();
    let squeeze = ((line.width() - CAPTURE_SIZE) / steps.iter().sum::<f32>()).min(1.0);
    let mut centre = line.left_center() + vec2(CAPTURE_SIZE / 2.0, 0.0);
    for (&piece, step) in captures.iter().zip(steps.into_iter().chain([0.0])) {
        desk.disc(piece).paint(painter, centre, CAPTURE_SIZE);
        centre.x += step * squeeze;
    }
}
