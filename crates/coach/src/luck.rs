//! Tells luck from skill in a reviewed game of Jieqi. A verdict rests on what a move was worth before it showed
//! anything, and luck is what the showing added to that.

use xiangqi_rules::Side;

use crate::{Review, winning_chance};

/// A smaller change in the winning chances may be no more than the difference between two searches.
const WORTH_TELLING: f32 = 0.08;
/// Over a whole game, less than this counts as even.
const EVEN: f32 = 0.15;

impl Review {
    /// How much the move at this ply added to the mover's winning chances by what it showed.
    /// There is nothing for a move that showed nothing, nor for the last.
    pub fn luck(&self, ply: usize) -> Option<f32> {
        let (note, next) = (self.notes.get(ply)?, self.notes.get(ply + 1)?);
        let luck = 1.0 - winning_chance(next.best.score) - winning_chance(note.played.score);
        (note.position.unseen() != next.position.unseen()).then_some(luck)
    }

    /// As [`Review::luck`], if it is large enough to speak of.
    pub fn stroke_of_luck(&self, ply: usize) -> Option<f32> {
        self.luck(ply).filter(|luck| luck.abs() >= WORTH_TELLING)
    }

    /// The ply at which luck did the most, for the mover or against.
    pub fn greatest_stroke(&self) -> Option<usize> {
        let strokes = (0..self.notes.len()).filter_map(|ply| Some((ply, self.stroke_of_luck(ply)?.abs())));
        strokes.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(ply, _)| ply)
    }

    /// The side that luck favoured over the whole game, if either.
    pub fn luckier_side(&self) -> Option<Side> {
        let for_red = |ply: usize| Some(self.luck(ply)? * f32::from(self.notes[ply].position.turn().forward()));
        let sum: f32 = (0..self.notes.len()).filter_map(for_red).sum();
        (sum.abs() >= EVEN).then_some(if sum > 0.0 { Side::Red } else { Side::Black })
    }
}
