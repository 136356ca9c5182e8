//! The score of a match, in Elo, and the test that says when it has gone on for long enough.

use std::fmt;

use xiangqi_rules::Side;

use super::game::half_points;
use crate::jobs::in_parallel;

/// The first player's results.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [usize; 3],
    /// By the half points won in the two games of an opening. Those two are not independent, but the pairs are.
    pairs: [usize; 5],
}

fn elo_of(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.001, 0.999) - 1.0).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// The mean and the variance of results that are evenly spaced from 0 to 1, and their number.
fn moments(counts: &[f64]) -> (f64, f64, f64) {
    let (number, step) = (counts.iter().sum::<f64>(), 1.0 / (counts.len() - 1) as f64);
    let moment = |power| {
        (0..).zip(counts).map(|(place, count)| count * (f64::from(place) * step).powi(power)).sum::<f64>() / number
    };
    (moment(1), moment(2) - moment(1).powi(2), number)
}

impl Tally {
    /// `play` is given the number of a pair and the first player's side, and returns the winner.
    pub fn of_pairs(pairs: u32, play: impl Fn(u64, Side) -> Option<Side> + Sync) -> Tally {
        let play = |number: usize| half_points(play(number as u64 / 2, Side::ALL[number % 2]), Side::ALL[number % 2]);
        let mut tally = Tally::default();
        in_parallel("playing".into(), 2 * pairs as usize, play).as_chunks().0.iter().for_each(|&pair| tally.add(pair));
        tally
    }

    /// Takes the half points of an opening's two games.
    pub fn add(&mut self, pair: [usize; 2]) {
        pair.into_iter().for_each(|half_points| self.games[half_points] += 1);
        self.pairs[pair[0] + pair[1]] += 1;
    }

    /// With the ends of its 95% interval.
    fn elo(&self) -> [f64; 3] {
        let (score, variance, games) = moments(&self.games.map(|count| count as f64));
        let margin = 1.96 * (variance / games).sqrt();
        [score, score - margin, score + margin].map(elo_of)
    }

    pub fn is_clear_win(&self) -> bool {
        self.elo()[1] > 0.0
    }

    /// The logarithm of how much likelier these results are if the lead in Elo is the second bound and not the first.
    pub fn evidence(&self, bounds: [f64; 2]) -> f64 {
        // A fifth of a pair of each kind keeps the first few results from looking certain.
        let (score, variance, pairs) = moments(&self.pairs.map(|count| count as f64 + 0.2));
        let [low, high] = bounds.map(score_of);
        pairs * (high - low) * (2.0 * score - low - high) / (2.0 * variance)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], [elo, least, most]) = (self.games, self.elo());
        write!(f, "+{wins} ={draws} -{losses}, Elo {elo:+.0} [{least:+.0}, {most:+.0}]")
    }
}

/// Either verdict is then wrong one time in twenty.
pub const DECISIVE_EVIDENCE: f64 = 2.944;

#[cfg(test)]
mod tests {
    use super::*;

    /// Of 200 matches with 40% of draws, how many end by accepting the higher bound.
    fn accepted(true_elo: f64) -> usize {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut game = || {
            let luck = rng.f64() - score_of(true_elo);
            usize::from(luck < 0.2) + usize::from(luck < -0.2)
        };
        let is_accepted = |_: &usize| {
            let mut tally = Tally::default();
            while tally.evidence([0.0, 20.0]).abs() < DECISIVE_EVIDENCE {
                tally.add([game(), game()]);
            }
            tally.evidence([0.0, 20.0]) > 0.0
        };
        (0..200).filter(is_accepted).count()
    }

    #[test]
    fn the_test_errs_about_one_time_in_twenty_at_either_bound() {
        assert!((2..=20).contains(&accepted(0.0)) && (180..=198).contains(&accepted(20.0)));
    }
}
