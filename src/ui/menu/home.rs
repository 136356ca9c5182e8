//! The menu's first page. One click starts a game with the last settings.

use bevy::{
    app::AppExit,
    prelude::{Commands, Res},
};
use bevy_egui::egui::{Align2, Rect, RichText, Ui, vec2};
use xiangqi_record::Game;
use xiangqi_rules::Position;

use super::first_page::FirstPage;
use crate::{
    modes::{Draft, EnterMode},
    platform::IN_BROWSER,
    play::{Rules, StartGame},
    profile::{Profiles, Series},
    settings::Settings,
    storage::{Open, UnfinishedGames},
    ui::{
        navigation::{Navigate, Page, Tab},
        phrases::{options, players, stops},
        theme::{GOLD, TEXT, bold, brush},
        vocabulary::Vocabulary,
        widgets::{Button, FINGERTIP, Icon, row, seal},
    },
};

const BUTTON_GAP: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Title,
    Ways,
    Links,
}

/// Where one of the small links leads.
#[derive(Clone, Copy)]
enum Link {
    Page(Page),
    Analysis,
    Editor,
    Open,
    Quit,
}

const LEFT_LINKS: [(Icon, &str, Link); 5] = [
    (Icon::Book, "page-lessons", Link::Page(Page::Lessons)),
    (Icon::Star, "page-puzzles", Link::Page(Page::Puzzles)),
    (Icon::Help, "page-guide", Link::Page(Page::Guide)),
    (Icon::Magnifier, "menu-analysis", Link::Analysis),
    (Icon::Pencil, "menu-editor", Link::Editor),
];
const RIGHT_LINKS: [(Icon, &str, Link); 5] = [
    (Icon::Clock, "page-unfinished", Link::Page(Page::Unfinished)),
    (Icon::Library, "page-library", Link::Page(Page::Library)),
    (Icon::Folder, "menu-open", Link::Open),
    (Icon::Options, "page-settings", Link::Page(Page::Settings)),
    (Icon::Exit, "menu-quit", Link::Quit),
];

pub(super) fn show(
    page: FirstPage,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    profiles: Res<Profiles>,
    series: Res<Series>,
    unfinished: Res<UnfinishedGames>,
    draft: Res<Draft>,
    mut commands: Commands,
) {
    let can_continue = rules.is_in_progress();
    let right_links = &RIGHT_LINKS[usize::from(unfinished.0.is_empty())..RIGHT_LINKS.len() - usize::from(IN_BROWSER)];

    // The room runs from 0, in a window that only just fits everything, to 1 in one with some to spare.
    let height = page.body().height();
    let room = ((height - if page.is_phone() { 600.0 } else { 540.0 }) / 200.0).clamp(0.0, 1.0);
    let (title_size, button_height) =
        (if height < 600.0 && page.is_phone() { 46.0 } else { 60.0 + 36.0 * room }, 52.0 + 10.0 * room);
    let link_height = if page.is_phone() { FINGERTIP } else { 32.0 + 6.0 * room };
    let buttons_height = (3.0 + f32::from(can_continue)) * (button_height + BUTTON_GAP);
    let links_height = LEFT_LINKS.len() as f32 * link_height;
    let under_title = if page.is_phone() { 10.0 + 30.0 * room } else { 26.0 + 24.0 * room };
    let needed = 1.16 * title_size + 22.0 + under_title + 12.0 * room + links_height;

    let parts = [Part::Title, Part::Ways, Part::Links];
    page.show(
        &parts,
        |part| part == Part::Ways,
        |ui, part| {
            ui.spacing_mut().item_spacing.y = 0.0;
            match part {
                Part::Title => {
                    let needed = needed + if page.is_halved() { 0.0 } else { buttons_height };
                    ui.add_space(((ui.available_height() - needed) * 0.56).max(0.0));
                    title(ui, title_size);
                    ui.add_space(under_title);
                }
                Part::Ways => {
                    if page.is_halved() {
                        ui.add_space(((ui.available_height() - buttons_height) * 0.8).max(0.0));
                    }
                    if can_continue {
                        let area = row(ui, button_height);
                        let detail = players::game_summary(&words, rules.record(), profiles.count() > 1);
                        if Button::new(words.get("menu-continue")).detail(detail).primary(true).show(ui, area) {
                            commands.write_message(Navigate::ToGame);
                        }
                        ui.add_space(BUTTON_GAP);
                    }
                    offer_ways(
                        ui,
                        &words,
                        &settings,
                        (&profiles, &series),
                        button_height,
                        !can_continue,
                        &mut commands,
                    );
                }
                Part::Links => {
                    ui.add_space(12.0 * room);
                    if let Some(link) = offer_links(ui, &words, right_links, link_height) {
                        follow(link, &draft, &mut commands);
                    }
                }
            }
        },
    );
}

