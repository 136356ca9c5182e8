//! Pages that open from the menu, or in the panel during a game.

mod collection;
pub(super) mod computer;
mod diagram;
mod engines;
pub(super) mod friends;
mod game_list;
mod guide;
pub(super) mod lessons;
mod library;
pub(super) mod puzzles;
mod rule_book;
mod sets;
mod settings;
pub(super) mod share;
mod shortcuts;
mod terms;
mod unfinished;

use bevy::prelude::{MessageReader, NextState, ResMut, Resource};
use bevy_egui::egui::{Align2, Frame, Id, Key, Margin, Rect, ScrollArea, Ui, vec2};
pub(super) use settings::{choose_faces, languages};
pub(super) use unfinished::describe_game;

use super::{
    Desk, hotkeys,
    theme::{TEXT, bold},
    widgets::{Button, Icon, fitted, icon_button, region, write},
};
use crate::{
    game::{GameStarted, Mode, Screen, Visit},
    storage::{CollectionOpened, LibraryOrder},
};

const WIDEST: f32 = 1240.0;
const WIDEST_PROSE: f32 = 760.0;
const MARGIN: i8 = 18;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Page {
    /// The menu's first page, or the game's own panel.
    #[default]
    Home,
    Computer,
    Friends,
    Rules,
    Settings,
    Guide,
    Shortcuts,
    Unfinished,
    Share,
    Library,
    Collection,
    Lessons,
    Puzzles,
    Engines,
}

impl Page {
    /// Whether it takes the whole window when it is opened from the menu.
    pub(super) fn is_wide(self) -> bool {
        matches!(self, Page::Guide | Page::Rules | Page::Lessons) || self.lists_games()
    }

    pub(super) fn lists_games(self) -> bool {
        matches!(self, Page::Library | Page::Collection)
    }
}

/// The list of games that was looked at last.
pub(super) fn last_list(ui: &Ui) -> Option<Page> {
    ui.data(|data| data.get_temp(Id::new("last list")))
}

/// A game that comes onto the board closes any page, and games that arrive in numbers open their list.
pub(super) fn follow_events(
    mut started: MessageReader<GameStarted>,
    mut visits: MessageReader<Visit>,
    mut collections: MessageReader<CollectionOpened>,
    mut orders: MessageReader<LibraryOrder>,
    mut page: ResMut<Page>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if started.read().count() + visits.read().filter(|visit| !matches!(visit, Visit::Leave)).count() > 0 {
        *page = Page::Home;
    }
    let imports = orders.read().filter(|order| matches!(order, LibraryOrder::Import(paths) if !paths.is_empty()));
    if let Some(list) = imports.last().map(|_| Page::Library).or(collections.read().last().map(|_| Page::Collection)) {
        *page = list;
        screen.as_mut().set_if_neq(Screen::Menu);
    }
}

pub(super) fn show(ui: &mut Ui, area: Rect, desk: &mut Desk) {
    let page = *desk.page;
    let (title, body, start): (_, fn(&mut Ui, &mut Desk), Option<fn(&mut Desk)>) = match page {
        Page::Home => return,
        Page::Computer => ("menu-computer", computer::show, Some(computer::start)),
        Page::Friends => ("menu-two-players", friends::show, Some(friends::start)),
        Page::Rules => ("page-rules", rule_book::show, None),
        Page::Settings => ("page-settings", settings::show, None),
        Page::Shortcuts => ("page-shortcuts", shortcuts::show, None),
        Page::Guide => ("page-guide", guide::show, None),
        Page::Lessons => ("page-lessons", lessons::show, None),
        Page::Puzzles => ("page-puzzles", puzzles::show, None),
        Page::Engines => ("page-engines", engines::show, None),
        Page::Share => ("page-share", share::show, None),
        Page::Library => ("page-library", library::show, None),
        Page::Collection => ("page-collection", collection::show, None),
        Page::Unfinished => ("page-unfinished", unfinished::show, None),
    };
    let area = Rect::from_center_size(
        area.center(),
        vec2(area.width().min(if page == Page::Rules { WIDEST_PROSE } else { WIDEST }), area.height()),
    );
    let (header, mut rest) = area.split_top_bottom_at_y(area.top() + 66.0);
    let back = Rect::from_center_size(header.left_center() + vec2(28.0, 2.0), vec2(36.0, 36.0));
    if icon_button(ui, back, Icon::Previous, desk.words.get("page-back"), true)
        || ui.input(|input| input.key_pressed(Key::Escape))
    {
        let is_over_a_study = page.lists_games() && *desk.mode != Mode::Play;
        desk.go_to(if is_over_a_study { Screen::Game } else { **desk.screen }, Page::Home);
    }
    let title = fitted(ui.painter(), &desk.words.get(title), bold(19.0), TEXT, header.width() - 70.0);
    write(ui.painter(), back.right_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, title);

    if let Some(start) = start {
        let footer;
        (rest, footer) = rest.split_top_bottom_at_y(rest.bottom() - 84.0);
        if Button::answer(desk.words.get("setup-start"))
            .primary(true)
            .show(ui, footer.shrink2(vec2(MARGIN.into(), 17.0)))
        {
            start(desk);
        }
    }
    // A list scrolls by itself, under controls that stay.
    if page.lists_games() {
        ui.data_mut(|data| data.insert_temp(Id::new("last list"), page));
        return body(&mut region(ui, "page", rest.shrink(MARGIN.into()).with_min_y(rest.top())), desk);
    }
    ScrollArea::vertical().id_salt(page).auto_shrink(false).show(&mut region(ui, "page", rest), |ui| {
        hotkeys::scroll(ui);
        Frame::new().inner_margin(Margin { top: 2, ..Margin::same(MARGIN) }).show(ui, |ui| body(ui, desk));
    });
}
