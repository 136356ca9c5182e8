//! A search that nobody wants any more really stops, and its answer is never used.

use xiangqi::{
    ai::RunningSearches,
    coach::{Analysis, Hint, ReviewOrder, Reviewing},
    frame::Screen,
    modes::EnterMode,
    play::Action,
};

use super::Table;

impl Table {
    fn searches(&self) -> usize {
        self.get::<RunningSearches>().count()
    }

    fn await_no_search(&mut self) {
        self.step_until(|table| table.searches() == 0);
    }
}

/// Analysis goes on until it is stopped, so the wait for its end would time out if it were left running.
#[test]
fn analysis_stops_when_it_is_switched_off_or_its_study_is_left() {
    let interruptions: [fn(&mut Table); 5] = [
        |table| table.get_mut::<Analysis>().is_on = false,
        |table| table.go_to(Screen::Menu),
        |table| table.send(EnterMode::Live),
        |table| table.send(EnterMode::Editor((**table.rules().position()).into())),
        |table| table.start("human", "human"),
    ];
    for interrupt in interruptions {
        let mut table = Table::build(None);
        table.study("1. h2e2 h9g7");
        table.get_mut::<Analysis>().is_on = true;
        table.step_until(|table| !table.get::<Analysis>().lines.is_empty());
        assert_eq!(table.searches(), 1);
        interrupt(&mut table);
        table.await_no_search();
        assert!(table.get::<Analysis>().lines.is_empty());
    }
}

#[test]
fn stepping_quickly_through_a_study_leaves_one_search_running() {
    let mut table = Table::build(None);
    table.study("1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 b9c7");
    table.get_mut::<Analysis>().is_on = true;
    (0..=6).for_each(|ply| table.act(Action::Show(ply)));
    table.step_until(|table| table.searches() == 1 && !table.get::<Analysis>().lines.is_empty());
    let position = table.rules().position();
    assert!(table.get::<Analysis>().lines.iter().all(|line| position.check(line.first).is_ok()));
}

#[test]
fn the_computers_move_is_dropped_with_its_search_whatever_interrupts_it() {
    let interruptions: [(fn(&mut Table), &str); 4] = [
        (|table| table.act(Action::TakeBack), "a3a4 i6i5"),
        (|table| [Action::Resign, Action::Answer(true)].into_iter().for_each(|it| table.act(it)), "a3a4 i6i5 e0e1"),
        (|table| table.go_to(Screen::Menu), "a3a4 i6i5 e0e1"),
        (|table| table.study("1. c3c4"), ""),
    ];
    for (interrupt, moves) in interruptions {
        let mut table = Table::from_pgn("[BlackSeat \"ai:12\"] 1. a3a4 i6i5");
        table.play("e0e1");
        assert_eq!(table.searches(), 1);
        interrupt(&mut table);
        table.await_no_search();
        table.wait(std::time::Duration::from_secs(5));
        assert_eq!((table.moves(), table.searches()), (moves.into(), 0));
    }
}

#[test]
fn a_hint_that_is_overtaken_by_a_move_is_never_given() {
    let mut table = Table::new("human", "human");
    table.change_settings(|settings| settings.friends.hints = true);
    table.act(Action::Hint);
    assert!(matches!(table.get(), Hint::Wanted(_)));
    table.play("a3a4");
    table.await_no_search();
    table.step();
    assert_eq!(*table.get::<Hint>(), Hint::None);
}

#[test]
fn a_review_that_is_cancelled_or_left_keeps_no_findings() {
    let interruptions: [fn(&mut Table); 2] =
        [|table| table.send(ReviewOrder::Cancel), |table| table.send(EnterMode::Live)];
    for interrupt in interruptions {
        let mut table = Table::build(None);
        table.study("[BlackSeat \"ai:1\"] h2h9 i9h9 b2b9 a9b9 a3a4 h7e7 i3i4 e7e3 c3c4 b7e7 g3g4 h9h1");
        table.send(ReviewOrder::Start);
        assert_eq!(table.searches(), 1);
        interrupt(&mut table);
        table.await_no_search();
        table.step();
        assert!(table.get::<Reviewing>().review().is_none() && table.progress().mistakes.is_empty());
    }
}
