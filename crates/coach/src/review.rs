//! Goes through a whole game, and through all the moves of one position.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use xiangqi_engine::{Analyst, Backed, Engine, Limits, Line, Score, outside::Fault};
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::{Arbiter, Ending, Move, Side, Variant};

use crate::{Note, Tactic, winning_chance};

/// What another program gets for each position. Eighty plies take twelve seconds.
pub const REVIEW_MOVE_TIME: Duration = Duration::from_millis(150);
const TURNING_POINTS: usize = 3;
/// A move that gives away this share of the game scores about a third.
const ACCURACY_SCALE: f32 = 0.15;
const LEAST_WEIGHT: f32 = 0.05;
const LEAST_MARK: f32 = 0.1;
/// Of winning chances.
const SURPRISE: f32 = 0.1;
const WEIGHING_DEPTH: u8 = 8;
/// Each turning of a piece is six moves in one, so the same time goes less deep.
const JIEQI_WEIGHING_DEPTH: u8 = 4;
const THREAT_NODES: u64 = 80_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// One for each move.
    pub notes: Vec<Note>,
}

impl Review {
    /// Each position gets one search. `progress` is told how many are done. Nothing comes of being stopped.
    pub fn of(
        game: &Arbiter,
        analyst: &mut dyn Analyst,
        limits: &Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(usize),
    ) -> Result<Option<Review>, Fault> {
        let (mut game, mut notes, mut analyst) = (game.clone(), Vec::new(), Backed::new(analyst));
        let mut search = |game: &Arbiter, only: Vec<Move>| {
            Ok(analyst.analyse(game, &Limits { only, ..limits.clone() }, 1, stop, &mut |_, _| {})?.into_iter().next())
        };
        let final_line = search(&game, Vec::new())?.filter(|_| game.outcome().is_none());
        let mut sequel =
            final_line.map_or((final_score(&game), Vec::new()), |line| (line.score, line.moves().collect()));
        // Backwards, so that each search finds what came of the game in the hash table.
        while let Some(first) = game.undo() {
            let Some(mut best) = search(&game, Vec::new())?.filter(|_| !stop.load(Relaxed)) else { return Ok(None) };
            let mut played = Line { first, score: sequel.0.before_move(), rest: sequel.1 };
            // In Jieqi what came next has luck in it, and what only the opponent knew.
            if game.position().variant() == Variant::Jieqi {
                played = if best.first == first { best.clone() } else { search(&game, vec![first])?.unwrap_or(played) };
            }
            // The search may have fallen into the same trap as the player.
            if best.first == first && winning_chance(best.score) - winning_chance(played.score) > SURPRISE {
                let others = game.position().legal_moves().iter().copied().filter(|&mv| mv != first).collect();
                best = search(&game, others)?.unwrap_or(best);
            }
            // The game's own move was searched a ply deeper, so where it proves no worse it is the better guide.
            let best = if best.first == first || played.score > best.score { played.clone() } else { best };
            sequel = (best.score, best.moves().collect());
            notes.push(Note::new(game.position(), played, best));
            progress(notes.len());
        }
        notes.reverse();
        Ok(Some(Review { notes }))
    }

    /// Red's, at the start and after each move.
    pub fn chances(&self) -> impl Iterator<Item = f32> {
        let for_red = |note: &Note, line: &Line| match note.position.turn() {
            Side::Red => winning_chance(line.score),
            Side::Black => 1.0 - winning_chance(line.score),
        };
        let start = self.notes.first().map(|note| for_red(note, &note.best));
        start.into_iter().chain(self.notes.iter().map(move |note| for_red(note, &note.played)))
    }

    /// From 0 to 100; nothing for a side that made no move. Half is a harmonic mean, so that one blunder shows.
    pub fn accuracy(&self, side: Side) -> Option<f32> {
        let (mut weights, mut marks, mut inverses) = (0.0, 0.0, 0.0);
        for note in self.notes.iter().filter(|note| note.position.turn() == side) {
            let (chance, mark) = (winning_chance(note.best.score), (-note.loss() / ACCURACY_SCALE).exp());
            // In a game that is decided, no move can lose much, and so none proves much.
            let weight = (4.0 * chance * (1.0 - chance)).max(note.loss()).max(LEAST_WEIGHT);
            weights += weight;
            marks += weight * mark;
            inverses += weight / mark.max(LEAST_MARK);
        }
        (weights > 0.0).then(|| 50.0 * (marks / weights + weights / inverses))
    }

    /// The places of the costliest faults, in the order of the game.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.notes.len()).filter(|&ply| self.notes[ply].verdict.is_fault()).collect();
        places.sort_by(|&a, &b| self.notes[b].loss().total_cmp(&self.notes[a].loss()));
        places.truncate(TURNING_POINTS);
        places.sort_unstable();
        places
    }

    /// Adds a remark and the better line to each fault. What the record says already stays, and is not said twice.
    pub fn write_into(&self, record: &mut Game, summary: &str, remark: impl Fn(&Note) -> String) {
        let say = |record: &mut Game, node, text: &str| {
            if !record.comment(node).contains(text) {
                record.append_comment(node, text);
            }
        };
        say(record, NodeId::START, summary);
        let mut parent = NodeId::START;
        for note in &self.notes {
            let Ok(node) = record.follow(parent, note.played.first) else { return };
            if note.verdict.is_fault() {
                say(record, node, &remark(note));
                // In Jieqi a line ends where it assumed another piece than the one that turns up.
                let follow = |node, mv| record.follow_drawing(node, mv, |bound| fastrand::usize(..bound));
                let _ = note.better_line().try_fold(parent, follow);
            }
            parent = node;
        }
    }
}

fn final_score(game: &Arbiter) -> Score {
    match game.outcome().and_then(|outcome| Some((outcome.winner()?, outcome.ending()))) {
        Some((winner, _)) if winner == game.position().turn() => Score::FORFEITED.before_move(),
        Some((_, Ending::Perpetual(_))) => Score::FORFEITED,
        Some(_) => Score::MATED,
        None => Score::LEVEL,
    }
}

/// A line for each move, the best first, so that whichever is tried can be judged at once.
pub fn weigh_every_move(game: &Arbiter, stop: &AtomicBool) -> Vec<Line> {
    let depth = if game.position().variant() == Variant::Jieqi { JIEQI_WEIGHING_DEPTH } else { WEIGHING_DEPTH };
    Engine::new(4).best_lines(game, &Limits { depth: Some(depth), ..Limits::default() }, usize::MAX, stop)
}

/// What the side to move would do next, and the tactic in that if there is one.
pub fn next_blow(game: &Arbiter, stop: &AtomicBool) -> Option<(Line, Option<Tactic>)> {
    let limits = Limits { nodes: Some(THREAT_NODES), ..Limits::default() };
    let line = Engine::new(2).search(game, &limits, stop, |_| {})?;
    let tactic = Tactic::plainest(game.position(), &line);
    Some((line, tactic))
}
