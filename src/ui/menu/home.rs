//! The menu's first page. One click starts a game with the last settings.

use bevy::app::AppExit;
use bevy_egui::egui::{Align2, Rect, RichText, Ui, vec2};

use xiangqi_record::Game;
use xiangqi_rules::Position;

use crate::{
    game::{Screen, Visit},
    storage::Open,
    ui::{
        Desk,
        pages::{Page, computer, describe_game, friends, lessons},
        panel::Tab,
        theme::{GOLD, TEXT, bold, brush},
        widgets::{Button, Icon, row, seal},
    },
};

type Link = (Icon, &'static str, fn(&mut Desk));

const LONG_LINKS: [Link; 5] = [
    (Icon::Star, "page-puzzles", |desk| *desk.page = Page::Puzzles),
    (Icon::Help, "page-guide", |desk| *desk.page = Page::Guide),
    (Icon::Magnifier, "menu-analysis", |desk| {
        desk.send.visit.write(Visit::study(Game::new(*Position::start())));
        *desk.tab = Tab::Analysis;
    }),
    (Icon::Pencil, "menu-editor", |desk| _ = desk.send.visit.write(Visit::Edit(desk.draft.setup.into()))),
    (Icon::Shelf, "page-unfinished", |desk| *desk.page = Page::Unfinished),
];
const SHORT_LINKS: [Link; 4] = [
    (Icon::Library, "page-library", |desk| *desk.page = Page::Library),
    (Icon::Folder, "menu-open", |desk| _ = desk.send.open.write(Open::ByDialog)),
    (Icon::Options, "page-settings", |desk| *desk.page = Page::Settings),
    (Icon::Exit, "menu-quit", |desk| _ = desk.send.exit.write(AppExit::Success)),
];

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let can_continue = desk.rules.is_in_progress();
    let has_unfinished = !desk.unfinished.0.is_empty();
    let link_rows = 4.0 + f32::from(has_unfinished);

    // From a window that only just fits everything to one with room to spare.
    let room = ((ui.available_height() - 540.0) / 200.0).clamp(0.0, 1.0);
    let (title_size, button_height, link_height) = (60.0 + 36.0 * room, 52.0 + 10.0 * room, 32.0 + 6.0 * room);
    let buttons = (3.0 + f32::from(can_continue)) * (button_height + 10.0);
    let needed = 1.16 * title_size + 48.0 + 36.0 * room + buttons + link_rows * link_height;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(((ui.available_height() - needed) * 0.56).max(0.0));
    title(ui, title_size);
    ui.add_space(26.0 + 24.0 * room);

    if can_continue {
        let area = row(ui, button_height);
        let detail = describe_game(&desk.words, desk.rules.record());
        if Button::new(desk.words.get("menu-continue")).detail(detail).primary(true).show(ui, area) {
            desk.go_to(Screen::Game, Page::Home);
        }
        ui.add_space(10.0);
    }
    let play = Button::new(desk.words.get("menu-computer")).detail(computer::summary(desk)).primary(!can_continue);
    if with_options(ui, desk, play, button_height, (Icon::Options, Page::Computer)) {
        computer::start(desk);
    }
    let play = Button::new(desk.words.get("menu-two-players")).detail(friends::summary(desk));
    if with_options(ui, desk, play, button_height, (Icon::Options, Page::Friends)) {
        friends::start(desk);
    }
    let learn = Button::new(desk.words.get("menu-learn")).detail(lessons::summary(desk));
    if with_options(ui, desk, learn, button_height, (Icon::Book, Page::Lessons)) {
        lessons::go_on(desk);
    }
    ui.add_space(12.0 * room);

    let area = row(ui, link_rows * link_height);
    let (left, right) = area.split_left_right_at_x(area.left() + 212.0);
    for (column, links) in [(left, &LONG_LINKS[..4 + usize::from(has_unfinished)]), (right, &SHORT_LINKS[..])] {
        for (&(icon, name, follow), line) in links.iter().zip(0u8..) {
            let area = Rect::from_min_size(
                column.min + vec2(0.0, f32::from(line) * link_height),
                vec2(column.width(), link_height),
            );
            if Button::quiet(desk.words.get(name)).icon(icon).show(ui, area) {
                follow(desk);
            }
        }
    }
}

fn title(ui: &mut Ui, size: f32) {
    let area = row(ui, 1.16 * size);
    let written = ui.painter().text(area.left_center(), Align2::LEFT_CENTER, "象棋", brush(size), TEXT);
    seal(ui.painter(), written.right_center() + vec2(0.34, -0.18) * size, 0.36 * size, "弈");
    ui.horizontal(|ui| {
        ui.add_space(0.05 * size);
        ui.label(
            RichText::new("XIANGQI").font(bold(10.0 + 0.08 * size)).color(GOLD).extra_letter_spacing(0.085 * size),
        );
    });
}

/// A button that starts something at once, with a smaller one beside it for the choices.
fn with_options(ui: &mut Ui, desk: &mut Desk, button: Button, height: f32, (icon, options): (Icon, Page)) -> bool {
    let area = row(ui, height);
    let (main, side) = area.split_left_right_at_x(area.right() - 56.0);
    let is_clicked = button.show(ui, main.with_max_x(main.right() - 6.0));
    if Button::new(String::new()).icon(icon).show(ui, side) {
        *desk.page = options;
    }
    ui.add_space(10.0);
    is_clicked
}
