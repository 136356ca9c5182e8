//! The moves that the library's games play in the position on the board, and how those games ended.

use bevy_egui::egui::{Align2, Color32, Id, Painter, Rect, ScrollArea, Ui, vec2};
use xiangqi_library::{Continuation, Query};
use xiangqi_rules::Side;

use super::take_bottom;
use crate::{
    game::{MoveRequest, Screen},
    ui::{
        Desk,
        pages::Page,
        theme::{ACCENT, DISABLED, IVORY, MUTED, RED_TEXT, TEXT, lacquer, plain},
        widgets::{Button, fitted, paragraph, region, row, tile, write},
    },
};

pub(super) fn show(ui: &mut Ui, mut area: Rect, desk: &mut Desk) {
    let position = *desk.rules.position();
    let about = Some((position.key(), desk.catalogue.edition()));
    let continuations = ui.data_mut(|data| {
        let (known_for, known): &mut (Option<(u64, u64)>, Vec<Continuation>) =
            data.get_temp_mut_or_default(Id::new("explorer"));
        if std::mem::replace(known_for, about) != about {
            *known = desk.catalogue.continuations(&position);
        }
        known.clone()
    });
    if continuations.is_empty() {
        return paragraph(
            &mut region(ui, "explorer", area.shrink(12.0)),
            desk.words.get("study-explorer-empty"),
            plain(13.5),
            MUTED,
        );
    }
    if Button::answer(desk.words.get("study-explorer-games")).show(ui, take_bottom(&mut area, 34.0)) {
        desk.catalogue.query = Some(Query { position: Some(*position), ..Query::default() });
        desk.go_to(Screen::Menu, Page::Library);
    }
    ScrollArea::vertical().auto_shrink(false).show(&mut region(ui, "explorer", area), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for Continuation { mv, games, results } in continuations {
            let line = row(ui, 32.0);
            desk.send
                .mv
                .write_batch(tile(ui, line, ui.id().with(mv), false).then(|| MoveRequest::by_person(mv, &desk.rules)));
            let (painter, colour) = (ui.painter(), if position.turn() == Side::Red { RED_TEXT } else { TEXT });
            let written = desk.words.written(desk.settings.notation, &position, mv);
            write(
                painter,
                line.left_center() + vec2(10.0, 0.0),
                Align2::LEFT_CENTER,
                fitted(painter, &written, plain(14.5), colour, 66.0),
            );
            write(
                painter,
                line.left_center() + vec2(122.0, 0.0),
                Align2::RIGHT_CENTER,
                fitted(painter, &games.to_string(), plain(13.0), MUTED, 44.0),
            );
            paint_results(painter, line.shrink(7.0).with_min_x(line.left() + 130.0), results);
        }
    });
}

/// Red's wins, the draws and Black's wins, each with its percentage where there is room.
fn paint_results(painter: &Painter, bar: Rect, results: [u32; 3]) {
    const COLOURS: [Color32; 3] = [ACCENT, DISABLED, lacquer(Side::Black)];
    let (total, mut left) = (results.iter().sum::<u32>() as f32, bar.left());
    for (count, colour) in results.into_iter().zip(COLOURS).filter(|&(count, _)| count > 0) {
        let part = Rect::from_x_y_ranges(left..=left + bar.width() * count as f32 / total, bar.y_range());
        painter.rect_filled(part, 2.0, colour);
        if part.width() > 30.0 {
            painter.text(
                part.center(),
                Align2::CENTER_CENTER,
                format!("{:.0}%", 100.0 * count as f32 / total),
                plain(11.0),
                IVORY,
            );
        }
        left = part.right();
    }
}
