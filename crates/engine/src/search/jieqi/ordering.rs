//! Which moves are tried first.

use arrayvec::ArrayVec;
use xiangqi_rules::{Move, Point, PointSet, Position};

use crate::score::MAX_PLY;

/// By kind. Advisors, elephants and soldiers are worth more than in Xiangqi, since they get about.
pub(super) const VALUE: [i32; 7] = [10_000, 220, 200, 400, 850, 450, 150];
const REMEMBERED: i32 = 1 << 30;
const GOOD_CAPTURE: i32 = 1 << 20;
const KILLER: i32 = 1 << 18;
const MOST_MERIT: i32 = 1 << 14;

/// A face-down piece is worth the mean of its side's unseen ones.
pub(super) fn worth_at(position: &Position, point: Point) -> i32 {
    let Some(piece) = position.piece_at(point) else { return 0 };
    if !position.is_face_down(point) {
        return VALUE[piece.kind().index()];
    }
    let each = position.unseen().kinds(piece.side()).map(|(kind, count)| (VALUE[kind.index()] * count as i32, count));
    let (sum, total) = each.fold((0, 0), |(sum, total), (value, count)| (sum + value, total + count));
    sum / total.max(1) as i32
}

/// What the mover wins by the captures on the move's landing point. A face-down piece takes back as what it moves as.
pub(super) fn exchange(position: &Position, mv: Move) -> i32 {
    let mut at_stake: ArrayVec<i32, 34> = [mv.to(), mv.from()].map(|at| worth_at(position, at)).into_iter().collect();
    at_stake.extend(position.recaptures(mv).map(|kind| VALUE[kind.index()]));
    // Nothing takes the last piece to arrive.
    at_stake.pop();
    at_stake[0] - at_stake[1..].iter().rev().fold(0, |reply, value| (value - reply).max(0))
}

/// The quiet moves that have done well in this search.
pub(super) struct Habits {
    merits: Vec<i32>,
    killers: [Option<Move>; MAX_PLY + 1],
}

impl Habits {
    pub(super) fn new() -> Habits {
        Habits { merits: vec![0; 2 * Point::COUNT * Point::COUNT], killers: [None; MAX_PLY + 1] }
    }

    /// The moves onto `targets`, each with a rank. That of a capture which loses material is the lowest.
    pub(super) fn ranked(&self, position: &Position, targets: PointSet, best: Option<Move>, ply: usize) -> Ranked {
        let rank = |mv: Move| match position.piece_at(mv.to()) {
            _ if Some(mv) == best => REMEMBERED,
            Some(_) if exchange(position, mv) < -60 => -GOOD_CAPTURE,
            Some(_) => GOOD_CAPTURE + 16 * worth_at(position, mv.to()) - worth_at(position, mv.from()).min(1_000),
            None if Some(mv) == self.killers[ply] => KILLER,
            None => self.merits[slot(position, mv)],
        };
        Ranked(position.legal_moves_onto(targets).iter().map(|&mv| (mv, rank(mv))).collect())
    }

    pub(super) fn reward(&mut self, position: &Position, best: Move, failed: &[Move], depth: i32, ply: usize) {
        self.killers[ply] = Some(best);
        let bonus = (120 * depth).min(1_500);
        for (mv, change) in failed.iter().map(|&mv| (mv, -bonus)).chain([(best, bonus)]) {
            let merit = &mut self.merits[slot(position, mv)];
            *merit += change - *merit * bonus / MOST_MERIT;
        }
    }
}

fn slot(position: &Position, mv: Move) -> usize {
    (position.turn().index() * Point::COUNT + mv.from().index()) * Point::COUNT + mv.to().index()
}

/// Gives the best move that is left, and whether it is a capture that loses material.
pub(super) struct Ranked(ArrayVec<(Move, i32), 192>);

impl Iterator for Ranked {
    type Item = (Move, bool);

    fn next(&mut self) -> Option<(Move, bool)> {
        let (mv, rank) = self.0.swap_remove((0..self.0.len()).max_by_key(|&place| self.0[place].1)?);
        Some((mv, rank == -GOOD_CAPTURE))
    }
}
