//! Writes a game as PGN or as plain text that reads back the same.

use xiangqi_rules::{Position, Side};

use super::quoting::{write_comment, write_tag};
use crate::{Game, NodeId, Notation};

/// What is left to write. An explicit stack, since variations can nest deeper than calls may.
enum Step {
    /// The main continuation from a node, its alternatives, and all that follows.
    Continuations(NodeId),
    Variation(NodeId),
    CloseVariation,
}

pub(crate) fn write_pgn(game: &Game, notation: Notation) -> String {
    let mut head = write_tag("Game", "Chinese Chess");
    head.extend(game.tags().map(|(name, value)| write_tag(name, value)));
    head += &write_tag("Result", &game.result().to_string());
    head.extend(fen(game).map(|fen| write_tag("FEN", &fen)));
    head += &write_tag("Format", &notation.to_string());
    with_moves(head + "\n", game, notation)
}

/// A field that would not read back from a plain line is written as PGN's tag.
pub(crate) fn write_text(game: &Game, notation: Notation) -> String {
    let field = |(name, value): (&str, &str)| {
        let plain = format!("{name}: {value}\n");
        let read_back = crate::Source::from_text(plain.clone() + "*").first().whole();
        if read_back.is_ok_and(|read| read.tags().eq([(name, value)])) { plain } else { write_tag(name, value) }
    };
    let mut head: String = game.tags().map(field).collect();
    head.extend(fen(game).map(|fen| format!("FEN: {fen}\n")));
    head.extend((notation == Notation::Vietnamese).then(|| format!("Format: {notation}\n")));
    with_moves(if head.is_empty() { head } else { head + "\n" }, game, notation)
}

fn fen(game: &Game) -> Option<String> {
    Some(game.setup(NodeId::START)).filter(|&start| *start != *Position::start()).map(ToString::to_string)
}

fn with_moves(head: String, game: &Game, notation: Notation) -> String {
    let mut writer = Writer { game, notation, text: head, depth: 0, interrupted: true };
    writer.comment(NodeId::START);
    let mut steps = vec![Step::Continuations(NodeId::START)];
    while let Some(step) = steps.pop() {
        match step {
            Step::Continuations(node) => {
                let Some((&main, alternatives)) = game.children(node).split_first() else { continue };
                writer.numbered_move(main);
                steps.push(Step::Continuations(main));
                steps.extend(alternatives.iter().rev().map(|&alternative| Step::Variation(alternative)));
            }
            Step::Variation(node) => {
                writer.word("(");
                (writer.depth, writer.interrupted) = (writer.depth + 1, true);
                writer.numbered_move(node);
                steps.extend([Step::CloseVariation, Step::Continuations(node)]);
            }
            Step::CloseVariation => {
                writer.text.push(')');
                (writer.depth, writer.interrupted) = (writer.depth - 1, true);
            }
        }
    }
    writer.new_line();
    writer.text + &game.result().to_string() + "\n"
}

struct Writer<'a> {
    game: &'a Game,
    notation: Notation,
    text: String,
    depth: usize,
    /// Whether something stands between Red's move and Black's, so that Black's needs its number.
    interrupted: bool,
}

impl Writer<'_> {
    fn numbered_move(&mut self, node: NodeId) {
        let Some((parent, mv)) = self.game.arrival(node) else { return };
        let before = self.game.setup(parent);
        if before.turn() == Side::Red {
            if self.depth == 0 {
                self.new_line();
            }
            self.word(&format!("{}.", before.move_number()));
        } else if self.interrupted {
            self.word(&format!("{}...", before.move_number()));
        }
        self.word(&self.notation.write(before, mv));
        self.interrupted = false;
        self.comment(node);
    }

    fn comment(&mut self, node: NodeId) {
        let comment = self.game.comment(node);
        if !comment.is_empty() {
            self.word(&write_comment(comment));
            self.interrupted = true;
        }
    }

    fn word(&mut self, word: &str) {
        if !self.text.is_empty() && !self.text.ends_with(['\n', '(']) {
            self.text.push(' ');
        }
        self.text.push_str(word);
    }

    fn new_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }
}
