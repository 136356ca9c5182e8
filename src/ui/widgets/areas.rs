//! Ways to divide an area.

use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::fingers::control_height;

const GAP: f32 = 8.0;
/// A lower row has only a line of text.
const LOWEST_CONTROL: f32 = 28.0;

/// Takes a whole row of this height, or on a phone of that of a finger if it could hold a control.
pub(in crate::ui) fn row(ui: &mut Ui, height: f32) -> Rect {
    let height = if height >= LOWEST_CONTROL { control_height(ui, height) } else { height };
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Divides an area into equal columns.
pub(in crate::ui) fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (area.width() + gap) / count as f32;
    (0..count).map(move |column| {
        Rect::from_min_size(area.min + vec2(width * column as f32, 0.0), vec2(width - gap, area.height()))
    })
}

/// Takes as many rows as hold so many cells of at least this width. A cell's height may depend on its width.
pub(in crate::ui) fn grid(ui: &mut Ui, count: usize, narrowest: f32, height: impl Fn(f32) -> f32) -> Vec<Rect> {
    let in_a_row = (((ui.available_width() + GAP) / (narrowest + GAP)) as usize).clamp(1, count.max(1));
    let height = height((ui.available_width() + GAP) / in_a_row as f32 - GAP);
    (0..count.div_ceil(in_a_row)).flat_map(|_| columns(row(ui, height), in_a_row, GAP)).take(count).collect()
}

/// A place to lay things out from the top down.
pub(in crate::ui) fn region(ui: &mut Ui, name: &str, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(area).layout(Layout::top_down(Align::Min)))
}

pub(in crate::ui) fn take_top(free: &mut Rect, height: f32) -> Rect {
    let taken = free.with_max_y(free.top() + height);
    free.min.y = (taken.bottom() + GAP).min(free.bottom());
    taken
}

pub(in crate::ui) fn take_bottom(free: &mut Rect, height: f32) -> Rect {
    let taken = free.with_min_y(free.bottom() - height);
    free.max.y = (taken.top() - GAP).max(free.top());
    taken
}
