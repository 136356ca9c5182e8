//! Finds a move at the start of some text, however it has been typed and whatever follows it.

use arrayvec::ArrayVec;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};
use xiangqi_rules::{Find, Move, Setup, Variant};

use super::{MoveError, chinese, coordinates::Coordinates, relative::RelativeMove, vietnamese, wxf};

/// `Ra10xa9`
const LONGEST_LATIN: usize = 8;

/// The plain letter for a full-width or accented one, and a hyphen for any dash. Nothing for what is invisible.
#[inline]
pub(crate) fn fold(letter: char) -> Option<char> {
    match letter {
        '\0'..='\x7f' | '\u{3400}'..='\u{9fff}' | '½' => Some(letter),
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        'Đ' => Some('D'),
        'đ' => Some('d'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        _ if is_combining_mark(letter) => None,
        _ => {
            let mut base = None;
            decompose_compatible(letter, |part| _ = base.get_or_insert(part));
            base
        }
    }
}

pub(crate) fn folded(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter_map(fold)
}

/// What only a whole game can tell about its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dialect {
    /// Text such as `P2-5` means one thing in WXF and another in Vietnamese.
    pub(crate) is_vietnamese: bool,
    pub(crate) first_rank: i8,
}

/// All that a move's text can mean, before a position is known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spelling(Meaning);

#[derive(Clone, Copy, Debug)]
enum Meaning {
    Relative(RelativeMove),
    WxfOrVietnamese([RelativeMove; 2]),
    Coordinates(Coordinates),
    /// `H2e3`: the horse from rank 2, or the piece on h2.
    AlgebraicOrPoints([Coordinates; 2]),
    /// `b2b9Pn`: a move of Jieqi, with the letters of what it showed. A space stands for no second letter.
    Showing(Coordinates, [u8; 2]),
}

/// Folded letters, each with where it ends in the text.
struct Letters<const N: usize>(ArrayVec<char, N>, [usize; N]);

impl<const N: usize> Letters<N> {
    #[inline]
    fn of(text: &str, skips_spaces: bool) -> Letters<N> {
        let mut letters = Letters(ArrayVec::new(), [0; N]);
        for (at, raw) in text.char_indices().take(3 * N) {
            match fold(raw) {
                Some(' ') if skips_spaces => {}
                // An accent belongs to a word, and never to a move's letter.
                _ if matches!(raw, 'À'..='ɏ' | 'Ḁ'..='ỿ') && raw.is_alphabetic() => break,
                Some(letter) if letter.is_whitespace() || letters.0.is_full() => break,
                Some(letter) => {
                    letters.1[letters.0.len()] = at + raw.len_utf8();
                    letters.0.push(letter);
                }
                None => {}
            }
        }
        letters
    }
}

impl Spelling {
    /// The move that `text` starts with, and the text after it.
    pub(crate) fn leading(text: &str) -> Option<(Spelling, &str)> {
        let relative = |(mv, rest)| (Spelling(Meaning::Relative(mv)), rest);
        let mut letters = folded(text);
        match (letters.next()?, letters.next()?) {
            (first, second) if !first.is_ascii() || (first.is_ascii_digit() && !second.is_ascii()) => {
                Spelling::chinese(text).map(relative)
            }
            _ => Spelling::latin(text, true)
                .or_else(|| Spelling::showing(text))
                .or_else(|| vietnamese::read_words(text).map(relative)),
        }
    }

    fn showing(text: &str) -> Option<(Spelling, &str)> {
        let (points, rest) = text.split_at_checked(if text.as_bytes().get(2) == Some(&b'-') { 5 } else { 4 })?;
        let (shown, rest) = rest.split_at(rest.bytes().take(3).take_while(u8::is_ascii_alphanumeric).count());
        (matches!(shown.len(), 1 | 2) && shown.chars().all(|letter| "RNBACPrnbacp".contains(letter))).then_some(())?;
        let coordinates = Coordinates::read_points(&points.chars().collect::<ArrayVec<_, 5>>())?;
        let letters = [0, 1].map(|place| shown.as_bytes().get(place).copied().unwrap_or(b' '));
        Some((Spelling(Meaning::Showing(coordinates, letters)), rest))
    }

