//! Hands out moves from the most promising down, generating and sorting only as far as they are asked for.

use arrayvec::ArrayVec;
use xiangqi_rules::{Move, PointSet, Position};

use super::{
    exchange::{value_at, wins_exchange},
    history::{Context, History},
};

/// A capture that loses no more than this is as good as an even trade.
const EVEN_TRADE: i32 = -50;
const KILLER_PROMISE: i32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    FindCaptures,
    GoodCaptures,
    FindQuiets,
    Quiets,
    BadCaptures,
}

pub(super) struct MovePicker {
    stage: Stage,
    hash_move: Option<Move>,
    killer: Option<Move>,
    only_good_captures: bool,
    quiets_wanted: bool,
    moves: ArrayVec<Move, 128>,
    promises: ArrayVec<i32, 128>,
    /// The best first, until they are handed out.
    bad_captures: ArrayVec<Move, 64>,
}

impl MovePicker {
    /// Every legal move. The hash move need not be legal.
    #[inline]
    pub(super) fn all(hash_move: Option<Move>, killer: Option<Move>) -> MovePicker {
        MovePicker {
            stage: Stage::HashMove,
            hash_move,
            killer,
            only_good_captures: false,
            quiets_wanted: true,
            moves: ArrayVec::new(),
            promises: ArrayVec::new(),
            bad_captures: ArrayVec::new(),
        }
    }

    #[inline]
    pub(super) fn skip_quiets(&mut self) {
        self.quiets_wanted = false;
    }

    #[inline]
    pub(super) fn keep_to_good_captures(&mut self) {
        (self.quiets_wanted, self.only_good_captures) = (false, true);
    }

    /// Whether the last move handed out is a capture that is known not to lose material.
    #[inline]
    pub(super) fn gave_good_capture(&self) -> bool {
        self.stage == Stage::GoodCaptures
    }

    pub(super) fn next(&mut self, position: &Position, history: &History, context: Context) -> Option<Move> {
        loop {
            match self.stage {
                Stage::HashMove => {
                    self.stage = Stage::FindCaptures;
                    let is_wanted = |mv: Move| self.quiets_wanted || position.piece_at(mv.to()).is_some();
                    if let Some(mv) = self.hash_move.filter(|&mv| is_wanted(mv) && position.is_legal(mv)) {
                        return Some(mv);
                    }
                }
                Stage::FindCaptures => {
                    self.stage = Stage::GoodCaptures;
                    let promise = |mv: Move| 16 * value_at(position, mv.to()) + history.of_capture(position, mv);
                    self.add(position, position.side(!position.turn()), promise);
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some(mv) if wins_exchange(position, mv, EVEN_TRADE) => return Some(mv),
                    Some(mv) => self.bad_captures.push(mv),
                    None if self.only_good_captures => return None,
                    None => self.stage = Stage::FindQuiets,
                },
                Stage::FindQuiets => {
                    self.stage = Stage::Quiets;
                    let killer = self.killer;
                    if self.quiets_wanted {
                        self.add(position, PointSet::ALL - position.occupied(), |mv| {
                            if Some(mv) == killer { KILLER_PROMISE } else { history.of_quiet(position, context, mv) }
                        });
                    }
                }
                Stage::Quiets => match self.quiets_wanted.then(|| self.take_best()).flatten() {
                    Some(mv) => return Some(mv),
                    None => self.stage = Stage::BadCaptures,
                },
                Stage::BadCaptures => return self.bad_captures.pop_at(0),
            }
        }
    }

    #[inline]
    fn add(&mut self, position: &Position, targets: PointSet, promise: impl Fn(Move) -> i32) {
        for &mv in position.legal_moves_onto(targets).iter().filter(|&&mv| Some(mv) != self.hash_move) {
            self.moves.push(mv);
            self.promises.push(promise(mv) << 7);
        }
    }

    /// A move's place rides in the seven bits below its promise, so that one pass without a branch finds the best.
    #[inline]
    fn take_best(&mut self) -> Option<Move> {
        let best = self.promises.iter().zip(0..).map(|(promise, place)| promise | place).max()?;
        let place = (best & 127) as usize;
        self.promises.swap_remove(place);
        Some(self.moves.swap_remove(place))
    }
}
