//! Fixed random numbers whose exclusive-or identifies a position.

use crate::tables::count;

/// SplitMix64, so that keys are the same in every build.
pub(crate) const fn random(index: u64) -> u64 {
    let mut value = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

pub(crate) const BLACK_TO_MOVE: u64 = random(14 * 90);
pub(crate) const JIEQI: u64 = random(14 * 90 + 1);

pub(crate) static FACE_DOWN: [u64; 90] = {
    let mut table = [0; 90];
    count!(point < 90, {
        table[point] = random((15 * 90 + point) as u64);
    });
    table
};

pub(crate) static PIECE_ON_POINT: [[u64; 90]; 14] = {
    let mut table = [[0; 90]; 14];
    count!(piece < 14, {
        count!(point < 90, {
            table[piece][point] = random((piece * 90 + point) as u64);
        });
    });
    table
};
