use std::time::Duration;

use xiangqi::{
    audio::Cue,
    play::{Action, OpenQuestion, Question, RepetitionWarning, StartGame},
};
use xiangqi_record::Source;
use xiangqi_rules::{Ending, Offence, Outcome, Ruleset, Side, Verdict};

use super::{Table, mv, seats};

const CHASE: &str = "3ak4/4a4/1c7/9/9/R8/9/9/9/3K5 w";
const CYCLE: &str = "a4b4 b7a7 b4a4 a7b7 ";
const RED_FORFEITS: Outcome = Outcome::new(Some(Side::Black), Ending::Perpetual(Offence::Chase));

impl Table {
    pub(super) fn from_pgn(text: &str) -> Table {
        Table::starting(StartGame(Source::from_text(text).first().whole().unwrap()))
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.get::<OpenQuestion>().get()
    }

    fn threatened_verdict(&self) -> Option<Verdict> {
        self.get::<RepetitionWarning>().repetition.as_ref().map(|repetition| repetition.verdict())
    }
}

#[test]
fn the_chaser_is_warned_and_then_asked_before_the_move_that_loses() {
    let mut table = Table::from_position(CHASE, "human", "human");
    table.play(CYCLE);
    assert_eq!(table.threatened_verdict(), None);
    table.play(CYCLE);
    table.settle();
    assert_eq!(table.threatened_verdict(), Some(Verdict::Loses(Side::Red, Offence::Chase)));
    assert_eq!(table.heard().last(), Some(&Cue::Warning));

    table.play("a4b4 b7a7 b4a4");
    assert_eq!((table.question(), table.rules().moves().len()), (Some(Question::LosingMove(mv("b4a4"))), 10));
    table.act(Action::Answer(false));
    assert_eq!(table.get::<RepetitionWarning>().losing_moves, [mv("b4a4")]);
    table.play("b4a4");
    table.act(Action::Answer(true));
    table.play("a7b7");
    assert_eq!(table.rules().outcome(), Some(RED_FORFEITS));
}

#[test]
fn varying_ends_the_warning() {
    let mut table = Table::from_position(CHASE, "human", "human");
    table.play(&(CYCLE.repeat(2) + "a4b4 b7a7 d0d1"));
    assert_eq!((table.threatened_verdict(), table.question(), table.rules().outcome()), (None, None, None));
}

#[test]
fn the_games_own_ruleset_decides_and_is_kept_in_its_record() {
    for (ruleset, asks) in [(Ruleset::Traditional, true), (Ruleset::Wxf, false)] {
        let start = "2c2k3/9/9/9/9/4R4/9/9/9/3K5 w".parse().unwrap();
        let mut table = Table::starting(StartGame::new(start, seats("human", "human"), ruleset));
        table.play(&"e4c4 f9e9 c4e4 e9f9 ".repeat(3));
        assert_eq!(table.question().is_some(), asks);
        assert_eq!(table.rules().outcome(), (!asks).then_some(Outcome::new(None, Ending::Repetition)));
        assert_eq!(table.rules().record().tag("Rules"), Some(&*ruleset.to_string()));
    }
}

#[test]
fn the_cycle_is_replayed_move_by_move() {
    let mut table = Table::from_pgn(&format!("[FEN \"{CHASE}\"] {}", CYCLE.repeat(3)));
    assert_eq!(table.rules().outcome(), Some(RED_FORFEITS));
    table.act(Action::ReplayCycle);
    let mut shown = Vec::new();
    for _ in 0..60 {
        shown.push(table.rules().shown_ply());
        table.wait(Duration::from_millis(100));
    }
    shown.dedup();
    assert_eq!(shown, [8, 9, 10, 11, 12]);
}

#[test]
fn a_friendly_arbiter_leaves_the_ruling_to_the_players() {
    let at_ruling = || {
        let mut table = Table::from_pgn(&format!("[Arbiter \"friendly\"] [FEN \"{CHASE}\"]"));
        table.play(&CYCLE.repeat(3));
        assert_eq!((table.question(), table.rules().outcome()), (Some(Question::Ruling(RED_FORFEITS)), None));
        table
    };
    for (answer, outcome) in
        [(Action::Answer(true), RED_FORFEITS), (Action::OfferDraw, Outcome::new(None, Ending::Agreement))]
    {
        let mut table = at_ruling();
        table.act(answer);
        assert_eq!(table.rules().outcome(), Some(outcome));
    }
    let mut table = at_ruling();
    table.act(Action::Answer(false));
    table.play("a4b4 b7a7 b4a4");
    assert_eq!((table.question(), table.rules().outcome()), (None, None));
    table.play("a7b7");
    assert_eq!(table.question(), Some(Question::Ruling(RED_FORFEITS)));
}

#[test]
fn a_draw_is_suggested_once_in_an_ending_that_nobody_can_win() {
    let mut table = Table::from_position("2b1kab2/4a4/9/r8/9/9/8R/9/4A4/2B1KAB2 w", "human", "ai:4");
    table.step_until(|table| table.question() == Some(Question::NobodyCanWin));
    table.act(Action::Answer(true));
    table.step_until(|table| table.question().is_none());
    assert_eq!(table.rules().outcome(), Some(Outcome::new(None, Ending::Agreement)));
    table.act(Action::Show(0));
    assert_eq!(table.question(), None);
}
