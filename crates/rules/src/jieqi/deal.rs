//! What the face-down pieces really are.

use super::{
    Disclosure, Find, Pool,
    face_down::{HOME, HOMES, home_of},
};
use crate::{Move, Piece, Point, PointSet, Position, Setup, fen};

/// The true piece on each point where one lies face down, as far as that is known.
///
/// As text it is their FEN letters, in the order in which the FEN lists them, with `x` or `X` for an unknown one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal([Option<Piece>; HOMES]);

/// Why a deal does not fit a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// There is not one letter for each face-down piece.
    #[error("the deal has {dealt} letters, but {face_down} pieces lie face down")]
    Length {
        /// How many letters there are.
        dealt: usize,
        /// How many there should be.
        face_down: usize,
    },
    /// This character is no piece.
    #[error("the deal has {0:?}, which is not a piece: the letters are r, n, b, a, c and p")]
    UnknownPiece(char),
    /// The point's piece belongs to the other side.
    #[error("the deal puts a {0:?} on {1}, where the other side's piece lies")]
    WrongSide(Piece, Point),
    /// There are more of this piece than are unseen.
    #[error("the deal has more {0:?}s than are unseen")]
    TooMany(Piece),
    /// The piece on this point is needed, and is not given.
    #[error("the deal does not say what lies on {0}")]
    Unknown(Point),
    /// The record names no [`Disclosure`] as the one that it was played with.
    #[error("the tag CapturesShownTo must be both, captor or neither")]
    Disclosure,
}

impl Deal {
    /// Reads the deal of a game that starts from this setup.
    pub fn read(start: &Setup, letters: &str) -> Result<Deal, DealError> {
        let (letters, mut deal) = (letters.chars().filter(|letter| !letter.is_whitespace()), Deal::default());
        let (dealt, face_down) = (letters.clone().count(), start.face_down().len());
        if dealt != face_down {
            return Err(DealError::Length { dealt, face_down });
        }
        for ((point, _), letter) in homes(start).zip(letters).filter(|it| !matches!(it.1, 'x' | 'X')) {
            deal.learn(start, point, fen::read_piece(letter).ok_or(DealError::UnknownPiece(letter))?)?;
        }
        Ok(deal)
    }

    /// Writes it for the setup that it was dealt to.
    pub fn letters(&self, start: &Setup) -> String {
        let letter =
            |(point, home): (Point, Piece)| self.at(point).map_or(fen::face_down_letter(home.side()), fen::letter);
        homes(start).map(letter).collect()
    }

    /// What the piece that starts face down on this point is.
    pub fn at(&self, point: Point) -> Option<Piece> {
        self.0[home_of(point)?]
    }

    /// Notes what the piece that starts face down on this point is. What is known already must agree.
    pub fn learn(&mut self, start: &Setup, point: Point, piece: Piece) -> Result<(), DealError> {
        let is_its_place = start.is_face_down(point) && start.side(piece.side()).contains(point);
        let home = home_of(point).filter(|_| is_its_place).ok_or(DealError::WrongSide(piece, point))?;
        if self.0[home] != Some(piece) && (self.0[home].is_some() || self.undealt(start).count(piece) == 0) {
            return Err(DealError::TooMany(piece));
        }
        self.0[home] = Some(piece);
        Ok(())
    }

    /// Draws the pieces on these points, where they are unknown. `below(n)` is a random number under `n`.
    pub fn draw(&mut self, start: &Setup, points: PointSet, mut below: impl FnMut(usize) -> usize) {
        for (home, &(point, like)) in HOME.iter().enumerate() {
            if self.0[home].is_none() && points.contains(point) && start.is_face_down(point) {
                let kinds = self.undealt(start).kinds(like.side());
                let bag: Vec<_> = kinds.flat_map(|(kind, count)| std::iter::repeat_n(kind, count)).collect();
                self.0[home] = bag.get(below(bag.len().max(1))).map(|&kind| Piece::new(like.side(), kind));
            }
        }
    }

    /// What it says of these points alone.
    pub fn on(&self, points: PointSet) -> Deal {
        Deal(std::array::from_fn(|home| self.0[home].filter(|_| points.contains(HOME[home].0))))
    }

    /// The same from left to right.
    pub fn mirrored(&self) -> Deal {
        Deal(HOME.map(|(point, _)| self.at(point.mirrored())))
    }

    /// What a move shows.
    pub fn find(&self, before: &Setup, mv: Move, disclosure: Disclosure) -> Find {
        let under = |point| self.at(point).filter(|_| before.is_face_down(point));
        let taken = under(mv.to()).filter(|_| disclosure != Disclosure::Neither);
        Find { turned: under(mv.from()), taken, is_secret: taken.is_some() && disclosure == Disclosure::Captor }
    }

    /// Whether it names every face-down piece, and else which is missing.
    pub fn check_whole(&self, start: &Setup) -> Result<(), DealError> {
        homes(start).find(|&(point, _)| self.at(point).is_none()).map_or(Ok(()), |it| Err(DealError::Unknown(it.0)))
    }

    /// As [`Position::play_unchecked`], with the piece turned over as it was dealt.
    pub fn play(&self, position: &Position, mv: Move) -> Position {
        match self.at(mv.from()).filter(|_| position.is_face_down(mv.from())) {
            Some(piece) => position.play_turning(mv, piece.kind()),
            None => position.play_unchecked(mv),
        }
    }

    /// As [`Position::perft`], under this deal.
    pub fn perft(&self, position: &Position, depth: u8) -> u64 {
        if depth < 2 || position.face_down().is_empty() {
            return position.perft(depth);
        }
        position.legal_moves().iter().map(|&mv| self.perft(&self.play(position, mv), depth - 1)).sum()
    }

    fn undealt(&self, start: &Setup) -> Pool {
        self.0.iter().flatten().fold(start.unseen(), |pool, &piece| pool.without(piece).unwrap_or(pool))
    }
}

fn homes(start: &Setup) -> impl Iterator<Item = (Point, Piece)> {
    HOME.into_iter().filter(|&(point, _)| start.is_face_down(point))
}
