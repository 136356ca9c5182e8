//! What comes of reading one game: as much of it as is sound, and what is not.

use xiangqi_rules::{FenError, Move, Setup};

use crate::{Game, MoveError, NodeId};

/// The largest real records have about 15,000 moves, counting their variations.
pub(crate) const MAX_MOVES: usize = 200_000;
pub(crate) const MAX_NESTING: usize = 25_000;
pub(crate) const MAX_TAGS: usize = 1_000;
/// Of one game. Any more are left unsaid.
const MAX_FLAWS: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// Nothing if not even its start could be read.
    pub game: Option<Game>,
    pub flaws: Vec<Flaw>,
    /// How much of the file lies behind, from 0 to 1.
    pub progress: f32,
}

/// What is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}{}: {problem}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct Flaw {
    /// Counted from 1.
    pub game: usize,
    /// A binary file has none.
    pub line: Option<usize>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("there is no game here in any known format")]
    NoGame,
    #[error("a tag must look like [Name \"value\"]")]
    MalformedTag,
    #[error("a comment is never closed")]
    UnclosedComment,
    #[error("a variation that opens with ( is never closed")]
    UnclosedVariation,
    #[error("this variation is an alternative to no move")]
    StrayVariation,
    #[error("{}{}", if matches!(.0, FenError::Deal(_)) { "" } else { "the FEN is wrong: " }, .0)]
    Fen(FenError),
    #[error("{text:?} cannot be played: {error} (move {})", before.move_number())]
    Move { text: String, error: MoveError, before: Box<Setup> },
    #[error("the file is damaged or cut short")]
    Damaged,
    #[error("version {0} of this format is not known")]
    UnknownVersion(u32),
    #[error("it has more than the limit of {0} moves")]
    TooManyMoves(usize),
    #[error("its variations nest deeper than the limit of {0}")]
    TooDeep(usize),
    #[error("it has more than the limit of {0} tags")]
    TooManyTags(usize),
    #[error("it unpacks to more than the limit of {0} MB")]
    TooLarge(usize),
}

impl Problem {
    pub(crate) fn of_move(text: &str, error: MoveError, before: &Setup) -> Problem {
        Problem::Move { text: text.chars().take(24).collect(), error, before: Box::new(*before) }
    }
}

impl Entry {
    pub(crate) fn refusing(line: Option<usize>, problem: Problem) -> Entry {
        let mut entry = Entry::default();
        entry.note(line, problem);
        entry
    }

    pub(crate) fn note(&mut self, line: Option<usize>, problem: Problem) {
        // Every move past the limit breaks it anew, but that is one flaw.
        let is_repeated =
            matches!(problem, Problem::TooManyMoves(_)) && self.flaws.iter().any(|flaw| flaw.problem == problem);
        if self.flaws.len() < MAX_FLAWS && !is_repeated {
            self.flaws.push(Flaw { game: 0, line, problem });
        }
    }

    /// Whether only variations have been cut short, if anything has.
    pub fn has_whole_main_line(&self) -> bool {
        let Some(game) = &self.game else { return false };
        let end = || game.setup(game.main_line().last().map_or(NodeId::START, |(node, _)| node));
        self.flaws.iter().all(|flaw| matches!(&flaw.problem, Problem::Move { before, .. } if **before != *end()))
    }

    /// The game, if all of it was sound.
    pub fn whole(self) -> Result<Game, Flaw> {
        let no_game = Flaw { game: 1, line: None, problem: Problem::NoGame };
        self.flaws.into_iter().next().map_or(self.game.ok_or(no_game), Err)
    }
}

impl Game {
    /// For formats that give a move as two points, or nothing if either is off the board. The owner of the first
    /// piece to move has the first move.
    pub(crate) fn add_recorded(&mut self, node: NodeId, mv: Option<Move>) -> Result<NodeId, Problem> {
        let mv = mv.ok_or(Problem::Damaged)?;
        if let Some(piece) = self.setup(node).piece_at(mv.from()).filter(|_| self.node_count() == 1) {
            self.give_first_move_to(piece.side());
        }
        if self.node_count() > MAX_MOVES {
            return Err(Problem::TooManyMoves(MAX_MOVES));
        }
        self.add_move(node, mv)
            .map_err(|refusal| Problem::of_move(&mv.to_string(), MoveError::Illegal(mv, refusal), self.setup(node)))
    }

    /// For formats that have every field, used or not.
    pub(crate) fn fill_tag(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.set_tag(name, value.trim());
        }
    }
}
