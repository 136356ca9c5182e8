//! Follows a game move by move, and says when and why it ends.

mod conduct;
mod outcome;
mod repetition;
mod ruleset;
mod threats;

pub use conduct::{Chase, Conduct};
pub use outcome::{Ending, Outcome};
pub use repetition::{Offence, Repetition, Verdict};
pub use ruleset::{Ruleset, UnknownRuleset};
pub use threats::Excuse;

use crate::{Find, Move, Position, Refusal, Side};

/// The occurrence of a position at which the players are warned.
const WARNING_OCCURRENCE: usize = 3;
/// The occurrence of a position at which the game ends.
const RULING_OCCURRENCE: usize = 4;
/// How many of a player's checks count towards the move limit.
const COUNTED_CHECKS: usize = 10;
/// The plies without a capture that draw a game of Jieqi, checks and all.
const JIEQI_QUIET_PLIES: usize = 80;

/// A line of play under a ruleset.
///
/// It accepts any legal move, even after the end: a record may run on past a ruling.
#[derive(Clone, Debug)]
pub struct Arbiter {
    ruleset: Ruleset,
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// One for each move.
    finds: Vec<Find>,
}

impl Arbiter {
    /// A game that has yet to see a move. Jieqi is always judged by [`Ruleset::Wxf`].
    pub fn new(start: Position, ruleset: Ruleset) -> Arbiter {
        let ruleset = if start.is_jieqi() { Ruleset::Wxf } else { ruleset };
        Arbiter { ruleset, positions: vec![start], moves: Vec::new(), finds: Vec::new() }
    }

    /// The rules that the game is judged by.
    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// Judges the game by other rules from now on.
    pub fn set_ruleset(&mut self, ruleset: Ruleset) {
        if !self.position().is_jieqi() {
            self.ruleset = ruleset;
        }
    }

    /// The position now.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start position, and the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What each move has shown. In Xiangqi that is nothing.
    pub fn finds(&self) -> &[Find] {
        &self.finds
    }

    /// The game as one player knows it, without what the other alone has seen. With no player, it is what both know.
    pub fn known_to(&self, viewer: Option<Side>) -> Arbiter {
        if self.finds.iter().all(|&find| find.known_to(viewer) == find) {
            return self.clone();
        }
        let mut known = Arbiter::new(self.positions[0], self.ruleset);
        for (&mv, find) in self.moves.iter().zip(&self.finds) {
            known.play_finding(mv, find.known_to(viewer)).expect("knowing less leaves more unseen");
        }
        known
    }

    /// Plays a move, or says why it is illegal. A face-down piece becomes what it most likely is.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.position().check(mv).map(|()| self.play_unchecked(mv))
    }

    /// As [`Arbiter::play`], for a move that has shown something.
    pub fn play_finding(&mut self, mv: Move, find: Find) -> Result<(), Refusal> {
        self.position().play_finding(mv, find).map(|next| self.push(mv, find, next))
    }

    fn play_unchecked(&mut self, mv: Move) {
        let next = self.position().play_unchecked(mv);
        let turned = next.piece_at(mv.to()).filter(|_| self.position().is_face_down(mv.from()));
        self.push(mv, Find { turned, ..Find::default() }, next);
    }

    fn push(&mut self, mv: Move, find: Find, next: Position) {
        self.positions.push(next);
        self.moves.push(mv);
        self.finds.push(find);
    }

    /// Takes the last move back.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.finds.pop();
        Some(mv)
    }

    /// How the game ends in the position now, if it does.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if !position.has_legal_move() {
            let ending = if position.in_check() { Ending::Checkmate } else { Ending::Stalemate };
            return Some(Outcome::new(Some(!position.turn()), ending));
        }
        if let Some(repetition) = self.repetition_at(RULING_OCCURRENCE) {
            return Some(repetition.verdict().outcome());
        }
        if !Side::ALL.iter().any(|&side| position.has_attackers(side)) {
            return Some(Outcome::new(None, Ending::DeadMaterial));
        }
        (self.plies_to_move_limit() == 0).then_some(Outcome::new(None, Ending::MoveLimit))
    }

    /// The moves by which the side to move would lose by repetition, each with the repetition that it would lose by.
    ///
    /// The fourth occurrence may come with the move itself, or with a reply that the opponent is free to choose.
    pub fn forfeiting_moves(&self) -> Vec<(Move, Repetition)> {
        let recent = &self.positions[self.last_capture()..];
        let count = |key| recent.iter().filter(|position| position.key() == key).count();
        let keys = recent.iter().map(|position| position.key());
        let critical: Vec<u64> = keys.filter(|&key| count(key) + 1 >= RULING_OCCURRENCE).collect();
        if critical.is_empty() {
            return Vec::new();
        }
        let mut trial = self.clone();
        let mut forfeit_by = |line: &[Move]| {
            line.iter().for_each(|&mv| trial.play_unchecked(mv));
            let repetition = trial.repetition_at(RULING_OCCURRENCE);
            line.iter().for_each(|_| _ = trial.undo());
            repetition.filter(
                |repetition| matches!(repetition.verdict(), Verdict::Loses(side, _) if side == self.position().turn()),
            )
        };
        let forfeit = |&mv: &Move| {
            let after = self.position().play_unchecked(mv);
            if critical.contains(&after.key()) {
                return Some((mv, forfeit_by(&[mv])?));
            }
            let is_critical = |reply: &&Move| critical.contains(&after.play_unchecked(**reply).key());
            Some((mv, after.legal_moves().iter().filter(is_critical).find_map(|&reply| forfeit_by(&[mv, reply]))?))
        };
        self.position().legal_moves().iter().filter_map(forfeit).collect()
    }

    /// The repetition that the players should be told of: the position now has occurred three times or more.
    pub fn repetition(&self) -> Option<Repetition> {
        self.repetition_at(WARNING_OCCURRENCE)
    }

    /// How often the position now has occurred, this time included.
    pub fn occurrences(&self) -> usize {
        self.plies_with_this_position().count()
    }

    /// How many more plies without a capture or a check would draw the game.
    pub fn plies_to_move_limit(&self) -> usize {
        if self.position().is_jieqi() {
            return JIEQI_QUIET_PLIES.saturating_sub(self.position().quiet_plies().into());
        }
        let checks_of = |side: Side| {
            let reached = self.positions.iter().skip(self.last_capture() + 1);
            reached.filter(|position| position.turn() != side && position.in_check()).count()
        };
        let surplus_checks = checks_of(Side::Red).max(checks_of(Side::Black)).saturating_sub(COUNTED_CHECKS);
        let limit = usize::from(self.ruleset.quiet_ply_limit()) + 2 * surplus_checks;
        limit.saturating_sub(self.position().quiet_plies().into())
    }

    fn repetition_at(&self, occurrence: usize) -> Option<Repetition> {
        let first = self.plies_with_this_position().next().filter(|_| self.occurrences() >= occurrence)?;
        Some(Repetition::judge(self.ruleset, &self.positions[first], &self.moves[first..]))
    }

    fn plies_with_this_position(&self) -> impl Iterator<Item = usize> {
        let key = self.position().key();
        (self.last_capture()..self.positions.len()).filter(move |&ply| self.positions[ply].key() == key)
    }

    /// The number of moves played when the last capture was made; 0 if there was none.
    fn last_capture(&self) -> usize {
        self.moves.len().saturating_sub(self.position().quiet_plies().into())
    }
}
