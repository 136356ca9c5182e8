//! Tells luck from skill in a game of Jieqi. A verdict rests on what a move was worth before it showed anything.
//! Luck is how far what it showed was above the mean of all that it might have.

use serde::{Deserialize, Serialize};
use xiangqi_rules::{Arbiter, Position, Side};

/// These are in points of winning chance. Over a whole game, less than the second counts as even.
const WORTH_TELLING: i8 = 8;
const EVEN: i32 = 15;

/// What one move's luck did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stroke {
    pub ply: usize,
    pub side: Side,
    pub move_number: u16,
    /// The change in the mover's chance of winning.
    pub percent: i8,
}

/// A stroke for each move that showed something. A game of Xiangqi has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luck(Vec<Stroke>);

impl Luck {
    /// `chance` is that of the side that has just moved. Each outcome is weighed alike, and by what the mover knew.
    pub(crate) fn of(game: &Arbiter, mut chance: impl FnMut(Position) -> Option<f32>) -> Option<Luck> {
        let (views, mut strokes) = (Side::ALL.map(|side| game.known_to(Some(side))), Vec::new());
        for (ply, &mv) in game.moves().iter().enumerate() {
            let side = game.positions()[ply].turn();
            let [before, after] = [ply, ply + 1].map(|ply| views[side.index()].positions()[ply]);
            if before.unseen() == after.unseen() {
                continue;
            }
            let outcomes: Vec<(Position, usize)> = match before.is_face_down(mv.from()) {
                true => {
                    before.unseen().kinds(side).map(|(kind, count)| (before.play_turning(mv, kind), count)).collect()
                }
                false => vec![(before.play_unchecked(mv), 1)],
            };
            let (total, actual, mut mean) = (outcomes.iter().map(|it| it.1).sum::<usize>(), chance(after)?, 0.0);
            for (outcome, count) in outcomes {
                mean += if outcome == after { actual } else { chance(outcome)? } * count as f32 / total as f32;
            }
            let percent = (100.0 * (actual - mean)).round() as i8;
            strokes.push(Stroke { ply, side, move_number: before.move_number(), percent });
        }
        Some(Luck(strokes))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn at(&self, ply: usize) -> Option<Stroke> {
        self.0.iter().copied().find(|stroke| stroke.ply == ply)
    }

    /// Those that are large enough to speak of.
    pub fn notable(&self) -> impl Iterator<Item = Stroke> {
        self.0.iter().copied().filter(|stroke| stroke.percent.abs() >= WORTH_TELLING)
    }

    /// Where luck did the most, for the mover or against.
    pub fn greatest(&self) -> Option<Stroke> {
        self.notable().max_by_key(|stroke| stroke.percent.abs())
    }

    /// The side that it favoured over the whole game, if either.
    pub fn favourite(&self) -> Option<Side> {
        let for_red: i32 = self.0.iter().map(|stroke| i32::from(stroke.percent * stroke.side.forward())).sum();
        (for_red.abs() >= EVEN).then_some(if for_red > 0 { Side::Red } else { Side::Black })
    }
}
