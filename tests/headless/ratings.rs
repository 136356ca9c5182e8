use xiangqi::game::{Action, RatingChange, Rules, Settings, Standing, StartGame};
use xiangqi_engine::Level;
use xiangqi_record::NodeId;

use super::{QUICK_MATE, Table};

impl Table {
    fn standing(&self, name: &str) -> Standing {
        self.get::<Settings>().standings.get(name).cloned().unwrap_or_default()
    }

    /// The person is Red, and has a mate in one against level 3.
    fn about_to_win(&mut self, name: &str) {
        self.change_settings(|settings| (settings.name, settings.level) = (name.into(), 3.try_into().unwrap()));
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
    assert_eq!([lan.match_for(), minh.match_for()].map(|level| level.unwrap().number()), [4, 2]);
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
