//! Something to do on the board, and the judging of a learner's try at it. Lessons and puzzles are made of these.

use xiangqi_rules::{Arbiter, Move, Outcome, Point, PointSet, Position, Side};

use crate::{
    material::{WORTH_TELLING, balance, settled_balance},
    tour,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Point at any of these.
    Find(PointSet),
    /// Take one piece to all of these, while the other side stands still.
    Tour {
        piece: Point,
        stops: PointSet,
    },
    Check,
    /// Any move that does not lose by repetition.
    Vary,
    /// The learner's moves and the replies, ending with the learner's. `also` will do for that last one.
    Play {
        line: Vec<Move>,
        also: Vec<Move>,
    },
    Mate(Vec<Move>),
    /// Against the engine, within so many moves.
    Win(usize),
    /// Lose nothing to the engine for so many moves.
    Hold(usize),
}

#[derive(Clone, Debug)]
pub struct Exercise {
    /// With the moves that lead up to it. The learner is to move.
    pub game: Arbiter,
    pub goal: Goal,
}

/// Why a try is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    NotThere(Point),
    OtherPiece,
    OutOfReach,
    /// A check, which the side that stands still would have to answer.
    Disturbs,
    NoCheck,
    /// From the check, by this move.
    Escapes(Move),
    Forfeits,
    /// There is a better move, and only a search can say why.
    Inferior,
    Over(Outcome),
    TooSlow,
    LostPiece,
}

/// What follows from a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    GoOn,
    Reply(Move),
    /// The learner moves again, in a game that starts afresh from here.
    Pass,
    Solved,
    Wrong(Miss),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    start: Position,
    earlier_plies: usize,
    /// What is left of it.
    goal: Goal,
}

impl Attempt {
    pub fn at(exercise: &Exercise) -> Attempt {
        let Exercise { game, goal } = exercise;
        Attempt { start: *game.position(), earlier_plies: game.moves().len(), goal: goal.clone() }
    }

    pub fn learner(&self) -> Side {
        self.start.turn()
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn is_against_engine(&self) -> bool {
        matches!(self.goal, Goal::Win(_) | Goal::Hold(_))
    }

    /// How many the learner has made.
    pub fn moves_made(&self, game: &Arbiter) -> usize {
        self.plies(game).div_ceil(2)
    }

    fn plies(&self, game: &Arbiter) -> usize {
        game.moves().len().saturating_sub(self.earlier_plies)
    }

    pub fn point_at(&self, point: Point) -> Ruling {
        match self.goal {
            Goal::Find(points) if points.contains(point) => Ruling::Solved,
            Goal::Find(_) => Ruling::Wrong(Miss::NotThere(point)),
            _ => Ruling::GoOn,
        }
    }

    /// After each move of either side. A wrong one changes nothing here, and is to be taken back.
    pub fn judge(&mut self, game: &Arbiter) -> Ruling {
        let (after, mut earlier) = (game.position(), game.clone());
        let Some(mv) = earlier.undo() else { return Ruling::GoOn };
        let (ply, is_mate) = (self.plies(&earlier), !after.has_legal_move());
        let unless = |is_wrong: bool, miss| if is_wrong { Ruling::Wrong(miss) } else { Ruling::Solved };
        match &self.goal {
            Goal::Win(_) | Goal::Hold(_) => self.judge_ending(game),
            _ if after.turn() == self.learner() => Ruling::GoOn,
            Goal::Find(_) => Ruling::GoOn,
            &Goal::Tour { piece, stops } => self.judge_tour(game, mv, piece, stops - mv.to()),
            Goal::Check => unless(!after.in_check(), Miss::NoCheck),
            Goal::Vary => unless(earlier.forfeiting_moves().iter().any(|forfeit| forfeit.0 == mv), Miss::Forfeits),
            _ if is_mate => Ruling::Solved,
            Goal::Play { line, .. } | Goal::Mate(line) if line.get(ply) == Some(&mv) => {
                line.get(ply + 1).map_or(Ruling::Solved, |&reply| Ruling::Reply(reply))
            }
            Goal::Play { line, also } => unless(ply + 1 < line.len() || !also.contains(&mv), Miss::Inferior),
            Goal::Mate(line) if ply + 1 < line.len() => Ruling::Wrong(Miss::Inferior),
            Goal::Mate(_) => {
                let escape =
                    after.legal_moves().iter().copied().max_by_key(|reply| after.piece_at(reply.to()).is_some());
                Ruling::Wrong(escape.filter(|_| after.in_check()).map_or(Miss::NoCheck, Miss::Escapes))
            }
        }
    }

    fn judge_tour(&mut self, game: &Arbiter, mv: Move, piece: Point, stops: PointSet) -> Ruling {
        let ruling = match (game.position().pass(), game.outcome()) {
            _ if mv.from() != piece => return Ruling::Wrong(Miss::OtherPiece),
            _ if stops.is_empty() => Ruling::Solved,
            (None, _) => return Ruling::Wrong(Miss::Disturbs),
            (_, Some(outcome)) => return Ruling::Wrong(Miss::Over(outcome)),
            (Some(next), _) if tour::next_step(&next, mv.to(), stops).is_none() => {
                return Ruling::Wrong(Miss::OutOfReach);
            }
            _ => Ruling::Pass,
        };
        self.goal = Goal::Tour { piece: mv.to(), stops };
        ruling
    }

    fn judge_ending(&self, game: &Arbiter) -> Ruling {
        let (learner, position) = (self.learner(), game.position());
        let is_up = |moves| self.plies(game) >= 2 * moves;
        let has_lost_a_piece = || {
            balance(position, learner).max(settled_balance(position, learner))
                <= balance(&self.start, learner) - WORTH_TELLING
        };
        match (&self.goal, game.outcome()) {
            (_, Some(outcome)) if outcome.winner() == Some(learner) => Ruling::Solved,
            (Goal::Hold(_), Some(outcome)) if outcome.winner().is_none() => Ruling::Solved,
            (_, Some(outcome)) => Ruling::Wrong(Miss::Over(outcome)),
            (&Goal::Win(moves), _) if is_up(moves) => Ruling::Wrong(Miss::TooSlow),
            (Goal::Hold(_), _) if has_lost_a_piece() => Ruling::Wrong(Miss::LostPiece),
            (&Goal::Hold(moves), _) if is_up(moves) => Ruling::Solved,
            _ => Ruling::GoOn,
        }
    }

    /// A right move, where that takes no search.
    pub fn advice(&self, game: &Arbiter) -> Option<Move> {
        let position = game.position();
        match &self.goal {
            &Goal::Tour { piece, stops } => tour::next_step(position, piece, stops),
            Goal::Check => position.legal_moves().iter().copied().find(|&mv| position.gives_check(mv)),
            Goal::Play { line, .. } | Goal::Mate(line) => line.get(self.plies(game)).copied(),
            Goal::Find(_) | Goal::Vary | Goal::Win(_) | Goal::Hold(_) => None,
        }
    }
}
