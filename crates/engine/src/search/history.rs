//! What the search has learnt about moves: how often each has refuted a line.

use xiangqi_rules::{Move, Point, Position};

use crate::network::{FEATURES, feature};

const LIMIT: i32 = 8_192;

/// The landings of the opponent's last move and of the mover's own.
pub(super) type Context = [usize; 2];
/// In place of a landing, for a pass and before the first move.
pub(super) const NO_LANDING: usize = FEATURES;

/// Which piece arrives on which point.
#[inline]
pub(super) fn landing(position: &Position, mv: Move) -> usize {
    position.piece_at(mv.from()).map_or(0, |piece| feature(piece, mv.to()))
}

pub(super) struct History {
    /// By side, start and end.
    quiets: Vec<i16>,
    /// By an earlier move's landing, and this one's.
    sequels: Vec<i16>,
    /// By landing and victim.
    captures: Vec<i16>,
}

/// Moves a value towards a limit, by less as it nears it, so that recent results weigh most.
#[inline]
pub(super) fn nudge(value: &mut i16, bonus: i32, limit: i32) {
    *value += (bonus - i32::from(*value) * bonus.abs() / limit) as i16;
}

#[inline]
fn quiet_place(position: &Position, mv: Move) -> usize {
    (position.turn().index() * Point::COUNT + mv.from().index()) * Point::COUNT + mv.to().index()
}

#[inline]
fn capture_place(position: &Position, mv: Move) -> usize {
    landing(position, mv) * 7 + position.piece_at(mv.to()).map_or(0, |victim| victim.kind().index())
}

impl History {
    pub(super) fn new() -> History {
        History {
            quiets: vec![0; 2 * Point::COUNT * Point::COUNT],
            sequels: vec![0; (FEATURES + 1) * FEATURES],
            captures: vec![0; FEATURES * 7],
        }
    }

    #[inline(always)]
    pub(super) fn of_quiet(&self, position: &Position, context: Context, mv: Move) -> i32 {
        let landing = landing(position, mv);
        let [answer, follow_up] = context.map(|earlier| i32::from(self.sequels[earlier * FEATURES + landing]));
        i32::from(self.quiets[quiet_place(position, mv)]) + answer + follow_up
    }

    #[inline]
    pub(super) fn of_capture(&self, position: &Position, mv: Move) -> i32 {
        self.captures[capture_place(position, mv)].into()
    }

    pub(super) fn reward(&mut self, position: &Position, context: Context, mv: Move, bonus: i32) {
        if position.piece_at(mv.to()).is_some() {
            return nudge(&mut self.captures[capture_place(position, mv)], bonus, LIMIT);
        }
        nudge(&mut self.quiets[quiet_place(position, mv)], bonus, LIMIT);
        let landing = landing(position, mv);
        for earlier in context.into_iter().filter(|&earlier| earlier != NO_LANDING) {
            nudge(&mut self.sequels[earlier * FEATURES + landing], bonus, LIMIT);
        }
    }
}
