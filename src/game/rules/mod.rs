//! The one owner of the game: its record, its arbiter, and the position on show.

mod practice;
mod study;

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_record::{Game, GameResult, NodeId};
use xiangqi_rules::{Arbiter, Ending, Impossibility, Move, Outcome, Position, Refusal};

use super::{Odds, Opposition, tags};
use study::Study;

/// Everything may read it; only the systems of `game` change it.
#[derive(Resource)]
pub struct Rules {
    record: Game,
    /// The record's main line, from the start. The arbiter holds the same moves.
    /// In a study it is the line being followed, and the arbiter stops at the cursor.
    line: Vec<NodeId>,
    arbiter: Arbiter,
    outcome: Option<Outcome>,
    /// The cursor: how many of the line's moves the board shows.
    shown: usize,
    /// What each take back cut from the record, the latest last.
    taken_back: Vec<Vec<NodeId>>,
    study: Option<Study>,
    /// Only in an exercise.
    opposition: Option<Opposition>,
    revision: u64,
    game_number: u64,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::open(Game::new(*Position::start())).expect("the start is a position")
    }
}

impl Rules {
    /// Stands at the end of the record's main line. A result in the record holds, whatever the arbiter thinks.
    pub fn open(record: Game) -> Result<Rules, Impossibility> {
        let mut arbiter = Arbiter::new(Position::try_from(*record.setup(NodeId::START))?, tags::ruleset(&record));
        let played = record.main_line().take_while(|&(_, mv)| arbiter.play(mv).is_ok()).map(|(node, _)| node);
        let line: Vec<NodeId> = std::iter::once(NodeId::START).chain(played).collect();
        let stated = |winner| {
            let ruled = arbiter.outcome().filter(|outcome| outcome.winner() == winner).map(Outcome::ending);
            Some(Outcome::new(winner, tags::ending(&record).or(ruled).unwrap_or(Ending::Unstated)))
        };
        let outcome = match record.result() {
            GameResult::Unfinished => binding_outcome(&arbiter, &record),
            GameResult::Win(side) => stated(Some(side)),
            GameResult::Draw => stated(None),
        };
        let shown = line.len() - 1;
        let mut rules = Rules {
            record,
            line,
            arbiter,
            outcome,
            shown,
            taken_back: Vec::new(),
            study: None,
            opposition: None,
            revision: 0,
            game_number: 0,
        };
        tags::set_outcome(&mut rules.record, outcome);
        Ok(rules)
    }

    pub fn record(&self) -> &Game {
        &self.record
    }

