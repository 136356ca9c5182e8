//! Controls that choose a value.

use bevy_egui::egui::{
    Align, Align2, Color32, Id, Key, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, accesskit::Action, pos2,
    remap_clamp, vec2,
};

use super::{
    areas::{columns, row},
    control::{Control, focus_ring},
    fingers::control_height,
    icons::Icon,
    text::{fitted, label, name_in, paragraph, write},
};
use crate::ui::theme::{ACCENT, CORNER, DISABLED, GOLD, HOVERED, MUTED, RAISED, TEXT, bold, plain};

/// Shows options side by side in one pill.
pub(in crate::ui) fn segmented<T: Copy + PartialEq>(
    ui: &Ui,
    area: Rect,
    id: Id,
    value: &mut T,
    options: &[(T, String)],
) {
    let (painter, corner) = (ui.painter(), area.height() / 2.0);
    painter.rect_filled(area, corner, RAISED);
    for (number, (cell, (option, name))) in columns(area.shrink(3.0), options.len(), 0.0).zip(options).enumerate() {
        let (response, glow) = Control::option(name, value == option).clickable(ui, cell, id.with(number));
        if response.clicked() {
            *value = *option;
        }
        let is_chosen = value == option;
        painter.rect_filled(cell, corner, if is_chosen { ACCENT } else { HOVERED.gamma_multiply(glow) });
        focus_ring(ui, &response, corner);
        let colour = if is_chosen { TEXT } else { MUTED.lerp_to_gamma(TEXT, glow) };
        write(
            painter,
            cell.center(),
            Align2::CENTER_CENTER,
            name_in(painter, name, bold(13.0), colour, cell.size() - vec2(8.0, 0.0), Align::Center),
        );
    }
}

/// Shows a row of options under a title.
pub(in crate::ui) fn choice_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: String,
    value: &mut T,
    options: &[(T, String)],
) {
    let id = ui.id().with(&title);
    ui.add_space(2.0);
    paragraph(ui, title, plain(13.0), MUTED);
    ui.add_space(-3.0);
    let area = row(ui, 36.0);
    segmented(ui, area, id, value, options);
    ui.add_space(2.0);
}

/// Draws the background of a control that is shown as a picture. Returns whether it was clicked.
pub(in crate::ui) fn tile(ui: &Ui, area: Rect, id: Id, control: Control) -> bool {
    let (response, glow) = control.clickable(ui, area, id);
    let (fill, outline) =
        if control.is_chosen() { (HOVERED, GOLD) } else { (RAISED.lerp_to_gamma(HOVERED, glow), Color32::TRANSPARENT) };
    ui.painter().rect(area, CORNER, fill, Stroke::new(1.5, outline), StrokeKind::Inside);
    focus_ring(ui, &response, CORNER);
    response.clicked()
}

/// The slider goes from 0 to 100 in tens, under its title.
pub(in crate::ui) fn slider(ui: &mut Ui, title: String, percent: &mut u8) {
    paragraph(ui, &title, plain(13.0), MUTED);
    let (area, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), control_height(ui, 24.0)), Sense::click_and_drag());
    let track = area.shrink2(vec2(10.0, area.height() / 2.0 - 2.5));
    if let Some(pointer) = response.interact_pointer_pos() {
        *percent = remap_clamp(pointer.x, track.x_range(), 0.0..=10.0).round() as u8 * 10;
    }
    let has_focus = response.has_focus();
    let is_asked_for = |key: Key, action: Action| {
        ui.input(|input| {
            (has_focus && input.key_pressed(key)) || input.has_accesskit_action_request(response.id, action)
        })
    };
    if is_asked_for(Key::ArrowLeft, Action::Decrement) {
        *percent = percent.saturating_sub(10);
    }
    if is_asked_for(Key::ArrowRight, Action::Increment) {
        *percent = percent.saturating_add(10).min(100);
    }
    response.widget_info(|| WidgetInfo::slider(true, f64::from(*percent), &title));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(100.0);
        node.add_action(Action::Decrement);
        node.add_action(Action::Increment);
    });
    let knob = pos2(remap_clamp(f32::from(*percent), 0.0..=100.0, track.x_range()), track.center().y);
    ui.painter().rect_filled(track, 3.0, HOVERED);
    ui.painter().rect_filled(track.with_max_x(knob.x), 3.0, ACCENT);
    ui.painter().circle_filled(knob, if response.hovered() || response.dragged() { 9.5 } else { 8.0 }, TEXT);
    focus_ring(ui, &response, CORNER);
}

