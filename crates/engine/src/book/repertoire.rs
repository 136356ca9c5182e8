//! Which openings each level prefers.

use xiangqi_rules::Side;

use crate::Level;

/// The openings of levels 5 to 11, as Red and as Black.
const REPERTOIRES: [[&[&str]; 2]; 7] = [
    [&["soldier", "chariot-exchange"], &["chariot-exchange", "three-step-tiger"]],
    [&["central-cannon"], &["same-cannons", "opposite-cannons", "cannon-behind"]],
    [&["elephant", "five-seven"], &["sandwich-horses", "soldiers"]],
    [&["central-cannon", "cross-palace"], &["cannon-blockade", "three-step-tiger", "cannon-behind"]],
    [&["horse", "river-horse", "five-seven"], &["screen-horses", "river-horse"]],
    [&["soldier", "palace-corner", "five-seven"], &["sandwich-horses", "cannon-behind"]],
    [&["central-cannon"], &["three-step-tiger", "same-cannons", "cannon-behind"]],
];
const FIRST_WITH_THEORY: u8 = 5;

impl Level {
    /// Whether it knows opening theory. The levels below have a beginner's habits instead.
    pub fn knows_theory(self) -> bool {
        self.number() >= FIRST_WITH_THEORY
    }

    /// The names of the openings that it steers for with this side. A beginner has none, and level 12 plays them all.
    pub fn repertoire(self, side: Side) -> &'static [&'static str] {
        let place = self.number().checked_sub(FIRST_WITH_THEORY);
        place.and_then(|place| REPERTOIRES.get(usize::from(place))).map_or(&[], |both| both[side.index()])
    }
}
