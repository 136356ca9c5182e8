//! A player's time, at the right of their plate.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Ui, accesskit::Role, vec2};
use xiangqi_record::Timing;
use xiangqi_words::Words;

use crate::{
    play::{LAST_SECONDS, Reading},
    ui::{
        theme::{ACCENT, GROUND, MUTED, RED_TEXT, TEXT, bold, plain},
        widgets::{describe, write},
    },
};

/// Returns the left edge of what it drew.
pub(super) fn paint(ui: &Ui, row: Rect, words: &Words, reading: Reading, is_to_move: bool) -> f32 {
    let painter = ui.painter();
    let Reading { control, total, this_move } = reading;
    // The time for this move shows beside the total, and takes its place once the total is spent.
    let (large, small) = match control.timing {
        Timing::Countdown if total.is_zero() => (this_move, Some(words.get("clock-counting-down"))),
        Timing::Countdown => (total, Some(words.with("clock-then", [("time", figures(control.per_move).into())]))),
        Timing::MoveLimit => (total, Some(words.with("clock-this-move", [("time", figures(this_move).into())]))),
        _ => (total, None),
    };
    let (ground, ink) = match (is_to_move, reading.is_low()) {
        (true, true) => (ACCENT, TEXT),
        (true, false) => (TEXT, GROUND),
        (false, true) => (GROUND, RED_TEXT),
        (false, false) => (GROUND, MUTED),
    };
    let size = if small.is_some() || large.as_secs() >= 3600 { 18.0 } else { 22.0 };
    let small = small.map(|text| painter.layout_no_wrap(text, plain(11.0), ink));
    // The box is as wide as the clock's longest reading, so that it keeps its size as the clock runs.
    let figures_width = width_of(&figures(control.total.max(large)), size).max(width_of("0:00", size));
    let width = figures_width.max(small.as_ref().map_or(0.0, |small| small.size().x)) + 18.0;
    let area =
        Align2::RIGHT_CENTER.anchor_size(row.right_center(), vec2(width.round(), (row.height() - 10.0).min(42.0)));
    painter.rect_filled(area, 9.0, ground);
    let text = figures(large);
    let right = area.center() + vec2(width_of(&text, size) / 2.0, if small.is_some() { -7.0 } else { 0.0 });
    steady_figures(painter, right, &text, bold(size), ink);
    if let Some(small) = small {
        write(painter, area.center() + vec2(0.0, 11.0), Align2::CENTER_CENTER, small);
    }
    describe(ui, area, ui.id().with(("clock", row.top() as i32)), Role::Timer, |node| node.set_label(text));
    area.left()
}

/// The time is rounded up, so that a clock shows nothing only when its flag has fallen.
fn figures(time: Duration) -> String {
    let (tenths, seconds) = (time.as_millis().div_ceil(100), time.as_millis().div_ceil(1000));
    match seconds {
        _ if time < LAST_SECONDS => format!("{}.{}", tenths / 10, tenths % 10),
        3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        _ => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

/// Each digit has a cell of one width, so that the clock does not jiggle as it runs.
fn cell_width(figure: char, size: f32) -> f32 {
    size * if figure.is_ascii_digit() { 0.63 } else { 0.3 }
}

fn width_of(text: &str, size: f32) -> f32 {
    text.chars().map(|figure| cell_width(figure, size)).sum()
}

fn steady_figures(painter: &Painter, mut right: Pos2, text: &str, font: FontId, colour: Color32) {
    for figure in text.chars().rev() {
        let width = cell_width(figure, font.size);
        painter.text(right - vec2(width / 2.0, 0.0), Align2::CENTER_CENTER, figure, font.clone(), colour);
        right.x -= width;
    }
}