    /// The nodes that the move list shows, from the start.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub(crate) fn shown_node(&self) -> NodeId {
        self.line[self.shown]
    }

    pub fn arbiter(&self) -> &Arbiter {
        &self.arbiter
    }

    /// The position in which play goes on, whichever is on show.
    pub fn position(&self) -> &Position {
        self.arbiter.position()
    }

    pub fn moves(&self) -> &[Move] {
        self.arbiter.moves()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether there is a game here that someone might come back to.
    pub fn is_in_progress(&self) -> bool {
        let untouched =
            || tags::handicap(&self.record).map_or_else(Position::start, |(handicap, giver)| handicap.start(giver));
        self.outcome.is_none() && (!self.moves().is_empty() || !self.position().pieces().eq(untouched().pieces()))
    }

    pub fn shown_ply(&self) -> usize {
        self.shown
    }

    pub fn shown_position(&self) -> &Position {
        &self.arbiter.positions()[self.shown]
    }

    /// The moves that lead to the position on show.
    pub(crate) fn shown_moves(&self) -> &[Move] {
        &self.moves()[..self.shown]
    }

    pub(crate) fn is_showing_latest(&self) -> bool {
        self.shown == self.moves().len()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.taken_back.is_empty() && self.outcome.is_none()
    }

    /// Rises whenever the game changes, but not when another of its positions is shown.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Rises whenever another game is put on the board.
    pub(crate) fn game_number(&self) -> u64 {
        self.game_number
    }

    /// Whether it began on even terms, and nobody has had a hint or taken a move back.
    pub fn is_rated(&self) -> bool {
        self.study.is_none() && tags::is_rated(&self.record)
    }

    pub(super) fn unrate(&mut self) {
        tags::unrate(&mut self.record);
    }

    /// From the start, with or without odds, and not from a position that someone has set up.
    pub(super) fn began_as_usual(&self) -> bool {
        tags::handicap(&self.record).is_some() || self.arbiter.positions()[0].pieces().eq(Position::start().pieces())
    }

    pub(crate) fn has_friendly_arbiter(&self) -> bool {
        tags::has_friendly_arbiter(&self.record)
    }

    /// What the friendly arbiter would have ruled by now, had it not been friendly.
    pub(super) fn withheld_ruling(&self) -> Option<Outcome> {
        self.arbiter.outcome().filter(|_| self.outcome.is_none() && self.study.is_none() && self.has_friendly_arbiter())
    }

    pub fn odds(&self) -> Option<Odds> {
        Odds::of(&self.record).filter(|_| self.study.is_none())
    }

    /// Returns the game that was on the board.
    pub(super) fn replace(&mut self, next: Rules) -> Rules {
        std::mem::replace(self, Rules { revision: self.revision + 1, game_number: self.game_number + 1, ..next })
    }

    /// Someone who is looking at an earlier position is left to it.
    pub(super) fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.study.is_some() {
            return self.try_move(mv);
        }
        if let Some(mut odds) = self.odds().filter(|odds| odds.moves_left() > 1) {
            self.position().check(mv)?;
            odds.played.push(mv);
            self.restart(&odds);
            return Ok(());
        }
        let follows = self.is_showing_latest();
        let node = self.record.add_move(self.last_node(), mv)?;
        self.arbiter.play(mv)?;
        self.line.push(node);
        self.taken_back.clear();
        self.shown += usize::from(follows);
        self.set_outcome(binding_outcome(&self.arbiter, &self.record));
        Ok(())
    }

    pub(super) fn take_back(&mut self) {
        if self.arbiter.undo().is_some() {
            self.unrate();
            self.line.pop();
            self.taken_back.push(self.record.cut(self.last_node()));
            self.shown = self.moves().len();
            self.set_outcome(None);
        }
    }

    pub(super) fn take_back_odds_move(&mut self) {
        if let Some(mut odds) = self.odds() {
            odds.played.pop();
            self.restart(&odds);
        }
    }

    fn restart(&mut self, odds: &Odds) {
        if let Some(Ok(restarted)) = odds.applied_to(&self.record).map(Rules::open) {
            *self = Rules { revision: self.revision + 1, game_number: self.game_number, ..restarted };
        }
    }

    /// The mover's total after the last move.
    pub(super) fn note_clock(&mut self, left: Duration) {
        self.record.add_clock(self.last_node(), left);
    }

    /// Before the game is put aside in the middle of a move.
    pub(super) fn note_move_time(&mut self, spent: Duration) {
        tags::set_move_time(&mut self.record, spent);
    }

    pub(super) fn redo(&mut self) {
        let Some(continuations) = self.taken_back.pop() else { return };
        let main = continuations.first().and_then(|&node| Some((node, self.record.arrival(node)?.1)));
        if let Some((node, _)) = main.filter(|&(_, mv)| self.arbiter.play(mv).is_ok()) {
            self.record.graft(self.last_node(), continuations);
            self.line.push(node);
            self.shown = self.moves().len();
            self.set_outcome(binding_outcome(&self.arbiter, &self.record));
        }
    }

    pub(super) fn show(&mut self, ply: usize) {
        match self.study {
            Some(_) => self.go_to(self.line[ply.min(self.line.len() - 1)]),
            None => self.shown = ply.min(self.moves().len()),
        }
    }

    pub(super) fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.outcome = outcome;
        tags::set_outcome(&mut self.record, outcome);
        self.revision += 1;
    }

    fn last_node(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }
}

/// A friendly arbiter leaves a repetition to the players.
fn binding_outcome(arbiter: &Arbiter, record: &Game) -> Option<Outcome> {
    let is_repetition = |outcome: &Outcome| matches!(outcome.ending(), Ending::Repetition | Ending::Perpetual(_));
    arbiter.outcome().filter(|outcome| !(is_repetition(outcome) && tags::has_friendly_arbiter(record)))
}
