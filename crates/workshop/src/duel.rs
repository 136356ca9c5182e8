//! A match between two networks or two levels. Nodes limit it and no clock, so other work cannot disturb it.

use std::{fmt, path::Path, str::FromStr, sync::Arc, sync::atomic::AtomicBool};

use anyhow::{Error, Result};
use fastrand::Rng;
use xiangqi_engine::{Engine, Level, Limits, Strength, network::Network};
use xiangqi_rules::{Arbiter, Position, Ruleset, Side};

use crate::{jobs::in_parallel, network};

const HASH_MEGABYTES: usize = 4;
const LONGEST_GAME: usize = 400;
const RANDOM_PLIES: usize = 4;
/// A game is adjudicated as won after this many plies with this lead, or as drawn after this many with no more.
const WON: (usize, i32) = (6, 900);
const DRAWN: (usize, i32) = (24, 25);
const PLIES_BEFORE_A_DRAW: usize = 70;

#[derive(Clone)]
enum Player {
    Strength(Strength),
    Rating(i32),
    /// The whole engine, with this many nodes for a move.
    Nodes(u64),
    Network(Option<Arc<Network>>),
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Player> {
        Ok(match text {
            "handwritten" => Player::Network(None),
            _ if let Some(rating) = text.strip_prefix("elo:") => Player::Rating(rating.parse()?),
            _ if let Some(nodes) = text.strip_prefix("nodes:") => Player::Nodes(nodes.parse()?),
            _ if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') => Player::Strength(text.parse()?),
            _ => Player::Network(Some(network::read(Path::new(text))?)),
        })
    }
}

#[derive(clap::Args)]
pub struct Duel {
    /// A level such as 5, an effort such as 5.1, a rating such as elo:1500, the whole engine as nodes:20000,
    /// a network's file, or `handwritten`
    first: Player,
    second: Player,
    /// Each opening is played twice, with the colours swapped
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    openings: u32,
    /// For each move of a network or at full strength. The other strengths have limits of their own
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    /// Ends a game early once both players agree about its result. Only strong players can be trusted to
    #[arg(long)]
    adjudicate: bool,
    /// The number of the first opening, so that a long match can be played in parts
    #[arg(long, default_value_t = 0)]
    first_opening: u64,
}

/// The first player's wins, draws and losses.
pub struct Tally([usize; 3]);

impl Duel {
    pub fn run(&self) -> Tally {
        let play = |number: usize| {
            let first_side = Side::ALL[number % 2];
            self.play(self.first_opening + number as u64 / 2, first_side)
                .map_or(1, |winner| if winner == first_side { 0 } else { 2 })
        };
        let results = in_parallel("playing".into(), 2 * self.openings as usize, play);
        Tally([0, 1, 2].map(|kind| results.iter().filter(|&&result| result == kind).count()))
    }

    fn play(&self, seed: u64, first_side: Side) -> Option<Side> {
        let mut rng = Rng::with_seed(seed).fork();
        let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
        while game.moves().len() < RANDOM_PLIES {
            let position = *game.position();
            let mv = *rng.choice(position.legal_moves().iter())?;
            if position.piece_at(mv.to()).is_none() && position.recaptures(mv).next().is_none() {
                game.play(mv).ok()?;
            }
        }
        let mut players = [&self.first, &self.second].map(|player| self.seat(player, rng.u64(..)));
        let mut scores_for_red = Vec::new();
        while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
            let (engine, limits) = &mut players[usize::from(game.position().turn() != first_side)];
            let line = engine.search(&game, limits, &AtomicBool::new(false), |_| {})?;
            scores_for_red.push(line.score.points() * i32::from(game.position().turn().forward()));
            game.play(line.first).expect("the engine's move is legal");
            if let Some(winner) = agreed_result(&scores_for_red).filter(|_| self.adjudicate) {
                return winner;
            }
        }
        game.outcome()?.winner()
    }

    fn seat(&self, player: &Player, seed: u64) -> (Engine, Limits) {
        let network = if let Player::Network(network) = player { network.clone() } else { Some(Network::shipped()) };
        let mut engine = Engine::with_network(HASH_MEGABYTES, network);
        let rating = match player {
            Player::Strength(strength) => strength.rating(),
            Player::Rating(rating) => *rating,
            Player::Nodes(_) | Player::Network(_) => Level::STRONGEST.rating(),
        };
        engine.set_rating(rating);
        engine.new_game(seed);
        let nodes = if let Player::Nodes(nodes) = player { *nodes } else { self.nodes };
        (engine, Limits { nodes: (rating >= Level::STRONGEST.rating()).then_some(nodes), ..Limits::default() })
    }
}

/// The inner value is the winner, or `None` for a draw.
fn agreed_result(scores_for_red: &[i32]) -> Option<Option<Side>> {
    let last = |plies: usize| scores_for_red.rchunks_exact(plies).next();
    let has_won = |side: &Side| {
        last(WON.0).is_some_and(|scores| scores.iter().all(|score| score * i32::from(side.forward()) >= WON.1))
    };
    let is_level = last(DRAWN.0).is_some_and(|scores| scores.iter().all(|score| score.abs() <= DRAWN.1));
    let is_drawn = is_level && scores_for_red.len() >= PLIES_BEFORE_A_DRAW;
    Side::ALL.into_iter().find(has_won).map(Some).or(is_drawn.then_some(None))
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.0.map(|count| count as f64);
        let games = wins + draws + losses;
        let score = (wins + draws / 2.0) / games;
        let margin = 1.96 * (((wins + draws / 4.0) / games - score * score) / games).sqrt();
        let [elo, least, most] = [score, score - margin, score + margin]
            .map(|score| -400.0 * (1.0 / score.clamp(0.001, 0.999) - 1.0).log10());
        write!(f, "+{wins} ={draws} -{losses}, Elo {elo:+.0} [{least:+.0}, {most:+.0}]")
    }
}
