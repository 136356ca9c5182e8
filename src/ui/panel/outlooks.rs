//! What the tables of an ending say of the position, and of each move in it.

use bevy_egui::egui::{Align2, ScrollArea, Ui, vec2};
use xiangqi_endings::Outlook;
use xiangqi_rules::{Move, Position};

use crate::ui::{
    phrases::verdicts,
    theme::{GOLD, GOOD_TEXT, MUTED, RED_TEXT, TEXT, bold, plain},
    vocabulary::Vocabulary,
    widgets::{Control, fitted, grid, paragraph, tile, write},
};

/// The best move comes first. The verdict is left out if the line above has told the mate. Returns the move that was clicked.
pub(super) fn show(
    ui: &mut Ui,
    words: &Vocabulary,
    position: &Position,
    moves: &[(Move, Outlook)],
    has_told_mate: bool,
    height: f32,
) -> Option<Move> {
    let &(_, best) = moves.first()?;
    let verdict = match best.plies() {
        Some(plies) => {
            let winner = if best.is_win() { position.turn() } else { !position.turn() };
            verdicts::mate(words, winner, plies.div_ceil(2).into())
        }
        None => outcome(words, best),
    };
    if !has_told_mate {
        paragraph(ui, verdict, bold(16.0), GOLD);
    }
    let mut chosen = None;
    ScrollArea::vertical().id_salt("outlooks").max_height(height.max(0.0)).min_scrolled_height(0.0).show(ui, |ui| {
        for (area, &(mv, outlook)) in grid(ui, moves.len(), 140.0, |_| 28.0).into_iter().zip(moves) {
            let (written, worth) = (words.move_text(position, mv), outcome(words, outlook));
            if tile(ui, area, ui.id().with(mv.to_string()), Control::button(&format!("{written}: {worth}"))) {
                chosen = Some(mv);
            }
            let colour = outlook.plies().map_or(MUTED, |_| if outlook.is_win() { GOOD_TEXT } else { RED_TEXT });
            let (painter, inside) = (ui.painter(), area.shrink2(vec2(8.0, 0.0)));
            let written = fitted(painter, &written, plain(13.0), TEXT, 0.5 * inside.width());
            let worth = fitted(painter, &worth, bold(12.0), colour, inside.width() - written.size().x - 6.0);
            write(painter, inside.left_center(), Align2::LEFT_CENTER, written);
            write(painter, inside.right_center(), Align2::RIGHT_CENTER, worth);
        }
    });
    chosen
}

/// For the side that makes the move.
fn outcome(words: &Vocabulary, outlook: Outlook) -> String {
    match outlook.plies() {
        Some(plies) => words.with(
            if outlook.is_win() { "outlook-wins" } else { "outlook-loses" },
            [("count", plies.div_ceil(2).into())],
        ),
        None => words.get(if outlook == Outlook::Drawn { "outlook-drawn" } else { "outlook-no-mate" }),
    }
}
