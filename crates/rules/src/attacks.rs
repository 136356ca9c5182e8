//! Which points a piece reaches, and which pieces reach a point.

use crate::{
    Kind, Move, Point, PointSet, Setup, Side,
    tables::{
        DIAGONAL_STEPS, ELEPHANT_LEAPS, ELEPHANT_POINTS, FILES, HALF, HORSE_LEAPS, HORSE_SOURCES, LINES, Leap, PALACE,
        PLACES, RANKS, SOLDIER_SOURCES, SOLDIER_STEPS, STRAIGHT_STEPS,
    },
};

/// The occupied points, kept twice so that a file's bits lie together as a rank's do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Occupancy {
    pub(crate) points: PointSet,
    by_file: u128,
}

impl Occupancy {
    #[inline]
    pub(crate) fn with(self, point: Point) -> Occupancy {
        Occupancy { points: self.points | point, by_file: self.by_file | file_major_bit(point) }
    }

    #[inline]
    pub(crate) fn without(self, point: Point) -> Occupancy {
        Occupancy { points: self.points - point, by_file: self.by_file & !file_major_bit(point) }
    }

    /// A chariot's slides and a cannon's shots from a point.
    #[inline(always)]
    fn lines(self, from: Point) -> (PointSet, PointSet) {
        let (file, rank) = (from.file() as usize, from.rank() as usize);
        let across = LINES[file][(self.points.0 >> (9 * rank)) as usize & 0x1ff];
        let along = LINES[rank][(self.by_file >> (10 * file)) as usize & 0x3ff];
        let join = |across: u16, along: u16| {
            (FILES[usize::from(across & 0x1ff)] & PointSet::rank_of(from))
                | (RANKS[usize::from(along & 0x3ff)] & PointSet::file_of(from))
        };
        (join(across.slides, along.slides), join(across.shots, along.shots))
    }

    #[inline(always)]
    fn leaps(self, leaps: &[Leap; 4]) -> PointSet {
        leaps.iter().fold(PointSet::EMPTY, |reached, leap| {
            if (leap.over & self.points).is_empty() { reached | leap.onto } else { reached }
        })
    }
}

/// Those of `horses` that reach `target`. Mostly none is near, and no leg need be looked at.
#[inline(always)]
fn horse_attackers(target: Point, horses: PointSet, occupancy: Occupancy) -> PointSet {
    let near = horses & PLACES[target.index()].horse_points;
    if near.is_empty() { near } else { near & occupancy.leaps(&HORSE_SOURCES[target.index()]) }
}

#[inline]
fn file_major_bit(point: Point) -> u128 {
    PLACES[point.index()].by_file
}

impl Setup {
    /// Where the piece on `from` could move or capture if its general's safety did not matter.
    #[inline]
    pub fn reach(&self, from: Point) -> PointSet {
        self.piece_at(from)
            .map_or(PointSet::EMPTY, |piece| self.reach_of(piece.side(), piece.kind(), from) - self.side(piece.side()))
    }

    /// As [`Setup::reach`], with the side's own pieces still in the set.
    #[inline(always)]
    pub(crate) fn reach_of(&self, side: Side, kind: Kind, from: Point) -> PointSet {
        let occupancy = self.occupancy;
        match kind {
            Kind::General => STRAIGHT_STEPS[from.index()] & PALACE[side.index()],
            Kind::Advisor => DIAGONAL_STEPS[from.index()] & PALACE[side.index()],
            Kind::Elephant => occupancy.leaps(&ELEPHANT_LEAPS[from.index()]) & HALF[side.index()],
            Kind::Horse => occupancy.leaps(&HORSE_LEAPS[from.index()]),
            Kind::Chariot => occupancy.lines(from).0,
            Kind::Cannon => {
                let (slides, shots) = occupancy.lines(from);
                (slides - occupancy.points) | shots
            }
            Kind::Soldier => SOLDIER_STEPS[side.index()][from.index()],
        }
    }

    /// The pieces of side `by` that could capture on `target` if their general's safety did not matter.
    #[inline]
    pub fn attackers(&self, target: Point, by: Side) -> PointSet {
        self.attackers_through(target, by, self.occupancy)
    }

    #[inline]
    pub(crate) fn attackers_through(&self, target: Point, by: Side, occupancy: Occupancy) -> PointSet {
        let mut attackers = self.far_attackers(target, by, occupancy, self.kind(Kind::Chariot));
        if ELEPHANT_POINTS[by.index()].contains(target) {
            attackers |= occupancy.leaps(&ELEPHANT_LEAPS[target.index()]) & self.kind(Kind::Elephant);
        }
        if PALACE[by.index()].contains(target) {
            attackers |= DIAGONAL_STEPS[target.index()] & self.kind(Kind::Advisor);
            attackers |= STRAIGHT_STEPS[target.index()] & self.kind(Kind::General);
        }
        attackers & self.side(by) & occupancy.points
    }

    /// The enemy pieces that attack `side`'s general, a facing general included.
    #[inline]
    pub fn checkers(&self, side: Side) -> PointSet {
        self.general(side).map_or(PointSet::EMPTY, |general| self.checkers_through(general, side, self.occupancy))
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        !self.checkers(self.turn()).is_empty()
    }

    /// Whether a legal move would give check.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        let (side, from, to) = (self.turn(), mv.from(), mv.to());
        let (Some(general), Some(piece)) = (self.general(!side), self.piece_at(from)) else { return false };
        let (place, others) = (&PLACES[general.index()], self.side(side) - from);
        let occupancy = self.occupancy.without(from).with(to);
        let afterwards =
            |kind: Kind| (self.kind(kind) & others) | if piece.kind() == kind { to.into() } else { PointSet::EMPTY };
        let is_on_a_line = |point: Point| (place.file | place.rank).contains(point);
        let checks_along_a_line = || {
            let (slides, shots) = occupancy.lines(general);
            !((slides & afterwards(Kind::Chariot)) | (shots & afterwards(Kind::Cannon))).is_empty()
        };
        ((is_on_a_line(from) || is_on_a_line(to)) && checks_along_a_line())
            || !horse_attackers(general, afterwards(Kind::Horse), occupancy).is_empty()
            || (piece.kind() == Kind::Soldier && SOLDIER_SOURCES[side.index()][general.index()].contains(to))
    }

    #[inline]
    pub(crate) fn checkers_through(&self, general: Point, side: Side, occupancy: Occupancy) -> PointSet {
        let sliders = self.kind(Kind::Chariot) | (self.kind(Kind::General) & PointSet::file_of(general));
        self.far_attackers(general, !side, occupancy, sliders) & self.side(!side)
    }

    /// Attackers among the kinds that cross the river, with pieces of both sides still in the set.
    #[inline(always)]
    fn far_attackers(&self, target: Point, by: Side, occupancy: Occupancy, sliders: PointSet) -> PointSet {
        let (slides, shots) = occupancy.lines(target);
        (slides & sliders)
            | (shots & self.kind(Kind::Cannon))
            | horse_attackers(target, self.find(by, Kind::Horse), occupancy)
            | (SOLDIER_SOURCES[by.index()][target.index()] & self.kind(Kind::Soldier))
    }
}
