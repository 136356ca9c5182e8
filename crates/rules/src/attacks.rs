//! Which points a piece reaches, and which pieces reach a point.

use crate::{
    Kind, Move, Point, PointSet, Setup, Side,
    bits::Bits,
    tables::{
        DIAGONAL_STEPS, ELEPHANT_LEAPS, ELEPHANT_POINTS, FILES, HALF, HORSE_LEAPS, HORSE_SOURCES, Leap, PALACE, PLACES,
        RANKS, SOLDIER_SOURCES, SOLDIER_STEPS, STRAIGHT_STEPS,
    },
};

/// The occupied points, kept twice so that a file's bits lie together as a rank's do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Occupancy {
    pub(crate) points: PointSet,
    by_file: Bits,
}

impl Occupancy {
    #[inline]
    pub(crate) fn with(self, point: Point) -> Occupancy {
        Occupancy { points: self.points | point, by_file: self.by_file.or(file_major_bit(point)) }
    }

    #[inline]
    pub(crate) fn without(self, point: Point) -> Occupancy {
        Occupancy { points: self.points - point, by_file: self.by_file.without(file_major_bit(point)) }
    }

    /// A chariot's slides and a cannon's shots from a point.
    #[inline(always)]
    fn lines(&self, from: Point) -> (PointSet, PointSet) {
        let [rank, file] = PLACES[from.index()].lines;
        let across = rank.reaches[self.points.0.starting_at(rank.byte, rank.shift) & 0x1ff];
        let along = file.reaches[self.by_file.starting_at(file.byte, file.shift) & 0x3ff];
        let join = |across: u16, along: u16| {
            (FILES[usize::from(across & 0x1ff)] & PointSet::rank_of(from))
                | (RANKS[usize::from(along & 0x3ff)] & PointSet::file_of(from))
        };
        (join(across.slides, along.slides), join(across.shots, along.shots))
    }

    #[inline(always)]
    pub(crate) fn leaps(self, leaps: &[Leap; 4]) -> PointSet {
        let open = |leap: &Leap| leap.onto.0.and(leap.over.0.and(self.points.0).all_if_none());
        PointSet(open(&leaps[0]).or(open(&leaps[1])).or(open(&leaps[2])).or(open(&leaps[3])))
    }
}

/// Those of `horses` that reach `target`. Mostly none is near, and no leg need be looked at.
#[inline(always)]
fn horse_attackers(target: Point, horses: PointSet, occupancy: Occupancy) -> PointSet {
    let near = horses & PLACES[target.index()].horse_points;
    if near.is_empty() { near } else { near & occupancy.leaps(&HORSE_SOURCES[target.index()]) }
}

#[inline]
fn file_major_bit(point: Point) -> Bits {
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
        let covered = self.covered_by(side, kind, from);
        if kind != Kind::Cannon {
            return covered;
        }
        (self.occupancy.lines(from).0 - self.occupied()) | (covered & self.occupied())
    }

    /// The points on which such a piece on `from` could take an enemy, whatever stands on them now.
    #[inline(always)]
    pub fn covered_by(&self, side: Side, kind: Kind, from: Point) -> PointSet {
        let occupancy = &self.occupancy;
        match kind {
            Kind::General => STRAIGHT_STEPS[from.index()] & PALACE[side.index()],
            Kind::Advisor if self.roams_from(from) => DIAGONAL_STEPS[from.index()],
            Kind::Advisor => DIAGONAL_STEPS[from.index()] & PALACE[side.index()],
            Kind::Elephant if self.is_jieqi() => occupancy.leaps(&ELEPHANT_LEAPS[from.index()]),
            Kind::Elephant => occupancy.leaps(&ELEPHANT_LEAPS[from.index()]) & HALF[side.index()],
            Kind::Horse => occupancy.leaps(&HORSE_LEAPS[from.index()]),
            Kind::Chariot => occupancy.lines(from).0,
            Kind::Cannon => occupancy.lines(from).1,
            Kind::Soldier => SOLDIER_STEPS[side.index()][from.index()],
        }
    }

    /// As [`Setup::covered_by`], for all of a side's soldiers, elephants and advisors and its general at once.
    #[inline(always)]
    pub fn covered_by_lesser(&self, side: Side) -> PointSet {
        const EDGES: [u128; 2] = [PLACES[0].file.bits(), PLACES[8].file.bits()];
        if self.is_jieqi() {
            return self.covered_by_roaming_lesser(side);
        }
        let soldiers = self.find(side, Kind::Soldier).bits();
        let crossed = soldiers & HALF[(!side).index()].bits();
        let ahead = if side == Side::Red { soldiers << 9 } else { soldiers >> 9 };
        let by_soldiers = ahead | (crossed & !EDGES[0]) >> 1 | (crossed & !EDGES[1]) << 1;

        // The others stay in one half, which fits a word. A step off its edge ends on no point that they can reach.
        let half = |set: PointSet| (if side == Side::Red { set.bits() } else { set.bits() >> 45 }) as u64;
        let [general, advisors, elephants] =
            [Kind::General, Kind::Advisor, Kind::Elephant].map(|kind| half(self.find(side, kind)));
        let free = !half(self.occupied());
        let leaps = |step: u32| (elephants << step & free) << step | (elephants >> step & free) >> step;
        let steps = |pieces: u64, [a, b]: [u32; 2]| pieces << a | pieces >> a | pieces << b | pieces >> b;
        let in_palace = (steps(general, [1, 9]) | steps(advisors, [8, 10])) & half(PALACE[side.index()]);
        let at_home = u128::from(in_palace | (leaps(8) | leaps(10)) & half(ELEPHANT_POINTS[side.index()]));
        PointSet::of(by_soldiers | if side == Side::Red { at_home } else { at_home << 45 }) & PointSet::ALL
    }

    /// The points from which a horse would reach `target`.
    #[inline(always)]
    pub fn horse_sources(&self, target: Point) -> PointSet {
        self.occupancy.leaps(&HORSE_SOURCES[target.index()])
    }

    /// The pieces of side `by` that could capture on `target` if their general's safety did not matter.
    #[inline(always)]
    pub fn attackers(&self, target: Point, by: Side) -> PointSet {
        self.attackers_through(target, by, self.occupancy)
    }

    #[inline(always)]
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

    /// Whether a legal move would give check. The move of a face-down piece must do so whatever that proves to be.
    #[inline(always)]
    pub fn gives_check(&self, mv: Move) -> bool {
        if self.is_jieqi() {
            return self.surely_gives_check(mv);
        }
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

    #[inline(always)]
    pub(crate) fn checkers_through(&self, general: Point, side: Side, occupancy: Occupancy) -> PointSet {
        let sliders = self.kind(Kind::Chariot) | (self.kind(Kind::General) & PointSet::file_of(general));
        self.far_attackers(general, !side, occupancy, sliders) & self.side(!side)
    }

    /// Attackers among the kinds that cross the river, with pieces of both sides still in the set.
    #[inline(always)]
    fn far_attackers(&self, target: Point, by: Side, occupancy: Occupancy, sliders: PointSet) -> PointSet {
        let roamers = if self.is_jieqi() { self.roaming_attackers(target, by, occupancy) } else { PointSet::EMPTY };
        let (slides, shots) = occupancy.lines(target);
        roamers
            | (slides & sliders)
            | (shots & self.kind(Kind::Cannon))
            | horse_attackers(target, self.find(by, Kind::Horse), occupancy)
            | (SOLDIER_SOURCES[by.index()][target.index()] & self.kind(Kind::Soldier))
    }
}
