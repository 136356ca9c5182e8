//! Games as they are written down: a tree of moves, the notations, and the file formats of docs/formats.md.

mod binary;
mod ccbridge;
mod clock_comment;
mod dhtmlxq;
mod drawing;
mod entry;
mod fields;
mod format;
mod game;
mod glyph;
mod jieqi;
mod movetext;
mod notation;
mod pfc;
mod reshaping;
mod result;
mod servers;
mod source;
mod time_control;
mod tree;
mod web_page;
mod xqf;

pub use clock_comment::without_clock;
pub use drawing::{Drawing, Pen};
pub use encoding_rs::Encoding;
pub use entry::{Entry, Flaw, Problem};
pub use format::Format;
pub use game::{Game, NodeId};
pub use glyph::Glyph;
pub use movetext::{in_gbk, write_message, write_xqbase_pgn};
pub use notation::{MoveError, Notation, UnknownNotation, moves_in, read_move};
pub use result::GameResult;
pub use source::{FileTooLarge, Source, encoding_named, read_text};
pub use time_control::{InvalidTimeControl, TimeControl, Timing};
pub use xqf::{TooManyPieces, tags_cut_by_xqf, write_xqf};
