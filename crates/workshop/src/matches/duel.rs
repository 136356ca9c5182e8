//! A match between two networks or two levels. Nodes limit it and no clock, so other work cannot disturb it.

use std::{path::Path, str::FromStr, sync::Arc, sync::atomic::AtomicBool};

use anyhow::{Error, Result};
use fastrand::Rng;
use xiangqi_engine::{Engine, Level, Limits, Strength, network::Network};
use xiangqi_rules::Side;

use super::{game, tally::Tally};
use crate::network;

const HASH_MEGABYTES: usize = 4;
const USUAL_NODES: u64 = 3_000;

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
    #[arg(long, default_value_t = USUAL_NODES)]
    nodes: u64,
    /// Ends a game early once both players agree about its result. Only strong players can be trusted to
    #[arg(long)]
    adjudicate: bool,
    /// The number of the first opening, so that a long match can be played in parts
    #[arg(long, default_value_t = 0)]
    first_opening: u64,
}

impl Duel {
    pub fn of_networks(first: Arc<Network>, second: Arc<Network>, openings: u32) -> Duel {
        let [first, second] = [first, second].map(|network| Player::Network(Some(network)));
        Duel { first, second, openings, nodes: USUAL_NODES, adjudicate: true, first_opening: 0 }
    }

    pub fn run(&self) -> Tally {
        Tally::of_pairs(self.openings, |opening, first_side| self.play(self.first_opening + opening, first_side))
    }

    fn play(&self, seed: u64, first_side: Side) -> Option<Side> {
        let mut rng = Rng::with_seed(seed).fork();
        let opening = game::opening(&mut rng);
        let mut players = [&self.first, &self.second].map(|player| self.seat(player, rng.u64(..)));
        game::play_out(opening, self.adjudicate, |game| {
            let (engine, limits) = &mut players[usize::from(game.position().turn() != first_side)];
            engine.search(game, limits, &AtomicBool::new(false), |_| {}).map(|line| (line.first, line.score.points()))
        })
    }

    fn seat(&self, player: &Player, seed: u64) -> (Engine, Limits) {
        let mut engine = match player {
            Player::Network(network) => Engine::with_network(HASH_MEGABYTES, network.clone()),
            _ => Engine::new(HASH_MEGABYTES),
        };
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
