//! The output's loop, eight units at a time.

use std::arch::aarch64::*;

use crate::network::{HIDDEN_UNIT, Row};

#[target_feature(enable = "neon")]
pub(super) fn output(views: [&Row<i16>; 2], weights: &[Row<i16>; 2]) -> i32 {
    let (floor, ceiling) = (vdupq_n_s16(0), vdupq_n_s16(HIDDEN_UNIT));
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (view, weights) in views.iter().zip(weights) {
        for (sums, weights) in view.0.as_chunks::<8>().0.iter().zip(weights.0.as_chunks::<8>().0) {
            // SAFETY: each load reads the eight numbers of one chunk.
            let (sums, weights) = unsafe { (vld1q_s16(sums.as_ptr()), vld1q_s16(weights.as_ptr())) };
            let activations = vminq_s16(vmaxq_s16(sums, floor), ceiling);
            let weighted = vmulq_s16(activations, weights);
            low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(activations));
            high = vmlal_high_s16(high, weighted, activations);
        }
    }
    vaddvq_s32(vaddq_s32(low, high))
}
