//! The foot of a page that starts a game: which game it is, its options in one line, which opens them, and the button.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align, Align2, Frame, Margin, Rect, Ui, vec2};
use xiangqi_rules::Variant;
use xiangqi_words::Words;

use crate::ui::{
    navigation::{Navigate, Page},
    theme::{MUTED, TEXT, plain},
    widgets::{Button, Control, Icon, name_in, segmented, tile, write},
};

const VARIANT_HEIGHT: f32 = 44.0;
const SUMMARY_HEIGHT: f32 = 44.0;
const BUTTON_HEIGHT: f32 = 50.0;
pub(super) const HEIGHT: f32 = VARIANT_HEIGHT + 6.0 + SUMMARY_HEIGHT + 8.0 + BUTTON_HEIGHT;

/// The summary comes with the page of its options. Returns whether the game is to start.
pub(super) fn show(
    ui: &Ui,
    area: Rect,
    words: &Words,
    variant: &mut Variant,
    (summary, options): (String, Page),
    button: String,
    commands: &mut Commands,
) -> bool {
    let variants = Variant::ALL.map(|variant| (variant, words.get(&format!("variant-{variant}"))));
    segmented(ui, area.with_max_y(area.top() + VARIANT_HEIGHT), ui.id().with("variant"), variant, &variants);
    let top = area.top() + VARIANT_HEIGHT + 6.0;
    let (line, id) = (area.with_min_y(top).with_max_y(top + SUMMARY_HEIGHT), ui.id().with("summary"));
    if tile(ui, line, id, Control::button(&words.get("page-options"))) {
        commands.write_message(Navigate::Open(options));
    }
    ui.ctx().accesskit_node_builder(id, |node| node.set_description(summary.as_str()));
    let painter = ui.painter();
    Icon::Options.paint(painter, line.left_center() + vec2(22.0, 0.0), 20.0, MUTED);
    Icon::Next.paint(painter, line.right_center() - vec2(20.0, 0.0), 20.0, MUTED);
    let summary = name_in(painter, &summary, plain(14.5), TEXT, line.size() - vec2(80.0, 0.0), Align::Min);
    write(painter, line.left_center() + vec2(44.0, 0.0), Align2::LEFT_CENTER, summary);
    let below = Rect::from_min_size(area.min + vec2(0.0, HEIGHT - BUTTON_HEIGHT), vec2(area.width(), BUTTON_HEIGHT));
    Button::answer(button).primary(true).show(ui, below)
}

/// Keeps the contents clear of the window's edges, under a picture that reaches them.
pub(super) fn inset(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().inner_margin(Margin::symmetric(12, 0)).show(ui, contents);
}
