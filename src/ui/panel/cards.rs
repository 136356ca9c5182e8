//! The place of a question or a result, at the foot of the move list. A card never covers the board.

use bevy::{ecs::system::SystemParam, prelude::Local};
use bevy_egui::egui::{ScrollArea, Ui};

use super::space::Panel;
use crate::ui::{
    layout::Layout,
    theme::GOLD,
    widgets::{answers, card, control_height, region, row, take_bottom},
};

/// The space between a card's parts.
pub(super) const GAP: f32 = 6.0;
const MARGINS: f32 = 28.0;

pub(super) fn button_height(ui: &Ui) -> f32 {
    control_height(ui, 36.0)
}

#[derive(SystemParam)]
pub(super) struct Card<'w, 's> {
    pub(super) panel: Panel<'w>,
    /// A card is laid out from its top, so it takes a pass to learn where that is.
    height: Local<'s, f32>,
}

impl Card<'_, '_> {
    /// `contents` is told how much height it may use.
    pub(super) fn show(&mut self, contents: impl FnOnce(&mut Ui, f32)) {
        let free = *self.panel.contents();
        let mut place = region(&mut self.panel.ui("card"), "card", free.with_min_y(free.bottom() - *self.height));
        place.spacing_mut().item_spacing.y = GAP;
        let height = card(&mut place, GOLD, |ui| contents(ui, free.height() - MARGINS)).height();
        if (height - *self.height).abs() > 0.5 {
            *self.height = height;
            place.ctx().request_discard("a card has changed its height");
        }
        take_bottom(self.panel.contents(), height);
    }
}

/// The answers at the foot of a result. The first row has the primary one.
pub(super) struct Answers<T>(Vec<Vec<(String, T)>>);

impl<T> Answers<T> {
    /// A low window has the width for one long row, and not the height for two.
    pub(super) fn new(layout: Layout, rows: [Vec<(String, T)>; 2]) -> Answers<T> {
        Answers(if layout.is_low() { vec![rows.into_iter().flatten().collect()] } else { rows.into() })
    }

    pub(super) fn height(&self, ui: &Ui) -> f32 {
        self.0.len() as f32 * (button_height(ui) + GAP)
    }

    pub(super) fn show(self, ui: &mut Ui) -> Option<T> {
        let mut chosen = None;
        for (line, choices) in self.0.into_iter().enumerate() {
            let area = row(ui, button_height(ui));
            chosen = answers(ui, area, choices, line == 0).or(chosen);
        }
        chosen
    }
}

/// The area is as tall as its contents, up to a limit that does not depend on where the card was put in the last pass.
pub(super) fn scrolling(ui: &mut Ui, tallest: f32, contents: impl FnOnce(&mut Ui)) {
    let tallest = tallest.max(0.0);
    ScrollArea::vertical()
        .auto_shrink([false, true])
        .min_scrolled_height(tallest)
        .max_height(tallest)
        .show(ui, contents);
}
