//! The small things that stand among moves, and how a line of moves is told from a line of prose.

use super::lines::line_start;
use crate::{
    GameResult, fields,
    notation::{Spelling, fold, folded},
};

/// What may stand before a move and says nothing.
const LABELS: [&str; 11] =
    ["Red", "Black", "红方", "紅方", "黑方", "红", "紅", "黑", "moves", "position startpos moves", "startpos moves"];

/// In bytes. Moves may run on for megabytes with no space among them.
const LONGEST_WORD: usize = 120;

pub(super) fn skip_while(text: &str, is_skipped: impl Fn(char) -> bool) -> &str {
    text.trim_start_matches(|letter| fold(letter).is_none_or(&is_skipped))
}

/// Files that were joined end to end keep their byte-order marks, and those from DOS their end mark.
pub(super) fn skip_blank(text: &str) -> &str {
    skip_while(text, |letter| letter.is_whitespace() || letter.is_control())
}

pub(super) fn strip(text: &str, is_wanted: impl Fn(char) -> bool) -> Option<&str> {
    text.strip_prefix(|letter| fold(letter).is_some_and(&is_wanted))
}

/// Up to a space or a bracket, and the text after it.
pub(super) fn word(text: &str) -> (&str, &str) {
    let ends = |letter: char| fold(letter).is_some_and(|letter| letter.is_whitespace() || "(){}[;".contains(letter));
    let end = text.char_indices().skip(1).find(|&(at, letter)| at >= LONGEST_WORD || ends(letter));
    text.split_at(end.map_or(text.len(), |(at, _)| at))
}

pub(super) struct Number<'a> {
    pub(super) value: u32,
    /// Whether a sign such as a full stop shows that it counts moves.
    pub(super) is_marked: bool,
    pub(super) rest: &'a str,
}

/// `12.`, `12)`, `(12)`, `12、`, `第12回合` or a bare `12`.
pub(super) fn number(text: &str) -> Option<Number<'_>> {
    let (opening, digits) =
        strip(text, |letter| "(第".contains(letter)).map_or((None, text), |rest| (folded(text).next(), rest));
    let rest = skip_while(digits, |letter| letter.is_ascii_digit());
    let figures = folded(&digits[..digits.len() - rest.len()]).filter_map(|figure| figure.to_digit(10));
    let value = figures.reduce(|value, figure| value.saturating_mul(10).saturating_add(figure))?;
    let marked = match opening {
        Some('(') => Some(strip(rest, |letter| letter == ')')?),
        Some(_) => Some(["回合", "步", "着"].iter().find_map(|unit| rest.strip_prefix(unit))?),
        None => strip(rest, |letter| ".)、。:".contains(letter)),
    };
    Some(Number { value, is_marked: marked.is_some(), rest: marked.unwrap_or(rest) })
}

/// Whether what starts with a digit is a result, and not a move's number.
pub(super) fn starts_as_a_score(text: &str) -> bool {
    strip(text, |letter| matches!(letter, '0' | '1'))
        .and_then(|rest| strip(rest, |letter| "-:/.".contains(letter)))
        .is_some_and(|rest| strip(rest, |letter| "0125".contains(letter)).is_some())
        && result(text).is_some()
}

/// `第二局`, `Game 2`, `Ván 2`
pub(super) fn numbers_a_game(line: &str) -> bool {
    let plain: String = folded(line).take(12).collect();
    let after_word = ["Game ", "Van "].iter().find_map(|word| plain.strip_prefix(word));
    let counted = plain.strip_prefix('第').map(|rest| {
        rest.trim_start_matches(|letter: char| "一二三四五六七八九十百 ".contains(letter) || letter.is_ascii_digit())
    });
    after_word.is_some_and(|rest| number(rest).is_some())
        || counted.is_some_and(|rest| rest.starts_with(['局', '盘', '盤']))
}

