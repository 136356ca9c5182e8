//! The letters and signs of Vietnamese notation.

use xiangqi_rules::Kind;

use super::{
    folded,
    relative::{Direction, Order, RelativeMove},
    wxf::number,
};

const KINDS: [&str; 7] = ["Tg", "S", "T", "M", "X", "P", "B"];

pub(super) fn write(mv: RelativeMove) -> String {
    let order = mv.order.map(|order| match order {
        Order::Front => 't',
        Order::Middle => 'g',
        Order::Rear => 's',
        Order::Nth(nth) => char::from(b'0' + nth),
    });
    let place: String = order.into_iter().chain(mv.file.map(|file| char::from(b'0' + file))).collect();
    let direction = match mv.direction {
        Direction::Forward => '.',
        Direction::Back => '/',
        Direction::Sideways => '-',
    };
    // Jieqi can have three elephants on a file, and `Tg` is the general. Voi is the elephant's other name.
    let is_middle_elephant = (mv.kind, mv.order) == (Kind::Elephant, Some(Order::Middle));
    format!("{}{place}{direction}{}", if is_middle_elephant { "V" } else { KINDS[mv.kind.index()] }, mv.number)
}

/// Takes capitals.
pub(super) fn read(letters: &[char]) -> Option<RelativeMove> {
    let [subject @ .., direction, last] = letters else { return None };
    let (kind, place) = match subject {
        ['T', 'G', place @ ..] => (Kind::General, place),
        ['V', place @ ..] => (Kind::Elephant, place),
        ['C', place @ ..] => (Kind::Soldier, place),
        [letter, place @ ..] => (Kind::ALL.into_iter().find(|kind| KINDS[kind.index()].chars().eq([*letter]))?, place),
        [] => return None,
    };
    let (order, file) = match *place {
        [] if kind == Kind::General => (None, None),
        [file] if number(file).is_some() => (None, number(file)),
        [mark] => (Some(order(mark)?), None),
        [mark, file] => (Some(order(mark)?), Some(number(file)?)),
        _ => return None,
    };
    let direction = match direction {
        '.' => Direction::Forward,
        '/' => Direction::Back,
        '-' => Direction::Sideways,
        _ => return None,
    };
    Some(RelativeMove { kind, file, order, direction, number: number(*last)? })
}

fn order(mark: char) -> Option<Order> {
    match mark {
        'T' => Some(Order::Front),
        'G' => Some(Order::Middle),
        'S' => Some(Order::Rear),
        _ => number(mark).map(Order::Nth),
    }
}

/// A move in words at the start of `text`, as in `Pháo 2 bình 5`, and the text after it. Accents are not needed.
pub(super) fn read_words(text: &str) -> Option<(RelativeMove, &str)> {
    let mut rest = text;
    let mut word = || {
        rest = rest.trim_start_matches(' ');
        let is_number = rest.starts_with(|letter: char| letter.is_ascii_digit());
        let is_in_word = |letter: char| super::fold(letter).is_none_or(|letter| letter.is_ascii_alphabetic());
        let length =
            if is_number { 1 } else { rest.char_indices().take(12).find(|&(_, letter)| !is_in_word(letter))?.0 };
        let word = folded(&rest[..length]).collect::<String>().to_ascii_lowercase();
        rest = &rest[length..];
        Some(word)
    };
    let kind = match &*word()? {
        "tuong" => None,
        "soai" => Some(Kind::General),
        "si" | "sy" => Some(Kind::Advisor),
        "voi" | "tinh" => Some(Kind::Elephant),
        "ma" => Some(Kind::Horse),
        "xe" => Some(Kind::Chariot),
        "phao" => Some(Kind::Cannon),
        "tot" | "binh" | "chot" => Some(Kind::Soldier),
        _ => return None,
    };
    let (file, order) = match &*word()? {
        "truoc" => (None, Some(Order::Front)),
        "giua" => (None, Some(Order::Middle)),
        "sau" => (None, Some(Order::Rear)),
        file => (Some(number(file.chars().next()?)?), None),
    };
    let direction = match &*word()? {
        "tan" | "tien" => Direction::Forward,
        "thoai" | "lui" => Direction::Back,
        "binh" => Direction::Sideways,
        _ => return None,
    };
    let number = number(word()?.chars().next()?)?;
    // Only an accent tells tướng from tượng, but no move fits both.
    let is_generals = matches!(file, Some(4..=6)) && (direction == Direction::Sideways || number == 1);
    let kind = kind.unwrap_or(if is_generals { Kind::General } else { Kind::Elephant });
    Some((RelativeMove { kind, file, order, direction, number }, rest))
}
