//! The tabs of a study, and the editor.

use xiangqi::{coach::Reviewing, modes::Mode, play::Seats};
use xiangqi_record::NodeId;

use super::Player;
use crate::headless::{QUICK_MATE, saving::leave_a_game, seats};

pub(super) fn studying(text: &str) -> Player {
    let mut player = Player::new();
    player.set_up(|table| table.study(text));
    player
}

#[test]
fn a_variation_is_added_commented_on_and_made_the_main_line() {
    let mut player = studying("1. h2e2 h9g7");
    player.play("c3c4");
    player.type_into("Add a comment…", "Quiet");
    player.press(&["Main line", "Go to the start", "C2=5"]);
    let record = player.table().rules().record();
    assert_eq!((record.comment(record.children(NodeId::START)[0]), &*player.table().moves()), ("Quiet", "h2e2"));
    player.assert_sees("Your version is kept in the library.");
}

#[test]
fn a_records_details_are_edited() {
    let mut player = studying("1. h2e2");
    player.press(&["Details", "0–1"]);
    player.type_into("Event", "Club night");
    let record = player.table().rules().record();
    assert_eq!((record.tag("Event"), record.result().to_string()), (Some("Club night"), "0-1".into()));
}

#[test]
fn the_analysis_board_finds_a_mate_and_a_click_plays_it() {
    let mut player = Player::new();
    player.click("Analysis board");
    player.play(&QUICK_MATE[..QUICK_MATE.len() - 5]);
    player.wait_for("Red mates in 1: ");
    player.press(&["Red mates in 1: *"]);
    assert_eq!(player.table().moves(), QUICK_MATE);
}

#[test]
fn a_finished_game_is_reviewed_and_its_blunder_tried_again() {
    let mut player = Player::new();
    player.click("Two players");
    player.set_up(|table| table.play(QUICK_MATE));
    player.click("Review");
    player.wait_for("The turning point");
    player.assert_sees("At move 4, the cannon slides into the middle, and that is checkmate.");
    assert!(!player.sees("% accurate") && !player.sees("Blunder"));
    player.click("Graph and details");
    player.assert_sees("% accurate");
    player.press(&["Last mistake"]);
    player.assert_sees("Blunder");
    player.click("Try again");
    player.assert_sees("Find a better move");
    let best = player.table().get::<Reviewing>().review().unwrap().notes[5].best.first;
    player.play(&best.to_string());
    player.wait_for("Well done!");
}

#[test]
fn the_explorer_lists_what_the_librarys_games_played_here() {
    let folder = tempfile::tempdir().unwrap();
    ["h2e2 h9g7", "h2e2 h7e7", "c3c4"].into_iter().for_each(|moves| leave_a_game(folder.path(), moves));
    let mut player = Player::returning_to(folder);
    player.press(&["Analysis board", "Explorer"]);
    player.wait_for("C2=5, 2 games");
    player.click("C2=5, 2 games");
    player.wait_for("H8+7, 1 game");
    player.click("Show these games");
    player.wait_for("Same Direction Cannons");
    assert!(!player.sees("Pawn Opening"));
}

#[test]
fn a_position_is_set_up_and_played_against_the_computer() {
    let mut player = Player::new();
    player.press(&["Set up a position", "Clear", "Red chariot"]);
    player.assert_sees("This position cannot be played yet.");
    player.press(&["a5", "Red advisor", "e1", "Play the computer…", "Black", "A stronger opponent", "Start"]);
    assert_eq!((player.table().mode(), *player.table().get::<Seats>()), (Mode::Live, seats("ai:2", "human")));
    assert!(
        player.table().rules().record().setup(NodeId::START).to_string().starts_with("4k4/9/9/9/R8/9/9/9/4A4/4K4 w")
    );
}

#[test]
fn of_a_text_of_megabytes_only_the_start_is_laid_out_and_all_of_it_is_kept() {
    let long = "A few words. ".repeat(350_000) + "End.";
    let mut player = studying(&format!("[Red \"{long}\"] [Event \"{long}\"] [Other \"{long}\"] {{{long}}} 1. h2e2"));
    for button in ["Details", "Moves", "Play on", "Menu"] {
        let longest = player.texts().iter().map(String::len).max().unwrap();
        assert!(longest < 30_000, "{longest} bytes before {button}");
        if button == "Play on" {
            player.assert_sees("This comment is too long to show or edit here.");
            assert!(player.table().rules().record().comment(NodeId::START) == long);
        }
        player.press(&[button]);
    }
}

#[test]
fn on_a_phone_the_editors_buttons_are_in_sight_without_scrolling() {
    for size in [[390.0, 844.0], [360.0, 640.0], [844.0, 390.0], [667.0, 375.0]] {
        let mut player = Player::new();
        player.resize(size.into());
        player.settle();
        player.press(&["Set up a position"]);
        for (others, onward) in [(&["Black", "Two players"][..], "Play the computer…"), (&["Cancel"], "Start")] {
            for name in others.iter().chain([&onward]) {
                assert!(
                    player.control(name).rect().bottom() <= player.control("Clear").rect().top(),
                    "{name} {size:?}"
                );
            }
            player.click(onward);
        }
        assert_eq!(player.table().mode(), Mode::Live, "{size:?}");
    }
}
