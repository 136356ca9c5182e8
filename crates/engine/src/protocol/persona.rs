//! The options that together decide how strongly the engine plays, and from which book.

use crate::{Book, Engine, Level, Strength};

pub(super) struct Persona {
    pub(super) level: Level,
    /// While this is set, the rating counts and the level does not.
    pub(super) limits_strength: bool,
    pub(super) rating: i32,
    pub(super) uses_book: bool,
}

impl Default for Persona {
    fn default() -> Persona {
        let level = Level::STRONGEST;
        Persona { level, limits_strength: false, rating: level.rating(), uses_book: true }
    }
}

impl Persona {
    pub(super) fn apply_to(&self, engine: &mut Engine) {
        let rating = if self.limits_strength { self.rating } else { self.level.rating() };
        engine.set_rating(rating);
        engine.set_book(self.uses_book.then(|| Book::of_level(Strength::nearest(rating).level())));
    }
}
