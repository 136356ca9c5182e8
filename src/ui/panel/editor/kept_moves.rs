//! The moves of a record whose start is impossible.

use bevy_egui::egui::{Id, Ui};

use crate::{
    modes::{Draft, KeptMoves},
    ui::{
        phrases::verdicts,
        theme::{TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{note, paragraph, row, stepper},
    },
};

pub(super) fn show(ui: &mut Ui, words: &Vocabulary, kept: &mut KeptMoves, draft: &mut Draft) {
    let (Some(record), node, ply) = (kept.record(), kept.shown_node(), kept.ply() as u64) else { return };
    let text = match record.arrival(node) {
        Some((parent, mv)) => verdicts::numbered(record.setup(parent), &words.move_text(record.setup(parent), mv)),
        None => words.with("library-moves", [("count", kept.last_ply().div_ceil(2).into())]),
    };
    note(ui, words.get("editor-kept"));
    let (area, steps) = (row(ui, 32.0), [ply.saturating_sub(1), (ply + 1).min(kept.last_ply() as u64)]);
    let chosen = stepper(
        ui,
        area,
        Id::new("kept"),
        ply,
        &steps,
        &text,
        ["panel-previous", "panel-next"].map(|id| words.get(id)),
    );
    if ply > 0 {
        bevy_egui::egui::ScrollArea::vertical().show(ui, |ui| paragraph(ui, record.words(node), plain(14.0), TEXT));
    }
    if let Some(ply) = chosen {
        kept.show(ply as usize, draft);
    }
}
