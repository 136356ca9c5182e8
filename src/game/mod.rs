//! The game itself, and the state that the other plugins share.

mod actions;
mod as_text;
mod caution;
mod clocks;
mod coaching;
mod draft;
mod ladder;
mod mode;
mod moves;
mod notice;
mod odds;
mod pacing;
mod practice;
mod premove;
mod question;
mod replay;
mod rules;
mod seating;
mod seats;
mod selection;
mod series;
mod settings;
mod stage;
mod start;
mod study;
pub(crate) mod tags;
mod terms;

pub use actions::Action;
use bevy::prelude::*;
pub use caution::Caution;
pub(crate) use clocks::LAST_SECONDS;
pub use clocks::{Clocks, Reading};
pub use coaching::{Coaching, Engines, Experience, Hints};
pub use draft::{Draft, Tool};
pub use ladder::{RatingChange, Standing};
pub use mode::{KeptFile, Mode, Visit};
pub(crate) use moves::Docket;
pub use moves::{MovePlayed, MoveRefused, MoveRequest, Sender};
pub use notice::{Notice, Notices, Trouble};
pub use odds::Odds;
pub use pacing::{Alarm, Pacing};
pub(crate) use practice::Direction;
pub use practice::Opposition;
pub use premove::Premove;
pub use question::{OpenQuestion, Question};
use replay::Replay;
pub use rules::Rules;
pub use seats::{Seat, Seats};
pub use selection::{Advice, Hint, HintStep, Selection};
pub use settings::{Quality, Set, Settings, SideChoice, Speed, View};
pub use stage::{Orbit, Stage};
pub use start::{GameStarted, StartGame};
pub use study::{Autoplay, Edit};
pub use terms::{Friends, Player, Seating, Series, TakeBacks, Terms};
pub use xiangqi_pictures::Faces;

/// A frame's work, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameSystems {
    Request,
    /// Holds back what needs a second thought.
    Gate,
    /// The coach holds back some of what is left.
    SecondGate,
    Judge,
    /// What the decision means for questions and warnings.
    Judged,
    /// What those mean for the clocks and the score.
    Settle,
    /// The other plugins follow.
    React,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Game,
}

pub(crate) fn plugin(app: &mut App) {
    use GameSystems::{Gate, Judge, Judged, React, Request, SecondGate, Settle};
    app.init_state::<Screen>()
        .configure_sets(Update, (Request, Gate, SecondGate, Judge, Judged, Settle, React).chain())
        .init_resource::<Rules>()
        .init_resource::<Seats>()
        .init_resource::<Settings>()
        .init_resource::<Stage>()
        .init_resource::<Draft>()
        .add_message::<StartGame>()
        .add_message::<GameStarted>()
        .add_message::<Action>()
        .add_plugins((pacing::plugin, moves::plugin, notice::plugin, question::plugin, selection::plugin))
        .add_plugins((
            clocks::plugin,
            caution::plugin,
            replay::plugin,
            premove::plugin,
            series::plugin,
            ladder::plugin,
            mode::plugin,
            study::plugin,
            practice::plugin,
            seating::plugin,
        ))
        // A move comes last, so that one made for a position that has just gone is stale.
        .add_systems(Update, (start::start_games, actions::carry_out, moves::judge).chain().in_set(Judge));
}
