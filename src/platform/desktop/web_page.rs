//! A desktop has no page around the game, so what would be told to one goes nowhere.

use bevy::app::App;

use crate::platform::page_event::{Field, Label};

pub(in crate::platform) fn plugin(_: &mut App) {}

pub(crate) struct WebPage;

impl WebPage {
    pub(crate) fn address() -> Option<String> {
        None
    }

    pub(crate) fn has_only_touch() -> bool {
        false
    }

    pub(crate) fn reveal() {}

    pub(crate) fn set_depth(_: u32) {}

    pub(crate) fn set_fields(_: &[Field]) {}

    pub(crate) fn set_labels(_: &[Label]) {}
}
