//! Scrolling from the keyboard.

use bevy_egui::egui::{Key, Ui, vec2};

const LINE: f32 = 60.0;

/// This is called inside a scrolling area. While a control has the focus, the arrows are for moving that.
pub(in crate::ui) fn scroll_by_keys(ui: &Ui) {
    let page = 0.85 * ui.clip_rect().height();
    let line = if ui.memory(|memory| memory.focused().is_some()) { 0.0 } else { LINE };
    let keys = [(Key::PageUp, page), (Key::PageDown, -page), (Key::ArrowUp, line), (Key::ArrowDown, -line)];
    let distance: f32 =
        keys.into_iter().map(|(key, distance)| distance * ui.input(|input| input.num_presses(key)) as f32).sum();
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
