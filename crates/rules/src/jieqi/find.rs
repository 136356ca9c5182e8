//! What a move shows, and to whom.

use std::{fmt, str::FromStr};

use crate::{Piece, Side, fen};

/// Who sees a piece that is captured face down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Disclosure {
    /// Both players do.
    #[default]
    Both,
    /// Only the player who took it does.
    Captor,
    /// It stays face down.
    Neither,
}

impl Disclosure {
    /// From the most open to the least.
    pub const ALL: [Disclosure; 3] = [Disclosure::Both, Disclosure::Captor, Disclosure::Neither];
}

impl fmt::Display for Disclosure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["both", "captor", "neither"][*self as usize])
    }
}

impl FromStr for Disclosure {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Disclosure, &'static str> {
        let is_named = |disclosure: &Disclosure| disclosure.to_string().eq_ignore_ascii_case(name);
        Disclosure::ALL.into_iter().find(is_named).ok_or("use both, captor or neither")
    }
}

/// The pieces that one move has shown. As text it is the letters that follow the move, the `Pn` of `b2b9Pn`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Find {
    pub(crate) turned: Option<Piece>,
    pub(crate) taken: Option<Piece>,
    /// Whether only the mover saw what was taken.
    pub(crate) is_secret: bool,
}

impl Find {
    /// Reads the letters after one of `mover`'s moves. Their case tells whose each piece is.
    pub fn read(letters: &str, mover: Side) -> Option<Find> {
        letters.chars().try_fold(Find::default(), |mut find, letter| {
            let piece = fen::read_piece(letter)?;
            let place = if piece.side() == mover { &mut find.turned } else { &mut find.taken };
            place.replace(piece).is_none().then_some(find)
        })
    }

    /// What the piece that moved proved to be, if it was face down.
    pub fn turned(self) -> Option<Piece> {
        self.turned
    }

    /// What the piece that was taken proved to be, if it was face down and has been shown.
    pub fn taken(self) -> Option<Piece> {
        self.taken
    }

    /// As much of it as one player knows. With no player, it is what both do.
    pub fn known_to(self, viewer: Option<Side>) -> Find {
        let is_kept_from_viewer = self.is_secret && self.taken.map(|piece| !piece.side()) != viewer;
        if is_kept_from_viewer { Find { turned: self.turned, ..Find::default() } } else { self }
    }
}

impl fmt::Display for Find {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.turned.into_iter().chain(self.taken).try_for_each(|piece| fen::letter(piece).fmt(f))
    }
}
