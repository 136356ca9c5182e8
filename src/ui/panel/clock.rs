//! A player's time, at the right of their plate.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Ui, accesskit::Role, vec2};
use xiangqi_record::Timing;
use xiangqi_words::Words;

use crate::{
    play::{LAST_SECONDS, Reading},
    ui::{
        theme::{MUTED, RED_TEXT, TEXT, bold, plain},
        widgets::describe,
    },
};

/// Returns the left edge of what it drew.
pub(super) fn paint(ui: &Ui, plate: Rect, words: &Words, reading: Reading, is_to_move: bool) -> f32 {
    let painter = ui.painter();
    let Reading { control, total, this_move } = reading;
    // The time for this move shows beside the total, and takes its place once the total is spent.
    let (large, small) = match control.timing {
        Timing::Countdown if total.is_zero() => (this_move, Some(words.get("clock-counting-down"))),
        Timing::Countdown => (total, Some(words.with("clock-then", [("time", figures(control.per_move).into())]))),
        Timing::MoveLimit => (total, Some(words.with("clock-this-move", [("time", figures(this_move).into())]))),
        _ => (total, None),
    };
    let colour = |is_urgent: bool, usual: Color32| if is_urgent { RED_TEXT } else { usual };
    let right = plate.right_center() - vec2(13.0, if small.is_some() { 8.0 } else { 0.0 });
    let size = if plate.width() < 280.0 || large.as_secs() >= 3600 { 21.0 } else { 25.0 };
    let left = steady_figures(
        painter,
        right,
        &figures(large),
        bold(size),
        colour(reading.is_low(), if is_to_move { TEXT } else { MUTED }),
    );
    describe(ui, plate.with_min_x(left), ui.id().with(("clock", plate.top() as i32)), Role::Timer, |node| {
        node.set_label(figures(large))
    });
    let paint_small = |text| {
        painter.text(
            right + vec2(0.0, 21.0),
            Align2::RIGHT_CENTER,
            text,
            plain(12.0),
            colour(this_move < LAST_SECONDS, MUTED),
        )
    };
    small.map_or(left, |text| left.min(paint_small(text).left()))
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
fn steady_figures(painter: &Painter, mut right: Pos2, text: &str, font: FontId, colour: Color32) -> f32 {
    for figure in text.chars().rev() {
        let width = font.size * if figure.is_ascii_digit() { 0.63 } else { 0.3 };
        painter.text(right - vec2(width / 2.0, 0.0), Align2::CENTER_CENTER, figure, font.clone(), colour);
        right.x -= width;
    }
    right.x
}
