//! Advisors and elephants that are face up go anywhere.

use crate::{
    Kind, Move, Point, PointSet, Setup, Side,
    attacks::Occupancy,
    tables::{DIAGONAL_STEPS, ELEPHANT_LEAPS, PALACE},
};

impl Setup {
    /// Whether an advisor or an elephant on this point is free of its usual bounds.
    #[inline(always)]
    pub(crate) fn roams_from(&self, point: Point) -> bool {
        self.is_jieqi() && !self.is_face_down(point)
    }

    /// The advisors and elephants of side `by` that reach `target`.
    #[cold]
    pub(crate) fn roaming_attackers(&self, target: Point, by: Side, occupancy: Occupancy) -> PointSet {
        let near = DIAGONAL_STEPS[target.index()] & self.find(by, Kind::Advisor);
        let may_step = |&advisor: &Point| self.roams_from(advisor) || PALACE[by.index()].contains(target);
        let advisors: PointSet = near.into_iter().filter(may_step).collect();
        advisors | (occupancy.leaps(&ELEPHANT_LEAPS[target.index()]) & self.find(by, Kind::Elephant))
    }

    /// Whether an enemy advisor or elephant is near enough to check the general, now or once its eye is clear.
    #[cold]
    pub(crate) fn has_roamer_near(&self, general: Point, by: Side) -> bool {
        !self.roaming_attackers(general, by, Occupancy::default()).is_empty()
    }

    #[cold]
    pub(crate) fn surely_gives_check(&self, mv: Move) -> bool {
        let doubtful = if self.is_face_down(mv.from()) { mv.to().into() } else { PointSet::EMPTY };
        !(self.after(mv).checkers(!self.turn()) - doubtful).is_empty()
    }

    #[cold]
    pub(crate) fn covered_by_roaming_lesser(&self, side: Side) -> PointSet {
        let each = |kind| self.find(side, kind).into_iter().map(move |from| self.covered_by(side, kind, from));
        let kinds = [Kind::General, Kind::Advisor, Kind::Elephant, Kind::Soldier];
        kinds.into_iter().flat_map(each).fold(PointSet::EMPTY, |all, covered| all | covered)
    }
}
