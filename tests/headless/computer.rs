use std::time::Duration;

use xiangqi::{
    audio::Cue,
    coach::{Advice, Hint, HintStep},
    frame::{BoardOrientation, Pacing},
    notices::{Notice, Notices},
    play::{Action, OpenQuestion},
};
use xiangqi_coach::{Idea, Theme};
use xiangqi_rules::{Ending, Outcome, Side};

use super::{Table, mv};

fn await_moves(table: &mut Table, count: usize) {
    table.step_until(|table| table.rules().moves().len() == count);
}

#[test]
fn two_computers_play_a_whole_game() {
    let mut table = Table::new("ai:6", "ai:1");
    table.step_until(|table| table.rules().outcome().is_some());
    table.settle();
    assert_eq!(table.rules().outcome(), table.rules().arbiter().outcome());
    assert!(table.rules().moves().len() > 6);
}

#[test]
fn the_computer_opens_as_red_and_the_player_sits_behind_black() {
    let mut table = Table::new("ai:2", "human");
    await_moves(&mut table, 1);
    assert_eq!(table.get::<BoardOrientation>().near_side, Side::Black);
}

#[test]
fn the_computer_waits_half_a_second_after_the_players_piece_has_landed() {
    let mut table = Table::new("human", "ai:1");
    table.play("h2e2");
    table.step_until(|table| table.get::<Pacing>().settled_since().is_some());
    let landed = table.get::<Pacing>().now();
    await_moves(&mut table, 2);
    assert!(table.get::<Pacing>().now() - landed >= Duration::from_millis(500));
}

#[test]
fn a_take_back_while_the_computer_thinks_cancels_its_answer() {
    let mut table = Table::new("human", "ai:12");
    table.play("h2e2");
    table.wait(Duration::from_millis(200));
    table.play("h9g7");
    table.act(Action::TakeBack);
    table.wait(Duration::from_secs(5));
    assert_eq!(table.moves(), "");

    // Had the old search gone on, its answer to h2e2 would come first, and it cannot be this recapture.
    table.play("h2h9");
    await_moves(&mut table, 2);
    table.settle();
    assert_eq!(table.moves(), "h2h9 i9h9");
}

#[test]
fn a_new_game_while_the_computer_thinks_gets_no_move_from_the_old_one() {
    let mut table = Table::new("human", "ai:12");
    table.play("h2e2");
    table.start("human", "ai:1");
    table.wait(Duration::from_secs(5));
    assert_eq!(table.moves(), "");
    table.play("c3c4");
    await_moves(&mut table, 2);
}

#[test]
fn a_take_back_undoes_both_moves_also_after_the_end() {
    let mut table = Table::from_position("4k4/9/9/9/r8/9/8P/9/9/3K5 w", "human", "ai:3");
    table.play("i3i4");
    await_moves(&mut table, 2);
    table.settle();
    assert_eq!(table.rules().outcome(), Some(Outcome::new(Some(Side::Black), Ending::Checkmate)));
    assert_eq!(table.heard().last(), Some(&Cue::Loss));
    table.act(Action::TakeBack);
    assert_eq!((table.moves(), table.rules().outcome()), (String::new(), None));
    table.act(Action::Redo);
    assert_eq!((table.moves(), table.rules().outcome().is_some()), ("i3i4 a5d5".into(), true));
}

#[test]
fn a_draw_declined_on_the_computers_turn_is_still_told_after_its_move() {
    let mut table = Table::new("human", "ai:1");
    table.play("h2e2");
    [Action::OfferDraw, Action::Answer(true)].into_iter().for_each(|action| table.act(action));
    await_moves(&mut table, 2);
    assert_eq!(table.get::<Notices>().current(), Some(&Notice::DrawDeclined { by: Side::Black }));
}

#[test]
fn a_hint_tells_the_mate_in_three_steps_and_lasts_until_the_position_changes() {
    let mut table = Table::from_position("3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w", "human", "ai:1");
    table.act(Action::Hint);
    table.step_until(|table| matches!(table.get(), Hint::Given(..)));
    for step in [HintStep::Idea, HintStep::Piece, HintStep::Move, HintStep::Move] {
        assert_eq!(
            *table.get::<Hint>(),
            Hint::Given(Advice { mv: mv("b5e5"), idea: Some(Idea::Tactic(Theme::Mate(1))) }, step)
        );
        table.act(Action::Hint);
    }
    table.play("d0d1");
    assert_eq!(*table.get::<Hint>(), Hint::None);
}

#[test]
fn the_computer_declines_a_draw_at_the_start_and_takes_one_when_it_is_losing() {
    let offer = |mut table: Table| {
        table.act(Action::OfferDraw);
        table.step_until(|table| table.get::<OpenQuestion>().get().is_none());
        (table.rules().outcome(), table.get::<Notices>().current().cloned())
    };
    assert_eq!(offer(Table::new("human", "ai:1")), (None, Some(Notice::DrawDeclined { by: Side::Black })));
    let losing = Table::from_position("3ak4/9/9/9/9/9/9/9/9/RR1K5 w", "human", "ai:1");
    assert_eq!(offer(losing), (Some(Outcome::new(None, Ending::Agreement)), None));
}
