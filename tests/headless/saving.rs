use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use xiangqi::{
    frame::Screen,
    notices::Problem,
    play::{Action, Seats},
    settings::{Faces, Overrides, Settings, View},
    storage::{Resume, UnfinishedGames},
};

use super::{QUICK_MATE, Table, seats};

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

/// The files whose names begin with this.
pub(super) fn files_named(folder: &Path, start: &str) -> Vec<PathBuf> {
    let is_named = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().starts_with(start);
    files_in(folder).into_iter().filter(is_named).collect()
}

pub(super) fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

pub(super) fn leave_a_game(folder: &Path, moves: &str) {
    let mut table = Table::in_folder(folder);
    table.start("human", "human");
    table.play(moves);
}

#[test]
fn each_move_reaches_the_disk_while_the_game_runs_and_the_next_start_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.start("human", "ai:12");
    table.play("h2e2");
    table
        .step_until(|_| fs::read_to_string(folder.path().join("current.pgn")).is_ok_and(|pgn| pgn.contains("1. h2e2")));
    drop(table);

    let table = Table::in_folder(folder.path());
    assert!(table.rules().is_in_progress() && table.moves().starts_with("h2e2"));
    assert_eq!((**table.get::<State<Screen>>(), *table.get::<Seats>()), (Screen::Menu, seats("human", "ai:12")));
}

#[test]
fn a_new_game_shelves_an_unfinished_one_from_where_it_can_be_resumed() {
    let folder = tempfile::tempdir().unwrap();
    leave_a_game(folder.path(), "h2e2 h9g7");
    leave_a_game(folder.path(), "");
    leave_a_game(folder.path(), "c3c4");

    let mut table = Table::in_folder(folder.path());
    let [shelved] = &table.get::<UnfinishedGames>().0[..] else { panic!("one game on the shelf") };
    table.send(Resume(shelved.clone()));
    table.step();
    assert_eq!(table.moves(), "h2e2 h9g7");
    table.go_to(Screen::Menu);
    let [shelved] = &files_in(&folder.path().join("unfinished"))[..] else { panic!("one file on the shelf") };
    assert!(text(shelved).contains("1. c3c4") && text(folder.path().join("current.pgn")).contains("1. h2e2 h9g7"));
}

#[test]
fn a_finished_game_has_its_result_and_is_archived_and_not_offered() {
    let folder = tempfile::tempdir().unwrap();
    leave_a_game(folder.path(), QUICK_MATE);
    let saved = text(folder.path().join("current.pgn"));
    assert!(saved.contains("[Result \"1-0\"]") && saved.contains("[Termination \"checkmate\"]"), "{saved}");
    assert!(!Table::in_folder(folder.path()).rules().is_in_progress());
    leave_a_game(folder.path(), "");
    assert_eq!(files_in(&folder.path().join("games")).iter().map(text).collect::<Vec<_>>(), [saved]);
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message() {
    let whole = "[SaveVersion \"1\"]\n[PlyCount \"3\"]\n\n1. h2e2 h9g7\n2. h0g2\n*\n";
    let cut_saves = (0..whole.find("h0g2").unwrap() + 4).map(|length| ("current.pgn", &whole[..length]));
    let others = [("current.pgn", "1. h2e2 a9a0 *"), ("current.pgn", "\0\0\0"), ("settings.toml", "volume = ")];
    for (name, content) in cut_saves.chain(others) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), content).unwrap();
        let mut table = Table::in_folder(folder.path());
        let [Problem::SetAside { moved_to, .. }] = &table.problems().to_vec()[..] else {
            panic!("{content:?} was accepted")
        };
        table.start("human", "human");
        table.change_settings(|settings| settings.volume = 10);
        drop(table);
        assert_eq!(text(moved_to), content);
    }
}

#[test]
fn a_damaged_game_on_the_shelf_is_set_aside_too() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("unfinished")).unwrap();
    fs::write(folder.path().join("unfinished/old.pgn"), "1. h2e2 {cut").unwrap();
    let table = Table::in_folder(folder.path());
    let [Problem::SetAside { moved_to, .. }] = table.problems() else { panic!("nothing was said") };
    assert_eq!(text(moved_to), "1. h2e2 {cut");
}

