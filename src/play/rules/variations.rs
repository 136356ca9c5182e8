//! Browsing and annotating a record's tree. The arbiter follows the position on show, and no move ends the game.

use xiangqi_record::{Drawing, Game, GameResult, Glyph, NodeId};
use xiangqi_rules::{Impossibility, Move, Refusal};

use super::{events::Change, game::Rules};
use crate::play::{seats::Sender, secrets::without_secrets};

const MOST_UNDONE: usize = 20;

/// A change to the move on show, or to the whole record.
#[derive(bevy::prelude::Message, Clone, Debug)]
pub enum Edit {
    /// Makes the move's line the main one.
    Promote,
    /// Deletes the move with all that follows it.
    Delete,
    /// Moves the variation that the move is in up or down among the alternatives to it.
    Raise,
    Lower,
    /// Turns the whole record from left to right.
    Mirror,
    /// Takes back the last change that was not typed.
    Undo,
    /// The comment's words. Its clock's reading and its drawings stay.
    Comment(String),
    Drawings(Vec<Drawing>),
    /// The sign that judges the move. Any others stay.
    Sign(Option<Glyph>),
    Tag(&'static str, String),
    Result(GameResult),
    /// Follows these moves from the start, adding those that are new, and shows the position after `ply` of them.
    Reach {
        line: Vec<Move>,
        ply: usize,
    },
    /// Replaces the record with a copy that has more comments and variations.
    Annotate(Box<Game>),
}

impl Rules {
    /// Opens a record for browsing, at this node.
    pub(crate) fn browsing(record: &Game, node: NodeId) -> Result<Rules, Impossibility> {
        let mut rules = Rules::at_start(without_secrets(record))?;
        rules.restart_at(node);
        Ok(rules)
    }

    /// How often the record has been annotated since it was opened.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// The nodes that can follow the one on show.
    pub(crate) fn continuations(&self) -> &[NodeId] {
        self.record.children(self.shown_node())
    }

    pub(crate) fn go_to_ply(&mut self, ply: usize) {
        self.go_to(self.line[ply.min(self.last_ply())]);
    }

    pub(in crate::play) fn go_to(&mut self, node: NodeId) {
        self.bring_arbiter_to(node);
        self.note_change(Change::Stepped);
    }

    /// Follows a move that the record has, or adds it as a variation.
    pub(in crate::play) fn explore(&mut self, mv: Move, by: Sender) -> Result<(), Refusal> {
        let here = self.shown_node();
        if self.record.continuation(here, mv).is_none() {
            self.position().check(mv)?;
            self.begin_undoable_edit();
        }
        let node = self.follow(here, mv)?;
        self.bring_arbiter_to(node);
        self.note_change(Change::Moved { mv, by });
        Ok(())
    }

    pub(crate) fn can_apply(&self, edit: &Edit) -> bool {
        let leaves_main_line = |step: &[NodeId]| self.record.children(step[0])[0] != step[1];
        match edit {
            Edit::Promote => self.line[..=self.shown].windows(2).any(leaves_main_line),
            Edit::Delete | Edit::Sign(_) => self.shown > 0,
            Edit::Raise => self.last_fork().is_some_and(|(_, place, _)| place > 0),
            Edit::Lower => self.last_fork().is_some_and(|(_, place, count)| place + 1 < count),
            Edit::Mirror | Edit::Drawings(_) => true,
            Edit::Undo => !self.before_edits.is_empty(),
            Edit::Comment(_) | Edit::Tag(..) | Edit::Result(_) | Edit::Reach { .. } | Edit::Annotate(_) => true,
        }
    }

    pub(crate) fn apply(&mut self, edit: &Edit) {
        let here = self.shown_node();
        match edit {
            Edit::Reach { line, ply } => self.reach(line, *ply),
            Edit::Annotate(record) => {
                self.begin_undoable_edit();
                self.record = (**record).clone();
                self.restart_at(here);
            }
            Edit::Promote => {
                self.begin_undoable_edit();
                self.record.promote(here);
            }
            Edit::Delete => {
                self.begin_undoable_edit();
                self.record.delete(here);
                self.restart_at(self.line[self.shown - 1]);
            }
            Edit::Raise | Edit::Lower => {
                let Some((node, place, _)) = self.last_fork() else { return };
                self.begin_undoable_edit();
                let place = if matches!(edit, Edit::Raise) { place.saturating_sub(1) } else { place + 1 };
                self.record.move_among_siblings(node, place);
            }
            Edit::Mirror => self.mirror(),
            Edit::Drawings(drawings) => {
                self.begin_undoable_edit();
                self.record.set_drawings(here, drawings);
            }
            Edit::Sign(sign) => {
                self.begin_undoable_edit();
                let others = self.record.glyphs(here).iter().copied().filter(|glyph| !glyph.judges_move());
                self.record.set_glyphs(here, sign.iter().copied().chain(others).collect());
            }
            Edit::Undo => self.undo(),
            Edit::Comment(text) => self.record_for_typing().set_words(here, text),
            Edit::Tag(name, value) if value.is_empty() => self.record_for_typing().remove_tag(name),
            Edit::Tag(name, value) => self.record_for_typing().set_tag(name, value),
            Edit::Result(result) => self.record_for_typing().set_result(*result),
        }
    }

