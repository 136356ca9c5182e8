//! Why a move is illegal.

use crate::{Kind, Move, Piece, Point, PointSet, Setup};

/// The first rule that a move breaks, in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing stands on the starting point.
    #[error("there is no piece to move")]
    NoPiece,
    /// The piece belongs to the side that is waiting.
    #[error("it is the other side's turn")]
    NotYourTurn,
    /// The target holds a piece of the mover's, or is the starting point.
    #[error("the target holds the mover's own piece")]
    OwnPiece,
    /// The piece never moves that way; for a soldier, not from where it stands.
    #[error("the piece does not move that way")]
    WrongShape,
    /// A general or an advisor would leave the palace.
    #[error("the piece may not leave the palace")]
    LeavesPalace,
    /// An elephant would cross the river.
    #[error("an elephant may not cross the river")]
    CrossesRiver,
    /// A piece stands on the horse's first step.
    #[error("the horse's leg is blocked on {leg}")]
    HorseLeg {
        /// Where that piece stands.
        leg: Point,
    },
    /// A piece stands on the midpoint of the elephant's move.
    #[error("the elephant's eye is blocked on {eye}")]
    ElephantEye {
        /// Where that piece stands.
        eye: Point,
    },
    /// A chariot, or a cannon that is not capturing, would have to jump.
    #[error("the path is blocked")]
    PathBlocked {
        /// The pieces in the way.
        blockers: PointSet,
    },
    /// A cannon would capture without jumping.
    #[error("a cannon needs a screen to capture")]
    CannonNoScreen,
    /// A cannon would capture over more than one piece.
    #[error("a cannon captures over exactly one piece")]
    CannonManyScreens {
        /// The pieces in between.
        screens: PointSet,
    },
    /// The generals would share a file with nothing between them.
    #[error("the generals would face each other")]
    FacingGenerals {
        /// Where the mover's general would stand.
        general: Point,
        /// Where the other general stands.
        opposite: Point,
    },
    /// The mover's general would be attacked.
    #[error("the general would be attacked from {attacker}")]
    GeneralAttacked {
        /// Where the general would stand.
        general: Point,
        /// Where the attacking piece stands.
        attacker: Point,
        /// Whether that piece gives check already, so that the move fails to answer it.
        unanswered: bool,
    },
    /// The move is said to show a piece that cannot have been there.
    #[error("no unseen {0:?} can have been there")]
    NotUnseen(Piece),
    /// The piece lies face down, and nothing says what it is.
    #[error("nothing says what the face-down piece proved to be")]
    NotDealt,
}

impl Refusal {
    /// The points that cause `mv` to be refused. For a missing screen, they are where one could stand.
    pub fn causes(self, mv: Move) -> PointSet {
        match self {
            Refusal::NoPiece | Refusal::NotYourTurn | Refusal::NotUnseen(_) | Refusal::NotDealt => mv.from().into(),
            Refusal::OwnPiece | Refusal::WrongShape | Refusal::LeavesPalace | Refusal::CrossesRiver => mv.to().into(),
            Refusal::HorseLeg { leg: point } | Refusal::ElephantEye { eye: point } => point.into(),
            Refusal::PathBlocked { blockers: points } | Refusal::CannonManyScreens { screens: points } => points,
            Refusal::CannonNoScreen => PointSet::between(mv.from(), mv.to()) | mv.to(),
            Refusal::FacingGenerals { general, opposite: other }
            | Refusal::GeneralAttacked { general, attacker: other, .. } => PointSet::from(general) | other,
        }
    }
}

impl Setup {
    /// Says whether a move is legal and, if it is not, why.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        let piece = self.piece_at(mv.from()).ok_or(Refusal::NoPiece)?;
        if piece.side() != self.turn() {
            return Err(Refusal::NotYourTurn);
        }
        if self.side(piece.side()).contains(mv.to()) {
            return Err(Refusal::OwnPiece);
        }
        check_shape(piece, mv, self.roams_from(mv.from()))?;
        self.check_path(piece.kind(), mv)?;
        self.check_general(mv)
    }

    fn check_path(&self, kind: Kind, mv: Move) -> Result<(), Refusal> {
        let stepped_on = mv.stepping_point().filter(|&point| self.occupied().contains(point));
        let between = PointSet::between(mv.from(), mv.to()) & self.occupied();
        match (kind, stepped_on, between.len()) {
            (Kind::Horse, Some(leg), _) => Err(Refusal::HorseLeg { leg }),
            (Kind::Elephant, Some(eye), _) => Err(Refusal::ElephantEye { eye }),
            (Kind::Cannon, _, screens) if self.occupied().contains(mv.to()) => match screens {
                0 => Err(Refusal::CannonNoScreen),
                1 => Ok(()),
                _ => Err(Refusal::CannonManyScreens { screens: between }),
            },
            (_, _, 0) => Ok(()),
            _ => Err(Refusal::PathBlocked { blockers: between }),
        }
    }

    fn check_general(&self, mv: Move) -> Result<(), Refusal> {
        let (side, after) = (self.turn(), self.after(mv));
        let checkers = after.checkers(side);
        let (Some(general), Some(any_checker)) = (after.general(side), checkers.first()) else { return Ok(()) };
        if let Some(opposite) = (checkers & after.kind(Kind::General)).first() {
            return Err(Refusal::FacingGenerals { general, opposite });
        }
        let standing = (checkers & self.checkers(side)).first();
        Err(Refusal::GeneralAttacked {
            general,
            attacker: standing.unwrap_or(any_checker),
            unanswered: standing.is_some(),
        })
    }
}

fn check_shape(piece: Piece, mv: Move, roams: bool) -> Result<(), Refusal> {
    let side = piece.side();
    let (files, ranks) = mv.displacement();
    let shape = (files.abs(), ranks.abs());
    let fits = match piece.kind() {
        Kind::General => matches!(shape, (0, 1) | (1, 0)),
        Kind::Advisor => shape == (1, 1),
        Kind::Elephant => shape == (2, 2),
        Kind::Horse => matches!(shape, (1, 2) | (2, 1)),
        Kind::Chariot | Kind::Cannon => files == 0 || ranks == 0,
        Kind::Soldier => (files, ranks) == (0, side.forward()) || (shape == (1, 0) && mv.from().across_river(side)),
    };
    match piece.kind() {
        _ if !fits => Err(Refusal::WrongShape),
        Kind::Advisor | Kind::Elephant if roams => Ok(()),
        Kind::General | Kind::Advisor if !mv.to().in_palace(side) => Err(Refusal::LeavesPalace),
        Kind::Elephant if mv.to().across_river(side) => Err(Refusal::CrossesRiver),
        _ => Ok(()),
    }
}
