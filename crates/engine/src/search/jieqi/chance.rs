//! The move of a face-down piece, which is worth the mean of what it may turn up.

use arrayvec::ArrayVec;
use xiangqi_rules::{Kind, Move, Position};

use super::{
    Gambler,
    ordering::{VALUE, worth_at},
};
use crate::score::{INFINITY, WON};

/// In a mean, a forced win counts for this much.
const CERTAINTY: i32 = 2_500;
/// How far the outcomes that are yet to be searched may lie from the others: at the root, and further down.
const DOUBT: [i32; 2] = [200, 70];
/// Among the last captures one outcome stands for all, if its value is this near to the mean.
const TYPICAL: i32 = 160;
/// From this depth on, the outcomes are searched a ply shallower than other moves.
const SHALLOWER_FROM: i32 = 2;

/// The outcomes that have been searched.
struct Tally {
    /// Each score counts as often as its piece is unseen.
    sum: i32,
    count: i32,
    /// With the luck of each piece taken out.
    lowest: i32,
    highest: i32,
    /// While all are forced wins or all forced losses, this is the slowest.
    forced: Option<i32>,
}

impl Gambler<'_> {
    /// What a move is worth to the side that makes it.
    pub(super) fn try_move(&mut self, position: &Position, mv: Move, depth: i32, alpha: i32, beta: i32) -> i32 {
        if !position.is_face_down(mv.from()) {
            return self.step(Some(mv), &position.play_unchecked(mv), depth, alpha, beta);
        }
        let (mean, mut outcomes) = (worth_at(position, mv.from()), outcomes(position));
        if let [(kind, _)] = outcomes[..] {
            return self.step(Some(mv), &position.play_turning(mv, kind), depth, alpha, beta);
        }
        let typical = (0..outcomes.len()).min_by_key(|&place| VALUE[outcomes[place].0.index()].abs_diff(mean));
        outcomes[..=typical.unwrap_or(0)].rotate_right(1);

        let is_root = self.path.ply() == 0;
        let (doubt, depth) = (DOUBT[usize::from(!is_root)], depth - i32::from(depth >= SHALLOWER_FROM));
        let (total, lucks) = (outcomes.iter().map(|it| it.1).sum::<i32>(), self.lucks(position, &outcomes));
        let mut tally = Tally { sum: 0, count: 0, lowest: INFINITY, highest: -INFINITY, forced: None };
        for (place, (&(kind, count), luck)) in outcomes.iter().zip(lucks).enumerate() {
            let stands_for_all = depth <= 0 && !is_root && place == 0 && (VALUE[kind.index()] - mean).abs() <= TYPICAL;
            let width = if stands_for_all { 0 } else { 2 * doubt };
            let (low, high) = ((alpha + luck - width).max(-INFINITY), (beta + luck + width).min(INFINITY));
            let score =
                self.step(Some(mv), &position.play_turning(mv, kind), depth, low.min(high - 1), high.max(low + 1));
            tally.add(score, luck, count);
            if self.aborted || (stands_for_all && tally.forced.is_none()) {
                return tally.lowest;
            }
            let with_rest_at = |value: i32| (tally.sum + (total - tally.count) * value) / total;
            let (least, most) = (with_rest_at(tally.lowest - doubt), with_rest_at(tally.highest + doubt));
            match tally.forced {
                None if most <= alpha => return most,
                // One outcome may be a fluke, such as a horse that lands on a fork.
                None if least >= beta && place > 0 => return least,
                _ => {}
            }
        }
        tally.forced.unwrap_or(tally.sum / total)
    }

    /// How much better than the mean each outcome is by the count of pieces alone. A chariot that is turned up is one
    /// less under the others, so this is far less than its value.
    fn lucks(&self, position: &Position, outcomes: &[(Kind, i32)]) -> ArrayVec<i32, 6> {
        let total: i32 = outcomes.iter().map(|it| it.1).sum();
        let never_shown = total - (position.face_down() & position.side(position.turn())).len() as i32;
        let gain = |kind: Kind| self.weights.gain_by_turning(kind) + VALUE[kind.index()] * never_shown / (total - 1);
        let mean = outcomes.iter().map(|&(kind, count)| gain(kind) * count).sum::<i32>() / total;
        outcomes.iter().map(|&(kind, _)| gain(kind) - mean).collect()
    }
}

/// The likeliest first.
fn outcomes(position: &Position) -> ArrayVec<(Kind, i32), 6> {
    let kinds = position.unseen().kinds(position.turn());
    let mut outcomes: ArrayVec<_, 6> = kinds.map(|(kind, count)| (kind, count as i32)).collect();
    outcomes.sort_by_key(|&(_, count)| -count);
    outcomes
}

impl Tally {
    fn add(&mut self, score: i32, luck: i32, count: i32) {
        let is_forced = score.abs() >= WON;
        self.forced = match self.forced {
            _ if self.count == 0 => is_forced.then_some(score),
            Some(earlier) if is_forced && earlier.signum() == score.signum() => {
                Some(score.signum() * score.abs().min(earlier.abs()))
            }
            _ => None,
        };
        let value = if is_forced { CERTAINTY * score.signum() } else { score } - luck;
        self.sum += value * count;
        self.count += count;
        (self.lowest, self.highest) = (self.lowest.min(value), self.highest.max(value));
    }
}
