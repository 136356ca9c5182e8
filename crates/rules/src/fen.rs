//! FEN, read in its usual dialects and written in one.

use std::{fmt, str::FromStr};

use crate::{DealError, Impossibility, Kind, Piece, Point, Pool, Setup, Side, Variant};

const LETTERS: [char; 7] = ['k', 'a', 'b', 'n', 'r', 'c', 'p'];

/// Why text is not the FEN of a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The board has this many ranks instead of ten.
    #[error("a FEN has 10 ranks separated by '/', but this one has {0}")]
    RankCount(usize),
    /// This rank does not describe nine points.
    #[error("rank {0} does not have 9 points")]
    RankLength(i8),
    /// This character is neither a piece nor a count of empty points.
    #[error("{0:?} is not a piece: the letters are r, n, b, a, k, c and p")]
    UnknownPiece(char),
    /// This field is not a side.
    #[error("{0:?} is not a side to move: use w or b")]
    UnknownSide(String),
    /// This field is not one of the two move counters.
    #[error("unexpected {0:?}: only two counters up to 65535 may follow the side to move")]
    UnexpectedField(String),
    /// The text is FEN, but its position cannot arise.
    #[error("impossible position: {0}")]
    Impossible(Impossibility),
    /// A piece lies face down where none of its side's starts.
    #[error("a piece cannot lie face down on {0}: none of its side's starts there")]
    MisplacedFaceDown(Point),
    /// This field does not list Jieqi's unseen pieces.
    #[error("{0:?} does not list the unseen pieces: give a letter and a count for each, as in R2A2C2P5N2B2")]
    MalformedPool(String),
    /// The deal that comes with a FEN of Jieqi does not fit it.
    #[error("{0}")]
    Deal(DealError),
}

impl From<Impossibility> for FenError {
    fn from(cause: Impossibility) -> FenError {
        FenError::Impossible(cause)
    }
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Setup, FenError> {
        read(fen, Variant::Xiangqi)
    }
}

pub(crate) fn read(fen: &str, variant: Variant) -> Result<Setup, FenError> {
    let mut fields = fen.split_whitespace();
    let mut setup = Setup::empty();
    if variant == Variant::Jieqi {
        setup.begin_jieqi();
    }
    // Programs for variants with drops add an empty pocket.
    let board = fields.next().unwrap_or_default();
    let stuck_side = read_board(board.strip_suffix("[]").unwrap_or(board), &mut setup)?;
    let mut fields = stuck_side.into_iter().chain(fields).filter(|&field| field != "-").peekable();
    if let Some(side) = fields.next() {
        setup.set_turn(read_side(side).ok_or_else(|| FenError::UnknownSide(side.into()))?);
    }
    if variant == Variant::Jieqi {
        let pool = fields.next_if(|field| field.starts_with(char::is_alphabetic));
        setup.veil.unseen = pool.map_or_else(|| Ok(Pool::beyond(&setup)), Pool::read)?;
    }
    let unexpected = |field: &str| FenError::UnexpectedField(field.into());
    let mut counter = || fields.next().map_or(Ok(0), |field| field.parse::<u16>().map_err(|_| unexpected(field)));
    setup.quiet_plies = counter()?;
    setup.move_number = counter()?.max(1);
    fields.next().map_or(Ok(setup), |field| Err(unexpected(field)))
}

/// Returns the side to move, if that was stuck to the end of the board.
fn read_board<'a>(board: &'a str, setup: &mut Setup) -> Result<Option<&'a str>, FenError> {
    let ranks = board.split_terminator('/');
    match ranks.clone().count() {
        10 => {}
        count => return Err(FenError::RankCount(count)),
    }
    for (rank, text) in (0..10).rev().zip(ranks) {
        let mut file = 0;
        for (at, letter) in text.char_indices() {
            // A last `r` or `b` could also be a tenth piece; a side has been seen, and that has not.
            if file == 9 && rank == 0 && matches!(&text[at..], "w" | "r" | "b") {
                return Ok(Some(&text[at..]));
            }
            let point = Point::new(file, rank).ok_or(FenError::RankLength(rank))?;
            if let Some(empty @ 1..=9) = letter.to_digit(10) {
                file += empty as i8;
            } else if setup.is_jieqi() && matches!(letter, 'x' | 'X') {
                if !setup.put_face_down(point, side_of(letter)) {
                    return Err(FenError::MisplacedFaceDown(point));
                }
                file += 1;
            } else {
                setup.put(point, read_piece(letter).ok_or(FenError::UnknownPiece(letter))?);
                file += 1;
            }
        }
        if file != 9 {
            return Err(FenError::RankLength(rank));
        }
    }
    Ok(None)
}

pub(crate) fn read_piece(letter: char) -> Option<Piece> {
    let kind = match letter.to_ascii_lowercase() {
        'e' => Kind::Elephant,
        'h' => Kind::Horse,
        usual => Kind::ALL[LETTERS.iter().position(|&known| known == usual)?],
    };
    Some(Piece::new(side_of(letter), kind))
}

fn side_of(letter: char) -> Side {
    if letter.is_ascii_uppercase() { Side::Red } else { Side::Black }
}

pub(crate) fn letter(piece: Piece) -> char {
    in_case_of(piece.side(), LETTERS[piece.kind().index()])
}

pub(crate) fn face_down_letter(side: Side) -> char {
    in_case_of(side, 'x')
}

fn in_case_of(side: Side, letter: char) -> char {
    if side == Side::Red { letter.to_ascii_uppercase() } else { letter }
}

fn read_side(field: &str) -> Option<Side> {
    match field {
        "w" | "W" | "r" | "R" => Some(Side::Red),
        "b" | "B" => Some(Side::Black),
        _ => None,
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter_at = |point| {
            let piece = self.piece_at(point)?;
            Some(if self.is_face_down(point) { face_down_letter(piece.side()) } else { letter(piece) })
        };
        for rank in (0..10).rev() {
            let row: Vec<_> = (0..9).map(|file| letter_at(Point::new(file, rank)?)).collect();
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    None => write!(f, "{}", run.len())?,
                    Some(letter) => write!(f, "{letter}")?,
                }
            }
            f.write_str(if rank == 0 { " " } else { "/" })?;
        }
        f.write_str(if self.turn() == Side::Red { "w " } else { "b " })?;
        match self.variant() {
            Variant::Xiangqi => f.write_str("- -")?,
            Variant::Jieqi => write!(f, "{}", self.unseen())?,
        }
        write!(f, " {} {}", self.quiet_plies, self.move_number)
    }
}
