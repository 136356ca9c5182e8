//! The banner that tells of a problem.

use std::fs;

use super::Player;
use crate::headless::QUICK_MATE;

#[test]
fn a_bad_setting_is_named_until_the_player_has_read_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), "volume = 300").unwrap();
    let mut player = Player::returning_to(folder);
    player.assert_sees("In settings.toml, this value cannot be used, so its default stands in: volume = 300");
    player.click("OK");
    assert!(!player.sees("volume = 300"));
}

#[test]
fn a_blocked_folder_is_named_and_the_banner_covers_no_control() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    fs::write(&games, "").unwrap();
    let mut player = Player::returning_to(folder);
    player.click("Two players");
    player.set_up(|table| table.play(QUICK_MATE));
    player.click("Rematch");
    let message = format!("Nothing can be saved in {} ", games.display());
    player.wait_for(&message);
    player.settle();

    let dismiss = player.control("OK");
    let lowest = player.controls().filter(|node| node.rect() != dismiss.rect()).map(|node| node.rect().bottom());
    assert!(lowest.fold(0.0, f32::max) < dismiss.rect().top() - 10.0);
    player.click("Menu");
    assert!(player.sees("Play the computer") && player.sees(&message));
}
