//! The back button goes a step towards the menu's first page, and only from there out of the game.

use std::iter::successors;

use bevy::prelude::*;

use crate::{
    frame::Screen,
    platform::{PageEvent, WebPage},
    ui::navigation::{Navigate, Navigating, Page},
};

pub(in crate::ui) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow.before(Navigating));
}

#[derive(Default)]
struct Trail {
    /// The page of the menu from which the board was reached.
    menu_page: Page,
    depth: Option<u32>,
}

fn steps_home(page: Page) -> u32 {
    successors(Some(page), |page| Some(page.parent())).take_while(|&page| page != Page::Home).count() as u32
}

fn follow(
    mut events: MessageReader<PageEvent>,
    mut trail: Local<Trail>,
    screen: Res<State<Screen>>,
    page: Res<Page>,
    mut requests: MessageWriter<Navigate>,
) {
    let is_at_board = *screen == Screen::Game;
    // A game that starts closes its page a frame before the menu goes.
    if !is_at_board && !page.is_changed() {
        trail.menu_page = *page;
    }
    let depth = steps_home(*page) + if is_at_board { 1 + steps_home(trail.menu_page) } else { 0 };
    if events.read().filter(|event| **event == PageEvent::Back).count() > 0 {
        let leaves_board = is_at_board && *page == Page::Home;
        requests.write(if leaves_board { Navigate::ToMenu(trail.menu_page) } else { Navigate::Back });
        trail.depth = None;
    } else if (is_at_board || !page.is_changed()) && trail.depth.replace(depth) != Some(depth) {
        WebPage::set_depth(depth);
    }
}
