//! Makes a game of a draft.

use xiangqi_rules::{Deal, DealError, Disclosure, FenError, Refusal, Setup, Variant};

use super::{Draft, Lines, Token};
use crate::{
    Entry, Game, GameResult, MoveError, NodeId, Notation, Problem,
    entry::MAX_MOVES,
    fields, jieqi,
    notation::{Dialect, Spelling},
};

/// A draft being played in one dialect. A line stops at its first bad move, and the line that it left goes on.
struct Attempt {
    game: Game,
    flaws: Vec<(usize, Problem)>,
    dialect: Dialect,
    /// This is `None` after a bad move.
    node: Option<NodeId>,
    suspended: Vec<Option<NodeId>>,
    /// What is said before a variation's first move is about that move.
    preface: Option<String>,
    /// The last node of the main line, and of each variation that has had a heading.
    line_ends: Vec<NodeId>,
}

impl Draft<'_> {
    pub(super) fn play(&self, lines: &mut Lines) -> Entry {
        let starts = match self.starts() {
            Ok(starts) => starts,
            Err((offset, error)) => return Entry::refusing(Some(lines.at(offset)), Problem::Fen(error)),
        };
        let deal = match self.deal(&starts[0]) {
            Ok(deal) => deal,
            Err((offset, error)) => return Entry::refusing(Some(lines.at(offset)), Problem::Fen(error)),
        };
        let depends_on_dialect = |(_, token): &(usize, Token)| matches!(token, Token::Move(_, Some(spelling)) if spelling.depends_on_dialect());
        let dialects = &self.dialects()[..if self.tokens.iter().any(depends_on_dialect) { 3 } else { 1 }];

        let mut best: Option<Attempt> = None;
        for (start, &dialect) in
            starts.into_iter().flat_map(|start| dialects.iter().map(move |dialect| (start, dialect)))
        {
            if best.as_ref().is_some_and(|best| best.flaws.is_empty()) {
                break;
            }
            let attempt = Attempt::at(&self.tokens, Game::dealt(start, deal), dialect);
            best = best.filter(|best| best.game.node_count() >= attempt.game.node_count()).or(Some(attempt));
        }
        let Some(Attempt { mut game, mut flaws, .. }) = best else { return Entry::default() };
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

    /// There are two if the FEN names no side. An error comes with the FEN's offset.
    pub(super) fn starts(&self) -> Result<Vec<Setup>, (usize, FenError)> {
        let fen =
            self.tags.iter().find(|(_, name, value)| name.eq_ignore_ascii_case("FEN") && !value.trim().is_empty());
        let variant = if self.is_jieqi() { Variant::Jieqi } else { Variant::Xiangqi };
        let Some((offset, _, fen)) = fen else { return Ok(vec![*variant.start()]) };
        // An impossible start of Xiangqi can be mended in an editor, and one of Jieqi cannot.
        let start = match variant {
            Variant::Xiangqi => fen.parse(),
            other => other.position(fen).map(|position| *position),
        };
        let start = start.map_err(|error| (*offset, error))?;
        let mut other_first = start;
        other_first.set_turn(!start.turn());
        Ok(if fen.split_whitespace().count() == 1 { vec![start, other_first] } else { vec![start] })
    }

    pub(super) fn is_jieqi(&self) -> bool {
        let is_dealt =
            || self.tag("FEN").is_empty() && Deal::read(&Variant::Jieqi.start(), self.tag(jieqi::DEAL)).is_ok();
        [jieqi::VARIANT, "Game"].into_iter().any(|tag| jieqi::is_named(self.tag(tag)))
            || Variant::of_fen(self.tag("FEN")) == Variant::Jieqi
            || is_dealt()
    }

    fn deal(&self, start: &Setup) -> Result<Deal, (usize, FenError)> {
        let given = |name: &str| {
            let tag = self.tags.iter().rfind(|tag| tag.1.eq_ignore_ascii_case(name) && !tag.2.trim().is_empty());
            tag.filter(|_| start.variant() == Variant::Jieqi)
        };
        if let Some((offset, ..)) = given(jieqi::DISCLOSURE).filter(|tag| tag.2.trim().parse::<Disclosure>().is_err()) {
            return Err((*offset, FenError::Deal(DealError::Disclosure)));
        }
        let Some((offset, _, letters)) = given(jieqi::DEAL) else { return Ok(Deal::default()) };
        Deal::read(start, letters).map_err(|error| (*offset, FenError::Deal(error)))
    }

    fn tag(&self, name: &str) -> &str {
        self.tags.iter().rfind(|tag| tag.1.eq_ignore_ascii_case(name)).map_or("", |tag| &tag.2)
    }

    /// The likeliest first.
    pub(super) fn dialects(&self) -> [Dialect; 3] {
        let is_vietnamese = self.tag("Format").parse() == Ok(Notation::Vietnamese);
        let first_rank = (self.tag("Format").is_empty() && self.tag("Site").contains("pychess")).into();
        let likeliest = Dialect { is_vietnamese, first_rank };
        [
            likeliest,
            Dialect { is_vietnamese: !is_vietnamese, ..likeliest },
            Dialect { first_rank: 1 - first_rank, ..likeliest },
        ]
    }

    fn describe(&self, game: &mut Game) {
        let tagged = GameResult::from_words(self.tag("Result")).filter(|&result| result != GameResult::Unfinished);
        game.set_result(tagged.or(self.result).unwrap_or_default());
        // The other tags describe the file and not the game, and the writer supplies its own.
        for (_, name, value) in self.tags.iter().filter(|tag| super::is_tag_name(tag.1)) {
            game.set_tag(&fields::for_red(name), value);
        }
        if game.variant() == Variant::Jieqi {
            [jieqi::VARIANT, jieqi::DEAL].into_iter().for_each(|tag| game.remove_tag(tag));
        }
        if !self.credits.is_empty() {
            let credits = game.tag("Generator").into_iter().chain(self.credits.iter().copied());
            game.set_tag("Generator", credits.collect::<Vec<_>>().join(" "));
        }
        if !self.afterword.is_empty() {
            game.append_comment(game.main_line().last().map_or(NodeId::START, |(node, _)| node), &self.afterword);
        }
    }
}

