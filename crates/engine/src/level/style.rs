//! What an opponent likes, beyond what is good for it.

use xiangqi_rules::{Kind, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Sends its pieces over the river.
    Curious,
    /// Takes what it can.
    Greedy,
    /// Keeps its guards, and its pieces near home.
    Careful,
    /// Pushes its soldiers.
    Soldiers,
    /// Swaps pieces off.
    Trading,
    /// Treasures its cannons, and aims them down the middle.
    Cannons,
    /// Treasures its horses, and rides them forward.
    Horses,
    /// Breaks the guards and closes in on the general.
    Attacking,
    /// Likes whatever is best.
    Exact,
}

impl Style {
    /// How much more than its worth `side` likes a position, in points.
    pub(super) fn liking(self, position: &Position, side: Side) -> i32 {
        let majors = position.kind(Kind::Chariot) | position.kind(Kind::Horse) | position.kind(Kind::Cannon);
        let guards = position.kind(Kind::Advisor) | position.kind(Kind::Elephant);
        let (own, theirs) = (position.side(side), position.side(!side));
        let seen = |points: xiangqi_rules::PointSet| (points & own).into_iter().map(|point| point.seen_by(side));
        let abroad = seen(majors).filter(|point| point.rank() >= 5).count() as i32;
        match self {
            Style::Curious => 20 * abroad,
            Style::Greedy => -45 * theirs.len() as i32 + 45 * 16,
            Style::Careful => 20 * (guards & own).len() as i32 - 15 * abroad,
            Style::Soldiers => {
                seen(position.kind(Kind::Soldier)).map(|at| 18 * (i32::from(at.rank().min(7)) - 3)).sum()
            }
            Style::Trading => 14 * (12 - majors.len() as i32),
            Style::Cannons => seen(position.kind(Kind::Cannon)).map(|at| 30 + 35 * i32::from(at.file() == 4)).sum(),
            Style::Horses => seen(position.kind(Kind::Horse)).map(|at| 20 + 6 * i32::from(at.rank().min(7))).sum(),
            Style::Attacking => 12 * abroad + 22 * (4 - (guards & theirs).len() as i32),
            Style::Exact => 0,
        }
    }
}
