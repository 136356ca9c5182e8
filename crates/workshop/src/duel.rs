//! A match between two networks or two levels. Nodes limit it and no clock, so other work cannot disturb it.

use std::{fmt, path::Path, str::FromStr, sync::Arc, sync::atomic::AtomicBool};

use anyhow::{Error, Result};
use fastrand::Rng;
use xiangqi_engine::{Engine, Level, Limits, network::Network};
use xiangqi_rules::{Arbiter, Position, Ruleset, Side};

use crate::{jobs::in_parallel, network};

const LONGEST_GAME: usize = 400;
const RANDOM_PLIES: usize = 4;

#[derive(Clone)]
enum Player {
    Level(Level),
    Network(Option<Arc<Network>>),
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Player> {
        Ok(match text {
            "handwritten" => Player::Network(None),
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => Player::Level(text.parse()?),
            _ => Player::Network(Some(network::read(Path::new(text))?)),
        })
    }
}

#[derive(clap::Args)]
pub struct Duel {
    /// A level, a network's file, or `handwritten`
    first: Player,
    second: Player,
    /// Each opening is played twice, with the colours swapped
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    openings: u32,
    /// For each move of a network or of level 12. The other levels have limits of their own
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
}

/// The first player's wins, draws and losses.
pub struct Tally([usize; 3]);

impl Duel {
    pub fn run(&self) -> Tally {
        let play = |number: usize| {
            let first_side = Side::ALL[number % 2];
            self.play(number as u64 / 2, first_side).map_or(1, |winner| if winner == first_side { 0 } else { 2 })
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
        while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
            let (engine, limits) = &mut players[usize::from(game.position().turn() != first_side)];
            let line = engine.search(&game, limits, &AtomicBool::new(false), |_| {})?;
            game.play(line.first).expect("the engine's move is legal");
        }
        game.outcome()?.winner()
    }

    fn seat(&self, player: &Player, seed: u64) -> (Engine, Limits) {
        let (network, level) = match player {
            Player::Level(level) => (Some(Network::shipped()), *level),
            Player::Network(network) => (network.clone(), Level::STRONGEST),
        };
        let mut engine = Engine::with_network(4, network);
        engine.set_level(level);
        engine.new_game(seed);
        (engine, Limits { nodes: (level == Level::STRONGEST).then_some(self.nodes), ..Limits::default() })
    }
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
