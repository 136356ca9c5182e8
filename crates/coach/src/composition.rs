//! A game's record, taken as a problem to solve.

use xiangqi_record::{Game, GameResult, NodeId};
use xiangqi_rules::{Move, Position, Variant};

use crate::material::reached;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Composition {
    /// The solver is to move.
    pub position: Position,
    /// Whether the task is to hold the draw, and not to win.
    pub is_draw: bool,
    /// The record's own solution, which may be empty.
    pub line: Vec<Move>,
}

impl Composition {
    /// There is none if the record is a whole game, with or without odds, if it is Jieqi, or if nothing is left to play.
    pub fn of(record: &Game) -> Option<Composition> {
        let start =
            Position::try_from(*record.setup(NodeId::START)).ok().filter(|it| it.variant() == Variant::Xiangqi)?;
        let usual = Position::start();
        if start.pieces().all(|(point, piece)| usual.piece_at(point) == Some(piece)) && start.occupied().len() > 20 {
            return None;
        }
        let mut line: Vec<Move> = record.main_line().map(|(_, mv)| mv).collect();
        let end = reached(&start, &line);
        let winner = match record.result() {
            _ if !end.has_legal_move() => Some(!end.turn()),
            GameResult::Win(side) => Some(side),
            _ => None,
        };
        // Some books begin with the loser's move.
        let is_losers_turn = winner == Some(!start.turn()) && !line.is_empty();
        let position = if is_losers_turn { start.play_unchecked(line.remove(0)) } else { start };
        let is_draw = winner.is_none() && record.result() == GameResult::Draw;
        position.has_legal_move().then_some(Composition { position, is_draw, line })
    }

    pub fn ends_in_mate(&self) -> bool {
        !reached(&self.position, &self.line).has_legal_move()
    }
}
