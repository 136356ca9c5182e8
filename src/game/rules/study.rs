//! A record that is being looked through and annotated. It never ends, and a move anywhere starts a variation.

use xiangqi_record::{Game, NodeId};
use xiangqi_rules::{Arbiter, Impossibility, Move, Position, Refusal};

use super::Rules;
use crate::game::{Edit, KeptFile, tags};

const MOST_UNDONE: usize = 20;

#[derive(Default)]
pub(super) struct Study {
    edits: u64,
    kept_in: Option<KeptFile>,
    /// The record and the cursor before each recent change to the tree.
    earlier: Vec<(Game, NodeId)>,
}

impl Rules {
    /// With the cursor at the start.
    pub(in crate::game) fn studying(record: Game, kept_in: Option<KeptFile>) -> Result<Rules, Impossibility> {
        let arbiter = Arbiter::new(Position::try_from(*record.setup(NodeId::START))?, tags::ruleset(&record));
        let mut rules =
            Rules { record, arbiter, study: Some(Study { kept_in, ..Study::default() }), ..Rules::default() };
        rules.follow_line_through(NodeId::START);
        Ok(rules)
    }

    pub(crate) fn is_study(&self) -> bool {
        self.study.is_some()
    }

    /// How often a study has been changed since it was opened.
    pub fn edits(&self) -> u64 {
        self.study.as_ref().map_or(0, |study| study.edits)
    }

    /// The file that a study was opened from, if it is one that the game keeps.
    pub fn kept_in(&self) -> Option<&KeptFile> {
        self.study.as_ref()?.kept_in.as_ref()
    }

    pub(in crate::game) fn go_to(&mut self, node: NodeId) {
        if !self.line.contains(&node) {
            self.follow_line_through(node);
        }
        let wanted: Vec<Move> = self.record.path_to(node).into_iter().map(|(_, mv)| mv).collect();
        let shared = self.moves().iter().zip(&wanted).take_while(|(played, wanted)| played == wanted).count();
        (shared..self.moves().len()).for_each(|_| _ = self.arbiter.undo());
        wanted[shared..].iter().for_each(|&mv| self.arbiter.play(mv).expect("a record holds only legal moves"));
        (self.shown, self.revision) = (wanted.len(), self.revision + 1);
    }

    fn follow_line_through(&mut self, node: NodeId) {
        self.line =
            [NodeId::START].into_iter().chain(self.record.path_to(node).into_iter().map(|(node, _)| node)).collect();
        self.line
            .extend(std::iter::successors(Some(node), |&node| self.record.children(node).first().copied()).skip(1));
    }

    pub(super) fn try_move(&mut self, mv: Move) -> Result<(), Refusal> {
        let here = self.shown_node();
        let node = match self.record.continuation(here, mv) {
            Some(known) => known,
            None => {
                self.position().check(mv)?;
                self.begin_change(true);
                self.record.add_move(here, mv)?
            }
        };
        self.go_to(node);
        Ok(())
    }

    pub fn allows(&self, edit: &Edit) -> bool {
        let Some(study) = &self.study else { return false };
        match edit {
            Edit::Promote => {
                self.line[..=self.shown].windows(2).any(|step| self.record.children(step[0])[0] != step[1])
            }
            Edit::Delete => self.shown > 0,
            Edit::Undo => !study.earlier.is_empty(),
            Edit::Comment(_) | Edit::Tag(..) | Edit::Result(_) | Edit::Reach { .. } | Edit::Annotate(_) => true,
        }
    }

    pub(in crate::game) fn edit(&mut self, edit: &Edit) {
        let here = self.shown_node();
        if !matches!(edit, Edit::Reach { .. }) {
            self.begin_change(matches!(edit, Edit::Promote | Edit::Delete | Edit::Annotate(_)));
        }
        match edit {
            Edit::Reach { line, ply } => self.reach(line, *ply),
            Edit::Annotate(record) => {
                self.record = (**record).clone();
                self.restart_at(here);
            }
            Edit::Promote => self.record.promote(here),
            Edit::Delete => {
                self.record.delete(here);
                self.restart_at(self.line[self.shown - 1]);
            }
            Edit::Undo => self.undo(),
            Edit::Comment(text) => self.record.set_comment(here, text),
            Edit::Tag(name, value) if value.is_empty() => self.record.remove_tag(name),
            Edit::Tag(name, value) => self.record.set_tag(name, value),
            Edit::Result(result) => self.record.set_result(*result),
        }
        // Typing has an undo of its own, and must not be swept away by that of an earlier move.
        if let Some(study) =
            self.study.as_mut().filter(|_| matches!(edit, Edit::Comment(_) | Edit::Tag(..) | Edit::Result(_)))
        {
            study.earlier.clear();
        }
    }

    fn reach(&mut self, line: &[Move], ply: usize) {
        if line.iter().try_fold(NodeId::START, |node, &mv| self.record.continuation(node, mv)).is_none() {
            self.begin_change(true);
        }
        if let Ok(end) = line.iter().try_fold(NodeId::START, |node, &mv| self.record.follow(node, mv)) {
            self.follow_line_through(end);
            self.show(ply);
        }
    }

    fn undo(&mut self) {
        if let Some((record, cursor)) = self.study.as_mut().and_then(|study| study.earlier.pop()) {
            self.record = record;
            self.restart_at(cursor);
        }
    }

    fn restart_at(&mut self, node: NodeId) {
        self.follow_line_through(node);
        self.go_to(node);
    }

    fn begin_change(&mut self, can_be_undone: bool) {
        let before = can_be_undone.then(|| (self.record.clone(), self.shown_node()));
        if let Some(study) = &mut self.study {
            study.edits += 1;
            study.earlier.extend(before);
            study.earlier.drain(..study.earlier.len().saturating_sub(MOST_UNDONE));
        }
    }
}
