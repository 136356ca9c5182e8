//! How the pieces move. The diagrams' marks come from the rules themselves.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Color32, Ui};
use xiangqi_words::capitalised;

use super::{diagram::Diagram, sheet::Sheet};
use crate::ui::{
    navigation::{Navigate, Page},
    theme::{GOLD, TEXT, bold, plain},
    vocabulary::Vocabulary,
    widgets::{Button, Icon, card, columns, paragraph, row},
};

const NARROWEST_CARD: f32 = 360.0;

/// Each topic has a title, a text and a diagram.
const TOPICS: [(&str, &str, Diagram); 9] = [
    ("guide-aim-title", "guide-aim", Diagram::new("4k1R2/2R6/9/9/9/9/9/9/9/9 b", "c5", "")),
    ("guide-general-title", "guide-general", Diagram::new("9/9/9/9/9/9/9/9/4K4/9 w", "c0", "e1")),
    ("guide-advisor-title", "guide-advisor", Diagram::new("9/9/9/9/9/9/9/9/4A4/9 w", "c0", "e1")),
    ("guide-elephant-title", "guide-elephant", Diagram::new("9/9/9/9/9/9/5p3/4B4/9/9 w", "c0", "e2")),
    ("guide-horse-title", "guide-horse", Diagram::new("9/9/9/9/9/9/2P6/2N6/9/9 w", "a0", "c2")),
    ("guide-chariot-title", "guide-chariot", Diagram::new("9/9/9/9/9/2n6/9/2R6/9/9 w", "a0", "c2")),
    ("guide-cannon-title", "guide-cannon", Diagram::new("9/9/9/9/9/2n6/2P6/9/2C6/9 w", "a0", "c1")),
    ("guide-soldier-title", "guide-soldier", Diagram::new("9/9/9/3P5/9/9/P8/9/9/9 w", "a3", "a3 d6")),
    ("guide-facing-title", "guide-facing", Diagram::new("9/9/9/9/9/4k4/9/9/9/4K4 w", "c0", "")),
];

pub(super) fn show(mut sheet: Sheet, words: Res<Vocabulary>, mut commands: Commands) {
    sheet.show("page-guide", |ui| show_topics(ui, &words, &mut commands));
}

fn show_topics(ui: &mut Ui, words: &Vocabulary, commands: &mut Commands) {
    let per_row = ((ui.available_width() / NARROWEST_CARD) as usize).clamp(1, 3);
    ui.spacing_mut().item_spacing = [12.0; 2].into();
    for topics in TOPICS.chunks(per_row) {
        ui.columns(per_row, |columns| {
            for (ui, (title, text, diagram)) in columns.iter_mut().zip(topics) {
                topic(ui, words, title, text, diagram);
            }
        });
    }
    let links = [(Icon::Scales, "page-rules", Page::Rules), (Icon::Help, "page-shortcuts", Page::Shortcuts)];
    for links in links.chunks(per_row) {
        for (area, &(icon, name, page)) in columns(row(ui, 42.0), links.len(), 12.0).zip(links) {
            if Button::new(words.get(name)).icon(icon).show(ui, area) {
                commands.write_message(Navigate::Open(page));
            }
        }
    }
}

fn topic(ui: &mut Ui, words: &Vocabulary, title: &str, text: &str, diagram: &Diagram) {
    let explain = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        paragraph(ui, capitalised(&words.get(title)), bold(16.0), GOLD);
        paragraph(ui, words.get(text), plain(13.5), TEXT);
    };
    card(ui, Color32::TRANSPARENT, |ui| {
        if ui.available_width() < 310.0 {
            explain(ui);
            ui.add_space(6.0);
            ui.vertical_centered(|ui| diagram.show(ui, words, 36.0));
        } else {
            let step = (ui.available_width() / 10.5).clamp(30.0, 36.0).floor();
            ui.horizontal_top(|ui| {
                diagram.show(ui, words, step);
                ui.vertical(explain);
            });
        }
    });
}
