//! The texts of lessons, and why a try was wrong.

use xiangqi_coach::{Lesson, Miss};
use xiangqi_record::Notation;
use xiangqi_rules::Position;

use crate::{Words, capitalised};

impl Words {
    pub fn lesson_title(&self, lesson: &Lesson) -> String {
        capitalised(&self.get(&format!("lesson-{}", lesson.id)))
    }

    pub fn lesson_task(&self, lesson: &Lesson, step: usize) -> String {
        self.get(&format!("lesson-{}-{}", lesson.id, step + 1))
    }

    /// What a step has of its own to say to a wrong try.
    pub fn lesson_why(&self, lesson: &Lesson, step: usize) -> Option<String> {
        Some(format!("lesson-{}-{}-why", lesson.id, step + 1)).filter(|id| self.has(id)).map(|id| self.get(&id))
    }

    /// `position` is the one that the try has led to. Nothing where the try alone does not show the reason.
    pub fn miss(&self, notation: Notation, position: &Position, miss: Miss) -> Option<String> {
        Some(self.get(match miss {
            Miss::NotThere(point) => {
                return Some(self.with("miss-not-that", [("piece", self.piece_with_side_on(position, point)?.into())]));
            }
            Miss::Escapes(mv) => {
                let id = match position.piece_at(mv.to()) {
                    Some(_) => "miss-captured",
                    None if position.general(position.turn()) == Some(mv.from()) => "miss-runs",
                    None => "miss-blocked",
                };
                let piece = self.piece_on(position, mv.from());
                return Some(
                    self.with(id, [("piece", piece.into()), ("move", self.written(notation, position, mv).into())]),
                );
            }
            Miss::Over(outcome) => return Some(self.outcome(outcome)),
            Miss::Inferior => return None,
            Miss::OtherPiece => "miss-other-piece",
            Miss::OutOfReach => "miss-out-of-reach",
            Miss::Disturbs => "miss-disturbs",
            Miss::NoCheck => "miss-no-check",
            Miss::Forfeits => "miss-forfeits",
            Miss::TooSlow => "miss-too-slow",
            Miss::LostPiece => "miss-lost-piece",
        }))
    }
}
