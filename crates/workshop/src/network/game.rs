//! A game of the engine against itself, with its score for every move. As text it is one line.

use std::{fmt, str::FromStr, sync::atomic::AtomicBool};

use anyhow::{Context, Error, Result, bail, ensure};
use fastrand::Rng;
use xiangqi_engine::{Engine, Limits};
use xiangqi_rules::{Arbiter, Move, Position, Ruleset, Side};

use super::starts;

const LONGEST_GAME: usize = 320;
/// Most games stop once both sides have seen this lead for a few plies. The rest teach how to finish.
const DECIDED: i32 = 1_300;
const LEVEL: i32 = 50;
const STALE_PLIES: u16 = 24;
const AGREEING_PLIES: usize = 6;

#[derive(Debug, PartialEq)]
pub(super) struct Game {
    pub(super) start: Position,
    /// Each score is the mover's.
    pub(super) moves: Vec<(Move, i32)>,
    pub(super) winner: Option<Side>,
}

impl Game {
    pub(super) fn play(engine: &mut Engine, nodes: u64, rng: &mut Rng) -> Game {
        engine.new_game(0);
        let limits = Limits { enough_nodes: Some(nodes), nodes: Some(8 * nodes), ..Limits::default() };
        let mut think = |game: &Arbiter| engine.search(game, &limits, &AtomicBool::new(false), |_| {});
        let start = starts::random(rng);
        let mut arbiter = Arbiter::new(start.position, Ruleset::Wxf);
        for _ in 0..start.chancy_plies {
            let position = *arbiter.position();
            let is_safe = |mv: &Move| position.recaptures(*mv).next().is_none();
            let by_chance = rng.choice(position.legal_moves().iter().copied().filter(is_safe).collect::<Vec<_>>());
            let chosen = by_chance.filter(|_| rng.bool()).or_else(|| Some(think(&arbiter)?.first));
            chosen.into_iter().for_each(|mv| arbiter.play(mv).expect("the move is legal"));
        }

        let mut game = Game { start: *arbiter.position(), moves: Vec::new(), winner: None };
        let is_played_out = start.is_ending || rng.u8(..5) == 0;
        while arbiter.outcome().is_none() && game.moves.len() < LONGEST_GAME {
            let line = think(&arbiter).expect("a game that has not ended has a move");
            let (mover, quiet_plies) = (arbiter.position().turn(), arbiter.position().quiet_plies());
            game.moves.push((line.first, line.score.points()));
            if !is_played_out && game.has_lately_scored(|score| score >= DECIDED) {
                return Game { winner: Some(mover), ..game };
            }
            if quiet_plies >= STALE_PLIES && game.has_lately_scored(|score| score.abs() <= LEVEL) {
                return game;
            }
            arbiter.play(line.first).expect("the engine's move is legal");
        }
        Game { winner: arbiter.outcome().and_then(|outcome| outcome.winner()), ..game }
    }

    /// Whether the latest scores, as the last mover sees them, all pass a test.
    fn has_lately_scored(&self, test: impl Fn(i32) -> bool) -> bool {
        let mut latest = self.moves.iter().rev().take(AGREEING_PLIES).zip([1, -1].into_iter().cycle());
        self.moves.len() >= AGREEING_PLIES && latest.all(|(&(_, score), sign)| test(sign * score))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|{}|", self.start, self.winner.map_or("draw", |side| ["red", "black"][side.index()]))?;
        self.moves.iter().try_for_each(|(mv, score)| write!(f, " {mv}:{score}"))
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(line: &str) -> Result<Game> {
        let [start, winner, moves] = line.split('|').collect::<Vec<_>>()[..] else {
            bail!("expected FEN|WINNER|MOVES")
        };
        let winner = match winner {
            "red" => Some(Side::Red),
            "black" => Some(Side::Black),
            "draw" => None,
            _ => bail!("{winner:?} is not red, black or draw"),
        };
        let mut game = Game { start: start.parse()?, moves: Vec::new(), winner };
        let mut position = game.start;
        for word in moves.split_whitespace() {
            let (mv, score) = word.split_once(':').with_context(|| format!("{word:?} is not MOVE:SCORE"))?;
            let mv = mv.parse()?;
            ensure!(position.is_legal(mv), "{mv} is illegal");
            position = position.play_unchecked(mv);
            game.moves.push((mv, score.parse()?));
        }
        Ok(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_one_game_and_its_line_reads_back() {
        let play = |seed| Game::play(&mut Engine::new(1), 100, &mut Rng::with_seed(seed));
        assert_eq!(play(3).to_string().parse::<Game>().unwrap(), play(3));
        assert_ne!(play(3), play(4));
    }
}
