//! Any arrangement of pieces, possible or not.

use std::fmt;

use crate::{Kind, Move, Piece, Point, PointSet, Refusal, Side, attacks::Occupancy, jieqi::Veil, zobrist};

/// Pieces on points, the side to move and the move counters, with nothing checked.
///
/// Movement and refusals work even with a general missing, as in a diagram. As text it is FEN.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    sides: [PointSet; 2],
    kinds: [PointSet; 7],
    pub(crate) occupancy: Occupancy,
    pub(crate) key: u64,
    board: [Option<Piece>; Point::COUNT],
    turn: Side,
    pub(crate) quiet_plies: u16,
    pub(crate) move_number: u16,
    pub(crate) veil: Veil,
}

impl Setup {
    /// A bare board, with Red to move.
    pub fn empty() -> Setup {
        Setup {
            sides: Default::default(),
            kinds: Default::default(),
            occupancy: Occupancy::default(),
            key: 0,
            board: [None; Point::COUNT],
            turn: Side::Red,
            quiet_plies: 0,
            move_number: 1,
            veil: Veil::default(),
        }
    }

    /// The piece on a point.
    #[inline]
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        self.board[point.index()]
    }

    /// Every piece with its point, in the order of [`Point::all`].
    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> {
        self.occupied().into_iter().filter_map(|point| Some((point, self.piece_at(point)?)))
    }

    /// The points that hold a piece.
    #[inline]
    pub fn occupied(&self) -> PointSet {
        self.occupancy.points
    }

    /// Where one side's pieces stand.
    #[inline]
    pub fn side(&self, side: Side) -> PointSet {
        self.sides[side.index()]
    }

    /// Where both sides' pieces of one kind stand.
    #[inline]
    pub fn kind(&self, kind: Kind) -> PointSet {
        self.kinds[kind.index()]
    }

    /// Where one side's pieces of one kind stand.
    #[inline]
    pub fn find(&self, side: Side, kind: Kind) -> PointSet {
        self.side(side) & self.kind(kind)
    }

    /// Where a side's general stands.
    #[inline]
    pub fn general(&self, side: Side) -> Option<Point> {
        self.find(side, Kind::General).first()
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// How many plies have passed since the last capture.
    #[inline]
    pub fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    /// The number of the move about to be played. It starts at 1, and rises after Black's move.
    pub fn move_number(&self) -> u16 {
        self.move_number
    }

    /// A hash of the pieces and the side to move.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// What [`Setup::key`] would be after a move.
    #[inline(always)]
    pub fn key_after(&self, mv: Move) -> u64 {
        if self.is_jieqi() {
            return self.key_after_unveiling(mv);
        }
        let on = |piece: Option<Piece>, point: Point| match piece {
            Some(piece) => zobrist::PIECE_ON_POINT[piece.index()][point.index()],
            None => 0,
        };
        let (piece, victim) = (self.piece_at(mv.from()), self.piece_at(mv.to()));
        self.key ^ zobrist::BLACK_TO_MOVE ^ on(piece, mv.from()) ^ on(piece, mv.to()) ^ on(victim, mv.to())
    }

    #[cold]
    fn key_after_unveiling(&self, mv: Move) -> u64 {
        self.after(mv).key
    }

    /// Puts a piece on a point, in place of any that stood there.
    #[inline]
    pub fn put(&mut self, point: Point, piece: Piece) {
        self.remove(point);
        self.board[point.index()] = Some(piece);
        self.occupancy = self.occupancy.with(point);
        self.toggle(point, piece);
    }

    /// Takes the piece off a point.
    #[inline]
    pub fn remove(&mut self, point: Point) -> Option<Piece> {
        let piece = self.board[point.index()].take()?;
        self.forget_face(point);
        self.occupancy = self.occupancy.without(point);
        self.toggle(point, piece);
        Some(piece)
    }

    /// Gives the move to a side.
    #[inline]
    pub fn set_turn(&mut self, side: Side) {
        if side != self.turn {
            self.turn = side;
            self.key ^= zobrist::BLACK_TO_MOVE;
        }
    }

    /// The same from left to right.
    pub fn mirrored(&self) -> Setup {
        let mut image = Setup { quiet_plies: self.quiet_plies, move_number: self.move_number, ..Setup::empty() };
        if self.is_jieqi() {
            image.begin_jieqi();
            image.veil.unseen = self.unseen();
        }
        for (point, piece) in self.pieces() {
            if !(self.is_face_down(point) && image.put_face_down(point.mirrored(), piece.side())) {
                image.put(point.mirrored(), piece);
            }
        }
        image.set_turn(self.turn);
        image
    }

    /// The setup after a move, or the reason why the move is illegal.
    ///
    /// A face-down piece becomes what it most likely is. [`Setup::play_finding`] is for when that is known.
    pub fn play(&self, mv: Move) -> Result<Setup, Refusal> {
        self.check(mv)?;
        Ok(self.after(mv))
    }

    /// Moves a piece and passes the turn on, with no questions asked.
    #[inline(always)]
    pub(crate) fn after(&self, mv: Move) -> Setup {
        let mut next = *self;
        next.advance(mv);
        next
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, mv: Move) {
        if self.is_jieqi() {
            self.unveil_for(mv);
        }
        let (from, to) = (mv.from(), mv.to());
        self.quiet_plies = self.quiet_plies.saturating_add(1);
        self.move_number = self.move_number.saturating_add(u16::from(self.turn == Side::Black));
        self.set_turn(!self.turn);
        let Some(piece) = self.board[from.index()].take() else { return };
        if let Some(victim) = self.board[to.index()].replace(piece) {
            self.toggle(to, victim);
            self.quiet_plies = 0;
        }
        self.toggle(from, piece);
        self.toggle(to, piece);
        self.occupancy = self.occupancy.without(from).with(to);
    }

    #[inline]
    fn toggle(&mut self, point: Point, piece: Piece) {
        self.sides[piece.side().index()] ^= point;
        self.kinds[piece.kind().index()] ^= point;
        self.key ^= zobrist::PIECE_ON_POINT[piece.index()][point.index()];
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
