//! The memory under the hash table.

use std::sync::atomic::AtomicU64;

/// Mapped and not allocated, so that it can ask for huge pages: every look-up lands on another small one.
#[cfg(not(target_family = "wasm"))]
pub(crate) struct Words(memmap2::MmapRaw);

#[cfg(not(target_family = "wasm"))]
impl Words {
    pub(crate) fn new(megabytes: usize) -> Words {
        let map = |megabytes: usize| memmap2::MmapMut::map_anon(megabytes << 20);
        let memory = map(megabytes).or_else(|_| map(1)).expect("there is a megabyte of memory");
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Words(memory.into())
    }

    #[inline]
    #[allow(unsafe_code, reason = "a map is only bytes to the compiler")]
    pub(crate) fn get(&self) -> &[AtomicU64] {
        // SAFETY: the map is aligned to a page, lives as long as `self`, and is reached only as atomics, for which
        // any bits are a value.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / size_of::<AtomicU64>()) }
    }
}

/// WebAssembly has no maps.
#[cfg(target_family = "wasm")]
pub(crate) struct Words(Box<[AtomicU64]>);

#[cfg(target_family = "wasm")]
impl Words {
    pub(crate) fn new(megabytes: usize) -> Words {
        Words(std::iter::repeat_with(AtomicU64::default).take((megabytes << 20) / size_of::<AtomicU64>()).collect())
    }

    #[inline]
    pub(crate) fn get(&self) -> &[AtomicU64] {
        &self.0
    }
}
