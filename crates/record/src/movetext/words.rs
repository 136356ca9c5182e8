//! The small things that stand among moves, and how a line of moves is told from a line of prose.

use xiangqi_rules::Pool;

use super::lines::line_start;
use crate::{
    GameResult, fields,
    notation::{Spelling, fold, folded},
};

/// What may stand before a move and says nothing.
const LABELS: [&str; 12] = [
    "Moves",
    "Red",
    "Black",
    "红方",
    "紅方",
    "黑方",
    "红",
    "紅",
    "黑",
    "moves",
    "position startpos moves",
    "startpos moves",
];

/// In bytes. Moves may run on for megabytes with no space among them.
const LONGEST_WORD: usize = 120;

pub(super) fn skip_while(text: &str, is_skipped: impl Fn(char) -> bool) -> &str {
    text.trim_start_matches(|letter| fold(letter).is_none_or(&is_skipped))
}

/// Files that were joined end to end keep their byte-order marks, and those from DOS their end mark.
pub(super) fn skip_blank(text: &str) -> &str {
    skip_while(text, |letter| letter.is_whitespace() || letter.is_control())
}

pub(super) fn line_breaks(blank: &str) -> usize {
    let count = |wanted: u8| blank.bytes().filter(|&byte| byte == wanted).count();
    if blank.contains('\n') { count(b'\n') } else { count(b'\r') }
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

pub(super) fn is_score(text: &str) -> bool {
    starts_as_a_score(text) || text.starts_with("½-½") || text.starts_with("½–½")
}

/// The text after a number that stands for no move, as `3.` before a comment or `3. ……` does.
pub(super) fn idle_number(text: &str) -> Option<&str> {
    let rest = number(text).filter(|number| number.is_marked && !text.starts_with('第'))?.rest;
    let after = skip_while(rest, |letter| matches!(letter, '.' | ' ' | '\t'));
    (after.is_empty() || after.starts_with(['\n', '\r', '{'])).then_some(after)
}

/// Whether the line is a program's word about itself.
pub(super) fn is_credit(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("棋谱由") || line.starts_with("棋譜由") || line == "中国象棋对局记录"
}

/// `第二局`, `Game 2`, `Ván 2`
pub(super) fn numbers_a_game(line: &str) -> bool {
    let plain: String = folded(line).take(12).collect();
    if line.contains(['，', '。']) {
        return false;
    }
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
    let is_star =
        |rest: &str| rest.is_empty() || rest.starts_with([')', '{', '[']) || line_start(rest).trim().is_empty();
    if let Some(rest) = text.strip_prefix('*') {
        return is_star(rest.trim_start_matches(' ')).then_some((GameResult::Unfinished, rest));
    }
    strip(text, char::is_alphanumeric)?;
    [Some(word(text)), two_words()]
        .into_iter()
        .flatten()
        .find_map(|(words, rest)| Some((GameResult::from_words(words)?, rest)))
}

/// A result that is no part of a sentence, and the text after it. It may be in brackets.
pub(super) fn closing_result(text: &str, follows_prose: bool) -> Option<(GameResult, &str)> {
    let bracketed = || {
        let line = Some(line_start(text)).filter(|line| line.starts_with(['(', '（']) && line.contains([')', '）']))?;
        Some((GameResult::from_words(line)?, &text[line.len()..]))
    };
    result(text).or_else(bracketed).filter(|(_, rest)| {
        let after = skip_while(line_start(rest), is_punctuation);
        after.is_empty() || after.starts_with(['{', '[', '(', '（']) || (is_score(text) && !follows_prose)
    })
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

/// A move in Chinese that a line break has cut in two.
pub(super) fn wrapped_move(text: &str) -> Option<(Spelling, &str)> {
    let cut = text
        .bytes()
        .take(13)
        .position(|byte| matches!(byte, b'\n' | b'\r'))
        .filter(|_| !text.starts_with(|first: char| first.is_ascii()))?;
    let (first, second) = (text[..cut].trim_end(), skip_blank(&text[cut..]));
    let is_next_line = line_breaks(&text[cut..text.len() - second.len()]) == 1;
    let is_numbered = number(second)
        .is_some_and(|number| number.is_marked && second[..second.len() - number.rest.len()].ends_with(['.', '．']))
        && starts_with_move(line_start(second));
    let joined = [first, &second[..second.floor_char_boundary(12)]].concat();
    let (spelling, rest) = Spelling::leading(&joined).filter(|_| is_next_line && !is_numbered)?;
    let used = (joined.len() - rest.len()).checked_sub(first.len())?;
    // Three characters are a move too, but a note's last two and a line's first too easily make one.
    (joined[..first.len() + used].chars().count() >= 4).then(|| (spelling, &second[used..]))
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
pub(super) fn starts_with_move(line: &str) -> bool {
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

/// A line such as `红方：许银川`, `Event: Final` or, in a `.wxf` file, `RED  Lan`.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    /// The tag that its name is known to stand for.
    pub(super) tag: Option<&'static str>,
    pub(super) name: &'a str,
    pub(super) value: &'a str,
    /// A score sheet puts a second field on the line, well apart.
    pub(super) rest: &'a str,
    has_parts: bool,
}

impl<'a> Field<'a> {
    /// In a `.wxf` file a player's name is followed by a rating and a team, between semicolons.
    pub(super) fn tags(self) -> Vec<(&'a str, &'a str)> {
        let [name, rating, team] = match self.tag {
            Some("Red") if self.has_parts => ["Red", "RedElo", "RedTeam"],
            Some("Black") if self.has_parts => ["Black", "BlackElo", "BlackTeam"],
            _ if self.has_parts => {
                return vec![(self.tag.unwrap_or(self.name), self.value.trim_end_matches([';', ' ']))];
            }
            _ => return vec![(self.tag.unwrap_or(self.name), self.value)],
        };
        let (player, rest) = self.value.split_once(';').unwrap_or((self.value, ""));
        let (second, after) = rest.split_once(';').unwrap_or((rest, ""));
        let (points, others) = if second.trim().parse::<u32>().is_ok() { (second, after) } else { ("", rest) };
        vec![(name, player.trim()), (rating, points.trim()), (team, others.trim_matches([';', ' ']))]
    }
}

pub(super) fn field(line: &str) -> Option<Field<'_>> {
    let by_capitals = line
        .split_once(char::is_whitespace)
        .filter(|(name, _)| ["FORMAT", "GAME", "EVENT", "RED", "BLACK", "DATE", "RESULT", "AUTHOR"].contains(name));
    let (name, value) = by_capitals.or_else(|| line.split_once([':', '：'])).filter(|(name, _)| name.len() <= 40)?;
    let closed_up: String = folded(name).filter(|letter| !letter.is_whitespace()).collect();
    let is_field = |part: &str| part.contains('：');
    let end =
        value.match_indices("  ").map(|(at, _)| at).take(20).find(|&at| is_field(word(value[at..].trim_start()).0));
    let (value, rest) = value.split_at(end.unwrap_or(value.len()));
    let tag = fields::tag_for(&closed_up);
    Some(Field { tag, name: name.trim(), value: value.trim(), rest, has_parts: by_capitals.is_some() })
}

/// A FEN in the line that `text` starts with, sound or not, between the text before it and the text after it.
pub(super) fn fen(text: &str) -> Option<(&str, &str, &str)> {
    const CLOSINGS: [char; 7] = ['"', '`', ']', ',', '，', '。', '|'];
    let line = line_start(text).split(['{', ';']).next()?;
    let boards = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '/');
    let is_rank = |rank: &&str| (1..=11).contains(&rank.len()) && !rank.contains('0');
    let board = boards.into_iter().find(|run| run.split('/').filter(is_rank).count() >= 7)?;
    let start = line.find(board)?;
    let after_board = &line[start + board.len()..];
    let mut rest = after_board.strip_prefix("[]").unwrap_or(after_board);
    for place in 0..5 {
        let field = word(rest.trim_start()).0.split(CLOSINGS).next().unwrap_or_default();
        let is_side = place == 0 && field.len() == 1;
        let is_pool = place == 1 && (Pool::is_spelt_by(field) || is_short_pool(board, rest));
        if field.is_empty() || !(is_side || is_pool || field == "-" || field.bytes().all(|byte| byte.is_ascii_digit()))
        {
            break;
        }
        rest = &rest.trim_start()[field.len()..];
    }
    let end = line.len() - rest.len();
    Some((&line[..start], &line[start..end], &text[end..]))
}

/// A pool such as `R1` or `A1B1` could be a move, so it takes a piece face down and a FEN's ending to tell.
fn is_short_pool(board: &str, rest: &str) -> bool {
    let mut fields = rest.split_whitespace();
    let (pool, next) = (fields.next().unwrap_or_default(), fields.next());
    board.contains(['x', 'X']) && next.map_or(pool.len() == 2, |counter| counter.parse::<u32>().is_ok())
}

/// What stands before a FEN on its line, unless that only says that a FEN follows.
pub(super) fn title_beside_fen(before: &str) -> Option<&str> {
    let title = before.trim_matches(|letter: char| letter.is_whitespace() || ":：,，|\"`-*[".contains(letter));
    let lower_case = title.to_lowercase();
    let is_label = lower_case.contains("fen") || ["position", "局面", "初始局面"].contains(&&*lower_case);
    (title.contains(char::is_alphanumeric) && !is_label).then_some(title)
}
