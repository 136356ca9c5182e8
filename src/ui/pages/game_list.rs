//! A list of any number of games. Only those in view are read, and only when they come into it.

use std::{collections::HashMap, hash::Hash, ops::Range};

use bevy_egui::egui::{Align2, Id, Rect, ScrollArea, Ui, style::ScrollStyle, vec2};
use xiangqi_record::GameResult;
use xiangqi_rules::Side;

use crate::ui::{
    description::{Description, score},
    hotkeys,
    theme::{ACCENT, GOLD, MUTED, RED_TEXT, TEXT, bold, plain},
    widgets::{card, fitted, paragraph, row, tile, write},
};

const ROW_HEIGHT: f32 = 52.0;

/// `contents` changes whenever the games do. `each` draws a row.
pub(super) fn show<T: Clone + Send + Sync + 'static>(
    ui: &mut Ui,
    count: usize,
    contents: impl Hash + std::fmt::Debug,
    read: impl Fn(usize) -> Option<T>,
    mut each: impl FnMut(&mut Ui, Rect, usize, &T),
) {
    let (contents, memory) = (Id::new(contents), ui.id().with("rows"));
    let remembered: Option<(Id, HashMap<usize, Option<T>>)> =
        ui.data_mut(|data| data.remove_temp::<Option<_>>(memory)).flatten();
    let mut known = remembered.filter(|rows| rows.0 == contents).unwrap_or((contents, HashMap::new())).1;
    ui.spacing_mut().item_spacing.y = 4.0;
    // A bar that can be taken hold of, since the list may be very long.
    ui.spacing_mut().scroll =
        ScrollStyle { bar_width: 10.0, handle_min_length: 36.0, foreground_color: true, ..ScrollStyle::solid() };
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, count, |ui, visible: Range<usize>| {
        hotkeys::scroll(ui);
        known.retain(|place, _| visible.contains(place));
        for place in visible {
            let area = row(ui, ROW_HEIGHT);
            known.entry(place).or_insert_with(|| read(place)).iter().for_each(|game| each(ui, area, place, game));
        }
    });
    ui.data_mut(|data| data.insert_temp(memory, Some((contents, known))));
}

/// Returns whether it was clicked.
pub(super) fn entry(ui: &Ui, area: Rect, place: usize, game: &Description, label: Option<&str>) -> bool {
    let (is_clicked, painter, text) =
        (tile(ui, area, ui.id().with(place), false), ui.painter(), area.shrink2(vec2(14.0, 0.0)));
    let colour = if game.result == GameResult::Win(Side::Red) { RED_TEXT } else { TEXT };
    painter.text(text.left_center() + vec2(18.0, 0.0), Align2::CENTER_CENTER, score(game.result), bold(14.0), colour);
    let (left, width) = (text.left_center() + vec2(52.0, 0.0), text.width() - 52.0 - 130.0);
    write(
        painter,
        left - vec2(0.0, 10.0),
        Align2::LEFT_CENTER,
        fitted(painter, &game.heading, bold(15.0), TEXT, width),
    );
    write(
        painter,
        left + vec2(0.0, 11.0),
        Align2::LEFT_CENTER,
        fitted(
            painter,
            &[&game.details[..], std::slice::from_ref(&game.length)].concat().join(" · "),
            plain(13.0),
            MUTED,
            width,
        ),
    );
    write(
        painter,
        text.right_center() - vec2(0.0, 10.0),
        Align2::RIGHT_CENTER,
        fitted(painter, &game.date, plain(13.0), MUTED, 120.0),
    );
    write(
        painter,
        text.right_center() + vec2(0.0, 11.0),
        Align2::RIGHT_CENTER,
        fitted(painter, label.unwrap_or_default(), plain(13.0), GOLD, 120.0),
    );
    is_clicked
}

/// What went wrong in reading, in a box that scrolls.
pub(super) fn flaws(ui: &mut Ui, heading: String, flaws: impl Iterator<Item = String>) {
    card(ui, ACCENT, |ui| {
        paragraph(ui, heading, bold(13.5), TEXT);
        ScrollArea::vertical()
            .id_salt("flaws")
            .max_height(60.0)
            .min_scrolled_height(60.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                paragraph(ui, flaws.collect::<Vec<_>>().join("\n"), plain(13.0), MUTED);
            });
    });
}
