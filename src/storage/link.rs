//! A position or a game as a link. It all stands after the `#`, which a browser sends to nobody.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;
use xiangqi_record::{Format, Game, Notation};
use xiangqi_rules::Setup;

use super::saved_game::for_sharing;
use crate::notices::Problem;

/// A link may not unfold into more than this.
const MOST_BYTES: usize = 1 << 20;

pub fn link_to_position(address: &str, setup: &Setup) -> String {
    format!("{address}#fen={}", setup.to_string().replace(' ', "_"))
}

pub fn link_to_game(address: &str, record: &Game) -> String {
    let pgn = Format::Pgn(Notation::Iccs).write(&for_sharing(record));
    format!("{address}#game={}", BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(pgn.as_bytes(), 9)))
}

/// Returns the FEN or the PGN of a link, which may stand in a message. Any other text stays as it is.
pub(super) fn unfolded(text: String) -> Result<String, Problem> {
    // A record may mention a link in a tag or a comment.
    let is_record = text.contains(['[', '{']);
    let Some(start) = text.find("http").filter(|_| !is_record) else { return Ok(text) };
    let link = text[start..].split(|letter: char| !letter.is_ascii_graphic()).next().unwrap_or_default();
    let Some((_, fragment)) = link.split_once('#') else { return Ok(text) };
    let fragment = fragment.trim_end_matches(['.', ',', '!', '?', ';', ')', '>', '"', '\'']);
    match percent_decode_str(fragment).decode_utf8_lossy().split_once('=') {
        Some(("fen", fen)) => Ok(fen.replace('_', " ")),
        Some(("game", packed)) => unpack(packed).ok_or(Problem::BrokenLink),
        _ => Ok(text),
    }
}

fn unpack(packed: &str) -> Option<String> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).ok()?).ok()
}
