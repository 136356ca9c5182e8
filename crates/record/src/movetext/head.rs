//! All that stands before a game's moves: tags, fields, a FEN, comments, a title.

use super::{
    Reader, Token,
    lines::{line_start, split_line},
    quoting, words,
};
use crate::{Problem, entry::MAX_TAGS};

/// Of a page round a game, only the last lines before it are kept.
const MAX_PROSE_LINES: usize = 40;

impl<'a> Reader<'a> {
    /// Returns whether moves follow.
    pub(super) fn read_head(&mut self) -> bool {
        let mut prose = Vec::new();
        let has_moves = loop {
            let follows_blank_line = self.skip_blank() > 1;
            let line = line_start(self.rest);
            if self.rest.is_empty() {
                break false;
            } else if let Some((name, quote, value)) = quoting::tag_opening(self.rest) {
                if follows_blank_line && self.has_tag(name) {
                    break false;
                }
                if !std::mem::replace(&mut self.draft.has_pgn_tags, true) {
                    prose.clear();
                    // What stands well above PGN's tags is left over from the game before.
                    self.draft.tags.retain(|_| !follows_blank_line || self.draft.is_game);
                }
                match quoting::tag_value(quote, value) {
                    Some((value, rest)) => self.add_tag(name, value, rest),
                    None => self.push(Token::Flaw(Problem::MalformedTag), split_line(value).1),
                }
                self.draft.is_game = true;
            } else if let Some(rest) = self.rest.strip_prefix("START{") {
                self.rest = rest;
                break true;
            } else if self.read_comment() {
                continue;
            } else if let Some((fen, rest)) = words::fen(self.rest) {
                if self.has_tag("FEN") {
                    break false;
                }
                self.add_tag("FEN", fen.into(), rest);
                self.draft.is_game = true;
            } else if let Some((Some(tag), _, value)) = self.field().filter(|field| !is_side_and_move(field.0, field.2))
            {
                self.add_tag(tag, value.into(), split_line(self.rest).1);
            } else if let Some(moves) = words::start_of_moves(self.rest, true).filter(|moves| !is_title(moves)) {
                self.rest = moves;
                break true;
            } else if self.ends_a_game_of_no_moves(line) {
                break true;
            } else if let Some((_, name, value)) = self.field().filter(|field| is_named_as_a_tag(line, field.1)) {
                self.add_tag(name, value.into(), split_line(self.rest).1);
            } else {
                let (line, rest) = split_line(self.rest);
                let is_blank_field = self.field().is_some_and(|field| field.2.is_empty());
                prose.extend(
                    (line.contains(char::is_alphanumeric) && !is_blank_field && !line.starts_with(['%', '`']))
                        .then(|| (self.offset(), line.trim_end())),
                );
                prose.drain(..prose.len().saturating_sub(MAX_PROSE_LINES));
                self.rest = rest;
            }
        };
        self.keep_prose(&prose);
        has_moves
    }

    fn field(&self) -> Option<(Option<&'static str>, &'a str, &'a str)> {
        words::field(line_start(self.rest)).and_then(|_| words::field(split_line(self.rest).0))
    }

    pub(super) fn has_tag(&self, name: &str) -> bool {
        self.draft.tags.iter().any(|tag| tag.1.eq_ignore_ascii_case(name))
    }

    /// Only PGN's own tags are kept when they are empty.
    pub(super) fn add_tag(&mut self, name: &'a str, value: String, rest: &'a str) {
        if !value.is_empty() || self.rest.starts_with('[') {
            self.draft.tags.push((self.offset(), name, value));
        }
        if self.draft.tags.len() > MAX_TAGS {
            return self.give_up(Problem::TooManyTags(MAX_TAGS));
        }
        self.rest = rest;
    }

    /// A result, or after PGN's tags anything numbered, however spoilt.
    fn ends_a_game_of_no_moves(&self, line: &str) -> bool {
        let is_result = words::result(line).is_some_and(|(_, rest)| rest.trim().is_empty());
        (is_result && (self.draft.is_game || line.is_ascii()))
            || (self.draft.has_pgn_tags
                && (line.starts_with('(') || words::number(line).is_some_and(|number| number.is_marked)))
    }

    fn keep_prose(&mut self, prose: &[(usize, &str)]) {
        let mut prose = prose.iter();
        if let Some(&(offset, title)) =
            (!self.draft.has_pgn_tags && !self.has_tag("Title")).then(|| prose.next()).flatten()
        {
            self.draft.tags.insert(0, (offset, "Title", title.into()));
        }
        let remarks: Vec<&str> = prose.map(|line| line.1).collect();
        self.draft.tokens.extend((!remarks.is_empty()).then(|| (0, Token::Comment(remarks.join("\n")))));
    }

    /// Returns whether there was one.
    pub(super) fn read_comment(&mut self) -> bool {
        // A `.wxf` file marks where a diagram is printed.
        if let Some((_, rest)) = self.rest.strip_prefix("DIAG").and_then(quoting::comment) {
            self.rest = rest;
            return true;
        }
        quoting::comment(self.rest)
            .map(|(comment, rest)| self.push(comment.map_or_else(Token::Flaw, Token::Comment), rest))
            .is_some()
    }
}

/// `红方：炮二平五`
pub(super) fn is_side_and_move(tag: Option<&str>, value: &str) -> bool {
    matches!(tag, Some("Red" | "Black"))
        && words::labelled_move(value).is_some_and(|(spelling, _)| !spelling.is_bare_point())
        && !words::holds_prose(value)
}

/// A title may name the first moves, and is then followed by move 1.
fn is_title(moves: &str) -> bool {
    let next_line = words::skip_blank(&moves[line_start(moves).len()..]);
    words::number(moves).is_none()
        && words::number(next_line).is_some_and(|number| number.value == 1 && number.is_marked)
        && !line_start(moves).contains('{')
}

fn is_named_as_a_tag(line: &str, name: &str) -> bool {
    let is_word = name.starts_with(|letter: char| letter.is_ascii_uppercase())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_word
        && line.strip_prefix(name).is_some_and(|rest| rest.starts_with(": ") || rest.starts_with(char::is_whitespace))
}
