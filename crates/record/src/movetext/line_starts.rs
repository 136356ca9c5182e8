//! What a new line among the moves is: more moves, commentary, a late field, or the start of the next game.

use super::{
    Reader, Token,
    body::Progress,
    head::is_side_and_move,
    lines::{line_start, split_line},
    quoting, words,
};
use crate::{GameResult, notation::folded};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineStart {
    Moves,
    /// The whole line has been dealt with.
    Read,
    GameOver,
}

impl Reader<'_> {
    pub(super) fn start_line(&mut self, progress: &mut Progress, follows_blank_line: bool) -> LineStart {
        let (line, follows_prose) = (line_start(self.rest), std::mem::take(&mut progress.follows_prose));
        let first = folded(line).next().unwrap_or_default();
        if first == '%' {
            self.rest = split_line(self.rest).1;
            return LineStart::Read;
        }
        let is_lone_number = words::number(line).is_some_and(|number| number.rest.trim().is_empty());
        if !first.is_alphanumeric() || is_lone_number || line.starts_with("DIAG") || words::starts_as_a_score(line) {
            return LineStart::Moves;
        }
        if let Some((Some(tag), _, value)) = words::field(line).filter(|field| !is_side_and_move(field.0, field.2)) {
            return self.read_late_field(tag, value, follows_blank_line);
        }
        if line.starts_with("FORMAT") || words::fen(line).is_some() {
            return LineStart::GameOver;
        }
        let number = words::number(line).filter(|number| number.value <= 1_000);
        let moves = words::start_of_moves(self.rest, false);
        if let (Some(number), Some(_), 0) = (&number, moves, progress.depth) {
            let is_new_round = progress.plies_since_number >= 2 || progress.last_number > Some(number.value);
            if number.value == 1
                && progress.plies >= 2
                && is_new_round
                && (follows_blank_line || progress.last_number != Some(1))
            {
                return LineStart::GameOver;
            }
            // Books give a variation after a heading, by numbering back.
            if let Some(rounds) = progress
                .last_number
                .and_then(|last| last.checked_sub(number.value))
                .filter(|_| follows_prose && is_new_round)
            {
                let is_blacks = folded(number.rest.trim_start()).next() == Some('.');
                let plies = (2 * rounds as usize + progress.plies_since_number).saturating_sub(is_blacks.into());
                self.push(Token::Back(plies), self.rest);
                progress.last_number = None;
            }
        }
        // Where moves are numbered, one that commentary quotes is told by its missing number.
        let is_quoted = |moves: &str| {
            let is_set_apart =
                words::holds_prose(moves) || (moves.len() < self.rest.len() && progress.plies_since_number >= 2);
            progress.last_number.is_some() && words::number(moves).is_none() && is_set_apart
        };
        match moves.filter(|moves| !is_quoted(moves)) {
            Some(moves) => self.rest = moves,
            None if progress.awaits_move
                || number.is_some_and(|number| number.is_marked)
                || progress.depth > 0 && line.contains(')') => {}
            None => return self.read_prose(progress),
        }
        LineStart::Moves
    }

    /// One that directly follows the moves is theirs, unless they have it already.
    fn read_late_field(&mut self, tag: &'static str, value: &str, follows_blank_line: bool) -> LineStart {
        if tag != "Result" && (follows_blank_line || self.has_tag(tag)) {
            return LineStart::GameOver;
        }
        self.add_tag(tag, value.into(), split_line(self.rest).1);
        LineStart::Read
    }

    fn read_prose(&mut self, progress: &mut Progress) -> LineStart {
        let (line, rest) = split_line(self.rest);
        if let Some(result) = GameResult::from_words(line) {
            self.rest = rest;
            self.end_with(result);
            return LineStart::GameOver;
        }
        let next = words::skip_blank(rest);
        let starts_again =
            words::number(next).is_some_and(|number| number.value == 1 && number.is_marked) && progress.plies >= 2;
        if starts_again || quoting::tag_opening(next).is_some() || words::numbers_a_game(line) {
            return LineStart::GameOver;
        }
        progress.follows_prose = true;
        self.push(Token::Comment(line.trim_end().into()), rest);
        LineStart::Read
    }
}
