//! Makes a game of a draft.

use xiangqi_rules::{Position, Setup};

use super::{Draft, Lines, Token};
use crate::{
    Entry, Game, GameResult, MoveError, NodeId, Notation, Problem, entry::MAX_MOVES, fields, notation::Dialect,
};

struct Attempt {
    game: Game,
    flaws: Vec<(usize, Problem)>,
}

impl Draft<'_> {
    pub(super) fn play(&self, lines: &mut Lines) -> Entry {
        let fen =
            self.tags.iter().find(|(_, name, value)| name.eq_ignore_ascii_case("FEN") && !value.trim().is_empty());
        let start = match fen.map(|(offset, _, fen)| (offset, fen.parse::<Setup>())) {
            Some((&offset, Err(error))) => return Entry::refusing(Some(lines.at(offset)), Problem::Fen(error)),
            Some((_, Ok(start))) => start,
            None => *Position::start(),
        };
        let mut other_first = start;
        other_first.set_turn(!start.turn());
        let names_no_side = fen.is_some_and(|(.., fen)| fen.split_whitespace().count() == 1);
        let starts = [Some(start), names_no_side.then_some(other_first)].into_iter().flatten();

        let mut best: Option<Attempt> = None;
        for (start, dialect) in starts.flat_map(|start| self.dialects().map(move |dialect| (start, dialect))) {
            if best.as_ref().is_some_and(|best| best.flaws.is_empty()) {
                break;
            }
            let attempt = self.attempt(start, dialect);
            best = best.filter(|best| best.game.node_count() >= attempt.game.node_count()).or(Some(attempt));
        }
        let Some(Attempt { mut game, mut flaws }) = best else { return Entry::default() };
        self.describe(&mut game);
        if self.is_overfull && flaws.is_empty() {
            // Only variations with no move of their own can fill a draft without being a flaw.
            flaws.extend(self.tokens.last().map(|&(offset, _)| (offset, Problem::StrayVariation)));
        }
        let is_past_limit = flaws
            .iter()
            .any(|flaw| matches!(flaw.1, Problem::TooManyMoves(_) | Problem::TooDeep(_) | Problem::TooManyTags(_)));
        let is_refused = is_past_limit || self.is_overfull;
        let mut entry = Entry { game: Some(game).filter(|_| !is_refused), ..Entry::default() };
        flaws.into_iter().for_each(|(offset, problem)| entry.note(Some(lines.at(offset)), problem));
        entry
    }

    fn tag(&self, name: &str) -> &str {
        self.tags.iter().rfind(|tag| tag.1.eq_ignore_ascii_case(name)).map_or("", |tag| &tag.2)
    }

    /// The likeliest first.
    fn dialects(&self) -> impl Iterator<Item = Dialect> {
        let is_vietnamese = self.tag("Format").parse() == Ok(Notation::Vietnamese);
        let first_rank = (self.tag("Format").is_empty() && self.tag("Site").contains("pychess")).into();
        let likeliest = Dialect { is_vietnamese, first_rank };
        let others = [
            Dialect { is_vietnamese: !is_vietnamese, ..likeliest },
            Dialect { first_rank: 1 - first_rank, ..likeliest },
        ];
        let matters = self
            .tokens
            .iter()
            .any(|(_, token)| matches!(token, Token::Move(_, Some(spelling)) if spelling.depends_on_dialect()));
        [likeliest].into_iter().chain(others.into_iter().filter(move |_| matters))
    }

    /// A line stops at its first bad move, and the line that it branched from goes on.
    fn attempt(&self, start: Setup, dialect: Dialect) -> Attempt {
        let (mut game, mut flaws) = (Game::new(start), Vec::new());
        let (mut node, mut suspended) = (Some(NodeId::START), Vec::new());
        // What is said before a variation's first move is about that move.
        let mut preface: Option<String> = None;
        for (offset, token) in &self.tokens {
            let mut fail = |problem: Problem| flaws.push((*offset, problem));
            match (token, node) {
                (Token::Move(_, Some(_)), _) if game.node_count() > MAX_MOVES => {
                    fail(Problem::TooManyMoves(MAX_MOVES));
                    break;
                }
                (Token::Move(text, spelling), Some(parent)) => {
                    let read = spelling
                        .ok_or(MoveError::Unreadable)
                        .and_then(|spelling| spelling.resolve(game.setup(parent), dialect));
                    let added = read
                        .and_then(|mv| game.add_move(parent, mv).map_err(|refusal| MoveError::Illegal(mv, refusal)));
                    node = added.map_err(|error| fail(Problem::of_move(text, error, game.setup(parent)))).ok();
                    node.zip(preface.take()).into_iter().for_each(|(node, text)| game.append_comment(node, &text));
                }
                (Token::Comment(text), Some(node)) => match &mut preface {
                    Some(preface) => *preface += text,
                    None => game.append_comment(node, text),
                },
                (Token::Open, _) => {
                    suspended.push(node);
                    if node == Some(NodeId::START) {
                        fail(Problem::StrayVariation);
                    }
                    (node, preface) = (node.and_then(|node| Some(game.arrival(node)?.0)), Some(String::new()));
                }
                (Token::Close, _) => {
                    preface = None;
                    match suspended.pop() {
                        Some(outer) => node = outer,
                        None => node.into_iter().for_each(|_| fail(Problem::StrayVariation)),
                    }
                }
                (Token::Back(plies), Some(last)) => {
                    node = (0..*plies).try_fold(last, |node, _| Some(game.arrival(node)?.0));
                    if node.is_none() {
                        fail(Problem::StrayVariation);
                    }
                }
                (Token::Flaw(problem), _) => fail(problem.clone()),
                (_, None) => {}
            }
        }
        Attempt { game, flaws }
    }

    fn describe(&self, game: &mut Game) {
        let tagged = GameResult::from_words(self.tag("Result")).filter(|&result| result != GameResult::Unfinished);
        game.set_result(tagged.or(self.result).unwrap_or_default());
        // The other tags describe the file and not the game, and the writer supplies its own.
        for (_, name, value) in self.tags.iter().filter(|tag| super::is_tag_name(tag.1)) {
            game.set_tag(&fields::for_red(name), value);
        }
    }
}
