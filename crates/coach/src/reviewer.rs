//! The game's own review. Nodes limit it and no clock, so every machine gives the same one.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use xiangqi_engine::{Engine, Limits, Line, network::Network};
use xiangqi_rules::{Arbiter, Move};

use crate::{Luck, Note, Review, Verdict, winning_chance};

/// What the first pass gives each position. Eighty plies take under a second.
pub const REVIEW_NODES: u64 = 15_000;
const HASH_MEGABYTES: usize = 16;
/// The later passes, each with its multiple of the first's nodes, and its choice of moves.
const PASSES: [(u64, fn(&[Note]) -> bool); 2] = [(8, may_be_a_fault), (48, is_near_a_verdict)];
/// The rest are in winning chances. With less than this, or with so little against it, a game is decided.
const DECIDED: f32 = 0.03;
/// A move that looked best is doubted if its side has lost this much a few plies later.
const LATER_FALL: (f32, usize) = (0.05, 4);
/// A loss between these may be a mistake or not, as a deeper look finds.
const UNSURE_LOSSES: std::ops::Range<f32> = 0.045..0.24;
/// A move stands out if any other gives this much away.
const STANDS_OUT: f32 = 0.08;
/// A glance is a search of one ply, with its captures played out. It has the levels' network, which sees no threats.
const GLANCE: u8 = 1;

pub struct Reviewer {
    engine: Engine,
    nodes: u64,
}

impl Reviewer {
    /// `nodes` is for each position in the first pass.
    pub fn new(nodes: u64) -> Reviewer {
        let mut engine = Engine::new(HASH_MEGABYTES);
        engine.set_endings(true);
        Reviewer { engine, nodes }
    }

    /// Nothing comes of being stopped, here and below. `progress` is told how many moves are done.
    pub fn first_pass(&mut self, game: &Arbiter, stop: &AtomicBool, progress: impl FnMut(usize)) -> Option<Review> {
        let limits = Limits { nodes: Some(self.nodes), ..Limits::default() };
        Review::of(game, &mut self.engine, &limits, stop, progress).ok()?
    }

    /// Looks again wherever a verdict hangs on it. `progress` is told the share that is done.
    pub fn deepen(
        &mut self,
        game: &Arbiter,
        mut review: Review,
        stop: &AtomicBool,
        mut progress: impl FnMut(f32),
    ) -> Option<Review> {
        for (pass, (multiple, is_chosen)) in PASSES.into_iter().enumerate() {
            let chosen: Vec<usize> = (0..review.notes.len()).filter(|&ply| is_chosen(&review.notes[ply..])).collect();
            // Backwards, so that each search finds what came of the game in the hash table.
            for (done, &ply) in chosen.iter().rev().enumerate() {
                review.notes[ply] = self.look_again(&before(game, ply), &review.notes[ply], multiple, stop)?;
                progress((pass as f32 + (done + 1) as f32 / chosen.len() as f32) / PASSES.len() as f32);
            }
        }
        Some(review)
    }

    fn search(&mut self, game: &Arbiter, only: Vec<Move>, multiple: u64, stop: &AtomicBool) -> Option<Line> {
        let limits = Limits { nodes: Some(self.nodes.saturating_mul(multiple)), only, ..Limits::default() };
        self.engine.search(game, &limits, stop, |_| {}).filter(|_| !stop.load(Relaxed))
    }

    /// The move and its rivals get a search each, from the same position, so that their scores can be compared.
    fn look_again(&mut self, game: &Arbiter, note: &Note, multiple: u64, stop: &AtomicBool) -> Option<Note> {
        let played = self.search(game, vec![note.played.first], multiple, stop)?;
        let rival = self.search(game, others(note), multiple, stop)?;
        let best = if rival.score > played.score { rival } else { played.clone() };
        Some(Note::new(&note.position, played, best))
    }

    pub fn luck(&mut self, game: &Arbiter, stop: &AtomicBool) -> Option<Luck> {
        Luck::of(game, |position| match position.has_legal_move() {
            true => {
                let reply = self.search(&Arbiter::new(position, game.ruleset()), Vec::new(), 1, stop)?;
                Some(1.0 - winning_chance(reply.score))
            }
            false => Some(1.0),
        })
    }

    /// The places of the best moves that a glance would have missed, and that no other came near.
    pub fn hard_moves(&mut self, game: &Arbiter, review: &Review, stop: &AtomicBool) -> Option<Vec<usize>> {
        let mut places = Vec::new();
        for (ply, note) in review.notes.iter().enumerate().filter(|(_, note)| note.verdict == Verdict::Best) {
            let (game, glance) = (before(game, ply), Limits { depth: Some(GLANCE), ..Limits::default() });
            let takes_back = note.position.quiet_plies() == 0
                && game.moves().last().is_some_and(|last| last.to() == note.played.first.to());
            let seen = Engine::with_network(1, Some(Network::shipped())).search(&game, &glance, stop, |_| {})?;
            // A run of captures and checks can lead even this search to a long mate, which nobody sees at a glance.
            let is_obvious = seen.first == note.played.first && seen.score.mate_in().is_none_or(|moves| moves < 2);
            if takes_back || is_obvious {
                continue;
            }
            let rival = self.search(&game, others(note), PASSES[0].0 / 2, stop)?;
            if winning_chance(note.played.score) - winning_chance(rival.score) >= STANDS_OUT {
                places.push(ply);
            }
        }
        Some(places)
    }
}

fn before(game: &Arbiter, ply: usize) -> Arbiter {
    let mut game = game.clone();
    while game.moves().len() > ply && game.undo().is_some() {}
    game
}

fn others(note: &Note) -> Vec<Move> {
    note.position.legal_moves().iter().copied().filter(|&mv| mv != note.played.first).collect()
}

/// Takes the notes from the one in question on, here and below.
fn may_be_a_fault(notes: &[Note]) -> bool {
    let (note, chance) = (&notes[0], winning_chance(notes[0].best.score));
    let is_decided = chance < DECIDED || winning_chance(note.played.score) > 1.0 - DECIDED;
    let mut later = notes.iter().take(LATER_FALL.1 + 1).step_by(2).skip(1);
    let falls_later = later.any(|later| chance - winning_chance(later.best.score) > LATER_FALL.0);
    let has_choice = note.position.legal_moves().len() > 1;
    has_choice && (note.verdict >= Verdict::Mistake || (!is_decided && (note.verdict != Verdict::Best || falls_later)))
}

fn is_near_a_verdict(notes: &[Note]) -> bool {
    let note = &notes[0];
    let is_certain = note.played.score.mate_in().is_some() && note.loss() >= UNSURE_LOSSES.start;
    !is_certain
        && (UNSURE_LOSSES.contains(&note.loss()) || (note.verdict.is_fault() && note.loss() < UNSURE_LOSSES.start))
}
