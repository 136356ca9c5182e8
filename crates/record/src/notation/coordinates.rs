//! Moves that name their target point: ICCS, and the algebraic forms of WinBoard and pychess.

use xiangqi_rules::{Kind, Move, Point, Setup};

use super::{MoveError, relative::only_legal, wxf};

/// Ranks are as they are written, which may be from 0 or from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Coordinates {
    kind: Option<Kind>,
    from: (Option<i8>, Option<i8>),
    to: (i8, i8),
}

fn file(letters: &mut &[char]) -> Option<i8> {
    let (&letter @ ('a'..='i' | 'A'..='I'), rest) = letters.split_last()? else { return None };
    *letters = rest;
    Some((letter.to_ascii_lowercase() as u8 - b'a') as i8)
}

fn rank(letters: &mut &[char]) -> Option<i8> {
    let (rank, rest) = match *letters {
        [rest @ .., '1', '0'] => (10, rest),
        [rest @ .., digit] => (digit.to_digit(10)? as i8, rest),
        [] => return None,
    };
    *letters = rest;
    Some(rank)
}

impl Coordinates {
    /// `h2e2`, `H2-E2`
    pub(super) fn read_points(mut letters: &[char]) -> Option<Coordinates> {
        let to = Coordinates::target(&mut letters)?;
        let (rank, file) = (rank(&mut letters)?, file(&mut letters)?);
        letters.is_empty().then_some(Coordinates { kind: None, from: (Some(file), Some(rank)), to })
    }

    /// `Cbe3`, `A10e9`, `Rxb10`, and for a soldier `c4`, `exe5` and `gf3`.
    pub(super) fn read_algebraic(letters: &[char]) -> Option<Coordinates> {
        let (kind, mut rest) = match letters {
            [first, rest @ ..] if first.is_ascii_uppercase() => (wxf::kind(*first)?, rest),
            _ => (Kind::Soldier, letters),
        };
        let is_lower_case = !rest.iter().any(char::is_ascii_uppercase);
        let to = Coordinates::target(&mut rest)?;
        let (rank, file) = (rank(&mut rest), file(&mut rest));
        let is_for_points = kind == Kind::Soldier && letters[0] != 'P' && rank.is_some();
        (rest.is_empty() && is_lower_case && !is_for_points).then_some(Coordinates {
            kind: Some(kind),
            from: (file, rank),
            to,
        })
    }

    fn target(letters: &mut &[char]) -> Option<(i8, i8)> {
        let (rank, file) = (rank(letters)?, file(letters)?);
        if let [rest @ .., 'x' | 'X' | '-' | ':'] = *letters {
            *letters = rest;
        }
        Some((file, rank))
    }

    pub(super) fn is_bare_point(self) -> bool {
        self.kind == Some(Kind::Soldier) && self.from.1.is_none()
    }

    pub(super) fn resolve(self, setup: &Setup, first_rank: i8) -> Result<Move, MoveError> {
        let point = |file, rank: i8| Point::new(file, rank - first_rank).ok_or(MoveError::Unreadable);
        let to = point(self.to.0, self.to.1)?;
        match (self.kind, self.from) {
            (None, (Some(file), Some(rank))) => {
                only_legal(setup, [Some(Move::new(point(file, rank)?, to))].into_iter())
            }
            (kind, (file, rank)) => {
                let is_named = |from: &Point| {
                    file.is_none_or(|file| from.file() == file)
                        && rank.is_none_or(|rank| from.rank() == rank - first_rank)
                };
                let pieces = setup.find(setup.turn(), kind.unwrap_or(Kind::Soldier)).into_iter().filter(is_named);
                only_legal(setup, pieces.map(|from| Some(Move::new(from, to))))
            }
        }
    }
}
