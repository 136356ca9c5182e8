use std::time::Duration;

use xiangqi::{
    coach::Hint,
    frame::BoardOrientation,
    notices::{Notice, Notices},
    play::{Action, Question, StartGame},
    profile::Series,
    settings::{Player, Seating, Settings, SideChoice, TakeBacks},
};
use xiangqi_rules::{Handicap, OddsRefusal, Side};

use super::{QUICK_MATE, Table};

impl Table {
    pub(super) fn between_friends(change: impl FnOnce(&mut Settings)) -> Table {
        let mut table = Table::build(None);
        table.change_settings(change);
        table.send(StartGame::between_friends(table.get()));
        table.settle();
        table
    }

    fn names(&self) -> [Option<&str>; 2] {
        ["Red", "Black"].map(|tag| self.rules().record().tag(tag))
    }

    fn score(&self) -> [u32; 2] {
        self.get::<Series>().between_friends(&self.get::<Settings>().friends, self.get())
    }
}

#[test]
fn a_series_swaps_colours_keeps_its_score_and_survives_a_restart() {
    let (folder, odd_name) = (tempfile::tempdir().unwrap(), "Minh \"] {将}");
    let mut table = Table::in_folder(folder.path());
    table.change_settings(|settings| settings.friends.names = [" Lan ".into(), odd_name.into()]);
    table.send(StartGame::between_friends(table.get()));
    table.play(QUICK_MATE);
    assert_eq!((table.names(), table.score()), ([Some("Lan"), Some(odd_name)], [2, 0]));
    table.act(Action::TakeBack);
    assert_eq!(table.score(), [0, 0]);
    table.act(Action::Redo);

    table.send(StartGame::rematch(table.rules()));
    table.play("h2e2");
    drop(table);
    let mut table = Table::in_folder(folder.path());
    assert_eq!((table.names(), table.score()), ([Some(odd_name), Some("Lan")], [2, 0]));
    [Action::OfferDraw, Action::Answer(true)].into_iter().for_each(|action| table.act(action));
    drop(table);

    let mut table = Table::in_folder(folder.path());
    table.send(StartGame::between_friends(table.get()));
    assert_eq!((table.names(), table.score()), ([Some("Lan"), Some(odd_name)], [3, 1]));
    table.change_settings(|settings| settings.friends.names[1] = "Mei".into());
    table.send(StartGame::between_friends(table.get()));
    table.change_settings(|settings| settings.friends.names = [odd_name.into(), "Lan".into()]);
    assert_eq!(table.score(), [1, 3]);
    table.change_settings(|settings| settings.friends.names = ["Lan".into(), "Mei".into()]);
    table.play(QUICK_MATE);
    assert_eq!(table.score(), [2, 0]);
}

#[test]
fn an_old_game_that_is_opened_and_tried_again_leaves_the_score_alone() {
    let mut table = Table::between_friends(|_| {});
    table.play(QUICK_MATE);
    table.send(StartGame(table.rules().record().clone()));
    table.act(Action::TakeBack);
    assert_eq!(table.score(), [2, 0]);
    table.act(Action::Redo);
    assert_eq!(table.score(), [2, 0]);
}

#[test]
fn after_a_resignation_the_winner_is_the_one_asked_for_a_take_back() {
    let mut table = Table::between_friends(|settings| settings.friends.take_backs = TakeBacks::ByConsent);
    table.play("h2e2");
    [Action::Resign, Action::Answer(true), Action::TakeBack].into_iter().for_each(|action| table.act(action));
    assert_eq!(table.question(), Some(Question::TakeBack { by: Side::Black }));
}

#[test]
fn several_moves_given_as_odds_can_go_back_in_one_frame() {
    for take_backs in [2, 3] {
        let mut table = Table::between_friends(|settings| {
            (settings.friends.options.handicap, settings.friends.options.giver) =
                (Some(Handicap::ThreeMoves), Player::Second);
        });
        table.play(if take_backs == 2 { "b0c2 a0b0" } else { "b0c2 a0b0 h2e2" });
        table.app.world_mut().write_message_batch(vec![Action::TakeBack; take_backs]);
        table.settle();
        assert_eq!(table.rules().odds().map(|odds| odds.moves_left()), Some(3));
    }
}

