//! The back button goes a step towards the menu's first page, and only from there out of the game.

use bevy::prelude::*;

use crate::{
    frame::Screen,
    platform::{PageEvent, WebPage},
    ui::navigation::{Navigate, Navigating, Page, Trail},
};

pub(in crate::ui) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow.before(Navigating));
}

#[derive(Default)]
struct Entry {
    /// The page of the menu from which the board was reached.
    menu_page: Page,
    depth: Option<u32>,
}

fn follow(
    mut events: MessageReader<PageEvent>,
    mut entry: Local<Entry>,
    trail: Res<Trail>,
    screen: Res<State<Screen>>,
    page: Res<Page>,
    mut requests: MessageWriter<Navigate>,
) {
    let is_at_board = *screen == Screen::Game;
    // A game that starts closes its page a frame before the menu goes.
    if !is_at_board && !page.is_changed() {
        entry.menu_page = *page;
    }
    let depth = trail.steps_home(*page) + if is_at_board { 1 + entry.menu_page.steps_home() } else { 0 };
    if events.read().filter(|event| **event == PageEvent::Back).count() > 0 {
        let leaves_board = is_at_board && *page == Page::Home;
        requests.write(if leaves_board { Navigate::ToMenu(entry.menu_page) } else { Navigate::Back });
        entry.depth = None;
    } else if (is_at_board || !page.is_changed()) && entry.depth.replace(depth) != Some(depth) {
        WebPage::set_depth(depth);
    }
}
