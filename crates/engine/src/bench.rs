//! A fixed search whose node count is the engine's signature.

use std::sync::atomic::AtomicBool;

use xiangqi_rules::{Arbiter, Position, Ruleset};

use crate::{Engine, Limits};

const DEPTH: u8 = 16;
const POSITIONS: [&str; 6] = [
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
    "r1bakabr1/9/1cn3nc1/p1p1p2Rp/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKAB2 b",
    "2bakab2/3r5/n3c1n2/p1p1p3p/6p2/2P2N3/P3P3P/2N1B1C2/4A4/2BAK2R1 w",
    "3akab2/9/4b1n2/p3p3p/2r6/5R3/P3P3P/4B1N2/4A4/2BAK4 b",
    "2b1ka3/4a4/4b4/3N4p/2P6/6c2/8P/4B4/4A4/3AK1B2 w",
    "3ak4/4a4/4b4/9/9/2R6/9/9/9/4K4 w",
];

/// Searches each position to a fixed depth and returns the nodes visited. `each` hears of every position's share.
pub fn bench(mut each: impl FnMut(&Position, u64)) -> u64 {
    let limits = Limits { depth: Some(DEPTH), ..Limits::default() };
    let search = |fen: &str| {
        let position = fen.parse().expect("the benchmark's positions are valid");
        let mut nodes = 0;
        let game = Arbiter::new(position, Ruleset::Wxf);
        Engine::default().search(&game, &limits, &AtomicBool::new(false), |report| nodes = report.nodes);
        each(&position, nodes);
        nodes
    };
    POSITIONS.into_iter().map(search).sum()
}
