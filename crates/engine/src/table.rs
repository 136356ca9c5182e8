//! The hash table of searched positions, shared by all threads without locks.

use std::{
    hint::select_unpredictable,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use xiangqi_rules::{Move, Point};

use crate::{score::WON, table_memory::Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) best: Option<Move>,
    pub(crate) score: i32,
    pub(crate) depth: i32,
    pub(crate) bound: Bound,
    /// Whether the position has been on a principal variation.
    pub(crate) was_pv: bool,
}

impl Entry {
    /// Whether the score settles a search with this window.
    #[inline]
    pub(crate) fn decides(self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
        }
    }
}

/// An entry is one word, so that no thread can see half of another's:
/// 18 bits of key, 4 of age, 2 of bound, 1 for the principal variation, 7 of depth, 16 of score and 16 of move.
type Bucket = [AtomicU64; 4];

const KEY_SHIFT: u32 = 46;
const AGE_SHIFT: u32 = 42;
const AGE_MASK: u64 = 15;
const BOUND_SHIFT: u32 = 40;
const PV_SHIFT: u32 = 39;
const DEPTH_SHIFT: u32 = 32;
const DEPTH_MASK: u64 = 127;
const NO_MOVE: u64 = 0xffff;

/// By the byte that an entry has for each end of its move.
static POINTS: [Option<Point>; 256] = {
    let (mut points, mut index) = ([None; 256], 0);
    while index < Point::COUNT {
        points[index] = Point::new((index % 9) as i8, (index / 9) as i8);
        index += 1;
    }
    points
};

pub(crate) struct Table {
    memory: Words,
    age: u64,
}

impl Table {
    pub(crate) fn new(megabytes: usize) -> Table {
        let mut table = Table { memory: Words::new(megabytes.max(1)), age: 0 };
        // Now, and not page by page on the clock.
        table.clear();
        table
    }

    #[inline]
    fn buckets(&self) -> &[Bucket] {
        self.memory.get().as_chunks().0
    }

    pub(crate) fn clear(&mut self) {
        self.buckets().iter().flatten().for_each(|slot| slot.store(0, Relaxed));
        self.age = 0;
    }

    pub(crate) fn begin_search(&mut self) {
        self.age = (self.age + 1) & AGE_MASK;
    }

    /// The thousandths of the table that the latest search has filled.
    pub(crate) fn fullness(&self) -> usize {
        let words = self.buckets().iter().flatten().take(1_000).map(|slot| slot.load(Relaxed));
        words.filter(|&word| word != 0 && self.staleness(word) == 0).count()
    }

    /// The key's high bits choose the bucket, and its low bits are kept to recognise it.
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        let buckets = self.buckets();
        &buckets[((u128::from(key) * buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to bring a position's entry into the cache.
    #[inline]
    pub(crate) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    /// The move of a returned entry may belong to another position with a like key.
    #[inline(always)]
    pub(crate) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        // Which slot it is cannot be foreseen, so all are read without a branch.
        let words = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        let word = words.rev().fold(0, |found, word| select_unpredictable(is_for(word, key), word, found));
        let bounds = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];
        let point = |bits: u64| POINTS[usize::from(bits as u8)];
        Some(Entry {
            best: point(word).zip(point(word >> 8)).map(|(from, to)| Move::new(from, to)),
            score: shift_mate(i32::from((word >> 16) as i16), -(ply as i32)),
            depth: depth_of(word),
            bound: bounds[(word >> BOUND_SHIFT & 3) as usize]?,
            was_pv: word >> PV_SHIFT & 1 == 1,
        })
    }

    #[inline]
    pub(crate) fn store(&self, key: u64, ply: usize, entry: Entry) {
        let slots = self.bucket(key);
        let worth = |word| if is_for(word, key) { i32::MIN } else { depth_of(word) - 4 * self.staleness(word) };
        let (mut slot, mut old) = (&slots[0], slots[0].load(Relaxed));
        for other in &slots[1..] {
            let word = other.load(Relaxed);
            let is_cheaper = (worth(word) < worth(old)) | ((word == 0) & !is_for(old, key));
            (slot, old) = select_unpredictable(is_cheaper, (other, word), (slot, old));
        }
        let is_deeper = self.staleness(old) == 0 && depth_of(old) > entry.depth + 3 + 2 * i32::from(entry.was_pv);
        if is_for(old, key) && is_deeper && entry.bound != Bound::Exact {
            return;
        }
        let bits = |point: Point| point.index() as u64;
        let old_move = if is_for(old, key) { old & NO_MOVE } else { NO_MOVE };
        let word = key << KEY_SHIFT
            | self.age << AGE_SHIFT
            | (entry.bound as u64 + 1) << BOUND_SHIFT
            | u64::from(entry.was_pv) << PV_SHIFT
            | (entry.depth.max(0) as u64).min(DEPTH_MASK) << DEPTH_SHIFT
            | u64::from(shift_mate(entry.score, ply as i32) as u16) << 16
            | entry.best.map_or(old_move, |mv| bits(mv.from()) | bits(mv.to()) << 8);
        slot.store(word, Relaxed);
    }

    /// How many searches ago an entry was written.
    #[inline]
    fn staleness(&self, word: u64) -> i32 {
        (self.age.wrapping_sub(word >> AGE_SHIFT) & AGE_MASK) as i32
    }
}

#[inline(always)]
#[allow(unsafe_code, reason = "the hint has no safe form")]
pub(crate) fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(_value).cast());
    }
}

#[inline]
fn is_for(word: u64, key: u64) -> bool {
    (word ^ key << KEY_SHIFT) >> KEY_SHIFT == 0
}

#[inline]
fn depth_of(word: u64) -> i32 {
    (word >> DEPTH_SHIFT & DEPTH_MASK) as i32
}

/// The table counts a mate's distance from its own position, and the search from the root.
#[inline]
fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= WON { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::MATE;

    #[test]
    fn an_entry_comes_back_for_its_own_key_only_with_a_mate_counted_from_the_new_ply() {
        let table = Table::new(1);
        let entry = Entry { best: "i9a9".parse().ok(), score: 7 - MATE, depth: 9, bound: Bound::Upper, was_pv: true };
        table.store(0xdead_beef_1234_5678, 3, entry);
        assert_eq!(table.probe(0xdead_beef_1234_5678, 5), Some(Entry { score: 9 - MATE, ..entry }));
        assert_eq!(table.probe(0xdead_beef_1234_5679, 5), None);
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry() {
        let table = Table::new(1);
        for (key, depth) in [(1, 5), (2, 2), (3, 7), (4, 6), (5, 1)] {
            table.store(key, 0, Entry { best: None, score: 0, depth, bound: Bound::Lower, was_pv: false });
        }
        assert_eq!([1, 2, 3, 4, 5].map(|key| table.probe(key, 0).is_some()), [true, false, true, true, true]);
    }
}
