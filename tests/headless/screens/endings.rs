//! The tables on the analysis board, the ending trainer, and a review's two passes.

use xiangqi::{
    coach::{Analysis, Reviewing},
    journey::Race,
    modes::EnterMode,
    ui::{Navigate, Page, Tab},
};
use xiangqi_endings::Shelf;
use xiangqi_journey::{Drill, State};
use xiangqi_record::Source;

use super::Player;
use crate::headless::QUICK_MATE;

fn looking_at(text: &str, tab: Tab) -> Player {
    let mut player = Player::new();
    player.set_up(|table| table.send(EnterMode::study(Source::from_text(text).first().whole().unwrap())));
    player.set_up(|table| table.send(Navigate::ShowTab(tab)));
    player
}

#[test]
fn the_analysis_of_an_ending_names_who_mates_and_marks_each_move() {
    let mut player = looking_at("4k4/9/9/9/9/9/9/9/p8/5K3 b", Tab::Analysis);
    player.wait_for("Black mates in 5: ");
    player.assert_sees(": Wins in 5");
    player.assert_sees("P1+1: Drawn");
    assert_eq!(player.table().get::<Analysis>().outlooks.len(), player.table().rules().position().legal_moves().len());
    player.press(&["P1+1: Drawn"]);
    player.wait_until(|player| player.texts().contains(&"Drawn".into()));
}

#[test]
fn the_trainer_names_the_move_that_let_the_win_go_and_can_then_be_beaten() {
    let (mut player, drill) = (Player::new(), Drill::all().next().unwrap());
    let tables = Shelf::shared().get(drill.ending(), &mut |_| true).unwrap();
    let state = |player: &Player| player.table().get::<Race>().run().map(|run| run.trial.state());
    let moves = |player: &Player| tables.moves(player.table().rules().position());
    player.set_up(|table| table.send(Navigate::ToMenu(Page::Puzzles)));
    player.press(&["Ending trainer", "Chariot against an advisor"]);
    player.wait_for("The quickest way takes");
    while moves(&player).last().unwrap().1.is_win() {
        let dealt = *player.table().rules().position();
        player.press(&["New"]);
        player.wait_until(|player| *player.table().rules().position() != dealt);
    }
    let dealt = *player.table().rules().position();
    player.play(&moves(&player).last().unwrap().0.to_string());
    player.wait_for("Your move 1 (");
    player.wait_for("A better move");
    player.press(&["Try that move again"]);
    assert_eq!(*player.table().rules().position(), dealt);
    while state(&player) != Some(State::Won) {
        player.play(&moves(&player)[0].0.to_string());
        player.wait_until(|player| state(player) != Some(State::DefenceToMove));
    }
    player.wait_for("Another position");
}

#[test]
fn a_review_shows_its_first_pass_and_then_names_its_judge() {
    let mut player = looking_at(QUICK_MATE, Tab::Moves);
    player.press(&["Review"]);
    player.wait_for("Your best move");
    assert_eq!(player.sees("First impressions"), player.table().get::<Reviewing>().is_deepening());
    player.wait_for("Judged by the built-in engine");
}
