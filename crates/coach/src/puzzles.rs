//! The puzzles in assets/puzzles.txt, one to a line. The workshop mines them.

use std::{fmt, sync::LazyLock};

use xiangqi_rules::{Arbiter, Move, Position, Ruleset};

use crate::{Exercise, Goal, Theme, lessons::list};

/// A day's puzzle is worth sitting down to.
const SHORTEST_DAILY: usize = 3;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| Puzzle::all_in(include_str!("../../../assets/puzzles.txt")));

pub fn puzzles() -> &'static [Puzzle] {
    &PUZZLES
}

/// The same for everyone on that day, and none twice before all have had a turn.
pub fn daily_puzzle(day: i32) -> &'static Puzzle {
    let mut fit: Vec<&Puzzle> = puzzles().iter().filter(|puzzle| puzzle.solution.len() >= SHORTEST_DAILY).collect();
    fit.sort_by_key(|puzzle| puzzle.before.key());
    fit[day.rem_euclid(fit.len() as i32) as usize]
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub before: Position,
    /// The move that leads to it.
    pub slip: Move,
    pub solution: Vec<Move>,
    pub theme: Theme,
    /// On the scale of the levels.
    pub rating: i32,
}

impl Puzzle {
    /// A line that is no puzzle is a comment.
    pub fn all_in(text: &str) -> Vec<Puzzle> {
        let read = |line: &str| {
            let [fen, slip, solution, theme, rating] = line.split(';').collect::<Vec<_>>()[..] else { return None };
            let (before, slip, solution) = (fen.parse().ok()?, slip.parse().ok()?, list(solution).ok()?);
            Some(Puzzle { before, slip, solution, theme: theme.parse().ok()?, rating: rating.parse().ok()? })
        };
        text.lines().filter_map(read).collect()
    }

    /// It does not depend on the puzzle's place in the file.
    pub fn id(&self) -> String {
        format!("{:016x}", self.position().key())
    }

    pub fn position(&self) -> Position {
        self.before.play_unchecked(self.slip)
    }

    pub fn exercise(&self) -> Exercise {
        let (mut game, line) = (Arbiter::new(self.before, Ruleset::Traditional), self.solution.clone());
        game.play(self.slip).expect("the puzzles are tested");
        let goal =
            if matches!(self.theme, Theme::Mate(_)) { Goal::Mate(line) } else { Goal::Play { line, also: Vec::new() } };
        Exercise { game, goal }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solution: Vec<String> = self.solution.iter().map(Move::to_string).collect();
        write!(f, "{};{};{};{};{}", self.before, self.slip, solution.join(" "), self.theme, self.rating)
    }
}
