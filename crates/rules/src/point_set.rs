//! Sets of points, as bitboards.

use std::{
    fmt,
    ops::{BitAnd, BitOr, BitOrAssign, BitXorAssign, Sub},
};

use crate::{Point, tables::PLACES};

/// A set of points. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet(pub(crate) u128);

impl PointSet {
    /// No points.
    pub const EMPTY: PointSet = PointSet(0);
    /// The whole board.
    pub const ALL: PointSet = PointSet((1 << Point::COUNT) - 1);

    /// The file through a point.
    #[inline]
    pub const fn file_of(point: Point) -> PointSet {
        PLACES[point.index()].file
    }

    /// The rank through a point.
    #[inline]
    pub const fn rank_of(point: Point) -> PointSet {
        PLACES[point.index()].rank
    }

    /// The points strictly between two on one file or rank; empty for any other pair.
    #[inline]
    pub fn between(a: Point, b: Point) -> PointSet {
        let (low, high) = (&PLACES[a.min(b).index()], &PLACES[a.max(b).index()]);
        let span = PointSet(high.alone.0 - low.alone.0) - low.alone;
        span & ((low.rank & high.rank) | (low.file & high.file))
    }

    /// Whether the set holds this point.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 & PLACES[point.index()].alone.0 != 0
    }

    /// Whether the set holds no point.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many points the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The set's first point in the order of [`Point::all`].
    #[inline]
    pub const fn first(self) -> Option<Point> {
        if self.is_empty() { None } else { Some(Point::at(self.0.trailing_zeros() as usize)) }
    }
}

impl From<Point> for PointSet {
    #[inline]
    fn from(point: Point) -> PointSet {
        PLACES[point.index()].alone
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        points.into_iter().fold(PointSet::EMPTY, |set, point| set | point)
    }
}

impl<T: Into<PointSet>> BitOr<T> for PointSet {
    type Output = PointSet;

    #[inline]
    fn bitor(self, other: T) -> PointSet {
        PointSet(self.0 | other.into().0)
    }
}

impl<T: Into<PointSet>> BitAnd<T> for PointSet {
    type Output = PointSet;

    #[inline]
    fn bitand(self, other: T) -> PointSet {
        PointSet(self.0 & other.into().0)
    }
}

impl<T: Into<PointSet>> Sub<T> for PointSet {
    type Output = PointSet;

    #[inline]
    fn sub(self, other: T) -> PointSet {
        PointSet(self.0 & !other.into().0)
    }
}

impl<T: Into<PointSet>> BitOrAssign<T> for PointSet {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        self.0 |= other.into().0;
    }
}

impl<T: Into<PointSet>> BitXorAssign<T> for PointSet {
    #[inline]
    fn bitxor_assign(&mut self, other: T) {
        self.0 ^= other.into().0;
    }
}

/// The points of a [`PointSet`], in the order of [`Point::all`].
#[derive(Clone, Debug)]
pub struct Points(PointSet);

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(point)
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        Points(self)
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
