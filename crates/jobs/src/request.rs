//! What a worker can be asked to do.

use std::{path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};
use xiangqi_engine::{Clock, Strength, outside::Launch};
use xiangqi_journey::{Defence, Drill};
use xiangqi_rules::{Arbiter, Move, Side, Variant};

/// An outside engine, with the name that the player knows it by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NamedEngine {
    pub name: String,
    pub launch: Launch,
    /// How long it thinks as an opponent. With none, it takes about as long as the game's own engine.
    #[serde(default)]
    pub thought: Option<Thought>,
}

/// What the player allows an outside opponent for a move. Its clock may allow it less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Thought {
    Milliseconds(u32),
    Depth(u8),
}

impl NamedEngine {
    pub fn new(name: String, launch: Launch) -> NamedEngine {
        NamedEngine { name, launch, thought: None }
    }
}

/// Which engine does a job. A new number or launch reseeds the worker's own engine and restarts the outside one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EngineChoice {
    pub game_number: u64,
    /// `None` chooses the worker's own engine.
    pub outside: Option<NamedEngine>,
}

impl EngineChoice {
    pub fn new(game_number: u64, outside: Option<NamedEngine>) -> EngineChoice {
        EngineChoice { game_number, outside }
    }

    /// Other engines are asked about Xiangqi alone.
    pub(crate) fn for_game(self, game: &Arbiter) -> EngineChoice {
        EngineChoice { outside: self.outside.filter(|_| game.position().variant() == Variant::Xiangqi), ..self }
    }
}

/// The player whose mistakes a review keeps for practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Learner {
    pub side: Side,
    /// The moves after this many belong to a variation, so the learner is not blamed for them.
    pub played_plies: usize,
    /// The mistakes fall due on this day, counted from 1970.
    pub today: i32,
}

impl Learner {
    pub fn new(side: Side, played_plies: usize, today: i32) -> Learner {
        Learner { side, played_plies, today }
    }
}

/// A job. Where `only` is not empty, the search considers those moves alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {
    /// Finds the computer's move, in `move_time` at most.
    Move {
        game: Arbiter,
        engine: EngineChoice,
        strength: Strength,
        /// Whether it follows all of opening theory, in place of its level's own repertoire or habits.
        follows_theory: bool,
        clock: Option<Clock>,
        move_time: Duration,
        only: Vec<Move>,
    },
    /// Finds the reply at a stop of the Journey, or in a problem.
    Defend { game: Arbiter, defence: Defence },
    /// As `Defend`, where the player is to win an ending. A move that has let the win go is answered with that slip.
    DefendEnding { game: Arbiter, defence: Defence },
    /// Deals a won position of one of the trainer's endings.
    Deal { drill: Drill, seed: u64 },
    /// Finds a good move for the player, and the idea behind it.
    Hint { game: Arbiter, only: Vec<Move> },
    /// Decides whether `side` agrees to a draw.
    AcceptsDraw { game: Arbiter, side: Side },
    /// Decides whether the ending is a dead draw.
    NobodyCanWin { game: Arbiter },
    /// Finds what the side to move would do next.
    Threat { game: Arbiter },
    /// Finds a line for every legal move, the best first.
    WeighMoves { game: Arbiter },
    /// Sends the best lines as they deepen.
    Analyse { game: Arbiter, engine: EngineChoice },
    /// Judges every move of the game.
    Review { game: Arbiter, engine: EngineChoice, learner: Option<Learner> },
    /// Finds out which protocol a program speaks, and what it says of itself.
    DiscoverEngine { program: PathBuf },
    /// Asks a known engine what it says of itself, starting it with none of the player's options.
    InspectEngine { launch: Launch },
}
