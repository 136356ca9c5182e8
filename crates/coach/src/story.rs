//! A reviewed game in three moments, for one of its players.

use xiangqi_rules::Side;

use crate::{Motif, Note, Review, Tactic, Verdict, material_gain, tactics::TRUSTED_PLIES, winning_chance};

/// A move that mates counts as more than any material.
const MATE_GAIN: i32 = 1_000;

/// Each moment is a place among the review's notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// The player's sound move that did the most, with the tactic in it if there is one.
    pub best_move: Option<(usize, Option<Tactic>)>,
    /// The costliest fault of either player.
    pub turning_point: Option<usize>,
    /// The player's costliest fault. It is the turning point only if they made no other.
    pub thing_to_try: Option<usize>,
}

impl Review {
    pub fn story(&self, side: Side) -> Story {
        let notes = || self.notes.iter().enumerate();
        let own = || notes().filter(|(_, note)| note.position.turn() == side);
        let turning_point = costliest_fault(notes());
        let other_fault = costliest_fault(own().filter(|&(place, _)| Some(place) != turning_point));
        let was_chosen = |(_, note): &(usize, &Note)| !note.verdict.is_fault() && note.position.legal_moves().len() > 1;
        let best_move =
            own().filter(was_chosen).max_by_key(|&(place, note)| (self.merit(place), note.verdict == Verdict::Best));
        Story {
            best_move: best_move.map(|(place, _)| (place, self.tactic_at(place))),
            turning_point,
            thing_to_try: other_fault.or_else(|| costliest_fault(own())),
        }
    }

    /// Taking back in a trade wins nothing, and the move that began the trade is counted with it.
    fn gain_at(&self, place: usize, plies: usize) -> i32 {
        let note = &self.notes[place];
        let line: Vec<_> = note.played.moves().take(plies).collect();
        let before = place.checked_sub(1).map(|before| &self.notes[before]);
        let Some(before) = before.filter(|before| !before.position.is_face_down(before.played.first.from())) else {
            return material_gain(&note.position, &line);
        };
        -material_gain(&before.position, &[&[before.played.first], &line[..]].concat())
    }

    fn tactic_at(&self, place: usize) -> Option<Tactic> {
        let note = &self.notes[place];
        let mates = note.played.score.mate_in().is_some_and(|moves| moves > 0);
        // A free capture must gain by itself, and not by what the engine expects afterwards.
        let plies =
            |tactic: &Tactic| if tactic.motif == (Motif::Capture { is_free: true }) { 1 } else { TRUSTED_PLIES };
        Tactic::plainest(&note.position, &note.played).filter(|tactic| mates || self.gain_at(place, plies(tactic)) > 0)
    }

    /// A mate comes first, then a tactic by what it wins, then the move that left the player best placed.
    fn merit(&self, place: usize) -> (i32, i32) {
        let played = &self.notes[place].played;
        let gain = match self.tactic_at(place) {
            Some(_) if played.score.mate_in() == Some(1) => MATE_GAIN,
            Some(_) => self.gain_at(place, TRUSTED_PLIES).max(1),
            None => 0,
        };
        (gain, (100.0 * winning_chance(played.score)) as i32)
    }
}

fn costliest_fault<'a>(notes: impl Iterator<Item = (usize, &'a Note)>) -> Option<usize> {
    let faults = notes.filter(|(_, note)| note.verdict.is_fault());
    faults.max_by(|(_, a), (_, b)| a.loss().total_cmp(&b.loss())).map(|(place, _)| place)
}
