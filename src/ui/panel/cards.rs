//! The place of a question or a result, at the foot of the move list. A card never covers the board.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res},
};
use bevy_egui::egui::{ScrollArea, Ui};

use super::space::Panel;
use crate::{
    board::{CallOut, CurrentCallOut},
    play::Rules,
    ui::{
        theme::GOLD,
        widgets::{card, region, take_bottom},
    },
};

pub(super) const BUTTON_HEIGHT: f32 = 36.0;
/// The space between a card's parts.
pub(super) const GAP: f32 = 8.0;
const MARGINS: f32 = 28.0;

#[derive(SystemParam)]
pub(super) struct Card<'w, 's> {
    panel: Panel<'w>,
    rules: Res<'w, Rules>,
    call_out: Res<'w, CurrentCallOut>,
    /// The revision of the game for which the card last showed.
    shown_for: Local<'s, Option<u64>>,
    /// A card is laid out from its top, so it takes a pass to learn where that is.
    height: Local<'s, f32>,
}

impl Card<'_, '_> {
    /// A card waits for the last move to land, but does not blink away while the game is looked through.
    /// `contents` is told how much height it may use.
    pub(super) fn show(&mut self, has_landed: bool, contents: impl FnOnce(&mut Ui, f32)) {
        let revision = Some(self.rules.revision());
        if (!has_landed && *self.shown_for != revision) || self.call_out.get().is_some_and(CallOut::ends_the_game) {
            return;
        }
        *self.shown_for = revision;
        let free = *self.panel.contents();
        let mut place = region(&mut self.panel.ui("card"), "card", free.with_min_y(free.bottom() - *self.height));
        let height = card(&mut place, GOLD, |ui| contents(ui, free.height() - MARGINS)).height();
        if (height - *self.height).abs() > 0.5 {
            *self.height = height;
            place.ctx().request_discard("a card has changed its height");
        }
        take_bottom(self.panel.contents(), height);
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
