//! The output's loop for WebAssembly, eight units at a time.

use std::arch::wasm32::*;

use crate::network::{HIDDEN_UNIT, Row};

#[inline(always)]
pub(super) fn output(views: [&Row<i16>; 2], weights: &[Row<i16>; 2]) -> i32 {
    let (floor, ceiling, mut total) = (i16x8_splat(0), i16x8_splat(HIDDEN_UNIT), i32x4_splat(0));
    for (view, weights) in views.iter().zip(weights) {
        for (sums, weights) in view.0.as_chunks::<8>().0.iter().zip(weights.0.as_chunks::<8>().0) {
            // SAFETY: each load reads the eight numbers of one chunk.
            let (sums, weights) = unsafe { (v128_load(sums.as_ptr().cast()), v128_load(weights.as_ptr().cast())) };
            let activations = i16x8_min(i16x8_max(sums, floor), ceiling);
            total = i32x4_add(total, i32x4_dot_i16x8(i16x8_mul(activations, weights), activations));
        }
    }
    i32x4_extract_lane::<0>(total)
        + i32x4_extract_lane::<1>(total)
        + i32x4_extract_lane::<2>(total)
        + i32x4_extract_lane::<3>(total)
}
