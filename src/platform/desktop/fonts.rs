//! The large typefaces, and the system's own for the characters that they lack.

use std::borrow::Cow;

use fontique::{Collection, CollectionOptions};

pub(crate) fn chinese_font() -> Cow<'static, [u8]> {
    Cow::Borrowed(include_bytes!("../../../assets/fonts/kai.ttf"))
}

pub(crate) fn icon_font() -> Cow<'static, [u8]> {
    Cow::Borrowed(lucide_icons::LUCIDE_FONT_BYTES)
}

/// Listing the system's fonts takes a while, and most players never need one.
#[derive(Default)]
pub(crate) struct SpareFonts(Option<Collection>);

impl SpareFonts {
    /// Returns the name, the file and the index in it of the first font that `will_do`.
    pub(crate) fn find(&mut self, will_do: impl Fn(&[u8], u32) -> bool) -> Option<(String, Vec<u8>, u32)> {
        let system = self.0.get_or_insert_with(|| Collection::new(CollectionOptions::default()));
        let mut names: Vec<String> = system.family_names().map(String::from).collect();
        // A plain face sits best beside the game's own.
        names.sort_by_key(|name| (!name.contains("Sans"), name.len(), name.clone()));
        names.into_iter().find_map(|name| {
            let family = system.family_by_name(&name)?;
            let (index, bytes) = family.default_font().and_then(|font| Some((font.index(), font.load(None)?)))?;
            will_do(bytes.data(), index).then(|| (name, bytes.data().to_vec(), index))
        })
    }
}
