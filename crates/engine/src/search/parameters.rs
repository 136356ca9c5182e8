//! The search's margins and depths. Scores are in points, of which a chariot is worth about 1,000.

pub(super) const ASPIRATION_DEPTH: i32 = 4;
pub(super) const ASPIRATION_WINDOW: i32 = 20;

pub(super) const REVERSE_FUTILITY_DEPTH: i32 = 8;
pub(super) const REVERSE_FUTILITY_MARGIN: i32 = 85;
pub(super) const RAZORING_DEPTH: i32 = 3;
pub(super) const RAZORING_MARGIN: i32 = 380;
pub(super) const NULL_MOVE_DEPTH: i32 = 3;
/// A lead over beta of this much lets a pass be searched one ply less deeply.
pub(super) const NULL_MOVE_LEAD: i32 = 200;
pub(super) const NULL_MOVE_VERIFIED_DEPTH: i32 = 12;
/// From here, a node with no hash move loses a ply: a full search would be badly ordered.
pub(super) const UNORDERED_DEPTH: i32 = 4;

pub(super) const FUTILITY_DEPTH: i32 = 7;
pub(super) const FUTILITY_BASE: i32 = 130;
pub(super) const FUTILITY_MARGIN: i32 = 100;
pub(super) const HISTORY_PRUNING_DEPTH: i32 = 4;
pub(super) const HISTORY_PRUNING_MARGIN: i32 = 2_500;
pub(super) const QUIET_EXCHANGE_MARGIN: i32 = 28;
pub(super) const FORCING_EXCHANGE_MARGIN: i32 = 170;
/// What a capture may be worth beyond its victim.
pub(super) const DELTA_MARGIN: i32 = 260;

pub(super) const SINGULAR_DEPTH: i32 = 6;
pub(super) const DOUBLY_SINGULAR_MARGIN: i32 = 24;

/// Reductions are counted in these parts of a ply.
pub(super) const PLY: i32 = 1_024;
pub(super) const HISTORY_PER_PLY: i32 = 7_000;
/// A reduced search that beats the best move by this much is repeated one ply deeper than in full.
pub(super) const DEEPER_MARGIN: i32 = 60;

/// How much a refutation at this depth adds to a move's history.
pub(super) fn history_bonus(depth: i32) -> i32 {
    (170 * depth - 70).min(1_500)
}

/// After this many moves, no more quiet ones are tried.
pub(super) fn late_move_count(depth: i32, improving: bool) -> i32 {
    (5 + depth * depth) * (1 + i32::from(improving)) * 2 / 3
}

/// In parts of a ply, and in whole numbers, so that every machine searches the same tree.
#[inline]
pub(super) fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    const SIXTEENTHS_OF_LOG: [i32; 64] = {
        let (mut table, mut value) = ([0; 64], 1);
        while value < 64 {
            table[value] = (value as u128).pow(16).ilog2() as i32;
            value += 1;
        }
        table
    };
    let log = |value: i32| SIXTEENTHS_OF_LOG[value.clamp(0, 63) as usize];
    PLY * 3 / 4 + log(depth) * log(tried + 1) * 3 / 4
}
