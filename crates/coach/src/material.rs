//! Counting pieces, in half soldiers. Only legal captures count, so a pinned piece neither attacks nor protects.

use xiangqi_rules::{Kind, Move, Point, PointSet, Position, Side};

/// More than a soldier, and more than a cannon for a horse.
pub(crate) const WORTH_TELLING: i32 = 3;
const SETTLING_PLIES: u8 = 4;

pub(crate) fn value(kind: Kind) -> i32 {
    match kind {
        Kind::General => 100,
        Kind::Chariot => 18,
        Kind::Cannon => 9,
        Kind::Horse => 8,
        Kind::Advisor | Kind::Elephant => 4,
        Kind::Soldier => 2,
    }
}

/// A face-down piece is worth the mean of its side's unseen ones.
pub(crate) fn value_at(position: &Position, point: Point) -> i32 {
    let Some(piece) = position.piece_at(point) else { return 0 };
    if !position.is_face_down(point) {
        return value(piece.kind());
    }
    let (unseen, side) = (position.unseen(), piece.side());
    let sum: i32 = unseen.kinds(side).map(|(kind, count)| value(kind) * count as i32).sum();
    (sum as f32 / unseen.total(side) as f32).round() as i32
}

pub(crate) fn balance(position: &Position, side: Side) -> i32 {
    position.pieces().map(|(point, piece)| value_at(position, point) * if piece.side() == side { 1 } else { -1 }).sum()
}

/// What a legal move wins once both sides have captured on its landing point for as long as it pays.
pub(crate) fn exchange(position: &Position, mv: Move) -> i32 {
    let after = position.play_unchecked(mv);
    let replies = after.legal_moves_onto(mv.to().into());
    // A piece that was face down is at stake for what it was worth then, whatever it is taken to have become.
    let surplus = value_at(position, mv.from()) - value_at(&after, mv.to());
    value_at(position, mv.to()) - replies.iter().map(|&reply| exchange(&after, reply) + surplus).fold(0, i32::max)
}

fn captures(position: &Position) -> Vec<Move> {
    position.legal_moves_onto(position.side(!position.turn())).to_vec()
}

/// The captures by which the side to move wins at least a soldier.
pub(crate) fn winning_captures(position: &Position) -> impl Iterator<Item = Move> {
    captures(position).into_iter().filter(|&mv| exchange(position, mv) >= value(Kind::Soldier))
}

/// The pieces of `side` that the other could win if it had the move.
pub fn hanging(position: &Position, side: Side) -> PointSet {
    let attacked = if position.turn() == side { position.pass() } else { Some(*position) };
    attacked.iter().flat_map(winning_captures).map(Move::to).collect()
}

/// The balance for `side` once the captures that are open have been made.
pub(crate) fn settled_balance(position: &Position, side: Side) -> i32 {
    fn still_to_win(position: &Position, plies: u8) -> i32 {
        let net = |mv: Move| value_at(position, mv.to()) - still_to_win(&position.play_unchecked(mv), plies - 1);
        if plies == 0 { 0 } else { captures(position).into_iter().map(net).fold(0, i32::max) }
    }
    balance(position, side) + still_to_win(position, SETTLING_PLIES) * if position.turn() == side { 1 } else { -1 }
}

pub(crate) fn reached(position: &Position, line: &[Move]) -> Position {
    line.iter().fold(*position, |position, &mv| position.play_unchecked(mv))
}

/// What the side to move wins by a legal line, with the captures at its end played out.
pub fn material_gain(position: &Position, line: &[Move]) -> i32 {
    settled_balance(&reached(position, line), position.turn()) - balance(position, position.turn())
}
