//! The network's inner loops, and the search around them, in the widest instructions that the processor has.
#![allow(unsafe_code, reason = "calling code for an instruction set that is found at run time")]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;

use super::Row;

/// What one move does to one side's view.
pub(super) struct Change<'a> {
    pub(super) added: &'a Row<i16>,
    pub(super) taken: [&'a Row<i16>; 2],
}

/// Only [`Instructions::best`] may name any but the portable ones.
#[derive(Clone, Copy)]
pub(crate) enum Instructions {
    #[cfg_attr(target_feature = "simd128", allow(dead_code, reason = "a module has its vectors or does not load"))]
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Instructions {
    pub(crate) fn best() -> Instructions {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Instructions::Avx2;
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Instructions::Neon;
        }
        cfg_select! {
            target_feature = "simd128" => Instructions::Simd128,
            _ => Instructions::Portable,
        }
    }

    /// Does the work in code that is compiled for these instructions, as far as it is inlined.
    #[inline(always)]
    pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            // SAFETY: `best` found that the processor has AVX2, BMI and POPCNT.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { avx2::run(work) },
            _ => plainly(work),
        }
    }

    #[inline(always)]
    pub(super) fn update(self, before: &[Row<i16>; 2], changes: &[Change; 2], after: &mut [Row<i16>; 2]) {
        match self {
            // SAFETY: `best` found that the processor has AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { avx2::update(before, changes, after) },
            // On AArch64 and WebAssembly the compiler turns the portable loop into vectors by itself.
            _ => portable::update(before, changes, after),
        }
    }

    /// The sum over both views of each clipped unit, squared, times its weight.
    #[inline(always)]
    pub(super) fn output(self, views: [&Row<i16>; 2], weights: &[Row<i16>; 2]) -> i32 {
        match self {
            Instructions::Portable => portable::output(views, weights),
            // SAFETY: `best` found that the processor has AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { avx2::output(views, weights) },
            // SAFETY: `best` found that the processor has NEON.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { neon::output(views, weights) },
            #[cfg(target_feature = "simd128")]
            Instructions::Simd128 => simd128::output(views, weights),
        }
    }
}

/// Apart, so that the caller needs no room for it on the stack.
#[inline(never)]
fn plainly<R>(work: impl FnOnce() -> R) -> R {
    work()
}
