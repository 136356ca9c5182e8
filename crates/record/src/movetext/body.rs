//! A game's moves, up to its result or to whatever begins the next game.

use super::{
    Reader, Token,
    head::is_side_and_move,
    lines::{line_start, split_line},
    quoting, words,
};
use crate::{GameResult, Problem, entry::MAX_NESTING, notation::fold};

#[derive(Default)]
struct Progress {
    depth: usize,
    main_plies: usize,
    /// Of the main line.
    last_number: u32,
    /// Whether a move's number has just been read, so that only a move may follow.
    awaits_move: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn read_body(&mut self) {
        let (mut progress, mut is_first) = (Progress::default(), true);
        self.draft.is_game = true;
        loop {
            let before = self.rest;
            self.rest = words::skip_blank(self.rest);
            let starts_line =
                !std::mem::take(&mut is_first) && before[..before.len() - self.rest.len()].contains(['\n', '\r']);
            if self.rest.is_empty() || !self.read_item(&mut progress, starts_line) {
                break;
            }
        }
        if progress.depth > 0 && !self.draft.tokens.iter().any(|(_, token)| matches!(token, Token::Flaw(_))) {
            let last = self.draft.tokens.last().map_or(0, |token| token.0);
            self.draft.tokens.push((last, Token::Flaw(Problem::UnclosedVariation)));
        }
    }

    /// Returns whether the game goes on.
    fn read_item(&mut self, progress: &mut Progress, starts_line: bool) -> bool {
        let text = self.rest;
        let first = text.chars().next().and_then(fold).unwrap_or_default();
        if let Some((spelling, rest)) = words::labelled_move(text).filter(|_| first != '.') {
            if starts_line && !progress.awaits_move && words::start_of_moves(text, false).is_none() {
                return self.read_prose();
            }
            self.push(Token::Move(&text[..text.len() - rest.len()], Some(spelling)), rest);
            progress.main_plies += usize::from(progress.depth == 0);
            progress.awaits_move = false;
        } else if let Some(number) = words::number(text).filter(|number| {
            number.is_marked && !text.starts_with("1:0") && !text.starts_with("0:1") && !text.starts_with("0.5-")
        }) {
            let is_anew =
                number.value == 1 && progress.main_plies >= 2 && progress.depth == 0 && progress.last_number > 1;
            if starts_line
                && (is_anew || number.value > 1_000)
                && words::start_of_moves(text, false).is_some() == is_anew
            {
                return !is_anew && self.read_prose();
            }
            progress.last_number = if progress.depth == 0 { number.value } else { progress.last_number };
            (self.rest, progress.awaits_move) = (number.rest, true);
        } else if let Some((result, rest)) = words::result(text) {
            self.rest = rest;
            return progress.depth > 0 || self.end_with(result);
        } else if first == ';' && self.is_separator() {
            self.rest = text.strip_prefix(|_| true).unwrap_or_default();
        } else if self.read_comment() {
        } else if let Some(rest) = text.strip_prefix("}END") {
            self.rest = rest;
            return false;
        } else if quoting::tag_opening(text).is_some() {
            return false;
        } else {
            return self.read_other(first, progress, starts_line);
        }
        true
    }

    fn read_other(&mut self, first: char, progress: &mut Progress, starts_line: bool) -> bool {
        let text = self.rest;
        let after_first = text.strip_prefix(|_| true).unwrap_or_default();
        let (word, after_word) = words::word(text);
        match first {
            '(' => return self.read_bracket(after_first, progress),
            ')' => {
                progress.depth = progress.depth.saturating_sub(1);
                self.push(Token::Close, after_first);
            }
            '$' => self.rest = words::skip_while(after_first, |letter| letter.is_ascii_digit()),
            '*' => self.rest = text.trim_start_matches(['*', '＊']),
            '%' if starts_line => self.rest = split_line(text).1,
            _ if words::is_punctuation(first) => self.rest = after_first,
            _ if starts_line && (!progress.awaits_move || !words::is_like_a_move(word)) && self.begins_next_game() => {
                return false;
            }
            _ if starts_line && !progress.awaits_move => match words::start_of_moves(text, false) {
                Some(moves) if moves.len() < text.len() => self.rest = moves,
                Some(_) => return self.read_other(first, progress, false),
                None if words::number(text).is_some_and(|number| {
                    number.rest.starts_with(char::is_whitespace) && line_start(number.rest).trim().is_empty()
                }) =>
                {
                    self.rest = after_word
                }
                None => return self.read_prose(),
            },
            _ if let Some(number) = words::number(text) => self.rest = number.rest,
            // Chinese has no spaces to wait for, and a remark follows its move directly.
            _ if !first.is_ascii()
                && !progress.awaits_move
                && !words::is_like_a_move(word)
                && word.chars().count() != 4 =>
            {
                let end = word
                    .char_indices()
                    .skip(1)
                    .find(|&(at, _)| words::number(&word[at..]).is_some_and(|number| number.is_marked));
                let (remark, rest) = text.split_at(end.map_or(word.len(), |(at, _)| at));
                self.push(Token::Comment(remark.into()), rest);
            }
            _ => {
                self.push(Token::Move(word, None), after_word);
                progress.awaits_move = false;
            }
        }
        true
    }

    /// A variation, or a remark in brackets.
    fn read_bracket(&mut self, inside: &'a str, progress: &mut Progress) -> bool {
        let opening = words::skip_blank(inside);
        let is_variation = opening.starts_with(['{', '(', '$', ';'])
            || words::start_of_moves(opening, false).is_some_and(|moves| moves.len() == opening.len())
            || words::labelled_move(opening).is_some()
            || words::number(opening).is_some_and(|number| {
                number.is_marked && !number.rest.starts_with(|letter: char| letter.is_ascii_digit())
            });
        if let Some((remark, _)) = line_start(inside).split_once([')', '）']).filter(|_| !is_variation) {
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

    fn begins_next_game(&self) -> bool {
        let field = words::field(line_start(self.rest))
            .filter(|field| field.0 != Some("Result") && !is_side_and_move(field.0, field.2));
        field.is_some_and(|(tag, name, _)| tag.is_some() || name == "FORMAT") || words::fen(self.rest).is_some()
    }

    /// A line of commentary between moves, or one that gives the result. Returns whether the game goes on.
    fn read_prose(&mut self) -> bool {
        let (line, rest) = split_line(self.rest);
        let stated = words::field(line).filter(|field| field.0 == Some("Result")).map(|field| field.2);
        if let Some(result) = GameResult::from_words(stated.unwrap_or(line)) {
            self.rest = rest;
            return self.end_with(result);
        }
        // The title of a game that starts again from move 1 belongs to that game.
        let next = words::skip_blank(rest);
        let is_title = quoting::tag_opening(next).is_some()
            || words::number(next)
                .is_some_and(|number| number.value == 1 && number.is_marked && self.has_a_second_round());
        if !is_title {
            self.push(Token::Comment(line.trim_end().into()), rest);
        }
        !is_title
    }

    fn has_a_second_round(&self) -> bool {
        self.draft.tokens.iter().filter(|(_, token)| matches!(token, Token::Move(..))).nth(2).is_some()
    }

    /// Comments on the result's line still belong to the game. Returns that it does not go on.
    fn end_with(&mut self, result: GameResult) -> bool {
        self.draft.result = Some(result);
        while self.rest.trim_start_matches(' ').starts_with('{') {
            self.rest = words::skip_blank(self.rest);
            self.read_comment();
        }
        false
    }
}
