//! A list of any number of games. Only those in view are read, and only when they come into it.

use std::{collections::HashMap, ops::Range};

use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, style::ScrollStyle, vec2};
use xiangqi_record::GameResult;
use xiangqi_rules::Side;

use crate::ui::{
    phrases::description::Description,
    theme::{ACCENT, GOLD, MUTED, RED_TEXT, TEXT, bold, plain},
    widgets::{Control, card, fitted, paragraph, row, scroll_by_keys, tile, two_lines, write},
};

pub(super) const ROW_HEIGHT: f32 = 52.0;
/// In a list that is narrower than this, a game's details get a second line.
const NARROW: f32 = 480.0;
const SECOND_LINE: f32 = 16.0;

/// Remembers what has been read for the rows in view.
pub(super) struct GameList<T>(HashMap<usize, T>);

impl<T> Default for GameList<T> {
    fn default() -> GameList<T> {
        GameList(HashMap::new())
    }
}

impl<T> GameList<T> {
    pub(super) fn forget(&mut self) {
        self.0.clear();
    }

    /// A row stays empty until `read` has something for it. Returns the rows in view.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        count: usize,
        row_height: f32,
        read: impl Fn(usize) -> Option<T>,
        mut show_row: impl FnMut(&mut Ui, Rect, usize, &T),
    ) -> Range<usize> {
        ui.spacing_mut().item_spacing.y = 4.0;
        // The list may be very long, so its bar is one that can be taken hold of.
        ui.spacing_mut().scroll =
            ScrollStyle { bar_width: 10.0, handle_min_length: 36.0, foreground_color: true, ..ScrollStyle::solid() };
        let rows = |ui: &mut Ui, visible: Range<usize>| {
            scroll_by_keys(ui);
            self.0.retain(|place, _| visible.contains(place));
            for place in visible.clone() {
                let area = row(ui, row_height);
                if let Some(game) = self.0.remove(&place).or_else(|| read(place)) {
                    show_row(ui, area, place, &game);
                    self.0.insert(place, game);
                }
            }
            visible
        };
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, row_height, count, rows).inner
    }
}

pub(super) fn entry_height(list: &Ui) -> f32 {
    ROW_HEIGHT + if list.available_width() < NARROW { SECOND_LINE } else { 0.0 }
}

/// Returns whether it was clicked.
pub(super) fn entry(ui: &Ui, area: Rect, place: usize, game: &Description, remark: Option<&str>) -> bool {
    let details_with = |length: String| [&game.details[..], &[length]].concat().join(" · ");
    let name = [game.heading.as_str(), &game.score, &details_with(game.length.clone()), &game.date].join(", ");
    // A line must not end between a number and its unit.
    let details = details_with(game.length.replace(' ', "\u{a0}"));
    let is_clicked = tile(ui, area, ui.id().with(place), Control::button(&name));

    let (painter, text) = (ui.painter(), area.shrink2(vec2(14.0, 0.0)));
    let colour = if game.result == GameResult::Win(Side::Red) { RED_TEXT } else { TEXT };
    painter.text(text.left_center() + vec2(18.0, 0.0), Align2::CENTER_CENTER, &game.score, bold(14.0), colour);
    let column = text.with_min_x(text.left() + 52.0);
    let [date, remark] = [(game.date.as_str(), MUTED), (remark.unwrap_or_default(), GOLD)]
        .map(|(aside, colour)| fitted(painter, aside, plain(13.0), colour, 120.0));
    let [heading_width, details_width] = [&date, &remark].map(|aside| column.width() - aside.size().x - 8.0);
    let heading = fitted(painter, &game.heading, bold(15.0), TEXT, heading_width);
    let lay_out = if area.height() > ROW_HEIGHT { two_lines } else { fitted };
    let details = lay_out(painter, &details, plain(13.0), MUTED, details_width);
    let up = if details.rows.len() > 1 { SECOND_LINE / 2.0 } else { 0.0 };
    write(painter, column.left_center() - vec2(0.0, 10.0 + up), Align2::LEFT_CENTER, heading);
    write(painter, column.right_center() - vec2(0.0, 10.0 + up), Align2::RIGHT_CENTER, date);
    write(painter, column.left_center() + vec2(0.0, 11.0), Align2::LEFT_CENTER, details);
    write(painter, column.right_center() + vec2(0.0, 11.0 - up), Align2::RIGHT_CENTER, remark);
    is_clicked
}

/// Shows what went wrong in reading, in a box that scrolls.
pub(super) fn flaws(ui: &mut Ui, heading: String, flaws: impl Iterator<Item = String>) {
    card(ui, ACCENT, |ui| {
        paragraph(ui, heading, bold(13.5), TEXT);
        let scrolling = ScrollArea::vertical().id_salt("flaws").max_height(60.0).min_scrolled_height(60.0);
        scrolling
            .auto_shrink([false, true])
            .show(ui, |ui| paragraph(ui, flaws.collect::<Vec<_>>().join("\n"), plain(13.0), MUTED));
    });
}
