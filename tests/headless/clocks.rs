use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use xiangqi::{
    audio::Cue,
    board::Selection,
    frame::Screen,
    input::BoardPointer,
    modes::EnterMode,
    play::{Action, Clocks, Premove, Question, StartGame},
    settings::Overrides,
};
use xiangqi_rules::{Ending, Outcome, Side};

use super::{FRAME, Table, mv};

const BLACK_FLAGS: Option<Outcome> = Some(Outcome::new(Some(Side::Red), Ending::Time));

impl Table {
    /// Black's clock has just started.
    fn timed(control: &str) -> Table {
        let mut table = Table::between_friends(|settings| settings.friends.options.clock = control.parse().ok());
        table.think(5);
        table.play("h2e2");
        table
    }

    fn think(&mut self, seconds: u64) {
        self.wait(Duration::from_secs(seconds));
    }

    /// Red's and Black's, to the nearest second: each step of a test takes a frame of its own.
    fn totals(&self) -> [u64; 2] {
        Side::ALL.map(|side| self.get::<Clocks>().read(side).unwrap().total.as_secs_f32().round() as u64)
    }
}

#[test]
fn the_first_move_starts_the_clocks_and_an_empty_one_loses_after_a_warning_and_ten_ticks() {
    let mut table = Table::timed("60");
    table.think(59);
    assert_eq!((table.totals(), table.rules().outcome()), ([60, 1], None));
    table.think(2);
    assert_eq!((table.totals(), table.rules().outcome()), ([60, 0], BLACK_FLAGS));
    let heard = table.heard();
    assert_eq!([Cue::Warning, Cue::Tick].map(|cue| heard.iter().filter(|&&other| other == cue).count()), [1, 10]);
}

#[test]
fn an_increment_is_added_after_each_move() {
    let mut table = Table::timed("60+3");
    table.think(10);
    table.play("h9g7");
    table.think(4);
    assert_eq!(table.totals(), [56, 53]);
}

#[test]
fn a_move_limit_loses_though_the_total_is_not_spent() {
    let mut table = Table::timed("600m20");
    table.think(19);
    table.play("h9g7 h0g2");
    table.think(19);
    assert_eq!(table.rules().outcome(), None);
    table.think(2);
    assert_eq!((table.rules().outcome(), table.totals()[1]), (BLACK_FLAGS, 561));
}

#[test]
fn a_countdown_starts_afresh_for_each_move_once_the_total_is_spent() {
    let mut table = Table::timed("10c5");
    table.think(14);
    table.play("h9g7 h0g2");
    table.think(4);
    assert_eq!((table.rules().outcome(), table.totals()[1]), (None, 0));
    table.think(2);
    assert_eq!(table.rules().outcome(), BLACK_FLAGS);
}

#[test]
fn each_player_keeps_their_own_clock_in_a_rematch() {
    let mut table = Table::between_friends(|settings| {
        (settings.friends.options.clock, settings.friends.options.second_clock) =
            ("360+3".parse().ok(), "240+3".parse().ok());
    });
    assert_eq!(table.totals(), [360, 240]);
    table.send(StartGame::rematch(table.rules()));
    assert_eq!(table.totals(), [240, 360]);
}

#[test]
fn the_clocks_stand_in_a_pause_a_question_and_the_menu() {
    let mut table = Table::timed("60");
    for action in [Action::Pause, Action::OfferDraw, Action::Resign] {
        table.act(action);
        table.think(30);
        table.act(Action::Answer(false));
        table.think(1);
    }
    table.go_to(Screen::Menu);
    table.think(90);
    assert_eq!(table.totals(), [60, 57]);
}

#[test]
fn a_take_back_puts_the_clocks_back_also_after_a_flag_has_fallen() {
    let mut table = Table::timed("60+2");
    for (seconds, text) in [(10, "h9g7"), (20, "h0g2"), (5, "i9h9")] {
        table.think(seconds);
        table.play(text);
    }
    table.think(50);
    assert_eq!(table.rules().outcome().map(Outcome::ending), Some(Ending::Time));
    table.act(Action::TakeBack);
    assert_eq!((table.totals(), table.rules().outcome()), ([42, 52], None));
    table.act(Action::Redo);
    assert_eq!(table.totals(), [42, 49]);
}

#[test]
fn a_restart_finds_the_times_as_they_were_in_the_middle_of_a_turn() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.change_settings(|settings| settings.friends.options.clock = "60+2".parse().ok());
    table.send(StartGame::between_friends(table.get()));
    table.play("h2e2");
    table.think(10);
    table.play("h9g7");
    table.think(7);
    table.send(bevy::app::AppExit::Success);
    drop(table);
    let mut table = Table::in_folder(folder.path());
    table.think(30);
    assert_eq!(table.totals(), [53, 52]);
}

#[test]
fn the_time_for_which_the_program_was_suspended_is_not_charged_and_the_game_waits_paused() {
    let mut table = Table::timed("60");
    table.think(10);
    table.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(3_600)));
    table.step();
    table.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    table.think(5);
    assert_eq!((table.totals(), table.question(), table.rules().outcome()), ([60, 50], Some(Question::Paused), None));
    table.act(Action::Answer(true));
    table.think(5);
    assert_eq!(table.totals(), [60, 45]);
}

