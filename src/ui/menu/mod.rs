//! The main menu, over the set.

mod first_page;
mod home;
mod switcher;
mod welcome;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::navigation::Page;
use crate::{play::Rules, settings::Settings};

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    // The welcome comes last, so that the frame in which it is answered does not show both.
    (
        (home::show, switcher::show).chain_ignore_deferred().run_if(is_introduced),
        welcome::show.run_if(not(is_introduced)),
        first_page::choose_language,
    )
        .chain_ignore_deferred()
        .run_if(resource_equals(Page::Home))
}

fn is_introduced(settings: Res<Settings>, rules: Res<Rules>) -> bool {
    settings.introduced || rules.is_in_progress()
}
