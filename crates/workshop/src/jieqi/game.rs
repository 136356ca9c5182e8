//! One game of Jieqi between two engines, neither of which is told the deal.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use xiangqi_engine::{Engine, Limits, Line};
use xiangqi_rules::{Arbiter, Deal, Disclosure, PointSet, Position, Ruleset, Side, Variant};

use crate::matches::agreed_result;

pub struct Seat {
    pub engine: Engine,
    pub limits: Limits,
}

/// Returns the winner. The seats are Red's and Black's, and `watch` is shown each position with the line chosen in it.
pub fn play(
    seed: u64,
    mut seats: [Seat; 2],
    adjudicates: bool,
    mut watch: impl FnMut(&Position, &Line),
) -> Option<Side> {
    let (mut rng, start, mut deal) = (Rng::with_seed(seed).fork(), Variant::Jieqi.start(), Deal::default());
    deal.draw(&start, PointSet::ALL, |bound| rng.usize(..bound));
    seats.iter_mut().for_each(|seat| seat.engine.new_game(rng.u64(..)));
    let (mut game, mut scores_for_red) = (Arbiter::new(start, Ruleset::Wxf), Vec::new());
    while game.outcome().is_none() {
        let position = *game.position();
        let Seat { engine, limits } = &mut seats[position.turn().index()];
        let line = engine.search(&game, limits, &AtomicBool::new(false), |_| {}).expect("the game goes on");
        watch(&position, &line);
        game.play_finding(line.first, deal.find(&position, line.first, Disclosure::Both)).expect("the move is legal");
        scores_for_red.push(line.score.points() * i32::from(position.turn().forward()));
        // A level score proves little while there is luck to come, so only wins are agreed.
        if let Some(Some(winner)) = agreed_result(&scores_for_red).filter(|_| adjudicates) {
            return Some(winner);
        }
    }
    game.outcome()?.winner()
}
