//! The material of an ending, and the smaller endings that captures lead to.

use std::{collections::BTreeSet, fmt, str::FromStr};

use xiangqi_rules::{Kind, Setup, Side, Variant};

use crate::layout::Layout;

const LETTERS: [(char, Kind); 6] = [
    ('R', Kind::Chariot),
    ('N', Kind::Horse),
    ('C', Kind::Cannon),
    ('P', Kind::Soldier),
    ('A', Kind::Advisor),
    ('B', Kind::Elephant),
];
const MOST_ATTACKERS: usize = 2;
/// These count an ending's table with all that it leads to. The first leaves a program within 200 MB.
const MOST_BYTES: usize = 190_000_000;
const QUICK_BYTES: usize = 4_000_000;

/// Each side's pieces, but for the generals. It is written as Red's, a dash and Black's: `R-AABB`, or `N-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ending([[u8; Kind::ALL.len()]; 2]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EndingError {
    #[error("an ending is Red's pieces, a dash and Black's, such as R-AABB")]
    NoDash,
    #[error("{0:?} is not one of R, N, C, P, A and B")]
    UnknownPiece(char),
    #[error("a side cannot have that many of {0:?}")]
    TooMany(char),
    #[error("tables are for at most {MOST_ATTACKERS} chariots, horses, cannons and soldiers in all")]
    TooManyAttackers,
    #[error("its tables would take {0} MB, and the limit is {limit} MB", limit = MOST_BYTES / 1_000_000)]
    TooLarge(usize),
}

impl Ending {
    /// The material on a board, if it has a table.
    pub fn of(setup: &Setup) -> Option<Ending> {
        Ending::on(setup).filter(|_| setup.variant() == Variant::Xiangqi)?.checked().ok()
    }

    /// As [`Ending::of`], however large the table.
    #[inline]
    pub(crate) fn on(setup: &Setup) -> Option<Ending> {
        let guards = setup.kind(Kind::Advisor) | setup.kind(Kind::Elephant);
        let men = setup.occupied() - setup.kind(Kind::General);
        if (men - guards).into_iter().nth(MOST_ATTACKERS).is_some() {
            return None;
        }
        let mut counts = [[0; Kind::ALL.len()]; 2];
        for piece in men.into_iter().filter_map(|point| setup.piece_at(point)) {
            counts[piece.side().index()][piece.kind().index()] += 1;
        }
        Some(Ending(counts))
    }

    fn checked(self) -> Result<Ending, EndingError> {
        if self.attackers(Side::Red) + self.attackers(Side::Black) > MOST_ATTACKERS {
            return Err(EndingError::TooManyAttackers);
        }
        let bytes = self.bytes();
        if bytes > MOST_BYTES { Err(EndingError::TooLarge(bytes / 1_000_000)) } else { Ok(self) }
    }

    pub fn count(self, side: Side, kind: Kind) -> usize {
        self.0[side.index()][kind.index()].into()
    }

    pub(crate) fn attackers(self, side: Side) -> usize {
        Kind::ALL.into_iter().filter(|kind| kind.is_attacker()).map(|kind| self.count(side, kind)).sum()
    }

    pub(crate) fn is_dead(self) -> bool {
        self.attackers(Side::Red) + self.attackers(Side::Black) == 0
    }

    /// The size of its table and of all those that it leads to. The time to build them is in proportion.
    pub fn bytes(self) -> usize {
        self.family().into_iter().map(|ending| Layout::new(ending).size()).sum()
    }

    /// Whether its tables are built in a few seconds.
    pub fn is_quick(self) -> bool {
        self.bytes() <= QUICK_BYTES
    }

    /// One table serves both colours. Returns its ending, in which Red is the stronger, and the side that stands for Red.
    #[inline]
    pub(crate) fn oriented(self) -> (Ending, Side) {
        let strength = |side| (self.attackers(side), LETTERS.map(|(_, kind)| self.count(side, kind)));
        if strength(Side::Red) >= strength(Side::Black) {
            (self, Side::Red)
        } else {
            (Ending([self.0[1], self.0[0]]), Side::Black)
        }
    }

    /// The tables that it needs, each after those that it leads to. Its own is the last.
    pub(crate) fn family(self) -> Vec<Ending> {
        let (mut found, mut pending) = (BTreeSet::new(), vec![self]);
        while let Some((ending, _)) = pending.pop().map(Ending::oriented) {
            if !ending.is_dead() && found.insert((ending.0.as_flattened().iter().sum::<u8>(), ending)) {
                pending.extend(ending.after_captures());
            }
        }
        found.into_iter().map(|(_, ending)| ending).collect()
    }

    /// Guards stay on their own side of the river, where only an attacker can take them.
    fn after_captures(self) -> impl Iterator<Item = Ending> {
        let pieces = Side::ALL.into_iter().flat_map(|side| Kind::ALL.map(|kind| (side, kind)));
        let can_be_taken = move |&(side, kind): &(Side, Kind)| {
            self.count(side, kind) > 0 && (kind.is_attacker() || self.attackers(!side) > 0)
        };
        pieces.filter(can_be_taken).map(move |(side, kind)| {
            let mut smaller = self;
            smaller.0[side.index()][kind.index()] -= 1;
            smaller
        })
    }
}

impl FromStr for Ending {
    type Err = EndingError;

    /// Either case will do, and so will H and E for a horse and an elephant.
    fn from_str(name: &str) -> Result<Ending, EndingError> {
        let (red, black) = name.trim().split_once('-').ok_or(EndingError::NoDash)?;
        let mut ending = Ending([[0; Kind::ALL.len()]; 2]);
        for (counts, letters) in ending.0.iter_mut().zip([red, black]) {
            for written in letters.chars() {
                let letter = match written.to_ascii_uppercase() {
                    'H' => 'N',
                    'E' => 'B',
                    letter => letter,
                };
                let &(_, kind) =
                    LETTERS.iter().find(|known| known.0 == letter).ok_or(EndingError::UnknownPiece(written))?;
                counts[kind.index()] += 1;
                if usize::from(counts[kind.index()]) > kind.per_side() {
                    return Err(EndingError::TooMany(written));
                }
            }
        }
        ending.checked()
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |side| LETTERS.map(|(letter, kind)| letter.to_string().repeat(self.count(side, kind))).concat();
        write!(f, "{}-{}", letters(Side::Red), letters(Side::Black))
    }
}
