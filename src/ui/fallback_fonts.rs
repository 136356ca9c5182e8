//! Borrows a spare font for a character that the game's own typefaces lack, as a rare one in a name.

use bevy::platform::collections::HashSet;
use bevy_egui::egui::{
    Context, FontData, FontTweak, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use skrifa::{FontRef, MetadataProvider};

use super::theme::kai_tweak;
use crate::platform::{IN_BROWSER, SpareFonts};

#[derive(Default)]
pub(super) struct FallbackFonts {
    met: HashSet<char>,
    unchecked: Vec<char>,
    spares: SpareFonts,
}

impl FallbackFonts {
    pub(super) fn note(&mut self, shape: &Shape) {
        if let Shape::Text(text) = shape {
            let unusual = text.galley.text().chars().filter(|letter| !letter.is_ascii());
            self.unchecked.extend(unusual.filter(|&letter| self.met.insert(letter)));
        }
    }

    pub(super) fn add_those_needed(&mut self, ctx: &Context) {
        if self.unchecked.is_empty() {
            return;
        }
        let loaded = ctx.fonts(|fonts| fonts.definitions().clone());
        self.unchecked
            .retain(|&letter| !loaded.font_data.values().any(|font| can_draw(&font.font, font.index, letter)));
        while let Some(letter) = self.unchecked.pop() {
            let Some((name, data)) = self.find(letter) else { continue };
            self.unchecked.retain(|&other| !can_draw(&data.font, data.index, other));
            let last_in = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
            ctx.add_font(FontInsert::new(&name, data, loaded.families.keys().cloned().map(last_in).collect()));
            ctx.request_repaint();
        }
    }

    fn find(&mut self, letter: char) -> Option<(String, FontData)> {
        let (name, bytes, index) = self.spares.find(|bytes, index| can_draw(bytes, index, letter))?;
        // A browser's only spare is the rest of the game's own typeface.
        let tweak = if IN_BROWSER { kai_tweak() } else { FontTweak::default() };
        Some((name, FontData { index, ..FontData::from_owned(bytes).tweak(tweak) }))
    }
}

/// A font of bitmaps, as most emoji fonts are, maps characters that egui cannot draw.
fn can_draw(bytes: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(bytes, index)
        .is_ok_and(|font| font.charmap().map(letter).and_then(|glyph| font.outline_glyphs().get(glyph)).is_some())
}
