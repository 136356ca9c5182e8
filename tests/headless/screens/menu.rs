//! The main path of the menu and of each of its pages.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use xiangqi::{
    coach::{Course, Phase},
    frame::Screen,
    modes::Mode,
    platform::PageEvent,
    play::{Clocks, Seats},
    profile::Profiles,
    settings::{Effects, Faces, Set, TakeBacks, View},
    storage::Open,
    ui::Page,
};
use xiangqi_rules::Side;

use super::Player;
use crate::headless::{QUICK_MATE, fixtures::copy, saving::leave_a_game, seats};

#[test]
fn one_click_starts_a_game_and_another_comes_back_to_it() {
    let mut player = Player::new();
    player.click("Two players");
    player.play("h2e2");
    player.click("Menu");
    assert_eq!(**player.table().get::<State<Screen>>(), Screen::Menu);
    player.click("Continue");
    player.play("h9g7");
    assert_eq!(player.table().moves(), "h2e2 h9g7");
}

#[test]
fn the_menu_changes_its_language() {
    let mut player = Player::new();
    player.click("Tiếng Việt");
    assert!(!player.sees("Two players"));
    player.click("English");
    player.assert_sees("Two players");
}

#[test]
fn a_game_against_the_computer_is_set_up_with_its_opponent_side_name_and_clock() {
    let mut player = Player::new();
    player.press(&["Play the computer: options", "Goat", "Options", "Black", "Clock*", "Increment", "More than 5 min"]);
    player.press(&["Player*"]);
    player.type_into("Your name", "Lan");
    player.press_key(Key::Enter);
    player.click("Start");
    assert_eq!(*player.table().get::<Seats>(), seats("ai:3", "human"));
    assert_eq!(player.table().rules().record().tag("Black"), Some("Lan"));
    assert_eq!(player.table().get::<Clocks>().read(Side::Black).unwrap().total.as_secs(), 360);
}

#[test]
fn two_friends_give_their_names_and_terms_and_later_start_a_new_series() {
    let mut player = Player::new();
    player.click("Two players: options");
    player.type_into("Player 1", "Lan");
    player.type_into("Player 2", "Minh");
    player.press(&["Swap colours", "Options", "Take back*", "By consent", "Start"]);
    assert_eq!(player.table().rules().record().tag("Red"), Some("Minh"));
    assert_eq!(player.settings().friends.take_backs, TakeBacks::ByConsent);
    player.set_up(|table| table.play(QUICK_MATE));
    player.press(&["New game"]);
    player.assert_sees("Lan (0 – 1) Minh");
    player.press(&["New series"]);
    assert!(!player.sees("Lan (0 – 1) Minh"));
}

#[test]
fn a_lone_player_sees_no_profiles_and_with_a_second_one_switching_is_one_click() {
    let mut player = Player::new();
    assert!(!player.sees("No name") && !player.sees("Players"));
    player.press(&["Settings", "Play", "Players"]);
    player.type_into("Your name", "Minh");
    player.type_into("New player’s name", "Lan");
    player.press(&["Add", "Back", "Back"]);
    let active = |player: &Player| player.table().get::<Profiles>().active().name.clone();
    assert_eq!((active(&player), player.page()), ("Lan".into(), Page::Home));
    player.click("Minh");
    assert_eq!(active(&player), "Minh");

    player.press(&["Players", "Remove Lan"]);
    assert_eq!(player.table().get::<Profiles>().count(), 2);
    player.press(&["Remove", "Back"]);
    assert!(player.table().get::<Profiles>().count() == 1 && !player.sees("Minh"));
}

#[test]
fn settings_take_effect_at_once_also_from_the_keyboard() {
    let mut player = Player::new();
    player.press(&["Settings", "Jade", "2D", "Display", "Colour-blind palette", "Sound"]);
    player.control("Sound: 80%").focus();
    player.settle();
    player.press_key(Key::ArrowLeft);
    let settings = player.settings();
    assert_eq!(
        (settings.set, settings.view, settings.colour_blind, settings.volume),
        (Set::Jade, View::Flat, true, 70)
    );
    player.press_key(Key::Escape);
    assert_eq!(player.page(), Page::Home);
}

#[test]
fn the_first_start_offers_the_figures_beside_the_faces() {
    let mut player = Player::starting_in(tempfile::tempdir().unwrap());
    let chosen = |player: &Player| (player.settings().set, player.settings().faces);
    player.click("Figures");
    assert_eq!(chosen(&player), (Set::Figures, Faces::Pictures));
    player.click("Simplified");
    assert_eq!(chosen(&player), (Set::Boxwood, Faces::Simplified));
}

#[test]
fn the_effects_can_be_chosen_unless_motion_is_off() {
    let mut player = Player::new();
    player.press(&["Settings", "Slow", "Dramatic"]);
    assert_eq!(player.settings().effects, Effects::Dramatic);
    player.click("Off");
    assert!(!player.sees("Dramatic"));
}

#[test]
fn the_guide_leads_to_the_rule_book_and_to_the_keys() {
    let mut player = Player::new();
    player.click("How the pieces move");
    player.assert_sees("called its screen");
    player.press(&["The rule book"]);
    player.assert_sees("Traditional: ");
    player.press(&["Back", "Keys"]);
    player.assert_sees("Play a typed move");
}

