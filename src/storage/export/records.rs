//! Games as the bytes of a file, in the format that its extension names.

use xiangqi_record::{Format, Game, Notation, in_gbk, read_text, write_xqbase_pgn, write_xqf};

use crate::notices::Cause;

/// A larger file could not be opened again.
const MOST_MEGABYTES: usize = 256;
/// Beyond this many bytes, GBK is not mistaken for another encoding.
const SURELY_TOLD: usize = 64_000;

/// `games` may be asked for twice.
pub(in crate::storage) fn write_records<Games: IntoIterator<Item = Game>>(
    games: impl Fn() -> Games,
    extension: &str,
    notation: Notation,
) -> Result<Vec<u8>, Cause> {
    if matches!(extension, "xqf" | "ubb") && !games().into_iter().all(|game| Format::DhtmlXq.can_hold(&game)) {
        return Err(Cause::NoRoomForJieqi);
    }
    match extension {
        "xqf" => match &games().into_iter().take(2).collect::<Vec<_>>()[..] {
            [game] => write_xqf(game).map_err(|_| Cause::TooManyPieces),
            _ => Err(Cause::SeveralGames),
        },
        "txt" => joined(games(), "\n", |game| Format::Text(notation).write(game)).map(String::into_bytes),
        "ubb" => joined(games(), "\n", |game| Format::DhtmlXq.write(game)).map(String::into_bytes),
        _ => pgn(games, notation),
    }
}

/// XQWizard reads only GBK. Where that would lose a letter, UTF-8 keeps it, and moves in WXF can still be read.
fn pgn<Games: IntoIterator<Item = Game>>(games: impl Fn() -> Games, notation: Notation) -> Result<Vec<u8>, Cause> {
    let write = |notation| joined(games(), "\r\n", |game| write_xqbase_pgn(game, notation));
    let text = write(notation)?;
    let (bytes, is_whole) = in_gbk(&text);
    if is_whole && (bytes.len() > SURELY_TOLD || read_text(&bytes[..]).is_ok_and(|read| read == text)) {
        return Ok(bytes);
    }
    Ok(if notation == Notation::Chinese { write(Notation::Wxf)? } else { text }.into_bytes())
}

fn joined(
    games: impl IntoIterator<Item = Game>,
    between: &str,
    write: impl Fn(&Game) -> String,
) -> Result<String, Cause> {
    let mut text = String::new();
    for game in games {
        text.extend([if text.is_empty() { "" } else { between }, &write(&game)]);
        if text.len() > MOST_MEGABYTES << 20 {
            return Err(Cause::TooLarge { megabytes: MOST_MEGABYTES });
        }
    }
    Ok(text)
}
