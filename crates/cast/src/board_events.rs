//! What anyone at the board can see that the last move has done.

use xiangqi_coach::{hanging, name_opening};
use xiangqi_rules::{Arbiter, Kind, Move, Piece, Point, Position, Side};

const MAJORS: [Kind; 3] = [Kind::Chariot, Kind::Horse, Kind::Cannon];
const MAJORS_IN_AN_ENDING: usize = 4;
const LONG_GAME_PLIES: usize = 119;

/// One move of a game.
#[derive(Clone, Copy)]
pub(crate) struct Ply<'a> {
    game: &'a Arbiter,
    /// How many moves came before it.
    pub(crate) number: usize,
    pub(crate) mv: Move,
    pub(crate) before: &'a Position,
    after: &'a Position,
}

impl<'a> Ply<'a> {
    pub(crate) fn last(game: &'a Arbiter) -> Option<Ply<'a>> {
        Ply::before_number(game, game.moves().len())
    }

    pub(crate) fn previous(self) -> Option<Ply<'a>> {
        Ply::before_number(self.game, self.number)
    }

    fn before_number(game: &'a Arbiter, next: usize) -> Option<Ply<'a>> {
        let (number, positions) = (next.checked_sub(1)?, game.positions());
        Some(Ply { game, number, mv: game.moves()[number], before: &positions[number], after: &positions[next] })
    }

    pub(crate) fn side(self) -> Side {
        self.before.turn()
    }

    pub(crate) fn mover(self) -> Option<Kind> {
        kind_at(self.before, self.mv.from())
    }

    pub(crate) fn victim(self) -> Option<Kind> {
        kind_at(self.before, self.mv.to()).or(self.game.finds()[self.number].taken().map(Piece::kind))
    }

    /// What the piece proved to be, if it was face down.
    pub(crate) fn turned(self) -> Option<Kind> {
        self.game.finds()[self.number].turned().map(Piece::kind)
    }

    pub(crate) fn is_lucky(self) -> bool {
        self.turned() == Some(Kind::Chariot) && self.before.unseen().kinds(self.side()).count() > 1
    }

    pub(crate) fn is_unlucky(self) -> bool {
        self.turned() == Some(Kind::Soldier) && self.before.unseen().count(Piece::new(self.side(), Kind::Chariot)) > 0
    }

    pub(crate) fn takes_major(self) -> bool {
        self.victim().is_some_and(|kind| MAJORS.contains(&kind))
    }

    pub(crate) fn checks(self) -> bool {
        self.after.in_check()
    }

    /// The moved piece is safe, and attacks two that are worth attacking.
    pub(crate) fn forks(self) -> bool {
        let (position, enemy) = (self.after, !self.side());
        let is_target = |&point: &Point| match kind_at(position, point) {
            Some(Kind::General) => true,
            Some(Kind::Chariot) if kind_at(position, self.mv.to()) != Some(Kind::Chariot) => true,
            Some(kind) => MAJORS.contains(&kind) && position.attackers(point, enemy).is_empty(),
            None => false,
        };
        let targets = (position.reach(self.mv.to()) & position.side(enemy)).into_iter().filter(is_target);
        targets.count() >= 2 && !hanging(position, self.side()).contains(self.mv.to())
    }

    /// It takes back a piece of the kind that has just been lost on that point.
    pub(crate) fn completes_trade(self) -> bool {
        let is_answer_to = |first: Ply| first.mv.to() == self.mv.to() && first.victim() == self.victim();
        self.takes_major() && self.previous().is_some_and(is_answer_to)
    }

    pub(crate) fn brings_first_soldier_across(self) -> bool {
        let has_one_across = |position: &Position| {
            position.find(self.side(), Kind::Soldier).into_iter().any(|point| point.seen_by(self.side()).rank() >= 5)
        };
        has_one_across(self.after) && !self.game.positions()[..=self.number].iter().any(has_one_across)
    }

    pub(crate) fn begins_ending(self) -> bool {
        self.takes_major()
            && self.after.face_down().is_empty()
            && MAJORS.map(|kind| self.after.kind(kind).len()).iter().sum::<usize>() == MAJORS_IN_AN_ENDING
    }

    pub(crate) fn makes_game_long(self) -> bool {
        self.number + 1 == LONG_GAME_PLIES
    }

    /// The id of the opening that this very move has reached.
    pub(crate) fn opening(self) -> Option<&'static str> {
        let [before, after] = [self.number, self.number + 1].map(|last| name_opening(&self.game.positions()[..=last]));
        after.filter(|_| after != before)
    }
}

/// A face-down piece is of no kind that anyone can speak of.
fn kind_at(position: &Position, point: Point) -> Option<Kind> {
    position.piece_at(point).filter(|_| !position.is_face_down(point)).map(Piece::kind)
}
