//! A match of Jieqi. Each deal is played twice, with the colours swapped, so that its luck cancels out.

use std::{str::FromStr, sync::Arc};

use anyhow::{Context, Error, Result};
use xiangqi_engine::{Engine, Limits, Strength, jieqi::Weights};
use xiangqi_rules::Side;

use super::game::{self, Seat};
use crate::matches::Tally;

const HASH_MEGABYTES: usize = 2;
/// A match has no clock, and full strength gets through about this many in its three seconds.
const FULL_STRENGTH_NODES: u64 = 3_000_000;
/// A face-down piece counts as the mean of the unseen ones.
const MATERIAL: &str = "piece 0 220 200 400 850 450 150\nhidden 0 220 200 400 850 450 150";

#[derive(Clone)]
pub(super) enum Player {
    Strength(Strength),
    /// It counts pieces and nothing else, to this depth.
    Material(u8),
    /// The whole engine, with this many nodes for a move.
    Whole(Arc<Weights>, u64),
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Player> {
        Ok(match text.rsplit_once(':') {
            None => Player::Strength(text.parse()?),
            Some(("material", depth)) => Player::Material(depth.parse()?),
            Some(("nodes", nodes)) => Player::Whole(Weights::shipped(), nodes.parse()?),
            Some((file, nodes)) => {
                let weights = std::fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
                Player::Whole(Arc::new(weights.parse()?), nodes.parse()?)
            }
        })
    }
}

impl Player {
    pub(super) fn seat(&self) -> Seat {
        let (mut engine, mut limits) = (Engine::with_network(HASH_MEGABYTES, None), Limits::default());
        match self {
            Player::Strength(strength) => {
                engine.set_strength(*strength);
                limits.nodes = Some(FULL_STRENGTH_NODES);
            }
            Player::Material(depth) => {
                engine.set_jieqi_weights(Arc::new(MATERIAL.parse().expect("these are weights")));
                limits.depth = Some(*depth);
            }
            Player::Whole(weights, nodes) => {
                engine.set_jieqi_weights(weights.clone());
                limits.nodes = Some(*nodes);
            }
        }
        Seat { engine, limits }
    }
}

#[derive(clap::Args)]
pub struct Duel {
    /// A level such as 5, an effort such as 5.1, the whole engine as nodes:20000, other weights as FILE:20000,
    /// or a search that only counts pieces as material:4
    first: Player,
    second: Player,
    /// Each deal is played twice, with the colours swapped
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
    /// Ends a game early once both players agree that it is won
    #[arg(long)]
    adjudicate: bool,
    /// The number of the first deal, so that a long match can be played in parts
    #[arg(long, default_value_t = 0)]
    first_deal: u64,
}

impl Duel {
    pub fn run(&self) -> Tally {
        Tally::of_pairs(self.deals, |deal, first_side| {
            let seats = Side::ALL.map(|side| if side == first_side { &self.first } else { &self.second }.seat());
            game::play(self.first_deal + deal, seats, self.adjudicate, |_, _| {})
        })
    }
}