#[test]
fn a_paused_game_comes_back_paused_after_a_restart_or_a_study_and_a_running_one_running() {
    for (is_paused, is_restarted) in [(true, true), (true, false), (false, true), (false, false)] {
        let folder = tempfile::tempdir().unwrap();
        let mut table = Table::in_folder(folder.path());
        table.change_settings(|settings| settings.friends.options.clock = "60".parse().ok());
        table.send(StartGame::between_friends(table.get()));
        table.play("h2e2");
        if is_paused {
            table.act(Action::Pause);
        }
        if is_restarted {
            drop(table);
            table = Table::in_folder(folder.path());
            table.go_to(Screen::Game);
        } else {
            table.study("1. c3c4");
            table.send(EnterMode::Live);
        }
        table.think(10);
        let expected = if is_paused { (Some(Question::Paused), [60, 60]) } else { (None, [60, 50]) };
        assert_eq!((table.question(), table.totals()), expected);
    }
}

#[test]
fn a_paused_game_stays_paused_when_the_program_starts_with_a_file_to_study() {
    let folder = tempfile::tempdir().unwrap();
    let saved = "[TimeControl \"60\"] [MoveTimeUsed \"7000\"] [Paused \"yes\"] 1. h2e2 *";
    std::fs::write(folder.path().join("current.pgn"), saved).unwrap();
    let mut table = Table::with_plugins(|app| {
        app.add_plugins(crate::headless::storage_in(folder.path().into(), Overrides::default()));
        app.world_mut().write_message(EnterMode::Replay);
    });
    table.send(EnterMode::Live);
    table.think(10);
    assert_eq!((table.question(), table.totals()), (Some(Question::Paused), [60, 53]));
}

#[test]
fn the_computers_courtesy_is_not_charged_to_its_clock() {
    let mut table =
        Table::from_pgn("[FEN \"4k4/R8/9/9/9/9/P8/9/9/3K1R3 w\"] [BlackSeat \"ai:1\"] [TimeControl \"600\"]");
    // The reply is forced, so the computer has nothing to muse on.
    table.play("f0f9");
    table.step_until(|table| table.get::<Clocks>().running().is_none());
    let when_found = table.get::<Clocks>().read(Side::Black).unwrap().total;
    table.step_until(|table| table.rules().moves().len() == 2);
    assert!(when_found - table.get::<Clocks>().read(Side::Black).unwrap().total < Duration::from_millis(101));
}

#[test]
fn the_computers_musing_is_charged_to_its_clock() {
    let charged = |_| {
        let mut table = Table::from_pgn("[BlackSeat \"ai:1\"] [TimeControl \"900\"]");
        table.play("h2e2");
        table.step_until(|table| table.get::<Clocks>().running().is_none());
        let when_found = table.get::<Clocks>().read(Side::Black).unwrap().total;
        table.step_until(|table| table.rules().moves().len() == 2);
        when_found - table.get::<Clocks>().read(Side::Black).unwrap().total
    };
    // Each musing lasts between a sixth and a half of a second.
    assert!((0..5).map(charged).sum::<Duration>() > Duration::from_millis(550));
}

/// Black's only move is to take the chariot.
fn awaiting_a_forced_reply() -> Table {
    let mut table = Table::from_position("4k4/R8/9/9/9/9/P8/9/9/3K1R3 w", "human", "ai:3");
    table.play("f0f9");
    table
}

#[test]
fn a_premove_is_played_as_soon_as_the_computer_has_moved() {
    let mut table = awaiting_a_forced_reply();
    table.click("a3 a4");
    assert_eq!(table.get::<Premove>().get(), Some(mv("a3a4")));
    table.step_until(|table| table.rules().moves().len() == 2);
    table.step();
    assert_eq!(table.moves(), "f0f9 e9f9 a3a4");
}

#[test]
fn a_premove_that_is_cancelled_taken_back_or_made_illegal_is_dropped() {
    let interruptions: [(&str, fn(&mut Table)); 3] = [
        ("a3 a4", |table| table.send(BoardPointer::Cancel)),
        ("a3 a4", |table| [Action::TakeBack, Action::Redo].into_iter().for_each(|action| table.act(action))),
        ("f9 f5", |_| {}),
    ];
    for (clicks, interrupt) in interruptions {
        let mut table = awaiting_a_forced_reply();
        table.click(clicks);
        interrupt(&mut table);
        table.step_until(|table| table.rules().moves().len() == 2);
        table.settle();
        assert_eq!((table.moves(), table.get::<Premove>().get()), ("f0f9 e9f9".into(), None));
    }
}

#[test]
fn a_piece_picked_up_while_the_computer_thinks_stays_in_hand() {
    let mut table = awaiting_a_forced_reply();
    table.click("a3");
    table.step_until(|table| table.rules().moves().len() == 2);
    assert_eq!(table.get::<Selection>().held, "a3".parse().ok());
}
