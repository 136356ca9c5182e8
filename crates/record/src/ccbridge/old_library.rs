//! The older CBL: one zlib stream of numbers and counted strings.

use encoding_rs::Encoding;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use xiangqi_rules::Side;

use super::record::by_nibbles;
use crate::{Entry, Game, GameResult, NodeId, Problem, binary::Bytes, source::MAX_FILE_BYTES, tree};

const STREAM: usize = 20;
const TWO_DATES: usize = 2 * 19;

pub(crate) fn unpack(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    decompress_to_vec_zlib_with_limit(Bytes(bytes).at(STREAM).0, MAX_FILE_BYTES).or_else(|error| match error.status {
        TINFLStatus::HasMoreOutput => Err(Problem::TooLarge(MAX_FILE_BYTES >> 20)),
        // The games before the cut are whole.
        TINFLStatus::FailedCannotMakeProgress => Ok(error.output),
        _ => Err(Problem::Damaged),
    })
}

fn strings<const N: usize>(bytes: &mut Bytes, encoding: &'static Encoding) -> Result<[String; N], Problem> {
    let mut strings = [const { String::new() }; N];
    for string in &mut strings {
        let length = bytes.number()?;
        *string = bytes.text(length, encoding)?;
    }
    Ok(strings)
}

pub(crate) fn read_old_library<'a>(
    unpacked: &'a [u8],
    encoding: &'static Encoding,
) -> impl Iterator<Item = Entry> + 'a {
    let mut rest = Bytes(unpacked);
    let count = game_count(&mut rest, encoding);
    let mut is_broken = false;
    (0..*count.as_ref().unwrap_or(&1)).map_while(move |_| {
        if is_broken {
            return None;
        }
        let size =
            count.clone().and_then(|_| rest.number()?.checked_sub(4).filter(|&size| size > 32).ok_or(Problem::Damaged));
        let game = size.and_then(|size| rest.take(size)).inspect_err(|_| is_broken = true);
        let entry = game
            .and_then(|game| read_game(Bytes(game), encoding))
            .unwrap_or_else(|problem| Entry::refusing(None, problem));
        Some(Entry { progress: 1.0 - rest.0.len() as f32 / unpacked.len().max(1) as f32, ..entry })
    })
}

fn game_count(bytes: &mut Bytes, encoding: &'static Encoding) -> Result<usize, Problem> {
    strings::<5>(bytes, encoding)?;
    bytes.take(TWO_DATES)?;
    let count = bytes.number()?;
    strings::<1>(bytes, encoding)?;
    Ok(count)
}

fn read_game(mut bytes: Bytes, encoding: &'static Encoding) -> Result<Entry, Problem> {
    let squares = bytes.array::<32>()?.map(|square| by_nibbles(square.checked_sub(17)?));
    bytes.take(3 * 4)?;
    let [title, .., red, black] = strings::<7>(&mut bytes, encoding)?;
    let result = GameResult::from_code(bytes.number()? as u32);
    let [annotator, .., opening_comment] = strings::<5>(&mut bytes, encoding)?;
    let turn = if bytes.array()? == [0] { Side::Black } else { Side::Red };
    bytes.take(TWO_DATES)?;
    let count = bytes.number()?;
    let moves = bytes.take(count.saturating_mul(6))?.as_chunks::<6>().0;
    let comments = bytes.text(bytes.0.len(), encoding)?;

    let (mut game, mut entry) = (Game::new(tree::setup_of_men(squares, turn)), Entry::default());
    for (name, value) in [("Title", title), ("Red", red), ("Black", black), ("Annotator", annotator)] {
        game.fill_tag(name, &value);
    }
    game.set_result(result);
    game.append_comment(NodeId::START, &opening_comment.replace("||", "\n"));
    // A move follows the latest one of the ply before.
    let mut line = vec![Some(NodeId::START)];
    for (&[low, high, from, to, ..], comment) in moves.iter().zip(comments.split("\r\n").chain(std::iter::repeat(""))) {
        line.truncate(usize::from(u16::from_le_bytes([low, high])).max(1));
        let added = line[line.len() - 1]
            .map(|parent| game.add_recorded(parent, tree::between(by_nibbles(from), by_nibbles(to))));
        let node = added.and_then(|added| added.map_err(|problem| entry.note(None, problem)).ok());
        node.into_iter().for_each(|node| game.append_comment(node, &comment.replace("||", "\n")));
        line.push(node);
    }
    Ok(Entry { game: Some(game), ..entry })
}