pub(super) fn result(text: &str) -> Option<(GameResult, &str)> {
    let two_words = || {
        let second = word(word(text).1.strip_prefix(' ')?).1;
        Some(text.split_at(text.len() - second.len()))
    };
    strip(text, |letter| letter.is_alphanumeric() || (letter == '*' && !text.starts_with("**")))?;
    [Some(word(text)), two_words()]
        .into_iter()
        .flatten()
        .find_map(|(words, rest)| Some((GameResult::from_words(words)?, rest)))
}

pub(super) fn is_punctuation(letter: char) -> bool {
    !letter.is_alphanumeric() && !"()[{\n\r".contains(letter)
}

/// A move, perhaps after a word for its side.
pub(super) fn labelled_move(text: &str) -> Option<(Spelling, &str)> {
    let unlabelled =
        |label: &&str| Spelling::leading(skip_while(text.strip_prefix(label)?, |letter| " :".contains(letter)));
    Spelling::leading(text).or_else(|| LABELS.iter().find_map(unlabelled))
}

/// Whether a word that is no move was surely meant for one.
pub(super) fn is_like_a_move(word: &str) -> bool {
    let is_piece = |letter: char| "车車俥马馬傌炮砲相象仕士帅帥将將兵卒".contains(letter);
    let is_figure = |letter: char| "一二三四五六七八九123456789".contains(letter);
    match folded(word).take(8).collect::<Vec<_>>()[..] {
        [first, second, '进' | '進' | '退' | '平']
        | [first, second, '进' | '進' | '退' | '平', _]
        | [first, second, _, '进' | '進' | '退' | '平', _]
            if [first, second].into_iter().any(|letter| is_piece(letter) || is_figure(letter)) =>
        {
            true
        }
        [_, from, _, to] if is_figure(from) && is_figure(to) => true,
        [piece, second, third, fourth] if is_piece(piece) => {
            [second, third, fourth].into_iter().any(|letter| letter == '0' || is_figure(letter))
        }
        [first, '0'..='9', third, .., '0'..='9'] => {
            first.is_ascii_alphabetic() && third.is_ascii_graphic() && !third.is_ascii_digit() && word.len() < 7
        }
        _ => false,
    }
}

/// The text from the first move on, past any number and signs.
fn skip_to_move(mut text: &str) -> &str {
    for _ in 0..40 {
        let next = number(text).map(|number| number.rest).or_else(|| strip(text, is_punctuation));
        match next.filter(|_| Spelling::leading(text).is_none()) {
            Some(rest) => text = rest,
            None => break,
        }
    }
    text
}

/// A sentence may begin with a move too, but runs straight on from it.
fn starts_with_move(line: &str) -> bool {
    let is_numbered = number(line).is_some_and(|number| number.is_marked);
    labelled_move(skip_to_move(line)).is_some_and(|(spelling, rest)| {
        let after = skip_to_move(rest);
        let goes_on = after.is_empty()
            || labelled_move(after).is_some()
            || result(after).is_some()
            || is_like_a_move(word(after).0);
        is_numbered || goes_on || (!spelling.is_bare_point() && strip(after, |letter| "({;".contains(letter)).is_some())
    })
}

/// Whether the line that `text` starts with has words among its moves, outside any bracket.
pub(super) fn holds_prose(text: &str) -> bool {
    let mut rest = skip_to_move(line_start(text).split(['{', '(', '（', ';']).next().unwrap_or_default());
    while let Some((_, after)) = labelled_move(rest) {
        rest = skip_to_move(after);
    }
    // A few letters may be what is left of a move where a long line was cut.
    rest.chars().count() > 4 && result(rest).is_none() && !is_like_a_move(word(rest).0)
}

