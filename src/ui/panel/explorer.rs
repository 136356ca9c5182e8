//! The moves that the library's games play in the position on the board, and how those games ended.

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Align2, Color32, Painter, Rect, ScrollArea, Ui, vec2};
use xiangqi_library::{Continuation, Query};
use xiangqi_rules::{Position, Side};

use super::space::Panel;
use crate::{
    play::{MoveRequest, Rules},
    storage::{Catalogue, Explorer},
    ui::{
        navigation::{Navigate, Page},
        theme::{ACCENT, DISABLED, IVORY, MUTED, RED_TEXT, TEXT, lacquer, plain},
        vocabulary::Vocabulary,
        widgets::{Button, Control, fitted, paragraph, region, row, take_bottom, tile, write},
    },
};

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    mut explorer: ResMut<Explorer>,
    mut catalogue: ResMut<Catalogue>,
    mut commands: Commands,
) {
    let (ui, position) = (&mut panel.take_contents("explorer"), rules.position());
    let mut area = ui.max_rect();
    let Some(continuations) = explorer.continuations(position) else { return };
    if continuations.is_empty() {
        return paragraph(
            &mut region(ui, "empty", area.shrink(12.0)),
            words.get("study-explorer-empty"),
            plain(13.5),
            MUTED,
        );
    }
    if Button::answer(words.get("study-explorer-games")).show(ui, take_bottom(&mut area, 34.0)) {
        catalogue.query = Some(Query { position: Some(**position), ..Query::default() });
        commands.write_message(Navigate::ToMenu(Page::Library));
    }
    ScrollArea::vertical().auto_shrink(false).show(&mut region(ui, "list", area), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for continuation in continuations {
            if show_continuation(ui, &words, position, continuation) {
                commands.write_message(MoveRequest::by_person(continuation.mv, &rules));
            }
        }
    });
}

/// Returns whether it was clicked.
fn show_continuation(
    ui: &mut Ui,
    words: &Vocabulary,
    position: &Position,
    &Continuation { mv, games, results }: &Continuation,
) -> bool {
    let (area, written) = (row(ui, 32.0), words.move_text(position, mv));
    let name = format!("{written}, {}", words.with("library-count", [("count", games.into())]));
    let is_clicked = tile(ui, area, ui.id().with(mv), Control::button(&name));
    let (painter, colour) = (ui.painter(), if position.turn() == Side::Red { RED_TEXT } else { TEXT });
    write(
        painter,
        area.left_center() + vec2(10.0, 0.0),
        Align2::LEFT_CENTER,
        fitted(painter, &written, plain(14.5), colour, 66.0),
    );
    let count = fitted(painter, &games.to_string(), plain(13.0), MUTED, 44.0);
    write(painter, area.left_center() + vec2(122.0, 0.0), Align2::RIGHT_CENTER, count);
    paint_results(painter, area.shrink(7.0).with_min_x(area.left() + 130.0), results);
    is_clicked
}

/// The bar has Red's wins, the draws and Black's wins, each with its percentage where there is room.
fn paint_results(painter: &Painter, bar: Rect, results: [u32; 3]) {
    const COLOURS: [Color32; 3] = [ACCENT, DISABLED, lacquer(Side::Black)];
    let total = results.iter().sum::<u32>() as f32;
    let mut left = bar.left();
    for (count, colour) in results.into_iter().zip(COLOURS).filter(|&(count, _)| count > 0) {
        let share = count as f32 / total;
        let part = Rect::from_x_y_ranges(left..=left + bar.width() * share, bar.y_range());
        painter.rect_filled(part, 2.0, colour);
        if part.width() > 30.0 {
            painter.text(part.center(), Align2::CENTER_CENTER, format!("{:.0}%", 100.0 * share), plain(11.0), IVORY);
        }
        left = part.right();
    }
}