#[test]
fn a_file_from_a_newer_version_is_left_alone_and_the_game_is_saved_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let newer = [("current.pgn", "[SaveVersion \"2\"]\n1. teleport *"), ("settings.toml", "version = 3\nview = 4")];
    newer.iter().for_each(|(name, content)| fs::write(folder.path().join(name), content).unwrap());
    let mut table = Table::in_folder(folder.path());
    assert!(matches!(table.problems(), [Problem::Newer { .. }, Problem::Newer { .. }]));
    table.start("human", "human");
    table.play("h2e2");
    table.change_settings(|settings| settings.volume = 10);
    drop(table);
    newer.iter().for_each(|(name, content)| assert_eq!(text(folder.path().join(name)), *content));
    assert!(text(&files_in(&folder.path().join("unfinished"))[0]).contains("1. h2e2"));
}

#[test]
fn unknown_tags_comments_and_settings_survive_and_an_override_is_not_stored() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), "\u{feff}incense = true\r\nlevel = 7\r\n").unwrap();
    fs::write(folder.path().join("current.pgn"), "[Weather \"rain\"]\n1. h2e2 {bold} h9g7 *").unwrap();
    let overrides = Overrides { view: Some(View::Flat), ..default() };
    let mut table = Table::build(Some(crate::headless::storage_in(folder.path().into(), overrides)));
    assert_eq!((table.get::<Settings>().view, table.get::<Settings>().level.number()), (View::Flat, 7));
    table.change_settings(|settings| settings.faces = Faces::Pictures);
    table.act(Action::TakeBack);
    drop(table);
    assert_eq!(
        text(folder.path().join("settings.toml")),
        "faces = \"pictures\"\nincense = true\nlevel = 7\nversion = 2\n"
    );
    let saved = text(folder.path().join("current.pgn"));
    assert!(saved.contains("[Weather \"rain\"]") && saved.ends_with("1. h2e2 {bold}\n*\n"), "{saved}");
}

#[test]
fn a_second_copy_of_the_game_saves_under_another_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Table::in_folder(folder.path());
    first.start("human", "human");
    first.play("h2e2");
    leave_a_game(folder.path(), "c3c4");
    drop(first);
    assert!(text(folder.path().join("current.pgn")).contains("1. h2e2"));
    assert!(text(&files_in(&folder.path().join("unfinished"))[0]).contains("1. c3c4"));
}

#[test]
fn a_game_that_cannot_be_shelved_is_not_written_over() {
    let folder = tempfile::tempdir().unwrap();
    leave_a_game(folder.path(), "h2e2");
    fs::write(folder.path().join("unfinished"), "a file where the shelf should be").unwrap();
    let mut table = Table::in_folder(folder.path());
    table.start("human", "human");
    table.play("c3c4 c6c5");
    table.step_until(|table| matches!(table.problems(), [Problem::FolderBlocked { .. }]));
    assert_eq!(table.moves(), "c3c4 c6c5");
    drop(table);

    let mut table = Table::in_folder(folder.path());
    assert_eq!(table.moves(), "c3c4 c6c5");
    table.send(Resume(table.get::<UnfinishedGames>().0[0].clone()));
    assert_eq!(table.moves(), "h2e2");
}

#[test]
fn a_game_is_resumed_as_its_file_stands_and_not_as_it_was_listed() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Table::in_folder(folder.path());
    leave_a_game(folder.path(), "c3c4");
    first.go_to(Screen::Game);
    first.go_to(Screen::Menu);
    let (listed, file) = (first.get::<UnfinishedGames>().0[0].clone(), &files_in(&folder.path().join("unfinished"))[0]);
    fs::write(file, text(file).replace("c3c4", "c3c4 g6g5")).unwrap();
    first.send(Resume(listed));
    first.step();
    assert_eq!(first.moves(), "c3c4 g6g5");
}

#[test]
fn a_data_folder_that_takes_no_writes_gives_a_message_and_the_game_goes_on_and_is_saved_once_it_does() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "not even root can make a file in a file").unwrap();
    let mut table = Table::in_folder(&folder);
    table.start("human", "human");
    table.play("h2e2 h9g7 h0g2");
    table.step_until(|table| table.problems().iter().any(|problem| matches!(problem, Problem::CannotWrite { .. })));
    fs::remove_file(&folder).unwrap();
    table.play("i9h9");
    drop(table);
    assert_eq!(Table::in_folder(&folder).moves(), "h2e2 h9g7 h0g2 i9h9");
}
