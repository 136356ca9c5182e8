//! The game: its record, its arbiter and the position on show.

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_coach::opening_moves;
use xiangqi_record::{Game, GameResult, NodeId};
use xiangqi_rules::{Arbiter, Ending, Find, Impossibility, Move, Outcome, PointSet, Position, Refusal, Side};

use super::events::{Announcement, Arrival, Change, GameEnded};
use crate::play::{
    header::GameHeader,
    odds::Odds,
    seats::{Seats, Sender},
    secrets,
    tags::{self, TurnState},
};

/// Every plugin may read it. Only `play` and `modes` change it.
#[derive(Resource, Clone)]
pub struct Rules {
    pub(super) record: Game,
    /// The nodes of the move list, from the start. The arbiter holds the same moves, except that
    /// while variations are browsed it stops at the position on show.
    pub(super) line: Vec<NodeId>,
    pub(super) arbiter: Arbiter,
    /// How many of the line's moves the board shows.
    pub(super) shown: usize,
    outcome: Option<Outcome>,
    odds: Option<Odds>,
    was_opened_finished: bool,
    /// What each take back cut from the record, the latest last.
    taken_back: Vec<Vec<NodeId>>,
    /// How often the record has been annotated since it was opened.
    pub(super) edits: u64,
    /// The record and the node on show before each recent change to its variations.
    pub(super) before_edits: Vec<(Game, NodeId)>,
    revision: u64,
    game_number: u64,
    announcements: Vec<Announcement>,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::open(Game::new(*Position::start())).expect("the start is a position")
    }
}

impl Rules {
    /// The game stands at the end of the record's main line. A result in the record holds, whatever the arbiter thinks.
    /// Any face-down pieces that the record does not know are dealt now.
    pub fn open(record: Game) -> Result<Rules, Impossibility> {
        let mut rules = Rules::at_start(record)?;
        rules.record.draw(PointSet::ALL, |bound| fastrand::usize(..bound));
        for (node, _) in rules.record.main_line().collect::<Vec<_>>() {
            rules.extend_line(node);
        }
        rules.shown = rules.moves().len();
        rules.outcome = match rules.record.result() {
            GameResult::Unfinished => rules.binding_outcome(),
            GameResult::Win(side) => Some(rules.stated_outcome(Some(side))),
            GameResult::Draw => Some(rules.stated_outcome(None)),
        };
        rules.was_opened_finished = rules.outcome.is_some();
        rules.odds = Odds::of(&rules.record);
        tags::set_outcome(&mut rules.record, rules.outcome);
        Ok(rules)
    }

    /// A game with an arbiter's start and moves, and no tags.
    pub(crate) fn following(game: &Arbiter) -> Rules {
        Rules::open(record_of(game.positions()[0], game.moves())).expect("an arbiter starts from a position")
    }

    pub(super) fn at_start(record: Game) -> Result<Rules, Impossibility> {
        let start = Position::try_from(*record.setup(NodeId::START))?;
        Ok(Rules {
            arbiter: Arbiter::new(start, tags::ruleset(&record)),
            record,
            line: vec![NodeId::START],
            shown: 0,
            outcome: None,
            odds: None,
            was_opened_finished: false,
            taken_back: Vec::new(),
            edits: 0,
            before_edits: Vec::new(),
            revision: 0,
            game_number: 0,
            announcements: Vec::new(),
        })
    }

    pub fn record(&self) -> &Game {
        &self.record
    }

    /// The nodes that the move list shows, from the start.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The moves that the move list shows.
    pub(crate) fn line_moves(&self) -> impl Iterator<Item = Move> {
        self.line.iter().filter_map(|&node| Some(self.record.arrival(node)?.1))
    }

    /// The ply at the end of the move list.
    pub fn last_ply(&self) -> usize {
        self.line.len() - 1
    }

    /// The game as the people at the screen know it.
    pub fn arbiter(&self) -> &Arbiter {
        &self.arbiter
    }

    /// The game as one side knows it, for a computer that plays that side.
    pub(crate) fn known_to(&self, side: Side) -> Arbiter {
        self.arbiter_at(self.line[self.moves().len()]).known_to(Some(side))
    }

    /// The line that leads to a node, with what each player has seen of it.
    pub(crate) fn arbiter_at(&self, node: NodeId) -> Arbiter {
        self.record.arbiter_at(node, self.arbiter.ruleset()).expect("the start is a position")
    }

