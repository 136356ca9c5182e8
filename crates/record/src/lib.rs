//! Games as they are written down: a tree of moves, the notations, and the file formats of docs/formats.md.

mod binary;
mod ccbridge;
mod clock_comment;
mod dhtmlxq;
mod entry;
mod fields;
mod format;
mod game;
mod movetext;
mod notation;
mod result;
mod source;
mod time_control;
mod tree;
mod web_page;
mod xqf;

pub use clock_comment::without_clock;
pub use encoding_rs::Encoding;
pub use entry::{Entry, Flaw, Problem};
pub use format::Format;
pub use game::{Game, NodeId};
pub use notation::{MoveError, Notation, UnknownNotation, read_move};
pub use result::GameResult;
pub use source::{Source, encoding_named, read_text};
pub use time_control::{InvalidTimeControl, TimeControl, Timing};
