//! A saved game: PGN with a version, and a count of its moves that shows when it has been cut short.

use std::time::Duration;

use xiangqi_record::{Entry, Format, Game, GameResult, NodeId, Notation, Source};

use xiangqi_rules::Position;

use super::folder::Flaw;
use crate::game::tags;

const VERSION_TAG: &str = "SaveVersion";
const VERSION: u32 = 1;
const LENGTH_TAG: &str = "PlyCount";

pub(super) fn to_text(record: &Game, move_time: Duration) -> String {
    let mut record = record.clone();
    tags::set_move_time(&mut record, move_time);
    versioned(record)
}

pub(super) fn study_to_text(record: &Game) -> String {
    versioned(for_sharing(record))
}

/// Without the tags that only matter while it is being played here.
pub(crate) fn for_sharing(record: &Game) -> Game {
    let mut record = record.clone();
    [VERSION_TAG, LENGTH_TAG].into_iter().for_each(|tag| record.remove_tag(tag));
    tags::set_move_time(&mut record, Duration::ZERO);
    tags::unrate(&mut record);
    record
}

/// Whether this is a game that was saved here in the middle of play.
pub fn is_left_unfinished(record: &Game) -> bool {
    record.tag(VERSION_TAG).is_some() && tags::has_seats(record) && record.result() == GameResult::Unfinished
}

fn versioned(mut record: Game) -> String {
    record.set_tag(VERSION_TAG, VERSION);
    record.set_tag(LENGTH_TAG, record.main_line().count());
    Format::Pgn(Notation::Iccs).write(&record)
}

pub(super) fn parse(text: &str) -> Result<Game, Flaw> {
    // Before the moves, which a later version may write in ways that this one cannot read.
    let version = text.lines().find_map(|line| line.strip_prefix('[')?.strip_prefix(VERSION_TAG)?.split('"').nth(1));
    if version.and_then(|version| version.parse::<u32>().ok()).is_some_and(|version| version > VERSION) {
        return Err(Flaw::Newer);
    }
    let games: Vec<Game> = Source::from_text(text)
        .entries()
        .map(Entry::whole)
        .collect::<Result<_, _>>()
        .map_err(|error| Flaw::Damaged(error.to_string()))?;
    let [record] = <[Game; 1]>::try_from(games).map_err(|_| Flaw::Damaged("it holds more than one game".into()))?;
    Position::try_from(*record.setup(NodeId::START)).map_err(|cause| Flaw::Damaged(cause.to_string()))?;
    let moves = record.main_line().count();
    let promised = record.tag(LENGTH_TAG).and_then(|count| count.parse().ok());
    if promised
        .map_or(moves == 0 && !text.trim_end().ends_with(&record.result().to_string()), |count: usize| count > moves)
    {
        return Err(Flaw::Damaged("it has been cut short".into()));
    }
    Ok(record)
}