    /// The edit that goes to where the position on show left the main line, unless it is on that line.
    pub fn way_back_to_main_line(&self) -> Option<Edit> {
        let (nodes, line): (Vec<NodeId>, Vec<Move>) = self.record.main_line().unzip();
        let ply = self.line[1..].iter().zip(&nodes).take_while(|(listed, main)| listed == main).count();
        (self.line[1..] != nodes).then(|| Edit::Reach { line, ply: ply.min(self.shown) })
    }

    /// The last move up to the one on show that has alternatives, its place among them, and their number.
    /// Inside a variation, that is the variation's first move.
    fn last_fork(&self) -> Option<(NodeId, usize, usize)> {
        let forks = self.line[..=self.shown].windows(2).rev().filter_map(|step| {
            let siblings = self.record.children(step[0]);
            Some((step[1], siblings.iter().position(|&node| node == step[1])?, siblings.len()))
        });
        let mut forks = forks.enumerate().filter(|&(back, (_, place, count))| place > 0 || (back == 0 && count > 1));
        forks.next().map(|(_, fork)| fork)
    }

    fn mirror(&mut self) {
        self.begin_undoable_edit();
        let record = self.record.mirrored();
        let mut steps = self.line[..=self.shown].windows(2);
        let twin = steps.try_fold(NodeId::START, |twin, step| {
            record.children(twin).get(self.record.children(step[0]).iter().position(|&node| node == step[1])?).copied()
        });
        self.take_record(record, twin.unwrap_or(NodeId::START));
    }

    /// The record may have another start.
    fn take_record(&mut self, record: Game, node: NodeId) {
        let Ok(fresh) = Rules::at_start(record) else { return };
        (self.record, self.arbiter) = (fresh.record, fresh.arbiter);
        self.restart_at(node);
    }

    fn reach(&mut self, line: &[Move], ply: usize) {
        let is_known = line.iter().try_fold(NodeId::START, |node, &mv| self.record.continuation(node, mv)).is_some();
        if !is_known {
            self.begin_undoable_edit();
        }
        if let Ok(end) = line.iter().try_fold(NodeId::START, |node, &mv| self.follow(node, mv)) {
            self.follow_line_through(end);
            self.go_to_ply(ply);
        }
    }

    /// A new move may show pieces that the record does not know. They are drawn by chance.
    fn follow(&mut self, node: NodeId, mv: Move) -> Result<NodeId, Refusal> {
        self.record.follow_drawing(node, mv, |bound| fastrand::usize(..bound))
    }

    fn undo(&mut self) {
        let Some((record, node)) = self.before_edits.pop() else { return };
        self.edits += 1;
        self.take_record(record, node);
    }

    fn begin_undoable_edit(&mut self) {
        self.edits += 1;
        if self.before_edits.len() == MOST_UNDONE {
            self.before_edits.remove(0);
        }
        self.before_edits.push((self.record.clone(), self.shown_node()));
    }

    /// Typing has an undo of its own, and must not be swept away by the undo of an earlier move.
    fn record_for_typing(&mut self) -> &mut Game {
        self.edits += 1;
        self.before_edits.clear();
        &mut self.record
    }

    fn restart_at(&mut self, node: NodeId) {
        self.follow_line_through(node);
        self.go_to(node);
    }

    /// The line leads to this node, and goes on from it by first choices.
    fn follow_line_through(&mut self, node: NodeId) {
        self.line = vec![NodeId::START];
        self.line.extend(self.record.path_to(node).into_iter().map(|(step, _)| step));
        let mut last = node;
        while let Some(&next) = self.record.children(last).first() {
            self.line.push(next);
            last = next;
        }
    }

    fn bring_arbiter_to(&mut self, node: NodeId) {
        if !self.line.contains(&node) {
            self.follow_line_through(node);
        }
        let wanted = self.record.path_to(node);
        let shared = self.moves().iter().zip(&wanted).take_while(|&(played, (_, wanted))| played == wanted).count();
        while self.moves().len() > shared {
            self.arbiter.undo();
        }
        for &(step, _) in &wanted[shared..] {
            self.tell_arbiter(step, self.record.find(step));
        }
        self.shown = wanted.len();
    }
}
