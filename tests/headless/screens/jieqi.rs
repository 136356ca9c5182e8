//! Jieqi from its switch to its review.

use egui_kittest::kittest::NodeT;
use xiangqi::{
    coach::Reviewing,
    frame::Pacing,
    modes::EnterMode,
    play::StartGame,
    settings::{Settings, Speed},
    ui::{Navigate, Tab},
};
use xiangqi_rules::{Disclosure, Variant};

use super::Player;
use crate::headless::jieqi::{DEALS, start};

#[test]
fn one_switch_starts_a_game_whose_options_are_its_own() {
    let mut player = Player::new();
    player.press(&["Play the computer: options", "Jieqi · face down", "Options"]);
    assert!(!player.sees("Handicap"));
    player.press(&["Captures shown to*", "The captor", "Start"]);
    let record = player.table().rules().record();
    assert_eq!((record.variant(), record.disclosure()), (Variant::Jieqi, Disclosure::Captor));

    let mut player = Player::new();
    player.press(&["Two players: options", "Jieqi · face down", "Options", "Captures shown to*"]);
    assert!(player.sees("Nobody") && !player.sees("The captor"));
}

#[test]
fn the_screens_say_what_is_unseen_and_nothing_of_what_is_hidden() {
    let [first, second] = DEALS.map(|deal| {
        let mut player = Player::new();
        player.set_up(|table| table.send(start(deal, "human", Disclosure::Neither)));
        player.play("b2b9");
        player.assert_sees("Red’s unseen pieces. chariot: 2, cannon: 2, horse: 2, elephant: 2, advisor: 2, soldier: 4");
        player.assert_sees("a9, Black face-down piece, which moves as the chariot does");
        player.assert_sees("Red face-down piece from b2 takes Black face-down piece on b9. It was the soldier.");
        player.texts()
    });
    assert_eq!(first, second);
}

#[test]
fn a_review_speaks_of_luck() {
    let mut player = Player::new();
    player.set_up(|table| table.send(start(DEALS[0], "human", Disclosure::Both)));
    player.play("a0a1 a6a5");
    player.set_up(|table| {
        table.send(Navigate::Study(Tab::Review));
        table.step_until(|table| table.get::<Reviewing>().judge().is_some());
    });
    player.assert_sees("Luck");
}

#[test]
fn a_tree_of_variations_names_a_turned_piece_only_once_it_has_landed() {
    let mut player = Player::new();
    let StartGame(record) = start(DEALS[0], "human", Disclosure::Both);
    player.set_up(|table| table.send(EnterMode::study(record)));
    player.play("a0a1");
    player.press(&["Go to the start"]);
    player.set_up(|table| table.get_mut::<Settings>().speed = Speed::Slow);
    player.harness.state_mut().play("c3c4");
    player.harness.run_steps(2);
    let name = |player: &Player| player.control("1. P7+1*").accesskit_node().label().unwrap();
    assert!(!player.table().get::<Pacing>().is_settled());
    assert_eq!(name(&player), "1. P7+1");
    player.settle();
    assert!(name(&player).starts_with("1. P7+1, turning up the "), "{}", name(&player));
}
