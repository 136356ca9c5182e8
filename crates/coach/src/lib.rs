//! What a teacher would see in a game, and what a learner is set to do. It is all data: `words` finds the sentences.

mod classics;
mod composition;
mod ecco;
mod exercise;
mod ideas;
mod lessons;
mod luck;
mod material;
mod mates;
mod motifs;
mod openings;
mod progress;
mod puzzles;
mod review;
mod reviewer;
mod story;
mod tactics;
mod tour;
mod verdict;

pub use classics::{Classic, Manual, manuals};
pub use composition::Composition;
pub use ecco::Ecco;
pub use exercise::{Attempt, Exercise, Goal, Miss, Ruling};
pub use ideas::{Idea, idea_behind};
pub use lessons::{Chapter, Lesson, chapters, lessons};
pub use luck::{Luck, Stroke};
pub use material::{hanging, material_gain};
pub use mates::{NamedMate, mate_ids, name_mate};
pub use openings::{name_opening, opening_ids, opening_moves, openings_passed};
pub use progress::{OwnMistake, Progress};
pub use puzzles::{Puzzle, daily_puzzle, puzzles};
pub use review::{REVIEW_MOVE_TIME, Review, next_blow, weigh_every_move};
pub use reviewer::{REVIEW_NODES, Reviewer};
pub use story::Story;
pub use tactics::{Motif, Tactic, Theme};
pub use verdict::{Note, Reason, Verdict, winning_chance};
