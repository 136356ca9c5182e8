//! The position in the editor, which need not be possible.

use bevy::prelude::*;
use xiangqi_rules::{Impossibility, Kind, Piece, Point, PointSet, Position, Setup};

/// What a click on a point does. A piece can be dragged with any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Hand,
    /// On a piece like its own, it takes that off.
    Stamp(Piece),
    Eraser,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub setup: Setup,
    pub tool: Tool,
}

impl Default for Draft {
    fn default() -> Draft {
        Draft::of(*Position::start())
    }
}

impl Draft {
    /// The counters start afresh.
    pub(super) fn of(given: Setup) -> Draft {
        let mut setup = Setup::empty();
        given.pieces().for_each(|(point, piece)| setup.put(point, piece));
        setup.set_turn(given.turn());
        Draft { setup, tool: Tool::Hand }
    }

    /// A general that is put down leaves the point where he stood.
    pub fn put(&mut self, point: Point, piece: Piece) {
        if let Some(earlier) = self.setup.general(piece.side()).filter(|_| piece.kind() == Kind::General) {
            self.setup.remove(earlier);
        }
        self.setup.put(point, piece);
    }

    pub fn position(&self) -> Result<Position, Impossibility> {
        self.setup.try_into()
    }

    /// The pieces that make it impossible.
    pub fn culprits(&self) -> PointSet {
        let setup = &self.setup;
        let misplaced = setup
            .pieces()
            .filter(|&(point, piece)| !piece.can_stand_on(point))
            .map(|(point, _)| point)
            .collect::<PointSet>();
        misplaced
            | match self.position() {
                Err(Impossibility::TooMany(piece)) => setup.find(piece.side(), piece.kind()),
                Err(Impossibility::FacingGenerals) => setup.kind(Kind::General),
                Err(Impossibility::WaitingSideInCheck(side)) => setup.checkers(side) | setup.find(side, Kind::General),
                _ => PointSet::EMPTY,
            }
    }
}
