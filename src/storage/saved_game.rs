//! A saved game: PGN with a version, and a count of its moves that shows when it has been cut short.

use xiangqi_record::{Entry, Format, Game, GameResult, NodeId, Notation, Source};
use xiangqi_rules::{Position, Side};

use super::loading::Unusable;
use crate::{
    notices::Cause,
    play::{
        tags::{self, SAVE_VERSION, TurnState},
        without_secrets,
    },
};

const VERSION: u32 = 1;
const LENGTH_TAG: &str = "PlyCount";

pub(super) fn to_text(record: &Game, turn: TurnState) -> String {
    let mut record = record.clone();
    tags::set_turn_state(&mut record, turn);
    versioned(record)
}

pub(super) fn study_to_text(record: &Game) -> String {
    versioned(for_sharing(record))
}

/// A copy without the tags that matter only while the game is played here, and without its secrets.
pub(super) fn for_sharing(record: &Game) -> Game {
    let mut record = without_secrets(record);
    record.remove_tag(SAVE_VERSION);
    record.remove_tag(LENGTH_TAG);
    tags::set_turn_state(&mut record, TurnState::default());
    tags::set_rated(&mut record, false);
    for side in Side::ALL {
        tags::set_profile(&mut record, side, None);
    }
    record
}

/// Whether this is a game that was saved here in the middle of play.
pub fn is_left_unfinished(record: &Game) -> bool {
    tags::is_saved_here(record) && record.result() == GameResult::Unfinished
}

fn versioned(mut record: Game) -> String {
    record.set_tag(SAVE_VERSION, VERSION);
    record.set_tag(LENGTH_TAG, record.main_line().count());
    Format::Pgn(Notation::Iccs).write(&record)
}

pub(super) fn parse(text: &str) -> Result<Game, Unusable> {
    if stated_version(text).is_some_and(|version| version > VERSION) {
        return Err(Unusable::Newer);
    }
    let games: Result<Vec<Game>, _> = Source::from_text(text).entries().map(Entry::whole).collect();
    let games = games.map_err(|flaw| Unusable::Damaged(Cause::Flaw(flaw.into())))?;
    let [record] = <[Game; 1]>::try_from(games).map_err(|_| Unusable::Damaged(Cause::SeveralGames))?;
    Position::try_from(*record.setup(NodeId::START)).map_err(|cause| Unusable::Damaged(Cause::Impossible(cause)))?;
    if is_cut_short(&record, text) {
        return Err(Unusable::Damaged(Cause::CutShort));
    }
    Ok(record)
}

/// The version is read by itself, since a later one may write its moves in ways that this one cannot read.
fn stated_version(text: &str) -> Option<u32> {
    let tag = text.lines().find_map(|line| line.strip_prefix('[')?.strip_prefix(SAVE_VERSION))?;
    tag.split('"').nth(1)?.parse().ok()
}

fn is_cut_short(record: &Game, text: &str) -> bool {
    let moves = record.main_line().count();
    match record.tag(LENGTH_TAG).and_then(|count| count.parse::<usize>().ok()) {
        Some(promised) => promised > moves,
        None => moves == 0 && !text.trim_end().ends_with(&record.result().to_string()),
    }
}
