//! The large typefaces, cut down to what the game itself writes. The other Chinese characters come when one is needed.

use std::borrow::Cow;

use super::host;

pub(crate) fn chinese_font() -> Cow<'static, [u8]> {
    host::file("kai-common.ttf").into()
}

pub(crate) fn icon_font() -> Cow<'static, [u8]> {
    host::file("icons.ttf").into()
}

#[derive(Default)]
pub(crate) struct SpareFonts(Option<Vec<u8>>);

impl SpareFonts {
    /// The first call finds nothing, and has the font fetched.
    pub(crate) fn find(&mut self, will_do: impl Fn(&[u8], u32) -> bool) -> Option<(String, Vec<u8>, u32)> {
        self.0 = self.0.take().or_else(host::rare_font);
        Some(("kai-rare".into(), self.0.take_if(|font| will_do(font, 0))?, 0))
    }
}
