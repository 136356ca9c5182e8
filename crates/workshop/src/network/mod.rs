//! Trains the engine's network, generation by generation: each plays games, and the next learns from them.

mod game;
mod gradient;
mod samples;
mod starts;
mod trainer;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use fastrand::Rng;
use game::Game;
use samples::Sample;
use xiangqi_engine::{Engine, network::Network};

use crate::jobs::{in_parallel, write_whole};

/// The most that an interruption loses. The first game of each shard is held out, to measure the loss on.
const GAMES_PER_SHARD: usize = 50;

#[derive(clap::Args)]
pub struct Recipe {
    /// Where the games and each generation's network are kept. A run goes on from what it finds there
    #[arg(long, default_value = "target/training")]
    work: PathBuf,
    /// The network that plays the first generation's games, in place of the hand-written evaluation
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 10)]
    generations: usize,
    /// Games in each generation
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// No iteration starts after this many nodes of a move's search
    #[arg(long, default_value_t = 700)]
    nodes: u32,
    /// Passes over the samples in each generation
    #[arg(long, default_value_t = 6)]
    epochs: usize,
}

pub fn read(path: &Path) -> Result<Arc<Network>> {
    let read = || anyhow::Ok(Arc::new(Network::from_bytes(&fs::read(path)?)?));
    read().with_context(|| format!("cannot read {}", path.display()))
}

impl Recipe {
    /// The last generation's network.
    pub fn run(&self) -> Result<Arc<Network>> {
        let mut network = self.from.as_deref().map(read).transpose()?;
        for generation in 1..=self.generations {
            let path = self.folder(generation).join("network.bin");
            if !path.exists() {
                self.play(generation, &network)?;
                write_whole(&path, &self.train(generation, network.as_deref())?.to_bytes())?;
            }
            network = Some(read(&path)?);
        }
        network.context("with no generation there is no network")
    }

    fn folder(&self, generation: usize) -> PathBuf {
        self.work.join(format!("{generation:02}"))
    }

    fn play(&self, generation: usize, network: &Option<Arc<Network>>) -> Result<()> {
        let folder = self.folder(generation);
        fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let play_shard = |shard: usize| {
            let path = folder.join(format!("{shard:05}.games"));
            if path.exists() {
                return Ok(());
            }
            let mut engine = Engine::with_network(1, network.clone());
            let mut rng = Rng::with_seed((generation as u64) << 32 | shard as u64).fork();
            let games =
                (0..GAMES_PER_SHARD).map(|_| Game::play(&mut engine, self.nodes.into(), &mut rng).to_string() + "\n");
            write_whole(&path, games.collect::<String>().as_bytes())
        };
        let shards = (self.games as usize).div_ceil(GAMES_PER_SHARD);
        in_parallel(format!("generation {generation}: playing"), shards, play_shard).into_iter().collect()
    }

    /// The oldest quarter of the generations is left out: weaker networks played it.
    fn train(&self, generation: usize, previous: Option<&Network>) -> Result<Network> {
        let (mut samples, mut held_out) = (Vec::new(), Vec::new());
        for folder in (1 + generation / 4..=generation).map(|generation| self.folder(generation)) {
            let shards = (0..).map(|shard| folder.join(format!("{shard:05}.games"))).take_while(|path| path.exists());
            for path in shards {
                read_shard(&path, &mut samples, &mut held_out)
                    .with_context(|| format!("cannot read {}", path.display()))?;
            }
        }
        let mut rng = Rng::with_seed(generation as u64);
        let mut layers = previous.map_or_else(|| trainer::untrained(&mut rng), Network::to_floats);
        let before = trainer::mean_loss(&layers, &held_out);
        trainer::train(format!("generation {generation}: learning"), &mut layers, &mut samples, self.epochs, &mut rng);
        eprintln!(
            "generation {generation}: {} samples; loss {:.5}; on held-out games {before:.5} before, {:.5} after",
            samples.len(),
            trainer::mean_loss(&layers, &samples[..held_out.len().min(samples.len())]),
            trainer::mean_loss(&layers, &held_out),
        );
        Ok(Network::from_floats(layers))
    }
}

fn read_shard(path: &Path, samples: &mut Vec<Sample>, held_out: &mut Vec<Sample>) -> Result<()> {
    for (number, line) in (1..).zip(fs::read_to_string(path)?.lines()) {
        let game = line.parse().with_context(|| format!("line {number}"))?;
        if number == 1 { &mut *held_out } else { &mut *samples }.extend(samples::of(&game));
    }
    Ok(())
}
