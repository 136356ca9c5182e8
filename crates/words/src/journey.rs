//! The texts of the Journey's stops, their goals and stars, and why a try failed.

use xiangqi_journey::{Drill, Failure, Goal, Stop, Task, Term, Trial};
use xiangqi_rules::{Ending, Kind, Piece, Position, Side};

use crate::{Words, capitalised};

impl Words {
    pub fn stop_title(&self, stop: &Stop) -> String {
        capitalised(&self.get(&format!("stop-{}", stop.id)))
    }

    /// What the stretch's animal says before the stop.
    pub fn stop_story(&self, stop: &Stop) -> String {
        capitalised(&self.get(&format!("stop-{}-story", stop.id)))
    }

    pub fn stop_hint(&self, stop: &Stop) -> String {
        capitalised(&self.get(&format!("stop-{}-hint", stop.id)))
    }

    /// "Pig's Orchard". Stretches count from 0.
    pub fn stretch_name(&self, stretch: usize) -> String {
        self.get(&format!("stretch-{}", stretch + 1))
    }

    pub fn stretch_theme(&self, stretch: usize) -> String {
        capitalised(&self.get(&format!("stretch-{}-theme", stretch + 1)))
    }

    pub fn goal(&self, task: &Task) -> String {
        let player = task.start.turn();
        let name = match task.goal {
            Goal::Lanterns { piece, .. } => self.piece_on(&task.start, piece),
            Goal::Cross => self.piece(Piece::new(player, Kind::Soldier)),
            Goal::Capture(kind) => self.piece(Piece::new(!player, kind)),
            Goal::NamedMate(id) => self.get(id),
            Goal::Opening(opening) => self.get(&format!("goal-{}", opening.id())),
            _ => String::new(),
        };
        let id = match (task.goal, task.move_limit) {
            (Goal::Mate, None) => "goal-mate-unlimited".into(),
            (Goal::Draw, None) => "goal-draw-unlimited".into(),
            (goal, _) => format!("goal-{}", goal.word()),
        };
        self.with(&id, [("name", name.into()), ("moves", task.move_limit.unwrap_or_default().into())])
    }

    pub fn term(&self, term: Term) -> String {
        match term {
            Term::Within(moves) => self.with("term-within", [("moves", moves.into())]),
            Term::Keep(kind) => self.with("term-keep", [("piece", self.piece(Piece::new(Side::Red, kind)).into())]),
            Term::NoLoss => self.get("term-no-loss"),
            Term::EvenTrades => self.get("term-even-trades"),
            Term::ChariotsOut => self.get("term-chariots-out"),
            _ => self.get("term-no-hint"),
        }
    }

    pub fn drill_title(&self, drill: Drill) -> String {
        let name = drill.ending().to_string().to_lowercase();
        self.get(&format!("drill-{}", name.trim_end_matches('-')))
    }

    /// `trial` is the try as it ended.
    pub fn failure(&self, failure: Failure, trial: &Trial) -> String {
        let (position, player) = (trial.game().position(), trial.player());
        let id = match (failure, trial.task().goal) {
            (Failure::Over(outcome), _) => match outcome.ending() {
                Ending::Checkmate => "failure-mated",
                Ending::Stalemate => "failure-stalemated",
                Ending::Perpetual(_) => "failure-perpetual",
                _ if outcome.winner().is_none() => "failure-drawn",
                _ => return self.outcome(outcome),
            },
            (Failure::TooSlow, Goal::Mate | Goal::NamedMate(_)) if position.in_check() && position.turn() != player => {
                way_out_of_check(position)
            }
            (Failure::TooSlow, Goal::Capture(_)) if position.turn() == player => "failure-too-dear",
            (Failure::TooSlow, Goal::Cross) if position.turn() == player => "failure-no-soldier",
            (Failure::TooSlow, _) => "failure-too-slow",
            (Failure::OtherPiece, _) => "failure-other-piece",
            (Failure::OutOfReach, _) => "failure-out-of-reach",
            (Failure::Disturbs, _) => "failure-disturbs",
            (Failure::NoSoldier, _) => "failure-no-soldier",
            (Failure::NoAttackers, _) => "failure-no-attackers",
            (Failure::LostPiece, _) => "failure-lost-piece",
            (Failure::OtherMate, _) => "failure-other-mate",
            (Failure::LeftOpening, _) => "failure-left-opening",
            _ => "failure-hopeless",
        };
        let name = |side: Side, kind: Kind| self.piece(Piece::new(side, kind)).into();
        self.with(
            id,
            [
                ("own", name(player, Kind::General)),
                ("other", name(!player, Kind::General)),
                ("soldier", name(player, Kind::Soldier)),
            ],
        )
    }
}

/// The id of the message that says why a check is not mate.
fn way_out_of_check(position: &Position) -> &'static str {
    let (answers, checkers) = (position.legal_moves(), position.checkers(position.turn()));
    if answers.iter().any(|answer| checkers.contains(answer.to())) {
        "failure-check-taken"
    } else if answers.iter().any(|answer| position.general(position.turn()) == Some(answer.from())) {
        "failure-check-runs"
    } else {
        "failure-check-stopped"
    }
}
