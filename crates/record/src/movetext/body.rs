//! Reads a game's moves where all else is marked off from them, as in PGN. Text with prose in it is sifted instead.

use super::{Reader, Token, brackets, lines::split_line, quoting, words};
use crate::{GameResult, Glyph, Problem, entry::MAX_NESTING, notation::fold};

/// What to do on meeting words that are no moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OnProse {
    Stop,
    Keep,
}

#[derive(PartialEq)]
enum Outcome {
    GoesOn,
    Ended,
    /// What stands here may be a note, and only the whole text can tell.
    Unsure,
}

/// How far the main line has come.
#[derive(Default)]
struct Count {
    depth: usize,
    plies: usize,
    last_number: Option<u32>,
    plies_since_number: usize,
}

impl Count {
    /// A number may be repeated for Black's move, and Black may have begun.
    fn expects(&self, number: u32) -> bool {
        self.last_number.is_none_or(|last| match self.plies_since_number {
            0 => number == last,
            1 => number == last || (self.plies == 1 && number.checked_sub(1) == Some(last)),
            _ => number.checked_sub(1) == Some(last),
        })
    }
}

impl<'a> Reader<'a> {
    pub(super) fn read_body(&mut self) {
        self.draft.is_game = true;
        let (body, head) = (self.rest, std::mem::take(&mut self.draft.tokens));
        // Sifting tries moves out, which cannot be done without knowing what each turns up.
        let is_jieqi = self.draft.is_jieqi();
        if !self.read_marked_moves(if is_jieqi { OnProse::Keep } else { OnProse::Stop }) {
            (self.rest, self.draft.is_overfull) = (body, false);
            self.draft.tokens.clear();
            self.sift();
        }
        self.draft.tokens.splice(..0, head);
    }

    /// Returns whether it has read to the game's end.
    pub(super) fn read_marked_moves(&mut self, on_prose: OnProse) -> bool {
        let mut count = Count::default();
        loop {
            let line_breaks = self.skip_blank();
            let outcome = match self.rest.bytes().next() {
                None => Outcome::Ended,
                Some(b'%') if line_breaks > 0 && self.draft.has_pgn_tags => self.skip_to(split_line(self.rest).1),
                Some(_) => self.read_item(&mut count, on_prose),
            };
            match outcome {
                Outcome::GoesOn => {}
                Outcome::Ended => break,
                Outcome::Unsure if on_prose == OnProse::Stop => return false,
                Outcome::Unsure => self.keep_word(),
            }
        }
        if count.depth > 0 && !self.draft.tokens.iter().any(|(_, token)| matches!(token, Token::Flaw(_))) {
            let last = self.draft.tokens.last().map_or(0, |token| token.0);
            self.draft.tokens.push((last, Token::Flaw(Problem::UnclosedVariation)));
        }
        true
    }

    fn skip_to(&mut self, rest: &'a str) -> Outcome {
        self.rest = rest;
        Outcome::GoesOn
    }

    fn read_item(&mut self, count: &mut Count, on_prose: OnProse) -> Outcome {
        let text = self.rest;
        let first = text.chars().next().and_then(fold).unwrap_or_default();
        // PGN's numbers are often wrong, and mean nothing. Elsewhere a wrong one may belong to a note.
        let (is_main, is_strict) = (count.depth == 0, !self.draft.has_pgn_tags);
        if let Some((spelling, rest)) = words::labelled_move(text).filter(|_| first != '.') {
            if is_main && is_strict && count.last_number.is_some() && count.plies_since_number == 2 {
                return Outcome::Unsure;
            }
            self.push(Token::Move(&text[..text.len() - rest.len()], Some(spelling)), rest);
            count.plies += usize::from(is_main);
            count.plies_since_number += usize::from(is_main);
        } else if let Some(number) = words::number(text).filter(|_| !words::starts_as_a_score(text)) {
            if is_main && !count.expects(number.value) && (is_strict || number.value == 1) {
                return Outcome::Unsure;
            }
            if is_main && count.last_number.replace(number.value) != Some(number.value) {
                count.plies_since_number = 0;
            }
            self.rest = number.rest;
        } else if let Some((result, rest)) = words::result(text).filter(|_| first == '*' || words::is_score(text)) {
            let is_continued = words::number(words::skip_blank(rest)).is_some_and(|next| next.value != 1);
            if is_main && is_strict && is_continued && words::fen(words::skip_blank(rest)).is_none() {
                return Outcome::Unsure;
            }
            self.rest = rest;
            if is_main {
                self.end_with(result);
                return Outcome::Ended;
            }
        } else if let Some((glyph, rest)) = Glyph::leading(text) {
            self.push(Token::Glyph(glyph), rest);
        } else if first == ';' && self.is_separator() {
            self.rest = text.strip_prefix(|_| true).unwrap_or_default();
        } else if let Some(rest) = text.strip_prefix("}END") {
            self.rest = rest;
            return Outcome::Ended;
        } else if quoting::tag_opening(text).is_some() {
            return Outcome::Ended;
        } else if !self.read_comment() {
            return self.read_sign(first, count, on_prose);
        }
        Outcome::GoesOn
    }

    fn read_sign(&mut self, first: char, count: &mut Count, on_prose: OnProse) -> Outcome {
        let after = self.rest.strip_prefix(|_| true).unwrap_or_default();
        match first {
            '(' if !self.rest.starts_with('(') || !brackets::opens_as_a_variation(after) => {
                let remark = brackets::enclosed(self.rest, true).ok().filter(|_| on_prose == OnProse::Keep);
                let Some((remark, rest)) = remark else { return Outcome::Unsure };
                self.push(Token::Comment(remark.trim().into()), rest);
            }
            '(' if count.depth == MAX_NESTING => self.give_up(Problem::TooDeep(MAX_NESTING)),
            '(' => {
                count.depth += 1;
                self.push(Token::Open, after);
            }
            ')' => {
                count.depth = count.depth.saturating_sub(1);
                self.push(Token::Close, after);
            }
            '*' => self.rest = self.rest.trim_start_matches(['*', '＊']),
            _ if words::is_punctuation(first) => self.rest = after,
            _ => return Outcome::Unsure,
        }
        Outcome::GoesOn
    }

    /// A word in a variation is a remark, unless it was surely meant for a move.
    fn keep_word(&mut self) {
        let (word, rest) = words::word(self.rest);
        self.push(
            if words::is_like_a_move(word) { Token::Move(word, None) } else { Token::Comment(word.into()) },
            rest,
        );
    }

    /// Only in PGN does a semicolon before a move start a comment.
    fn is_separator(&self) -> bool {
        let leads_to_move = |rest| words::start_of_moves(words::skip_blank(rest), false).is_some();
        self.rest.strip_prefix(';').is_none_or(|rest| !self.draft.has_pgn_tags && leads_to_move(rest))
    }

    /// Comments on the result's line still belong to the game.
    pub(super) fn end_with(&mut self, result: GameResult) {
        self.draft.result = Some(result);
        while self.rest.trim_start_matches(' ').starts_with('{') {
            self.skip_blank();
            self.read_comment();
        }
    }
}
