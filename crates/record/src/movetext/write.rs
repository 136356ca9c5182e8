//! Writes a game as PGN or as plain text that reads back the same.

use xiangqi_rules::{Disclosure, Position, Side, Variant};

use super::{
    quoting::{write_comment, write_tag},
    xqbase,
};
use crate::{Game, GameResult, NodeId, Notation, jieqi};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    Usual,
    Xqbase,
}

/// What is left to write. An explicit stack, since variations can nest deeper than calls may.
enum Step {
    /// The main continuation from a node, its alternatives, and all that follows.
    Continuations(NodeId),
    Variation(NodeId),
    CloseVariation,
}

pub(crate) fn write_pgn(game: &Game, notation: Notation) -> String {
    let mut head = write_tag("Game", "Chinese Chess");
    head.extend(game.written_tags().iter().map(|(name, value)| write_tag(name, value)));
    head += &write_tag("Result", &game.result().to_string());
    head.extend(fen(game).map(|fen| write_tag("FEN", &fen)));
    head += &write_tag("Format", &notation.to_string());
    head + "\n" + &moves(game, notation, Manner::Usual)
}

/// A field that would not read back from a plain line is written as PGN's tag.
pub(crate) fn write_text(game: &Game, notation: Notation) -> String {
    let field = |(name, value): (&str, &str)| {
        let plain = format!("{name}: {value}\n");
        let read_back = crate::Source::from_text(plain.clone() + "*").first().whole();
        if read_back.is_ok_and(|read| read.tags().eq([(name, value)])) { plain } else { write_tag(name, value) }
    };
    let mut head: String = game.written_tags().iter().map(|(name, value)| field((name, value))).collect();
    head.extend(fen(game).map(|fen| format!("FEN: {fen}\n")));
    head.extend((notation == Notation::Vietnamese).then(|| format!("Format: {notation}\n")));
    head.extend((!head.is_empty()).then_some('\n'));
    head + &moves(game, notation, Manner::Usual)
}

/// The line that leads to `end`, for a chat: a FEN if it needs one, the moves in one paragraph, and the result if the
/// game ends there. `write_move` is given each move's node.
pub fn write_message(game: &Game, end: NodeId, write_move: impl Fn(NodeId) -> String) -> String {
    let mut words = Vec::new();
    for (node, _) in game.path_to(end) {
        let Some((parent, _)) = game.arrival(node) else { continue };
        let before = game.setup(parent);
        // With no space after it, a chat neither breaks the line there nor makes a list of it.
        let number = match before.turn() {
            Side::Red => format!("{}.", before.move_number()),
            Side::Black if words.is_empty() => format!("{}...", before.move_number()),
            Side::Black => String::new(),
        };
        words.push(format!("{number}{}{}", write_move(node), signs(game, node)));
    }
    let is_whole_game = game.main_line().last().is_some_and(|(last, _)| last == end);
    words.extend((is_whole_game && game.result() != GameResult::Unfinished).then(|| game.result().to_string()));
    let is_needed = |name: &str| match name {
        jieqi::DISCLOSURE => game.disclosure() != Disclosure::default(),
        _ => name == jieqi::DEAL,
    };
    let deal = game.written_tags().into_iter().filter(|tag| game.variant() == Variant::Jieqi && is_needed(tag.0));
    let head = fen(game).into_iter().chain(deal.map(|(name, value)| format!("{name}: {value}")));
    head.chain((!words.is_empty()).then(|| words.join(" "))).collect::<Vec<_>>().join("\n")
}

fn fen(game: &Game) -> Option<String> {
    Some(game.setup(NodeId::START)).filter(|&start| *start != *Position::start()).map(ToString::to_string)
}

/// A first sign for the move joins it, and any others follow as numbers.
fn signs(game: &Game, node: NodeId) -> String {
    let write = |(place, glyph): (usize, &crate::Glyph)| match place == 0 && glyph.judges_move() {
        true => glyph.to_string(),
        false => format!(" ${}", glyph.number()),
    };
    game.glyphs(node).iter().enumerate().map(write).collect()
}

pub(super) fn moves(game: &Game, notation: Notation, manner: Manner) -> String {
    let mut writer = Writer { game, notation, manner, text: String::new(), depth: 0, interrupted: true };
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
                writer.set_apart();
                writer.word("(");
                (writer.depth, writer.interrupted) = (writer.depth + 1, true);
                writer.numbered_move(node);
                steps.extend([Step::CloseVariation, Step::Continuations(node)]);
            }
            Step::CloseVariation => {
                writer.text.push(')');
                (writer.depth, writer.interrupted) = (writer.depth - 1, true);
                writer.set_apart();
            }
        }
    }
    writer.new_line();
    writer.text + &game.result().to_string() + "\n"
}

struct Writer<'a> {
    game: &'a Game,
    notation: Notation,
    manner: Manner,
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
        let mut written = self.notation.write(before, mv);
        if self.notation == Notation::Iccs && self.manner == Manner::Usual {
            written += &self.game.find(node).to_string();
        }
        self.word(&if self.manner == Manner::Xqbase { xqbase::respell(written, self.notation) } else { written });
        self.text += &signs(self.game, node);
        self.interrupted = false;
        self.comment(node);
    }

    fn comment(&mut self, node: NodeId) {
        let comment = self.game.comment(node);
        if !comment.is_empty() {
            self.set_apart();
            self.word(&match self.manner {
                Manner::Usual => write_comment(comment),
                Manner::Xqbase => xqbase::comment(comment, self.depth > 0),
            });
            self.set_apart();
            self.interrupted = true;
        }
    }

    fn set_apart(&mut self) {
        if self.manner == Manner::Xqbase && self.depth == 0 {
            self.new_line();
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
