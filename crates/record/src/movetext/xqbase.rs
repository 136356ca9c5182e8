//! Writes PGN as XQWizard and vschess read it.
//!
//! Neither knows variations or escapes. XQWizard counts every bracket, and vschess drops what stands between a line's
//! first and last bracket, and everything after a result. So a comment or a variation has a line to itself, and
//! whatever they would trip over inside one becomes its full-width twin.

use xiangqi_rules::Position;

use super::write::{Manner, moves};
use crate::{Game, NodeId, Notation};

/// The text has Windows' line ends, and is meant to be saved in GBK. Those programs do not know Vietnamese notation, so
/// it gives way to WXF.
pub fn write_xqbase_pgn(game: &Game, notation: Notation) -> String {
    let notation = if notation == Notation::Vietnamese { Notation::Wxf } else { notation };
    let tag = |name: &str, value: &str| {
        let plain = value.replace(['\n', '\r'], " ").replace("\"]", "\"］").replace('\\', "＼");
        format!("[{name} \"{plain}\"]\n")
    };
    let (start, body) = (game.setup(NodeId::START), moves(game, notation, Manner::Xqbase));
    let mut head = tag("Game", "Chinese Chess");
    // vschess starts from the first FEN that it finds, even in a comment.
    let quotes_a_fen = body.lines().chain(game.tags().map(|tag| tag.1)).any(|line| line.matches('/').count() >= 9);
    head.extend((*start != *Position::start() || quotes_a_fen).then(|| tag("FEN", &start.to_string())));
    head.extend(game.written_tags().iter().map(|(name, value)| tag(name, value)));
    head += &tag("Result", &game.result().to_string());
    head += &tag("Format", &notation.to_string());
    (head + &body).replace('\n', "\r\n")
}

/// Also returns whether GBK has all of its characters. Any other is written as HTML would, such as `&#7841;`.
pub fn in_gbk(text: &str) -> (Vec<u8>, bool) {
    let (bytes, _, has_others) = encoding_rs::GBK.encode(text);
    (bytes.into_owned(), !has_others)
}

pub(super) fn respell(written: String, notation: Notation) -> String {
    match notation {
        Notation::Iccs => format!("{}-{}", &written[..2], &written[2..]).to_ascii_uppercase(),
        Notation::Wxf => written.replace('=', "."),
        _ => written,
    }
}

pub(super) fn comment(text: &str, is_in_variation: bool) -> String {
    let twins = [("(", "（"), (")", "）"), ("\\", "＼"), ("1-0", "1－0"), ("0-1", "0－1"), ("1/2-1/2", "1/2－1/2")];
    let plain = twins.iter().fold(text.to_owned(), |text, (sign, twin)| text.replace(sign, twin));
    match is_in_variation {
        true => format!("｛{}｝", plain.replace(['{', '｛'], "〔").replace(['}', '｝'], "〕").replace('\n', " ")),
        false => format!("{{{}}}", plain.replace('{', "｛").replace('}', "｝")),
    }
}
