//! What can be seen on top of a piece.

use xiangqi_rules::{Kind, Piece, Point, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Up(Piece),
    /// Nothing on the board knows what is under it.
    Down(Side),
}

impl From<Piece> for Face {
    fn from(piece: Piece) -> Face {
        Face::Up(piece)
    }
}

impl Face {
    pub fn on(setup: &Setup, point: Point) -> Option<Face> {
        let piece = setup.piece_at(point)?;
        Some(if setup.is_face_down(point) { Face::Down(piece.side()) } else { Face::Up(piece) })
    }

    pub fn side(self) -> Side {
        match self {
            Face::Up(piece) => piece.side(),
            Face::Down(side) => side,
        }
    }

    pub(crate) fn kind(self) -> Option<Kind> {
        match self {
            Face::Up(piece) => Some(piece.kind()),
            Face::Down(_) => None,
        }
    }

    /// How much it matters to take it or to turn it up, up to 1 for a chariot.
    pub(crate) fn weight(self) -> f32 {
        match self.kind() {
            Some(Kind::Soldier) => 0.3,
            Some(Kind::Advisor | Kind::Elephant) => 0.45,
            None => 0.55,
            Some(Kind::Horse | Kind::Cannon) => 0.7,
            Some(Kind::Chariot | Kind::General) => 1.0,
        }
    }
}
