//! Fits the weights to games that they play against themselves, round after round, from a guess made by hand.

use std::{path::Path, sync::Arc};

use anyhow::Result;
use xiangqi_engine::{jieqi::Weights, network::POINTS_PER_UNIT};

use super::{duel::Player, game};
use crate::jobs::{in_parallel, write_whole};

const FIRST_GUESS: &str = "
piece 0 220 200 400 850 450 130
late 0 0 0 40 0 -40 60
hidden 0 200 180 350 720 390 130
mobility 0 3 3 6 4 1 0
near 0 0 0 0 0 0 30 30 20 10 5 0 10 10 10 10 5 0 10 20 40 25 10 0 10 10 10 10 5 0 0 0 0 0 0 0 70 80 60 40 20 0
guard 0 25 20 5 0 0 0
siege 8 6
aim 60 0 20
tempo 12
";
/// Matches number their deals from 0, and must not meet these.
const FIRST_DEAL: u64 = 1 << 32;
/// A position is taught this much by its game's result, and the rest by its search.
const RESULT_SHARE: f32 = 0.35;
const STEPS: i32 = 400;
/// In points.
const STEP_SIZE: f32 = 3.0;
/// How hard each weight is pulled back to the first guess. It keeps rare terms from being fitted to noise.
const PULL: f32 = 4e-6;

#[derive(clap::Args)]
pub struct Tuning {
    #[arg(long, default_value_t = 3)]
    rounds: u64,
    /// In each round
    #[arg(long, default_value_t = 700)]
    games: usize,
    /// For each move
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
}

struct Sample {
    /// The terms that the position has, and how much of each.
    amounts: Vec<(u16, f32)>,
    chance: f32,
}

fn chance(points: f32) -> f32 {
    1.0 / (1.0 + (-points / POINTS_PER_UNIT as f32).exp())
}

impl Tuning {
    pub fn run(&self, file: &Path) -> Result<()> {
        let guess: Weights = FIRST_GUESS.parse()?;
        let (mut weights, mut samples) = (guess.clone(), Vec::new());
        for round in 0..self.rounds {
            let player = Player::Whole(Arc::new(weights), self.nodes);
            let first_deal = FIRST_DEAL * (round + 1);
            let play = |number: usize| samples_of_game(&player, first_deal + number as u64);
            // The older games were played worse, so each round forgets half of them.
            samples.drain(..samples.len() / 2);
            samples.extend(in_parallel(format!("round {}", round + 1), self.games, play).into_iter().flatten());
            weights = fit(&guess, &samples);
            println!("round {}: {} positions", round + 1, samples.len());
        }
        write_whole(file, weights.to_string().as_bytes())
    }
}

fn samples_of_game(player: &Player, deal: u64) -> Vec<Sample> {
    let mut quiet = Vec::new();
    let winner = game::play(deal, [player.seat(), player.seat()], true, |position, line| {
        if !position.in_check() && position.piece_at(line.first.to()).is_none() {
            quiet.push((*position, line.score));
        }
    });
    let sample = |(position, score): (_, xiangqi_engine::Score)| {
        let amounts = (0..).zip(Weights::amounts(&position)).filter(|&(_, amount)| amount != 0.0).collect();
        let result = winner.map_or(0.5, |winner| f32::from(winner == position.turn()));
        Sample { amounts, chance: RESULT_SHARE * result + (1.0 - RESULT_SHARE) * chance(score.points() as f32) }
    };
    quiet.into_iter().map(sample).collect()
}

/// Logistic regression, by Adam on all the samples at once.
fn fit(guess: &Weights, samples: &[Sample]) -> Weights {
    let first: Vec<f32> = guess.values().iter().map(|&value| f32::from(value)).collect();
    let (mut values, mut moments) = (first.clone(), vec![(0.0, 0.0); first.len()]);
    for step in 1..=STEPS {
        let mut slopes: Vec<f32> = values.iter().zip(&first).map(|(value, first)| PULL * (value - first)).collect();
        for Sample { amounts, chance: wanted } in samples {
            let points = amounts.iter().map(|&(term, amount)| values[usize::from(term)] * amount).sum();
            let error = (chance(points) - wanted) / samples.len() as f32;
            amounts.iter().for_each(|&(term, amount)| slopes[usize::from(term)] += error * amount);
        }
        let size = STEP_SIZE * (1.0 - step as f32 / STEPS as f32);
        for ((value, (mean, square)), slope) in values.iter_mut().zip(&mut moments).zip(slopes) {
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
            *value -= size * *mean / ((*square / (1.0 - 0.99f32.powi(step))).sqrt() + 1e-9);
        }
    }
    let mut fitted = guess.clone();
    fitted.values_mut().iter_mut().zip(values).for_each(|(weight, value)| *weight = value.round() as i16);
    fitted
}