/// Shows options as a grid of small tiles.
pub(in crate::ui) fn chips<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: &[(T, String)],
    per_row: usize,
) {
    for (line, options) in options.chunks(per_row).enumerate() {
        ui.add_space(-2.0);
        for (place, (area, (option, text))) in columns(row(ui, 34.0), per_row, 6.0).zip(options).enumerate() {
            if tile(ui, area, ui.id().with((name, line, place)), Control::option(text, value == option)) {
                *value = *option;
            }
            let text =
                fitted(ui.painter(), text, plain(13.0), if value == option { GOLD } else { TEXT }, area.width() - 8.0);
            write(ui.painter(), area.center(), Align2::CENTER_CENTER, text);
        }
    }
}

/// Shows a value between two arrows, and returns the neighbouring step if one was clicked.
/// `names` are those of the arrow that lessens the value and of the one that raises it.
pub(in crate::ui) fn stepper(
    ui: &Ui,
    area: Rect,
    id: Id,
    value: u64,
    steps: &[u64],
    text: &str,
    names: [String; 2],
) -> Option<u64> {
    ui.painter().rect_filled(area, CORNER, RAISED);
    label(ui, area.center(), Align2::CENTER_CENTER, fitted(ui.painter(), text, bold(13.5), TEXT, area.width() - 76.0));
    let less = (Icon::Previous, area.with_max_x(area.left() + 40.0), steps.iter().rfind(|&&step| step < value));
    let more = (Icon::Next, area.with_min_x(area.right() - 40.0), steps.iter().find(|&&step| step > value));
    let mut chosen = None;
    for ((icon, end, step), name) in [less, more].into_iter().zip(names) {
        let (response, glow) = Control::button(&name).enabled(step.is_some()).clickable(ui, end, id.with(icon as u8));
        ui.painter().rect_filled(end, CORNER, HOVERED.gamma_multiply(glow));
        focus_ring(ui, &response, CORNER);
        icon.paint(ui.painter(), end.center(), 16.0, if step.is_some() { TEXT } else { DISABLED });
        if response.clicked() {
            chosen = step.copied();
        }
    }
    chosen
}

pub(in crate::ui) fn switch(ui: &mut Ui, name: String, is_on: &mut bool) {
    let (area, id) = (row(ui, 28.0), ui.id().with(&name));
    let (response, glow) = Control::switch(&name, *is_on).clickable(ui, area, id);
    *is_on ^= response.clicked();
    let (painter, track) = (ui.painter(), Align2::RIGHT_CENTER.align_size_within_rect(vec2(42.0, 24.0), area));
    let thrown = ui.ctx().animate_bool_with_time(id.with("knob"), *is_on, 0.1);
    write(
        painter,
        area.left_center(),
        Align2::LEFT_CENTER,
        fitted(painter, &name, plain(14.0), TEXT, area.width() - 52.0),
    );
    painter.rect_filled(track, 12.0, HOVERED.lerp_to_gamma(ACCENT, thrown));
    painter.circle_filled(
        track.left_center() + vec2(12.0 + 18.0 * thrown, 0.0),
        8.5,
        MUTED.lerp_to_gamma(TEXT, thrown.max(glow)),
    );
    focus_ring(ui, &response, 6.0);
}
