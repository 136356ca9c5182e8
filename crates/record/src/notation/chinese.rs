//! The characters of Chinese notation.

use xiangqi_rules::{Kind, Side};

use super::relative::{Direction, Order, RelativeMove};

/// Red's and Black's simplified characters, then the other spellings in use.
const KINDS: [&[char]; 7] = [
    &['帅', '将', '帥', '將'],
    &['仕', '士'],
    &['相', '象'],
    &['马', '马', '馬', '傌', '㐷'],
    &['车', '车', '車', '俥', '伡'],
    &['炮', '炮', '砲', '包'],
    &['兵', '卒'],
];
/// Red writes numerals and Black writes digits.
const NUMBERS: [[char; 9]; 2] =
    [['一', '二', '三', '四', '五', '六', '七', '八', '九'], ['１', '２', '３', '４', '５', '６', '７', '８', '９']];

pub(super) fn write(mv: RelativeMove, side: Side) -> String {
    let numeral = |side: Side, number: u8| NUMBERS[side.index()][usize::from(number) - 1];
    let piece = KINDS[mv.kind.index()][side.index()];
    let [first, second] = match mv.order {
        Some(Order::Front) => ['前', piece],
        Some(Order::Middle) => ['中', piece],
        Some(Order::Rear) => ['后', piece],
        Some(Order::Nth(nth)) => [numeral(Side::Red, nth), piece],
        None => [piece, numeral(side, mv.file.unwrap_or(1))],
    };
    let direction = match mv.direction {
        Direction::Forward => '进',
        Direction::Back => '退',
        Direction::Sideways => '平',
    };
    [first, second, direction, numeral(side, mv.number)].into_iter().collect()
}

pub(super) fn read(letters: &[char]) -> Option<RelativeMove> {
    let [subject @ .., direction, last] = letters else { return None };
    let (kind, file, order) = match *subject {
        [piece] => (kind(piece)?, None, None),
        [piece, place @ ('前' | '中' | '后' | '後')] => (kind(piece)?, None, order(place)),
        [piece, file] if kind(piece).is_some() => (kind(piece)?, Some(number(file)?), None),
        [place, piece] if kind(piece).is_some() => (kind(piece)?, None, Some(order(place)?)),
        [place, file] if !place.is_ascii() => (Kind::Soldier, Some(number(file)?), Some(order(place)?)),
        [place, piece, file] if !place.is_ascii() => (kind(piece)?, Some(number(file)?), Some(order(place)?)),
        _ => return None,
    };
    let direction = match direction {
        '进' | '進' | '上' => Direction::Forward,
        '退' | '下' => Direction::Back,
        '平' => Direction::Sideways,
        _ => return None,
    };
    Some(RelativeMove { kind, file, order, direction, number: number(*last)? })
}

fn kind(character: char) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| KINDS[kind.index()].contains(&character))
}

fn order(character: char) -> Option<Order> {
    match character {
        '前' => Some(Order::Front),
        '中' => Some(Order::Middle),
        '后' | '後' => Some(Order::Rear),
        _ => number(character).map(Order::Nth),
    }
}

fn number(character: char) -> Option<u8> {
    (1..=9).find(|&number| NUMBERS[0][usize::from(number) - 1] == character).or(super::wxf::number(character))
}