/// Where the moves begin in the line that `text` starts with, if it is a line of moves: at its start, after a
/// label's colon, or at the number 1 in a sentence.
pub(super) fn start_of_moves(text: &str, may_be_in_a_sentence: bool) -> Option<&str> {
    let line = line_start(text);
    let holds_a_move = |line: &str| line.split_whitespace().any(|word| starts_with_move(word) && word.len() > 3);
    let is_numbered = |line: &str, value: Option<u32>| {
        number(line).is_some_and(|number| number.is_marked && value.is_none_or(|value| value == number.value))
    };
    let next_line = || line_start(skip_blank(&text[line.len()..]));
    let is_spoilt = is_like_a_move(word(skip_to_move(line)).0)
        || (is_numbered(line, None) && holds_a_move(line) && number(line).is_some_and(|number| number.value < 1_000))
        || (is_numbered(line, Some(1)) && is_numbered(next_line(), Some(2)) && starts_with_move(next_line()));
    if starts_with_move(line) || is_spoilt {
        return Some(text);
    }
    let begins_at = |at: usize| {
        let (before, after) = line.split_at(at);
        let follows_label = before.trim_end().ends_with([':', '：']) && !after.starts_with(' ');
        let is_first = may_be_in_a_sentence
            && is_numbered(after, Some(1))
            && !before.ends_with(|letter: char| letter.is_ascii_alphanumeric());
        let is_run = || {
            labelled_move(skip_to_move(after)).is_some_and(|(spelling, rest)| {
                starts_with_move(rest) || (rest.trim().is_empty() && !spelling.is_bare_point())
            })
        };
        (is_first && starts_with_move(after)) || (follows_label && is_run())
    };
    line.char_indices().skip(1).find(|&(at, _)| begins_at(at)).map(|(at, _)| &text[at..])
}

/// A line such as `红方：许银川`, `Event: Final` or, in a `.wxf` file, `RED  Lan`: its tag, if that is known, its
/// name and its value.
pub(super) fn field(line: &str) -> Option<(Option<&'static str>, &str, &str)> {
    let by_capitals = line
        .split_once(char::is_whitespace)
        .filter(|(name, _)| ["FORMAT", "GAME", "EVENT", "RED", "BLACK", "DATE", "RESULT", "AUTHOR"].contains(name));
    let (name, value) = by_capitals.or_else(|| line.split_once([':', '：'])).filter(|(name, _)| name.len() <= 40)?;
    let closed_up: String = folded(name).filter(|letter| !letter.is_whitespace()).collect();
    // A score sheet puts two fields on a line, well apart, and a `.wxf` file has several parts to a name.
    let is_field = |part: &str| part.contains('：');
    let end =
        value.match_indices("  ").map(|(at, _)| at).take(20).find(|&at| is_field(word(value[at..].trim_start()).0));
    let value = value[..end.unwrap_or(value.len())].trim();
    Some((
        fields::tag_for(&closed_up),
        name.trim(),
        if by_capitals.is_some() { value.trim_end_matches(';') } else { value },
    ))
}

/// A FEN in the line that `text` starts with, sound or not, and the text after it.
pub(super) fn fen(text: &str) -> Option<(&str, &str)> {
    let line = line_start(text).split(['{', ';']).next()?;
    let boards = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '/');
    let is_rank = |rank: &&str| (1..=11).contains(&rank.len()) && !rank.contains('0');
    let board = boards.into_iter().find(|run| run.split('/').filter(is_rank).count() >= 7)?;
    let start = line.find(board)?;
    let mut rest = &line[start + board.len()..];
    for _ in 0..5 {
        let (field, after) = word(rest.trim_start());
        let field = field.trim_end_matches(['"', '`', ']']);
        let is_side = rest.len() == line.len() - start - board.len() && field.len() == 1;
        if field.is_empty() || !(is_side || field == "-" || field.bytes().all(|byte| byte.is_ascii_digit())) {
            break;
        }
        rest = after;
    }
    let end = line.len() - rest.len();
    Some((line[start..end].trim_end_matches(['"', '`', ']']), &text[end..]))
}