impl Attempt {
    fn at(tokens: &[(usize, Token)], game: Game, dialect: Dialect) -> Attempt {
        let mut attempt = Attempt {
            game,
            flaws: Vec::new(),
            dialect,
            node: Some(NodeId::START),
            suspended: Vec::new(),
            preface: None,
            line_ends: vec![NodeId::START],
        };
        for (offset, token) in tokens {
            if matches!(token, Token::Move(_, Some(_))) && attempt.game.node_count() > MAX_MOVES {
                attempt.flaws.push((*offset, Problem::TooManyMoves(MAX_MOVES)));
                break;
            }
            if let Err(problem) = attempt.take(token) {
                attempt.flaws.push((*offset, problem));
            }
        }
        attempt
    }

    fn take(&mut self, token: &Token) -> Result<(), Problem> {
        match (token, self.node) {
            (Token::Move(text, spelling), Some(parent)) => {
                self.node = None;
                self.play(parent, *spelling).map_err(|error| Problem::of_move(text, error, self.game.setup(parent)))?;
            }
            (Token::Comment(text), Some(node)) => match &mut self.preface {
                Some(preface) => *preface += text,
                None => self.game.append_comment(node, text),
            },
            (Token::Glyph(glyph), Some(node)) if self.preface.is_none() => self.game.add_glyph(node, *glyph),
            (Token::Open, node) => {
                self.suspended.push(node);
                self.node = node.and_then(|node| Some(self.game.arrival(node)?.0));
                self.preface = Some(String::new());
                if node == Some(NodeId::START) {
                    return Err(Problem::StrayVariation);
                }
            }
            (Token::Close, node) => {
                let outer = self.suspended.pop();
                self.node = outer.unwrap_or(node);
                // Brackets with only a comment in them are no variation.
                if let Some((node, remark)) = self.node.zip(self.preface.take()) {
                    self.game.append_comment(node, &remark);
                }
                if outer.is_none() && node.is_some() {
                    return Err(Problem::StrayVariation);
                }
            }
            (&Token::Branch { line, plies }, _) => {
                let path = self.line_ends.get(line).map(|&end| self.game.path_to(end)).unwrap_or_default();
                self.node = plies.checked_sub(1).map_or(Some(NodeId::START), |last| path.get(last).map(|step| step.0));
                self.line_ends.push(self.node.unwrap_or(NodeId::START));
                self.preface = Some(String::new());
                self.node.ok_or(Problem::StrayVariation)?;
            }
            (Token::Flaw(problem), _) => return Err(problem.clone()),
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, parent: NodeId, spelling: Option<Spelling>) -> Result<(), MoveError> {
        let (spelling, before) = (spelling.ok_or(MoveError::Unreadable)?, self.game.setup(parent));
        let (mv, find) = (spelling.resolve(before, self.dialect)?, spelling.find(before)?);
        self.game.learn(parent, mv, find).map_err(|piece| MoveError::Illegal(mv, Refusal::NotUnseen(piece)))?;
        // A variation under a heading may repeat moves of the line that it leaves.
        let added =
            if self.line_ends.len() > 1 { self.game.follow(parent, mv) } else { self.game.add_move(parent, mv) };
        let node = added.map_err(|refusal| MoveError::Illegal(mv, refusal))?;
        if let Some(preface) = self.preface.take() {
            self.game.append_comment(node, &preface);
        }
        if let Some(end) = self.line_ends.last_mut().filter(|_| self.suspended.is_empty()) {
            *end = node;
        }
        self.node = Some(node);
        Ok(())
    }
}
