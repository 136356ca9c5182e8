//! The moves that the library's games and the opening book play in the position on the board, and how those games ended.

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Align2, Color32, Painter, Rect, ScrollArea, Ui, vec2};
use xiangqi_coach::Ecco;
use xiangqi_engine::Book;
use xiangqi_library::{Continuation, Query};
use xiangqi_rules::{Position, Side};

use super::space::Panel;
use crate::{
    play::{MoveRequest, Rules},
    storage::{Catalogue, Explorer},
    ui::{
        navigation::{Navigate, Page},
        phrases::description::opening_name,
        theme::{ACCENT, DISABLED, GOLD, IVORY, MUTED, RED_TEXT, TEXT, lacquer, plain},
        vocabulary::Vocabulary,
        widgets::{Button, Control, Icon, control_height, fitted, paragraph, region, row, take_bottom, tile, write},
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
    let (mut area, book) = (ui.max_rect(), Book::shipped().moves(position));
    let Some(played) = explorer.continuations(position) else { return };
    if !played.is_empty()
        && Button::answer(words.get("study-explorer-games")).show(ui, take_bottom(&mut area, control_height(ui, 34.0)))
    {
        catalogue.filter = Some(Query { position: Some(**position), ..Query::default() }.into());
        commands.write_message(Navigate::ToMenu(Page::Library));
    }
    let unplayed = book.iter().filter(|&&mv| played.iter().all(|other| other.mv != mv));
    let unplayed = unplayed.map(|&mv| Continuation { mv, games: 0, results: [0; 3] });
    let code_after = |mv: Option<_>| Ecco::of(rules.start(), rules.shown_moves().iter().copied().chain(mv));
    ScrollArea::vertical().auto_shrink(false).show(&mut region(ui, "list", area), |ui| {
        if let Some(code) = code_after(None) {
            paragraph(ui, opening_name(&words, code), plain(13.5), GOLD);
        }
        if played.is_empty() && book.is_empty() {
            paragraph(ui, words.get("study-explorer-empty"), plain(13.5), MUTED);
        }
        ui.spacing_mut().item_spacing.y = 3.0;
        for continuation in played.iter().copied().chain(unplayed) {
            let opening = code_after(Some(continuation.mv)).filter(|&code| Some(code) != code_after(None));
            if show_continuation(ui, &words, position, continuation, book.contains(&continuation.mv), opening) {
                commands.write_message(MoveRequest::by_person(continuation.mv, &rules));
            }
        }
    });
}

/// A move that no game has played shows the opening that it leads to. Returns whether it was clicked.
fn show_continuation(
    ui: &mut Ui,
    words: &Vocabulary,
    position: &Position,
    Continuation { mv, games, results }: Continuation,
    is_in_book: bool,
    opening: Option<Ecco>,
) -> bool {
    let (area, written) = (row(ui, 32.0), words.move_text(position, mv));
    let source =
        if games > 0 { words.with("library-count", [("count", games.into())]) } else { words.get("study-book") };
    let is_clicked = tile(ui, area, ui.id().with(mv), Control::button(&format!("{written}, {source}")));
    let (painter, left) = (ui.painter(), area.left_center());
    let colour = if position.turn() == Side::Red { RED_TEXT } else { TEXT };
    write(painter, left + vec2(10.0, 0.0), Align2::LEFT_CENTER, fitted(painter, &written, plain(14.5), colour, 62.0));
    if is_in_book {
        Icon::Book.paint(painter, left + vec2(83.0, 0.0), 13.0, GOLD);
    }
    if games > 0 {
        let count = fitted(painter, &games.to_string(), plain(13.0), MUTED, 44.0);
        write(painter, left + vec2(138.0, 0.0), Align2::RIGHT_CENTER, count);
        paint_results(painter, area.shrink(7.0).with_min_x(area.left() + 146.0), results);
    } else {
        let name = opening.map_or(source, |code| opening_name(words, code));
        let name = fitted(painter, &name, plain(12.5), MUTED, area.width() - 106.0);
        write(painter, left + vec2(98.0, 0.0), Align2::LEFT_CENTER, name);
    }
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