    pub(crate) fn start(&self) -> &Position {
        &self.arbiter.positions()[0]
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

    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()
    }

    /// Whether there is a game here that someone might come back to.
    pub fn is_in_progress(&self) -> bool {
        let untouched = match tags::handicap(&self.record) {
            Some((handicap, giver)) => handicap.start(giver),
            None => self.record.variant().start(),
        };
        let has_begun = !self.moves().is_empty() || !tags::has_pieces_of(self.position(), &untouched);
        has_begun && self.outcome.is_none()
    }

    pub fn shown_ply(&self) -> usize {
        self.shown
    }

    pub(crate) fn shown_node(&self) -> NodeId {
        self.line[self.shown]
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

    /// This number rises whenever the game changes, but not when another of its positions is shown.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// This number rises whenever another game is put on the board.
    pub(crate) fn game_number(&self) -> u64 {
        self.game_number
    }

    /// Whether the game began on even terms, and nobody has had help or taken a move back.
    pub fn is_rated(&self) -> bool {
        tags::is_rated(&self.record)
    }

    /// Whether it is a person's turn in the position on show.
    pub fn awaits_person(&self, seats: Seats) -> bool {
        self.outcome.is_none() && self.is_showing_latest() && seats.is_person(self.position().turn())
    }

    /// The person to move, or else the one who is waiting for the computer.
    pub(crate) fn acting_side(&self, seats: Seats) -> Option<Side> {
        let turn = self.position().turn();
        [turn, !turn].into_iter().find(|&side| seats.is_person(side))
    }

    pub(in crate::play) fn has_friendly_arbiter(&self) -> bool {
        tags::has_friendly_arbiter(&self.record)
    }

    /// What a friendly arbiter would have ruled by now, had it not been friendly.
    pub(in crate::play) fn withheld_ruling(&self) -> Option<Outcome> {
        self.arbiter.outcome().filter(|_| self.outcome.is_none() && self.has_friendly_arbiter())
    }

    pub(crate) fn unrate(&mut self) {
        tags::set_rated(&mut self.record, false);
    }

    pub(in crate::play) fn note_help(&mut self) {
        tags::note_help(&mut self.record);
    }

    pub(crate) fn replace(&mut self, next: Rules, arrival: Arrival) {
        self.continue_as(next);
        self.game_number += 1;
        self.announcements.push(Announcement::Replaced(arrival));
        self.note_change(Change::Replaced);
    }

    /// A copy to put aside in the middle of a turn.
    pub(crate) fn parked(&self, turn: TurnState) -> Rules {
        let mut parked = self.clone();
        tags::set_turn_state(&mut parked.record, turn);
        parked
    }

    /// Someone who is looking at an earlier position is left to it.
    pub(in crate::play) fn play(&mut self, mv: Move, by: Sender) -> Result<(), Refusal> {
        if let Some(mut odds) = self.odds.clone().filter(|odds| odds.moves_left() > 1) {
            self.position().check(mv)?;
            odds.played.push(mv);
            self.restart_after(&odds, Change::Moved { mv, by });
            return Ok(());
        }
        let was_showing_latest = self.is_showing_latest();
        let node = self.record.add_move(self.last_node(), mv)?;
        self.extend_line(node);
        self.taken_back.clear();
        if was_showing_latest {
            self.shown += 1;
        }
        self.settle(Change::Moved { mv, by }, self.binding_outcome());
        Ok(())
    }

    pub(crate) fn take_back(&mut self) {
        if self.arbiter.undo().is_none() {
            return;
        }
        self.unrate();
        self.note_help();
        self.line.pop();
        self.taken_back.push(self.record.cut(self.last_node()));
        self.shown = self.moves().len();
        self.settle(Change::Stepped, None);
    }

    pub(in crate::play) fn take_back_odds_move(&mut self) {
        if let Some(mut odds) = self.odds.clone() {
            odds.played.pop();
            self.restart_after(&odds, Change::Stepped);
        }
    }

    pub(in crate::play) fn redo(&mut self) {
        let Some(continuations) = self.taken_back.pop() else { return };
        let Some(&node) = continuations.first() else { return };
        self.record.graft(self.last_node(), continuations);
        self.extend_line(node);
        self.shown = self.moves().len();
        self.settle(Change::Stepped, self.binding_outcome());
    }

    fn extend_line(&mut self, node: NodeId) {
        self.tell_arbiter(node, self.record.find(node).known_to(secrets::viewer(&self.record)));
        self.line.push(node);
    }

    /// Plays the move that leads to a node, with this much of what it showed.
    pub(super) fn tell_arbiter(&mut self, node: NodeId, find: Find) {
        let Some((_, mv)) = self.record.arrival(node) else { return };
        self.arbiter.play_finding(mv, find).expect("a record holds only legal moves");
    }

    /// The game starts afresh from this position, and the side that has just moved is to move again.
    pub(crate) fn pass(&mut self) {
        if let Some(passed) = self.position().pass() {
            self.continue_as(Rules::following(&Arbiter::new(passed, self.arbiter.ruleset())));
            self.note_change(Change::Stepped);
        }
    }

    /// Shows the position after this many moves, and leaves the game as it is.
    pub(in crate::play) fn look_at(&mut self, ply: usize) {
        let ply = ply.min(self.moves().len());
        if ply != self.shown {
            self.shown = ply;
            self.announcements.push(Announcement::Changed(Change::LookedBack));
        }
    }

    /// Ends the game with no move.
    pub(in crate::play) fn decide(&mut self, outcome: Outcome) {
        self.settle(Change::Decided, Some(outcome));
    }

    /// Records the mover's total time after the last move.
    pub(in crate::play) fn note_clock(&mut self, left: Duration) {
        self.record.add_clock(self.last_node(), left);
    }

    pub(super) fn note_change(&mut self, change: Change) {
        self.revision += 1;
        self.announcements.push(Announcement::Changed(change));
    }

    /// Brings all that follows from the moves up to date, and announces it.
    fn settle(&mut self, change: Change, outcome: Option<Outcome>) {
        self.note_change(change);
        if let Some(undone) = self.outcome {
            self.announcements.push(Announcement::Reopened(self.ended_by(undone)));
        }
        if let Some(outcome) = outcome {
            self.announcements.push(Announcement::Ended(self.ended_by(outcome)));
        }
        self.outcome = outcome;
        self.odds = Odds::of(&self.record);
        tags::set_outcome(&mut self.record, outcome);
    }

    fn ended_by(&self, outcome: Outcome) -> GameEnded {
        let given_moves = tags::practised_opening(&self.record).and_then(opening_moves).map_or(0, |moves| moves.len());
        GameEnded {
            outcome,
            header: GameHeader::of(&self.record),
            is_rated: self.is_rated() && self.moves().len() >= 2,
            was_played: self.moves().len() >= given_moves + 2,
            began_as_usual: tags::began_as_usual(&self.record),
            was_opened_finished: self.was_opened_finished,
        }
    }

    fn restart_after(&mut self, odds: &Odds, change: Change) {
        let Some(Ok(restarted)) = odds.applied_to(&self.record).map(Rules::open) else { return };
        if let Some(undone) = self.outcome {
            self.announcements.push(Announcement::Reopened(self.ended_by(undone)));
        }
        self.continue_as(restarted);
        self.note_change(change);
    }

    /// The counters go on, and what has yet to be announced is kept.
    fn continue_as(&mut self, next: Rules) {
        let announcements = std::mem::take(&mut self.announcements);
        *self = Rules { revision: self.revision, game_number: self.game_number, announcements, ..next };
    }

    /// A friendly arbiter leaves a repetition to the players.
    fn binding_outcome(&self) -> Option<Outcome> {
        let outcome = self.arbiter.outcome()?;
        let is_repetition = matches!(outcome.ending(), Ending::Repetition | Ending::Perpetual(_));
        if is_repetition && self.has_friendly_arbiter() { None } else { Some(outcome) }
    }

    /// The reason comes from the record, or else from the arbiter if it agrees about the winner.
    fn stated_outcome(&self, winner: Option<Side>) -> Outcome {
        let ruled = self.arbiter.outcome().filter(|outcome| outcome.winner() == winner).map(Outcome::ending);
        Outcome::new(winner, tags::ending(&self.record).or(ruled).unwrap_or(Ending::Unstated))
    }

    fn last_node(&self) -> NodeId {
        self.line[self.last_ply()]
    }
}

fn record_of(start: Position, moves: &[Move]) -> Game {
    let mut record = Game::new(*start);
    let _ = moves.iter().try_fold(NodeId::START, |node, &mv| record.add_move(node, mv));
    record
}

pub(in crate::play) fn announce(mut rules: ResMut<Rules>, mut commands: Commands) {
    if rules.announcements.is_empty() {
        return;
    }
    for announcement in rules.announcements.drain(..) {
        announcement.trigger(&mut commands);
    }
}