    /// What the move says that it showed.
    pub(crate) fn find(self, setup: &Setup) -> Result<Find, MoveError> {
        let Meaning::Showing(_, letters) = self.0 else { return Ok(Find::default()) };
        let letters = str::from_utf8(&letters).ok().filter(|_| setup.variant() == Variant::Jieqi);
        letters.and_then(|letters| Find::read(letters.trim_end(), setup.turn())).ok_or(MoveError::Unreadable)
    }

    fn chinese(text: &str) -> Option<(RelativeMove, &str)> {
        let Letters(letters, ends) = Letters::<5>::of(text, true);
        [4, 5, 3]
            .into_iter()
            .find_map(|length| Some((chinese::read(letters.get(..length)?)?, &text[ends[length - 1]..])))
    }

    /// The longest that fits. With no space after it, it must be followed by a sign, a move's number or a move.
    fn latin(text: &str, checks_sequel: bool) -> Option<(Spelling, &str)> {
        let Letters(letters, ends) = Letters::<LONGEST_LATIN>::of(text, false);
        (2..=letters.len()).rev().find_map(|length| {
            let (meaning, rest) = (Meaning::of_latin(&letters[..length])?, &text[ends[length - 1]..]);
            let mut sequel = folded(rest).take(8).skip_while(char::is_ascii_digit);
            let is_end = match folded(rest).next() {
                // Looking one move ahead is enough, and moves that run together would otherwise overflow the stack.
                _ if !checks_sequel => true,
                Some('0'..='9') => {
                    length > 3
                        && (matches!(sequel.next(), Some('.' | ')' | '、'))
                            || rest.starts_with("1-0")
                            || rest.starts_with("0-1")
                            || rest.starts_with("1/2"))
                }
                Some('a'..='z' | 'A'..='Z') => length > 3 && Spelling::latin(rest, false).is_some(),
                _ => true,
            };
            let is_relative = matches!(meaning, Meaning::Relative(_) | Meaning::WxfOrVietnamese(_));
            let rest = if is_relative {
                rest
            } else {
                rest.strip_prefix("++").or(rest.strip_prefix(['+', '#'])).unwrap_or(rest)
            };
            is_end.then_some((Spelling(meaning), rest))
        })
    }

    /// Whether it is as slight as `c4`, which is a move in a game but seldom elsewhere.
    pub(crate) fn is_bare_point(self) -> bool {
        matches!(self.0, Meaning::Coordinates(coordinates) if coordinates.is_bare_point())
    }

    pub(crate) fn depends_on_dialect(self) -> bool {
        !matches!(self.0, Meaning::Relative(_))
    }

    pub(crate) fn resolve(self, setup: &Setup, dialect: Dialect) -> Result<Move, MoveError> {
        match self.0 {
            Meaning::Relative(mv) => mv.resolve(setup),
            Meaning::WxfOrVietnamese(readings) => readings[usize::from(dialect.is_vietnamese)].resolve(setup),
            Meaning::Coordinates(coordinates) => coordinates.resolve(setup, dialect.first_rank),
            Meaning::Showing(coordinates, _) => self.find(setup).and_then(|_| coordinates.resolve(setup, 0)),
            Meaning::AlgebraicOrPoints([algebraic, points]) => {
                algebraic.resolve(setup, dialect.first_rank).or_else(|_| points.resolve(setup, dialect.first_rank))
            }
        }
    }
}

impl Meaning {
    fn of_latin(letters: &[char]) -> Option<Meaning> {
        let capitals: ArrayVec<char, LONGEST_LATIN> = letters.iter().map(char::to_ascii_uppercase).collect();
        let by_points = || match (Coordinates::read_algebraic(letters), Coordinates::read_points(letters)) {
            (_, Some(points)) if letters.contains(&'-') => Some(Meaning::Coordinates(points)),
            (Some(algebraic), Some(points)) => Some(Meaning::AlgebraicOrPoints([algebraic, points])),
            (algebraic, points) => algebraic.or(points).map(Meaning::Coordinates),
        };
        by_points().or_else(|| match (wxf::read(&capitals), vietnamese::read(&capitals)) {
            // A horse never moves sideways either.
            (Some(wxf), Some(_)) if capitals[0] == 'M' => Some(Meaning::Relative(wxf)),
            (Some(wxf), Some(vietnamese)) => Some(Meaning::WxfOrVietnamese([wxf, vietnamese])),
            (wxf, vietnamese) => wxf.or(vietnamese).map(Meaning::Relative),
        })
    }
}
