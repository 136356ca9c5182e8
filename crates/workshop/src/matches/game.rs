//! One game of a match: its random opening, its moves and its end.

use fastrand::Rng;
use xiangqi_rules::{Arbiter, Move, Position, Ruleset, Side};

const LONGEST_GAME: usize = 400;
const RANDOM_PLIES: usize = 4;
/// A game is adjudicated as won after this many plies with this lead, or as drawn after this many with no more.
const WON: (usize, i32) = (6, 900);
const DRAWN: (usize, i32) = (24, 25);
const PLIES_BEFORE_A_DRAW: usize = 70;

/// A few random moves that give nothing away.
pub fn opening(rng: &mut Rng) -> Arbiter {
    let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
    while game.moves().len() < RANDOM_PLIES {
        let position = *game.position();
        let is_safe = |mv: &Move| position.piece_at(mv.to()).is_none() && position.recaptures(*mv).next().is_none();
        if let Some(mv) = rng.choice(position.legal_moves().iter()).copied().filter(is_safe) {
            game.play(mv).expect("the move is legal");
        }
    }
    game
}

/// Returns the winner. `think` gives the mover's move and score. Whoever gives none, or an illegal one, loses.
pub fn play_out(
    mut game: Arbiter,
    adjudicates: bool,
    mut think: impl FnMut(&Arbiter) -> Option<(Move, i32)>,
) -> Option<Side> {
    let mut scores_for_red = Vec::new();
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let mover = game.position().turn();
        let Some((_, score)) = think(&game).filter(|&(mv, _)| game.play(mv).is_ok()) else { return Some(!mover) };
        scores_for_red.push(score * i32::from(mover.forward()));
        if let Some(winner) = agreed_result(&scores_for_red).filter(|_| adjudicates) {
            return winner;
        }
    }
    game.outcome()?.winner()
}

/// The inner value is the winner, or `None` for a draw.
pub fn agreed_result(scores_for_red: &[i32]) -> Option<Option<Side>> {
    let last = |plies: usize| scores_for_red.rchunks_exact(plies).next();
    let has_won = |side: &Side| {
        last(WON.0).is_some_and(|scores| scores.iter().all(|score| score * i32::from(side.forward()) >= WON.1))
    };
    let is_level = last(DRAWN.0).is_some_and(|scores| scores.iter().all(|score| score.abs() <= DRAWN.1));
    let is_drawn = is_level && scores_for_red.len() >= PLIES_BEFORE_A_DRAW;
    Side::ALL.into_iter().find(has_won).map(Some).or(is_drawn.then_some(None))
}

pub fn half_points(winner: Option<Side>, side: Side) -> usize {
    winner.map_or(1, |winner| 2 * usize::from(winner == side))
}
