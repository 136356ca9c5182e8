//! CBR: fixed fields of UTF-16, a board, and a tree.

use encoding_rs::UTF_16LE;
use xiangqi_rules::{Kind, Piece, Point, Setup, Side};

use super::RECORD_SIGNATURE;
use crate::{
    Entry, Game, GameResult, Problem,
    binary::Bytes,
    tree::{self, StoredNode},
};

const KINDS: [Kind; 7] =
    [Kind::Chariot, Kind::Horse, Kind::Elephant, Kind::Advisor, Kind::General, Kind::Cannon, Kind::Soldier];
/// With their offsets and sizes in version 2.
const TAGS: [(&str, usize, usize); 13] = [
    ("Title", 180, 128),
    ("Source", 564, 64),
    ("Event", 692, 64),
    ("Round", 756, 64),
    ("Date", 884, 64),
    ("Site", 948, 64),
    ("TimeRule", 1_012, 64),
    ("Red", 1_076, 64),
    ("RedTeam", 1_140, 64),
    ("Black", 1_300, 64),
    ("BlackTeam", 1_364, 64),
    ("Annotator", 1_652, 64),
    ("Author", 1_780, 64),
];
const RESULT: usize = 2_076;
const TURN: usize = 2_112;
const BOARD: usize = 2_120;
const NODES: usize = 2_214;

fn by_index(square: u8) -> Option<Point> {
    tree::point_from_top(square % 9, square / 9)
}

pub(super) fn by_nibbles(square: u8) -> Option<Point> {
    tree::point_from_top(square / 16, square % 16)
}

pub(crate) fn read_record(bytes: &[u8]) -> Entry {
    read(Bytes(bytes)).unwrap_or_else(|problem| Entry::refusing(None, problem))
}

fn read(file: Bytes) -> Result<Entry, Problem> {
    // Version 1 lacks 128 bytes before the title, and 128 more after the names.
    let (early_shift, late_shift, point): (usize, usize, fn(u8) -> Option<Point>) = match file.at(19).array()? {
        _ if !file.0.starts_with(RECORD_SIGNATURE) => return Err(Problem::Damaged),
        [1] => (128, 256, by_nibbles),
        [2] => (0, 0, by_index),
        [version] => return Err(Problem::UnknownVersion(version.into())),
    };
    let mut start = Setup::empty();
    for (square, &code) in (0..).zip(file.at(BOARD - late_shift).take(Point::COUNT)?).filter(|&(_, &code)| code != 0) {
        let side = Side::ALL.get(usize::from(code >> 4).wrapping_sub(1)).ok_or(Problem::Damaged)?;
        let kind = KINDS.get(usize::from(code & 15).wrapping_sub(1)).ok_or(Problem::Damaged)?;
        start.put(by_index(square).ok_or(Problem::Damaged)?, Piece::new(*side, *kind));
    }
    start.set_turn(if file.at(TURN - late_shift).array()? == [2] { Side::Black } else { Side::Red });
    let mut game = Game::new(start);
    let [result] = file.at(RESULT - late_shift).array()?;
    game.set_result(GameResult::from_code(result.into()));
    // Of version 1's fields, only the title's place is known.
    for &(name, offset, size) in if early_shift == 0 { &TAGS[..] } else { &TAGS[..1] } {
        game.fill_tag(name, &file.at(offset - early_shift).text(size, UTF_16LE)?);
    }

    let mut nodes = file.at(NODES - late_shift);
    Ok(tree::grow(game, || {
        let Ok([flags, _, from, to]) = nodes.array() else { return Ok(None) };
        let length = if flags & 4 == 0 { 0 } else { nodes.number()? };
        Ok(Some(StoredNode {
            mv: tree::between(point(from), point(to)),
            has_child: flags & 1 == 0,
            has_sibling: flags & 2 != 0,
            comment: nodes.text(length, UTF_16LE)?,
            line: None,
        }))
    }))
}