#[test]
fn a_lesson_is_chosen_from_the_list_and_a_hint_helps_with_it() {
    let mut player = Player::new();
    player.press(&["Lessons", "The named mates", "Mates with chariots", "Hint"]);
    player.wait_for("chariot");
    assert!(matches!(player.table().session().course, Course::Lesson { lesson, .. } if lesson.id == "chariot-mates"));
    player.set_up(|table| table.solve());
    player.press(&["Next", "Lessons"]);
    assert_eq!((player.page(), player.table().progress().lessons["chariot-mates"]), (Page::Lessons, 1));
}

#[test]
fn the_days_puzzle_is_solved_and_starts_a_streak() {
    let mut player = Player::new();
    player.press(&["Puzzles", "Today’s puzzle"]);
    assert_eq!(player.table().session().phase, Phase::Trying);
    player.set_up(|table| table.solve());
    player.assert_sees("Well done!");
    player.press(&["Puzzles"]);
    assert!(!player.sees("A new one every day") && player.sees("Today’s puzzle"));
}

#[test]
fn an_unfinished_game_is_taken_off_the_shelf() {
    let folder = tempfile::tempdir().unwrap();
    ["h2e2 h9g7", "c3c4"].into_iter().for_each(|moves| leave_a_game(folder.path(), moves));
    let mut player = Player::returning_to(folder);
    player.press(&["Unfinished games", "20*"]);
    assert_eq!(player.table().moves(), "h2e2 h9g7");
}

#[test]
fn the_library_is_searched_and_a_game_is_opened_and_deleted() {
    let folder = tempfile::tempdir().unwrap();
    copy("tests/fixtures/1".as_ref(), folder.path());
    let mut player = Player::returning_to(folder);
    player.click("Library");
    player.wait_for("9 games");
    player.type_into("Player", "ly huynh");
    player.wait_for("1 game");
    player.wait_for("Lý Huynh");
    let entry = player.texts().into_iter().find(|text| text.contains("Lý Huynh")).unwrap();
    player.click(&entry);
    player.wait_until(|player| player.table().mode() == Mode::Study);
    player.settle();
    player.press(&["Next move"]);
    player.assert_sees("A comment");
    player.press(&["Library"]);
    player.wait_for("Lý Huynh");
    player.press(&["Delete", "Delete"]);
    player.wait_for("No game matches");
}

#[test]
fn looking_into_the_library_makes_the_game_in_play_unrated_and_looking_at_the_guide_does_not() {
    for (page, stays_rated) in [("How the pieces move", true), ("Library", false)] {
        let mut player = Player::new();
        player.set_up(|table| table.about_to_win("Lan"));
        player.press(&["Menu", page]);
        player.set_up(|table| table.wait(std::time::Duration::from_secs(20)));
        player.press(&["Back", "Continue"]);
        assert_eq!(player.sees("Your game is no longer rated"), !stays_rated);
        player.play("h4e4");
        assert_eq!(player.table().standing("Lan").rating.is_some(), stays_rated);
    }
}

#[test]
fn one_of_many_pasted_games_is_chosen_from_their_list() {
    let mut player = Player::new();
    player.set_up(|table| table.send(Open::Pasted("[Red \"Lan\"] 1. h2e2 *\n\n[Red \"Minh\"] 1. c3c4 *".into())));
    player.wait_for("2 games");
    player.settle();
    player.press(&["Minh*", "Go to the latest move"]);
    assert_eq!(player.table().moves(), "c3c4");
}

#[test]
fn a_program_that_is_no_engine_is_refused_with_the_cause() {
    let mut player = Player::new();
    player.press(&["Settings", "Play", "Other engines"]);
    player.type_into("The program’s path", "no-such-engine");
    player.press(&["Add"]);
    player.wait_until(|player| player.texts().iter().any(|text| text.starts_with("no-such-engine ")));
    assert!(player.settings().engines.added.is_empty());
}

#[test]
fn a_browsers_back_button_retraces_the_way_to_the_board() {
    let mut player = Player::new();
    player.press(&["The Great Race", "Play", "How the pieces move"]);
    for place in [(Screen::Game, Page::Home), (Screen::Menu, Page::Journey), (Screen::Menu, Page::Home)] {
        player.set_up(|table| table.send(PageEvent::Back));
        assert_eq!((**player.table().get::<State<Screen>>(), player.page()), place);
    }
}

#[test]
fn a_phone_has_a_studys_tools_under_more() {
    let mut player = Player::new();
    player.resize([390.0, 844.0].into());
    player.set_up(|table| table.study("1. h2e2 h9g7"));
    player.press(&["Next move", "Next move", "More", "Delete"]);
    assert_eq!(player.table().rules().last_ply(), 1);
}

#[test]
fn the_way_back_leads_through_the_pages_that_were_opened() {
    let mut player = Player::new();
    player.press(&["Lessons", "How the pieces move", "The rule book"]);
    for page in [Page::Guide, Page::Lessons, Page::Home] {
        player.press(&["Back"]);
        assert_eq!(player.page(), page);
    }
    player.press(&["How the pieces move", "Back"]);
    assert_eq!(player.page(), Page::Home);
}
