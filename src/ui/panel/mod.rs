//! The panel beside or under the board. Each part is a system that takes its room from what the earlier ones have left.

mod analysis;
mod cards;
mod clock;
mod details;
mod drill;
mod editor;
mod exercise;
mod explorer;
mod face;
mod finish;
mod graph;
mod header;
mod landed;
mod live_actions;
mod more;
mod move_list;
mod moves_card;
mod moves_tab;
mod onward;
mod outlooks;
mod plates;
mod practice;
mod problem;
mod question;
mod repetition;
mod result;
mod review;
mod review_notes;
mod review_story;
mod space;
mod stars;
mod stepping;
mod stop;
mod stop_result;
mod study;
mod unseen;
mod variation_tree;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
pub(super) use face::{OpponentFace, animate as animate_face};
pub(super) use more::MoreMenu;
pub(super) use onward::Onward;
pub(super) use space::{PanelSpace, choose_purpose};

use super::navigation::{Page, Tab};
use crate::{frame::Projector, modes::Mode};

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let on = resource_equals::<Tab>;
    let live = (
        live_actions::show,
        plates::show,
        question::show,
        result::show.run_if(not(stop_result::is_due)),
        stop_result::show,
        unseen::show,
        moves_card::show,
        move_list::show,
    );
    let study = (
        (analysis::paint_bar, study::show_heading, study::show_tabs).chain_ignore_deferred(),
        study::show_actions.run_if(not(on(Tab::Review))),
        review::show_actions.run_if(on(Tab::Review)),
        stepping::show,
        unseen::show.run_if(on(Tab::Moves).or_else(on(Tab::Analysis))),
        (moves_tab::show, variation_tree::show).chain_ignore_deferred().run_if(on(Tab::Moves)),
        analysis::show.run_if(on(Tab::Analysis)),
        review::show.run_if(on(Tab::Review)),
        explorer::show.run_if(on(Tab::Explorer)),
        details::show.run_if(on(Tab::Details)),
        move_list::show,
    );
    (
        space::begin,
        header::show,
        live.chain_ignore_deferred().run_if(in_state(Mode::Live)),
        study.chain_ignore_deferred().run_if(in_state(Mode::Study)),
        (unseen::show, practice::show, stop::show, problem::show, drill::show)
            .chain_ignore_deferred()
            .run_if(in_state(Mode::Exercise)),
        editor::show.run_if(in_state(Mode::Editor)),
        header::show_corners,
        more::show,
    )
        .chain_ignore_deferred()
        .run_if(resource_equals(Page::Home))
        .run_if(resource_equals(Projector(false)))
}
