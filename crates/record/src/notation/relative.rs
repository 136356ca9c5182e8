//! What the relative notations have in common: piece, place, direction and number, as the mover sees them.

use xiangqi_rules::{Kind, Move, Point, PointSet, Refusal, Setup, Side, Variant};

use super::MoveError;

/// Which of several like pieces on one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Front,
    Middle,
    Rear,
    /// Counted from 1 at the front. Where two files are crowded, the count runs on from the right-hand one.
    Nth(u8),
}

impl Order {
    fn among(place: usize, count: usize) -> Order {
        match (place, count) {
            (_, 4..) => Order::Nth(place as u8 + 1),
            (0, _) => Order::Front,
            (1, 3) => Order::Middle,
            _ => Order::Rear,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Back,
    Sideways,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RelativeMove {
    pub(super) kind: Kind,
    pub(super) file: Option<u8>,
    pub(super) order: Option<Order>,
    pub(super) direction: Direction,
    /// Steps along the file for a straight move; otherwise the target file.
    pub(super) number: u8,
}

/// Each side counts files from 1 at its own right.
fn own_file(point: Point, side: Side) -> u8 {
    9 - point.seen_by(side).file() as u8
}

/// The mover's pieces of one kind that share a file with another: right-hand file first, each from the front.
fn crowded(setup: &Setup, kind: Kind, among: PointSet) -> Vec<Point> {
    let side = setup.turn();
    let like = setup.find(side, kind) & among;
    let mut points: Vec<Point> =
        like.into_iter().filter(|&point| (like & PointSet::file_of(point)).len() > 1).collect();
    points.sort_by_key(|&point| (own_file(point, side), -point.seen_by(side).rank()));
    points
}

impl RelativeMove {
    pub(super) fn describe(setup: &Setup, mv: Move) -> Option<RelativeMove> {
        let side = setup.turn();
        let kind = setup.piece_at(mv.from())?.kind();
        let advance = (mv.to().rank() - mv.from().rank()) * side.forward();
        let (crowd, is_jieqi) = (crowded(setup, kind, PointSet::ALL), setup.variant() == Variant::Jieqi);
        // Of two advisors or elephants on a file, the direction already tells which one moves, unless they roam.
        let place = crowd.iter().position(|&point| point == mv.from()).filter(|_| kind.is_attacker() || is_jieqi);
        if place.is_some_and(|place| place >= Kind::Soldier.per_side()) {
            return None;
        }
        let order = place.map(|place| Order::among(place, crowd.len()));
        Some(RelativeMove {
            kind,
            file: order.is_none().then(|| own_file(mv.from(), side)),
            order,
            direction: match advance {
                1.. => Direction::Forward,
                0 => Direction::Sideways,
                _ => Direction::Back,
            },
            number: if mv.from().file() == mv.to().file() { advance.unsigned_abs() } else { own_file(mv.to(), side) },
        })
    }

    /// Names a numbered soldier by its file and its order there instead.
    pub(super) fn within_file(self, setup: &Setup, from: Point) -> RelativeMove {
        let crowd = crowded(setup, self.kind, PointSet::file_of(from));
        match (self.order, crowd.iter().position(|&point| point == from)) {
            (Some(Order::Nth(_)), Some(place)) => RelativeMove {
                order: Some(Order::among(place, crowd.len())),
                file: Some(own_file(from, setup.turn())),
                ..self
            },
            _ => self,
        }
    }

    /// The one legal move that fits. Real records often give only a file where two pieces stand on it.
    pub(super) fn resolve(self, setup: &Setup) -> Result<Move, MoveError> {
        let side = setup.turn();
        let named =
            |&from: &Point| self.file.is_none_or(|file| own_file(from, side) == file) && self.has_order(setup, from);
        only_legal(
            setup,
            setup
                .find(side, self.kind)
                .into_iter()
                .filter(named)
                .map(|from| Some(Move::new(from, self.target(from, side)?))),
        )
    }

    fn has_order(self, setup: &Setup, from: Point) -> bool {
        let Some(order) = self.order else { return true };
        let across_files = matches!(order, Order::Nth(_)) && self.file.is_none();
        let crowd = crowded(setup, self.kind, if across_files { PointSet::ALL } else { PointSet::file_of(from) });
        crowd.iter().position(|&point| point == from).is_some_and(|place| match order {
            Order::Front => place == 0,
            Order::Middle => 2 * place + 1 == crowd.len(),
            Order::Rear => place + 1 == crowd.len(),
            Order::Nth(nth) => place + 1 == usize::from(nth),
        })
    }

    fn target(self, from: Point, side: Side) -> Option<Point> {
        let own = from.seen_by(side);
        let files = 9 - self.number as i8 - own.file();
        let sign = if self.direction == Direction::Back { -1 } else { 1 };
        let (files, ranks) = match (self.direction, self.kind, files.abs()) {
            (Direction::Sideways, ..) => (files, 0),
            (_, Kind::Advisor, 1) | (_, Kind::Horse, 2) => (files, sign),
            (_, Kind::Elephant, 2) | (_, Kind::Horse, 1) => (files, 2 * sign),
            (_, Kind::Advisor | Kind::Elephant | Kind::Horse, _) => return None,
            _ => (0, self.number as i8 * sign),
        };
        Some(own.offset(files, ranks)?.seen_by(side))
    }
}

/// The one candidate that is legal. Nothing stands for a piece that has no such move.
pub(super) fn only_legal(setup: &Setup, candidates: impl Iterator<Item = Option<Move>>) -> Result<Move, MoveError> {
    let (mut found, mut error) = (None, MoveError::NoSuchPiece);
    for candidate in candidates {
        let check = |mv| setup.check(mv).map(|()| mv).map_err(|refusal| MoveError::Illegal(mv, refusal));
        match (candidate.ok_or(MoveError::NoSuchTarget).and_then(check), found) {
            (Ok(mv), Some(other)) => return Err(MoveError::Ambiguous(other, mv)),
            (Ok(mv), None) => found = Some(mv),
            (Err(miss), _) => error = std::cmp::max_by_key(error, miss, nearness),
        }
    }
    found.ok_or(error)
}

/// How near a miss is to a legal move. The nearest is the one that the writer most likely meant.
fn nearness(miss: &MoveError) -> u8 {
    match miss {
        MoveError::Illegal(_, Refusal::WrongShape | Refusal::LeavesPalace | Refusal::CrossesRiver) => 2,
        MoveError::Illegal(_, Refusal::FacingGenerals { .. } | Refusal::GeneralAttacked { .. }) => 4,
        MoveError::Illegal(..) => 3,
        MoveError::NoSuchTarget => 1,
        _ => 0,
    }
}
