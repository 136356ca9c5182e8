//! What the people at the screen may know of a game with face-down pieces.
//!
//! Only the record has the deal. All that shows or searches a game is given positions, or a record from here.

use xiangqi_record::{Game, GameResult};
use xiangqi_rules::Side;

use super::tags;

/// The player whose own knowledge may be shown. Two people share the screen, and so see only what both may.
pub(super) fn viewer(record: &Game) -> Option<Side> {
    tags::seats(record).lone_person()
}

/// A copy that can be studied or shared. A game that may yet be played on keeps only what has been shown.
pub(crate) fn without_secrets(record: &Game) -> Game {
    let mut record = record.clone();
    if record.result() == GameResult::Unfinished && tags::has_seats(&record) {
        record.forget_unseen(viewer(&record));
    }
    record
}