#[test]
fn take_backs_are_by_consent_or_off_as_agreed() {
    let mut table = Table::between_friends(|settings| settings.friends.take_backs = TakeBacks::ByConsent);
    table.play("h2e2");
    table.act(Action::TakeBack);
    assert_eq!(table.question(), Some(Question::TakeBack { by: Side::Red }));
    table.act(Action::Answer(false));
    assert_eq!(table.moves(), "h2e2");
    [Action::TakeBack, Action::Answer(true)].into_iter().for_each(|action| table.act(action));
    assert_eq!(table.moves(), "");

    let mut table = Table::between_friends(|settings| settings.friends.take_backs = TakeBacks::Off);
    table.play("h2e2");
    table.act(Action::TakeBack);
    assert_eq!((table.moves(), table.question()), ("h2e2".into(), None));
}

#[test]
fn two_players_have_hints_only_if_they_switch_them_on() {
    for hints in [None, Some(true)] {
        let mut table =
            Table::between_friends(|settings| settings.friends.hints = hints.unwrap_or(settings.friends.hints));
        table.act(Action::Hint);
        assert_eq!(*table.get::<Hint>() != Hint::None, hints.is_some());
    }
}

#[test]
fn a_turning_board_turns_only_after_the_move_has_landed() {
    let mut table = Table::between_friends(|settings| settings.friends.seating = Seating::Turning);
    table.play("h2e2");
    table.wait(Duration::from_millis(400));
    assert_eq!(table.get::<BoardOrientation>().near_side, Side::Red);
    table.wait(Duration::from_millis(600));
    assert_eq!(table.get::<BoardOrientation>().near_side, Side::Black);
}

#[test]
fn the_giver_keeps_giving_when_the_colours_are_swapped() {
    let mut table = Table::between_friends(|settings| {
        (settings.friends.options.handicap, settings.friends.options.giver) = (Some(Handicap::Chariot), Player::Second);
    });
    assert_eq!(*table.rules().position(), Handicap::Chariot.start(Side::Black));
    table.send(StartGame::rematch(table.rules()));
    assert_eq!(*table.rules().position(), Handicap::Chariot.start(Side::Red));
}

#[test]
fn black_may_start() {
    let mut table = Table::between_friends(|settings| settings.friends.options.black_starts = true);
    table.play("h2e2 h7e7 h2e2");
    assert_eq!(table.moves(), "h7e7 h2e2");
}

#[test]
fn moves_given_as_odds_are_chosen_one_by_one_within_their_rules() {
    let mut table = Table::between_friends(|settings| {
        (settings.friends.options.handicap, settings.friends.options.giver) =
            (Some(Handicap::ThreeMoves), Player::Second);
    });
    table.play("h2e2 c3c4");
    table.act(Action::TakeBack);
    table.play("h0g2 g2h4 e2f2");
    assert_eq!(table.get::<Notices>().current(), Some(&Notice::OddsRefused(OddsRefusal::SamePiece)));
    table.play("i0h0 h9g7");
    table.settle();
    assert_eq!(
        table.rules().position().to_string(),
        "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKABR1 w - - 2 2"
    );
}

#[test]
fn the_computer_takes_the_moves_that_it_is_given() {
    let mut table = Table::build(None);
    table.change_settings(|settings| {
        (settings.side, settings.against_computer.handicap) = (SideChoice::Red, Some(Handicap::ThreeMoves))
    });
    table.send(StartGame::against_computer(table.get()));
    table.step_until(|table| table.rules().position().turn() == Side::Red);
    table.settle();
    assert_eq!(
        (table.rules().record().tag("OddsMoves").unwrap().split(' ').count(), table.rules().moves().len()),
        (2, 1)
    );
}
