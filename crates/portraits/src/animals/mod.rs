//! The twelve opponents. Each file draws one, from the back layer to the front.

mod dog;
mod dragon;
mod goat;
mod horse;
mod monkey;
mod ox;
mod pig;
mod rabbit;
mod rat;
mod rooster;
mod snake;
mod tiger;

use crate::expression::Expression;
use crate::paper::draw_square;
use crate::picture::Picture;

/// The diameter of a portrait's round ground, as a share of its square. Ears, horns and plumes use the rest.
pub const GROUND_SHARE: f32 = 0.78;

/// An opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Animal {
    Rabbit,
    Pig,
    Goat,
    Rooster,
    Dog,
    Rat,
    Ox,
    Monkey,
    Horse,
    Snake,
    Tiger,
    Dragon,
}

impl Animal {
    /// The opponents of levels 1 to 12.
    pub const ALL: [Animal; 12] = [
        Animal::Rabbit,
        Animal::Pig,
        Animal::Goat,
        Animal::Rooster,
        Animal::Dog,
        Animal::Rat,
        Animal::Ox,
        Animal::Monkey,
        Animal::Horse,
        Animal::Snake,
        Animal::Tiger,
        Animal::Dragon,
    ];

    /// The English name in lower case, for keys and file names.
    pub fn id(self) -> &'static str {
        match self {
            Animal::Rabbit => "rabbit",
            Animal::Pig => "pig",
            Animal::Goat => "goat",
            Animal::Rooster => "rooster",
            Animal::Dog => "dog",
            Animal::Rat => "rat",
            Animal::Ox => "ox",
            Animal::Monkey => "monkey",
            Animal::Horse => "horse",
            Animal::Snake => "snake",
            Animal::Tiger => "tiger",
            Animal::Dragon => "dragon",
        }
    }
}

/// Draws an opponent in a square that is `pixels` wide, and transparent outside the art.
pub fn portrait(animal: Animal, expression: Expression, pixels: u32) -> Picture {
    let draw = match animal {
        Animal::Rabbit => rabbit::draw,
        Animal::Pig => pig::draw,
        Animal::Goat => goat::draw,
        Animal::Rooster => rooster::draw,
        Animal::Dog => dog::draw,
        Animal::Rat => rat::draw,
        Animal::Ox => ox::draw,
        Animal::Monkey => monkey::draw,
        Animal::Horse => horse::draw,
        Animal::Snake => snake::draw,
        Animal::Tiger => tiger::draw,
        Animal::Dragon => dragon::draw,
    };
    draw_square(pixels, f64::from(GROUND_SHARE), |pen| draw(pen, &expression))
}
