//! The opponents' cards and plates, the emblems, and the result card.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, accesskit::Role};
use egui_kittest::kittest::NodeT;
use xiangqi::{
    play::{Action, Seats},
    profile::Profiles,
    settings::{Coaching, Hints, Player as Friend},
};
use xiangqi_portraits::Emblem;
use xiangqi_words::Language;

use super::Player;
use crate::headless::{cast::NO_HELP, seats};

const WINDOWS: [[f32; 2]; 4] = [[1280.0, 800.0], [800.0, 600.0], [390.0, 844.0], [360.0, 640.0]];

#[test]
fn an_animals_card_tells_its_repertoire_and_it_is_played_at_the_chosen_effort() {
    let mut player = Player::new();
    player.press(&["Play the computer: options", "Rat", "Gentle"]);
    player.assert_sees("As Red: Central Cannon");
    player.assert_sees("No games between you yet");
    player.click("Play Rat*");
    assert_eq!(*player.table().get::<Seats>(), seats("human", "ai:6.1"));
}

#[test]
fn each_friend_chooses_an_emblem_and_help_of_their_own() {
    let mut player = Player::new();
    player.click("Two players: options");
    player.type_into("Player 2", "Minh");
    player.press(&["Emblem of Minh", "Lotus", "Hints and warnings", "Start"]);
    let profiles = player.table().get::<Profiles>();
    assert_eq!(profiles.get(profiles.find("Minh").unwrap()).unwrap().emblem, Some(Emblem::Lotus));
    let all = Coaching { hints: Hints::InSteps, marks_hanging: true, asks_before_blunder: true };
    assert_eq!([Friend::First, Friend::Second].map(|friend| player.settings().help_for(friend)), [NO_HELP, all]);
    assert!(player.control("Hint").accesskit_node().is_disabled());
    player.play("h2e2");
    assert!(!player.control("Hint").accesskit_node().is_disabled());
}

#[test]
fn the_result_card_tells_the_record_and_offers_an_even_match() {
    let mut player = Player::new();
    player.set_up(|table| table.about_to_win("Lan"));
    player.play("h4e4");
    player.assert_sees("You: 1\u{a0}won, 0\u{a0}drawn, 0\u{a0}lost");
    player.click("An even match");
    assert_eq!(*player.table().get::<Seats>(), seats("ai:4.1", "human"));
}

impl Player {
    /// No text or button leaves the window, and none lies under a button, as the end of a cut-off card would.
    #[track_caller]
    fn assert_nothing_is_cut_off(&self, window: [f32; 2], case: &str) {
        let is_point = |name: &str| matches!(name.as_bytes(), [b'a'..=b'i', b'0'..=b'9', ..]);
        let mut shown: Vec<(String, Role, Rect)> = Vec::new();
        for node in self.nodes() {
            let (role, name) = (node.accesskit_node().role(), node.accesskit_node().label());
            let name = name.or(node.accesskit_node().value()).unwrap_or_default();
            let is_drawn = node.accesskit_node().has_bounds() && !name.is_empty() && !is_point(&name);
            if matches!(role, Role::Label | Role::Button) && is_drawn {
                shown.push((name, role, node.rect().shrink(1.0)));
            }
        }
        assert!(shown.len() > 8, "{case}");
        let window = Rect::from_min_size(default(), window.into());
        for (name, role, area) in &shown {
            assert!(window.contains_rect(*area), "{case}: {name} leaves the window");
            let covers =
                |other: &&(_, Role, Rect)| *role == Role::Label && other.1 != *role && other.2.intersects(*area);
            assert_eq!(shown.iter().find(covers), None, "{case}: {name} is covered");
        }
    }
}

#[test]
fn nothing_on_the_result_card_is_cut_off_in_any_language_or_window() {
    for (language, is_win) in Language::ALL.into_iter().flat_map(|language| [(language, true), (language, false)]) {
        let mut player = Player::new();
        player.set_up(|table| {
            table.change_settings(|settings| settings.set_language(language));
            table.about_to_win("Lan");
            if is_win {
                table.play("h4e4");
            } else {
                [Action::Resign, Action::Answer(true)].into_iter().for_each(|action| table.act(action));
            }
        });
        for window in WINDOWS {
            player.resize(window.into());
            player.settle();
            player.assert_nothing_is_cut_off(window, &format!("{language} at {window:?}"));
        }
    }
}
