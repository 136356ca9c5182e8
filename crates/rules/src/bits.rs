//! 128 bits, in one vector register where there is one. In two ordinary ones, each step on a set takes two instructions,
//! and a search runs out of registers.

pub(crate) use storage::Bits;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "vector instructions have no safe form")]
mod storage {
    use std::{arch::x86_64::*, mem::transmute};

    #[derive(Clone, Copy)]
    pub(crate) struct Bits(__m128i);

    macro_rules! operations {
        ($($name:ident = $instruction:ident,)*) => {$(
            #[inline(always)]
            pub(crate) fn $name(self, other: Bits) -> Bits {
                // SAFETY: every x86-64 processor has SSE2.
                Bits(unsafe { $instruction(other.0, self.0) })
            }
        )*};
    }

    impl Bits {
        #[inline(always)]
        pub(crate) const fn new(number: u128) -> Bits {
            // SAFETY: both types are sixteen bytes, of which any are a value.
            Bits(unsafe { transmute::<u128, __m128i>(number) })
        }

        #[inline(always)]
        pub(crate) const fn get(self) -> u128 {
            // SAFETY: as above.
            unsafe { transmute(self.0) }
        }

        /// Every bit if none is set, and otherwise none.
        #[inline(always)]
        pub(crate) fn all_if_none(self) -> Bits {
            // SAFETY: every x86-64 processor has SSE2.
            Bits(unsafe {
                let sums = _mm_sad_epu8(self.0, _mm_setzero_si128());
                let both = _mm_or_si128(_mm_shuffle_epi32::<0>(sums), _mm_shuffle_epi32::<0b1010_1010>(sums));
                _mm_cmpeq_epi32(both, _mm_setzero_si128())
            })
        }

        operations!(and = _mm_and_si128, or = _mm_or_si128, xor = _mm_xor_si128, without = _mm_andnot_si128,);
    }
}

#[cfg(target_feature = "simd128")]
#[allow(unsafe_code, reason = "a vector and a number have no safe conversion")]
mod storage {
    use std::{arch::wasm32::*, mem::transmute};

    #[derive(Clone, Copy)]
    pub(crate) struct Bits(v128);

    macro_rules! operations {
        ($($name:ident = $instruction:ident,)*) => {$(
            #[inline(always)]
            pub(crate) fn $name(self, other: Bits) -> Bits {
                Bits($instruction(self.0, other.0))
            }
        )*};
    }

    impl Bits {
        #[inline(always)]
        pub(crate) const fn new(number: u128) -> Bits {
            Bits(u64x2(number as u64, (number >> 64) as u64))
        }

        #[inline(always)]
        pub(crate) const fn get(self) -> u128 {
            // SAFETY: both types are sixteen bytes, of which any are a value.
            unsafe { transmute(self.0) }
        }

        #[inline(always)]
        pub(crate) fn all_if_none(self) -> Bits {
            let halves = u64x2_eq(self.0, u64x2_splat(0));
            Bits(v128_and(halves, u64x2_shuffle::<1, 0>(halves, halves)))
        }

        operations!(and = v128_and, or = v128_or, xor = v128_xor, without = v128_andnot,);
    }
}

#[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
mod storage {
    #[derive(Clone, Copy)]
    pub(crate) struct Bits(u128);

    macro_rules! operations {
        ($($name:ident = $work:expr,)*) => {$(
            #[inline(always)]
            pub(crate) fn $name(self, other: Bits) -> Bits {
                let work: fn(u128, u128) -> u128 = $work;
                Bits(work(self.0, other.0))
            }
        )*};
    }

    impl Bits {
        #[inline(always)]
        pub(crate) const fn new(number: u128) -> Bits {
            Bits(number)
        }

        #[inline(always)]
        pub(crate) const fn get(self) -> u128 {
            self.0
        }

        #[inline(always)]
        pub(crate) fn all_if_none(self) -> Bits {
            Bits(u128::from(self.0 == 0).wrapping_neg())
        }

        operations!(and = |a, b| a & b, or = |a, b| a | b, xor = |a, b| a ^ b, without = |a, b| a & !b,);
    }
}

impl Bits {
    /// The bits from a byte and a place in it on, of which at least 24 are true ones.
    #[inline(always)]
    pub(crate) fn starting_at(&self, byte: u8, shift: u8) -> usize {
        let (bytes, at) = (self.get().to_le_bytes(), usize::from(byte.min(12)));
        (u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]) >> shift) as usize
    }
}

impl Default for Bits {
    #[inline(always)]
    fn default() -> Bits {
        Bits::new(0)
    }
}

impl PartialEq for Bits {
    #[inline(always)]
    fn eq(&self, other: &Bits) -> bool {
        self.get() == other.get()
    }
}

impl Eq for Bits {}

impl std::hash::Hash for Bits {
    #[inline(always)]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.get().hash(state);
    }
}
