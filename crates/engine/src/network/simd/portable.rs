//! The inner loops in plain Rust: the values that the others must give.

use super::Change;
use crate::network::{HIDDEN_UNIT, Row, WIDTH};

#[inline(always)]
pub(super) fn update(before: &[Row<i16>; 2], changes: &[Change; 2], after: &mut [Row<i16>; 2]) {
    for ((before, Change { added, taken }), after) in before.iter().zip(changes).zip(after) {
        for unit in 0..WIDTH {
            let change = added.0[unit].wrapping_sub(taken[0].0[unit]).wrapping_sub(taken[1].0[unit]);
            after.0[unit] = before.0[unit].wrapping_add(change);
        }
    }
}

pub(super) fn output(views: [&Row<i16>; 2], weights: &[Row<i16>; 2]) -> i32 {
    let term = |(&sum, &weight): (&i16, &i16)| {
        let activation = sum.clamp(0, HIDDEN_UNIT);
        i32::from(activation * weight) * i32::from(activation)
    };
    views.iter().zip(weights).map(|(view, weights)| view.0.iter().zip(&weights.0).map(term).sum::<i32>()).sum()
}
