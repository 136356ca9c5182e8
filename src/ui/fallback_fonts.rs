//! Borrows a system font for a character that the game's own typefaces lack, as a rare one in a name.

use bevy::platform::collections::HashSet;
use bevy_egui::egui::{
    Context, FontData, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use fontique::{Collection, CollectionOptions};
use skrifa::{FontRef, MetadataProvider};

#[derive(Default)]
pub(super) struct FallbackFonts {
    met: HashSet<char>,
    unchecked: Vec<char>,
    /// Listing the system's fonts takes a while, and most players never need one.
    system: Option<Collection>,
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
        let system = self.system.get_or_insert_with(|| Collection::new(CollectionOptions::default()));
        let mut names: Vec<String> = system.family_names().map(String::from).collect();
        // A plain face sits best beside the game's own.
        names.sort_by_key(|name| (!name.contains("Sans"), name.len(), name.clone()));
        names.into_iter().find_map(|name| {
            let family = system.family_by_name(&name)?;
            let (index, bytes) = family.default_font().and_then(|font| Some((font.index(), font.load(None)?)))?;
            can_draw(bytes.data(), index, letter)
                .then(|| (name, FontData { index, ..FontData::from_owned(bytes.data().to_vec()) }))
        })
    }
}

/// A font of bitmaps, as most emoji fonts are, maps characters that egui cannot draw.
fn can_draw(bytes: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(bytes, index)
        .is_ok_and(|font| font.charmap().map(letter).and_then(|glyph| font.outline_glyphs().get(glyph)).is_some())
}
