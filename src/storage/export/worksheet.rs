//! The positions that have been chosen for a worksheet.

use bevy::prelude::*;
use xiangqi_record::{Game, NodeId};
use xiangqi_words::Words;

use super::style::Style;
use crate::{notices::Cause, play::Rules};

pub(in crate::storage) const MOST_PROBLEMS: usize = 120;
/// A line that goes on for longer is the rest of a game, and only its start answers the position.
const LONGEST_ANSWER: usize = 25;
const SHORTENED_ANSWER: usize = 7;

/// Each problem is a game whose main line is its answer.
#[derive(Resource, Default)]
pub struct Worksheet(Vec<Game>);

impl Worksheet {
    pub fn problems(&self) -> &[Game] {
        &self.0
    }

    pub fn has_shown_position(&self, rules: &Rules) -> bool {
        self.0.iter().any(|problem| problem.setup(NodeId::START).key() == rules.shown_position().key())
    }

    /// The moves that follow it in the move list are its answer.
    pub fn add_shown_position(&mut self, rules: &Rules) {
        let (record, following) = (rules.record(), &rules.line()[rules.shown_ply() + 1..]);
        let length = if following.len() > LONGEST_ANSWER { SHORTENED_ANSWER } else { following.len() };
        let (mut problem, mut last) = (Game::new(**rules.shown_position()), NodeId::START);
        problem.deal_as(record);
        for &node in &following[..length] {
            let Some(added) = record.arrival(node).and_then(|(_, mv)| problem.add_move(last, mv).ok()) else { break };
            problem.set_glyphs(added, record.glyphs(node).to_vec());
            last = added;
        }
        if let Some(title) = record.tag("Title") {
            problem.set_tag("Title", title);
        }
        self.0.push(problem);
    }

    pub fn remove_shown_position(&mut self, rules: &Rules) {
        self.0.retain(|problem| problem.setup(NodeId::START).key() != rules.shown_position().key());
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

pub(in crate::storage) fn write_worksheet(problems: &[Game], style: Style) -> Result<Vec<u8>, Cause> {
    if problems.len() > MOST_PROBLEMS {
        return Err(Cause::TooManyProblems(MOST_PROBLEMS));
    }
    let words = Words::new(style.language, style.look.names);
    xiangqi_pictures::worksheet(problems, style.look, style.notation, &words)
        .map(String::into_bytes)
        .map_err(Cause::other)
}
