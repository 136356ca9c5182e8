//! Settings from the command line, which last for one run.

use xiangqi_rules::Variant;
use xiangqi_words::Language;

use super::{
    appearance::{Quality, Set, View},
    choices::Settings,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub view: Option<View>,
    pub set: Option<Set>,
    pub variant: Option<Variant>,
    pub language: Option<Language>,
    pub quality: Option<Quality>,
    pub skips_welcome: bool,
}

impl Overrides {
    pub(crate) fn apply(self, settings: &mut Settings) {
        settings.introduced |= self.skips_welcome;
        settings.view = self.view.unwrap_or(settings.view);
        settings.set = self.set.unwrap_or(settings.set);
        for options in [&mut settings.against_computer, &mut settings.friends.options] {
            options.variant = self.variant.unwrap_or(options.variant);
        }
        settings.quality = self.quality.or(settings.quality);
        settings.set_language(self.language.unwrap_or(settings.language));
    }
}
