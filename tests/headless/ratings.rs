use xiangqi::{
    frame::Screen,
    modes::EnterMode,
    notices::{Notice, Notices},
    play::{Action, Rules, StartGame},
    profile::{ProfileOrder, Profiles, RatingChange, Standing},
    storage::{Resume, UnfinishedGames},
};
use xiangqi_engine::Level;
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::Position;

use super::{QUICK_MATE, Table};

impl Table {
    pub(super) fn standing(&self, name: &str) -> Standing {
        let profiles = self.get::<Profiles>();
        profiles.get(profiles.find(name).unwrap()).unwrap().standing.clone()
    }

    /// The person is Red, and has a mate in one against level 3.
    pub(super) fn about_to_win(&mut self, name: &str) {
        self.send(ProfileOrder::Add(name.into()));
        self.change_settings(|settings| settings.level = 3.try_into().unwrap());
        let StartGame(mut record) = StartGame::against_computer(self.get());
        QUICK_MATE.split(' ').take(6).fold(NodeId::START, |node, mv| record.add_move(node, super::mv(mv)).unwrap());
        self.send(StartGame(record));
    }
}

#[test]
fn each_name_keeps_its_own_rating_and_marks_across_a_restart() {
    let (folder, goat) = (tempfile::tempdir().unwrap(), Level::try_from(3).unwrap());
    let mut table = Table::in_folder(folder.path());
    table.about_to_win("Lan \"the = [bold]\"");
    table.play("h4e4");
    assert_eq!(table.get::<RatingChange>().by_side, [Some(200), None]);
    table.about_to_win("Minh");
    [Action::Resign, Action::Answer(true)].into_iter().for_each(|action| table.act(action));
    drop(table);

    let table = Table::in_folder(folder.path());
    let (lan, minh) = (table.standing("Lan \"the = [bold]\""), table.standing("Minh"));
    assert_eq!([lan.rating, minh.rating], [Some(goat.rating() + 200), Some(goat.rating() - 200)]);
    assert_eq!([lan.best_match(), minh.best_match()].map(|strength| strength.unwrap().level().number()), [4, 2]);
    assert!(lan.beaten.contains(&3) && minh.beaten.is_empty());
}

#[test]
fn a_hint_makes_a_game_unrated_even_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.about_to_win("Lan");
    table.act(Action::Hint);
    drop(table);
    let mut table = Table::in_folder(folder.path());
    table.play("h4e4");
    assert_eq!(table.standing("Lan"), Standing { beaten_with_help: [3].into(), ..Standing::default() });
}

#[test]
fn a_result_counts_once_however_often_it_is_taken_back_and_played_again() {
    let mut table = Table::build(None);
    table.about_to_win("");
    table.play("h4e4");
    let after_the_win = table.standing("").rating;
    [Action::TakeBack, Action::Redo, Action::TakeBack].into_iter().for_each(|action| table.act(action));
    table.play("h4e4");
    assert_eq!((table.standing("").rating, table.standing("").rated_games), (after_the_win, 1));
    assert!(!table.get::<Rules>().is_rated() && after_the_win.is_some());
}

#[test]
fn two_named_friends_are_rated_against_each_other_and_a_set_position_rates_nobody() {
    let mut table = Table::from_position("3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w", "human", "ai:12");
    table.play("b5e5");
    assert_eq!(table.standing(""), Standing::default());
    table.change_settings(|settings| settings.friends.names = ["Lan".into(), "Minh".into()]);
    table.send(StartGame::between_friends(table.get()));
    table.play(QUICK_MATE);
    assert_eq!(["Lan", "Minh"].map(|name| table.standing(name).rating), [Some(1_200), Some(800)]);
}

#[test]
fn two_copies_at_once_keep_both_players_ratings() {
    let folder = tempfile::tempdir().unwrap();
    let tables = [(); 2].map(|()| Table::in_folder(folder.path()));
    for (mut table, name) in tables.into_iter().zip(["Lan", "Minh"]) {
        table.about_to_win(name);
        table.play("h4e4");
    }
    let table = Table::in_folder(folder.path());
    assert_eq!(["Lan", "Minh"].map(|name| table.standing(name).rated_games), [1, 1]);
}

#[test]
fn the_analysis_board_and_the_editor_make_the_waiting_game_unrated_and_say_so() {
    let visits = [
        EnterMode::study(Game::new(*Position::start())),
        EnterMode::Replay,
        EnterMode::Editor((*Position::start()).into()),
    ];
    for visit in visits {
        let folder = tempfile::tempdir().unwrap();
        let mut table = Table::in_folder(folder.path());
        table.about_to_win("Lan");
        table.send(visit);
        assert_eq!(table.get::<Notices>().current(), Some(&Notice::NoLongerRated));
        drop(table);
        let mut table = Table::in_folder(folder.path());
        table.play("h4e4");
        assert_eq!(table.standing("Lan"), Standing { beaten_with_help: [3].into(), ..Standing::default() });
    }
}

#[test]
fn a_saved_game_that_is_played_on_from_a_file_is_unrated() {
    let mut table = Table::build(None);
    table.about_to_win("Lan");
    table.send(StartGame::from_file(table.rules().record().clone()));
    table.play("h4e4");
    assert!(table.rules().outcome().is_some() && table.standing("Lan").rating.is_none());
}

#[test]
fn a_lesson_leaves_the_waiting_game_rated() {
    let mut table = Table::build(None);
    table.about_to_win("Lan");
    table.begin(super::practice::lesson("chariot", 0));
    table.act(Action::Hint);
    table.send(EnterMode::Live);
    table.play("h4e4");
    assert_eq!(table.standing("Lan").rated_games, 1);
}

#[test]
fn a_game_cannot_be_kept_rated_by_shelving_it_during_the_analysis() {
    for (analyst, rated_games) in [(None, 1), (Some("Lan"), 0), (Some("Minh"), 1)] {
        let folder = tempfile::tempdir().unwrap();
        let mut table = Table::in_folder(folder.path());
        table.about_to_win("Lan");
        table.start("human", "human");
        if let Some(name) = analyst {
            table.send(ProfileOrder::Add(name.into()));
            table.study("1. h2e2");
        }
        table.go_to(Screen::Menu);
        table.send(Resume(table.get::<UnfinishedGames>().0[0].clone()));
        table.play("h4e4");
        assert!(table.rules().outcome().is_some());
        assert_eq!(table.standing("Lan").rated_games, rated_games);
    }
}

#[test]
fn the_rating_goes_to_whoever_began_the_game_and_not_to_whoever_is_named_at_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.about_to_win("Lan");
    table.send(ProfileOrder::Rename(table.get::<Profiles>().active_id().clone(), "Mei".into()));
    table.send(ProfileOrder::Add("Lan".into()));
    drop(table);
    let mut table = Table::in_folder(folder.path());
    table.play("h4e4");
    assert_eq!(["Mei", "Lan"].map(|name| table.standing(name).rated_games), [1, 0]);
}

#[test]
fn two_friends_keep_their_game_when_other_names_are_typed_for_the_next() {
    let mut table = Table::between_friends(|settings| settings.friends.names = ["Lan".into(), "Minh".into()]);
    table.send(ProfileOrder::Add("Mei".into()));
    table.change_settings(|settings| settings.friends.names = ["Mei".into(), "Lan".into()]);
    table.play(QUICK_MATE);
    assert_eq!(["Lan", "Minh", "Mei"].map(|name| table.standing(name).rating), [Some(1_200), Some(800), None]);
}
