//! A game's moves, up to its result or to whatever begins the next game.

use super::{Reader, Token, line_starts::LineStart, lines::line_start, quoting, words};
use crate::{GameResult, Problem, entry::MAX_NESTING, notation::fold};

#[derive(Default)]
pub(super) struct Progress {
    pub(super) depth: usize,
    /// These three are of the main line.
    pub(super) plies: usize,
    pub(super) last_number: Option<u32>,
    pub(super) plies_since_number: usize,
    /// Whether a move's number has just been read, so that only a move may follow.
    pub(super) awaits_move: bool,
    pub(super) follows_prose: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn read_body(&mut self) {
        let (mut progress, mut is_first) = (Progress::default(), true);
        self.draft.is_game = true;
        loop {
            let line_breaks = self.skip_blank();
            let start = match line_breaks {
                _ if self.rest.is_empty() => break,
                1.. if !is_first => self.start_line(&mut progress, line_breaks > 1),
                _ => LineStart::Moves,
            };
            is_first = false;
            if start == LineStart::GameOver || (start == LineStart::Moves && !self.read_item(&mut progress)) {
                break;
            }
        }
        if progress.depth > 0 && !self.draft.tokens.iter().any(|(_, token)| matches!(token, Token::Flaw(_))) {
            let last = self.draft.tokens.last().map_or(0, |token| token.0);
            self.draft.tokens.push((last, Token::Flaw(Problem::UnclosedVariation)));
        }
    }

    /// Returns whether the game goes on.
    fn read_item(&mut self, progress: &mut Progress) -> bool {
        let text = self.rest;
        let first = text.chars().next().and_then(fold).unwrap_or_default();
        let is_main = progress.depth == 0;
        if let Some((spelling, rest)) = words::labelled_move(text).filter(|_| first != '.') {
            self.push(Token::Move(&text[..text.len() - rest.len()], Some(spelling)), rest);
            progress.plies += usize::from(is_main);
            progress.plies_since_number += usize::from(is_main);
            progress.awaits_move = false;
        } else if let Some(number) = words::number(text).filter(|_| !words::starts_as_a_score(text)) {
            // A number may be repeated for Black's move, after a comment.
            if is_main && progress.last_number.replace(number.value) != Some(number.value) {
                progress.plies_since_number = 0;
            }
            (self.rest, progress.awaits_move) = (number.rest, number.is_marked);
        } else if let Some((result, rest)) = words::result(text) {
            self.rest = rest;
            return !is_main || self.end_with(result);
        } else if first == ';' && self.is_separator() {
            self.rest = text.strip_prefix(|_| true).unwrap_or_default();
        } else if let Some(rest) = text.strip_prefix("}END") {
            self.rest = rest;
            return false;
        } else if quoting::tag_opening(text).is_some() {
            return false;
        } else if !self.read_comment() {
            return self.read_other(first, progress);
        }
        true
    }

    fn read_other(&mut self, first: char, progress: &mut Progress) -> bool {
        let text = self.rest;
        let after_first = text.strip_prefix(|_| true).unwrap_or_default();
        match first {
            '(' => return self.read_bracket(after_first, progress),
            ')' => {
                progress.depth = progress.depth.saturating_sub(1);
                self.push(Token::Close, after_first);
            }
            '$' => self.rest = words::skip_while(after_first, |letter| letter.is_ascii_digit()),
            '*' => self.rest = text.trim_start_matches(['*', '＊']),
            _ if words::is_punctuation(first) => self.rest = after_first,
            _ => self.read_word(first, std::mem::take(&mut progress.awaits_move)),
        }
        true
    }

    /// In Chinese a remark may follow its move directly, and run on into the next number. Any other word is a slip.
    fn read_word(&mut self, first: char, stands_for_a_move: bool) {
        let (word, rest) = words::word(self.rest);
        if first.is_ascii() || stands_for_a_move || words::is_like_a_move(word) {
            return self.push(Token::Move(word, None), rest);
        }
        let is_number = |&(at, _): &(usize, char)| words::number(&word[at..]).is_some_and(|number| number.is_marked);
        let (remark, rest) =
            self.rest.split_at(word.char_indices().skip(1).find(is_number).map_or(word.len(), |(at, _)| at));
        self.push(Token::Comment(remark.into()), rest);
    }

    /// A variation, or a remark in brackets.
    fn read_bracket(&mut self, inside: &'a str, progress: &mut Progress) -> bool {
        let is_variation = |opening: &str| {
            opening.starts_with(['{', '(', '$', ';'])
                || words::labelled_move(opening).is_some()
                || words::start_of_moves(opening, false).is_some_and(|moves| moves.len() == opening.len())
                || words::number(opening).is_some_and(|number| {
                    number.is_marked && !number.rest.starts_with(|letter: char| letter.is_ascii_digit())
                })
        };
        if let Some((remark, _)) =
            line_start(inside).split_once([')', '）']).filter(|(remark, _)| !is_variation(remark.trim_start()))
        {
            let rest = inside[remark.len()..].strip_prefix([')', '）']).unwrap_or_default();
            if let Some(result) = GameResult::from_words(remark).filter(|_| progress.depth == 0) {
                self.rest = rest;
                return self.end_with(result);
            }
            self.push(Token::Comment(remark.into()), rest);
        } else if progress.depth == MAX_NESTING {
            self.give_up(Problem::TooDeep(MAX_NESTING));
        } else {
            progress.depth += 1;
            self.push(Token::Open, inside);
        }
        true
    }

    /// Only in PGN does a semicolon before a move start a comment.
    fn is_separator(&self) -> bool {
        let leads_to_move = |rest| words::start_of_moves(words::skip_blank(rest), false).is_some();
        self.rest.strip_prefix(';').is_none_or(|rest| !self.draft.has_pgn_tags && leads_to_move(rest))
    }

    /// Comments on the result's line still belong to the game. Returns that it does not go on.
    pub(super) fn end_with(&mut self, result: GameResult) -> bool {
        self.draft.result = Some(result);
        while self.rest.trim_start_matches(' ').starts_with('{') {
            self.skip_blank();
            self.read_comment();
        }
        false
    }
}