fn offer_ways(
    ui: &mut Ui,
    words: &Vocabulary,
    settings: &Settings,
    (profiles, series): (&Profiles, &Series),
    height: f32,
    has_primary: bool,
    commands: &mut Commands,
) {
    let profile = profiles.active();
    let score = series.between_friends(&settings.friends, profiles);
    let mut ways = [
        (Page::Computer, "menu-computer", options::against_computer(words, settings)),
        (Page::Friends, "menu-two-players", options::between_friends(words, &settings.friends, score)),
        (Page::Journey, "page-journey", stops::whereabouts(words, &profile.journey)),
    ];
    if !profile.journey.is_finished() && (profile.is_beginner() || profile.journey.has_begun()) {
        ways.rotate_right(1);
    }
    let main_way = ways[0].0;
    for (page, name, detail) in ways {
        let area = row(ui, height);
        let (main, side) = area.split_left_right_at_x(area.right() - 56.0);
        let button = Button::new(words.get(name)).detail(detail).primary(page == main_way && has_primary);
        if button.show(ui, main.with_max_x(main.right() - 6.0)) {
            start_at_once(page, settings, commands);
        }
        let (choices, page) = match page {
            Page::Journey => (Button::new(words.get("page-album")).only_icon(Icon::Book), Page::Album),
            _ => (
                Button::new(words.with("menu-options", [("game", words.get(name).into())])).only_icon(Icon::Options),
                page,
            ),
        };
        if choices.show(ui, side) {
            commands.write_message(Navigate::Open(page));
        }
        ui.add_space(BUTTON_GAP);
    }
}

fn offer_links(ui: &mut Ui, words: &Vocabulary, right_links: &[(Icon, &str, Link)], height: f32) -> Option<Link> {
    let (area, mut chosen) = (row(ui, LEFT_LINKS.len() as f32 * height), None);
    let (left, right) = area.split_left_right_at_fraction(0.57);
    for (column, links) in [(left, &LEFT_LINKS[..]), (right, right_links)] {
        for (&(icon, name, link), line) in links.iter().zip(0u8..) {
            let cell =
                Rect::from_min_size(column.min + vec2(0.0, f32::from(line) * height), vec2(column.width(), height));
            if Button::quiet(words.get(name)).icon(icon).show(ui, cell) {
                chosen = Some(link);
            }
        }
    }
    chosen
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

/// Starts what this page has the choices for, with the choices as they are.
fn start_at_once(page: Page, settings: &Settings, commands: &mut Commands) {
    match page {
        Page::Computer => commands.write_message(StartGame::against_computer(settings)),
        Page::Friends => commands.write_message(StartGame::between_friends(settings)),
        _ => commands.write_message(Navigate::Open(page)),
    };
}

fn follow(link: Link, draft: &Draft, commands: &mut Commands) {
    match link {
        Link::Page(page) => commands.write_message(Navigate::Open(page)),
        Link::Analysis => {
            commands.write_message(EnterMode::study(Game::new(*Position::start())));
            commands.write_message(Navigate::ShowTab(Tab::Analysis))
        }
        Link::Editor => commands.write_message(EnterMode::Editor(draft.setup.into())),
        Link::Open => commands.write_message(Open::ByDialog),
        Link::Quit => commands.write_message(AppExit::Success),
    };
}
