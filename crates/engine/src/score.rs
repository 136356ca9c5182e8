//! The scale on which positions are valued.

/// The deepest that the search goes.
pub(crate) const MAX_PLY: usize = 120;
pub(crate) const MATE: i32 = 30_000;
pub(crate) const INFINITY: i32 = MATE + 1;
/// A win by the repetition rules. It ranks below any mate, as the offender may yet vary.
pub(crate) const FORFEIT: i32 = 29_000;
/// Scores from here up are forced wins, by mate or by the rules.
pub(crate) const WON: i32 = 28_000;

/// A position's value for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// In units of which a chariot is worth about 1,000.
    pub fn points(self) -> i32 {
        self.0
    }

    /// The moves until mate, or minus the moves until being mated. A win by the repetition rules is no mate.
    pub fn mate_in(self) -> Option<i32> {
        (self.0.abs() > FORFEIT).then(|| self.0.signum() * ((MATE - self.0.abs() + 1) / 2))
    }
}
