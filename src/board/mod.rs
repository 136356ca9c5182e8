//! The pieces as entities, their motion, and the set and the camera that show them in 3D or 2D.

mod camera;
mod draft;
mod flight;
mod flourish;
mod framing;
mod mark;
mod marking;
pub(crate) mod measures;
mod motion;
mod pieces;
mod places;
mod set;
mod viewpoint;

use bevy::prelude::*;
pub(crate) use camera::BoardCamera;
pub use flight::Contact;
pub use flourish::{Flourish, Occasion, Scene};
pub use framing::home_position;
pub(crate) use framing::when_leaning;
pub use mark::{CoachMarks, Mark, OwnMarks, Shape, Tint};
pub use measures::point_centre;
pub use motion::PieceLanded;
pub use pieces::Piece;
pub use places::Place;
pub(crate) use set::AdapterQuality;
pub(crate) use viewpoint::Viewpoint;

use crate::game::GameSystems;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BoardSystems {
    /// Brings the entities into line with the rules.
    Reconcile,
    Move,
    Draw,
}

/// All that needs no window.
pub(crate) fn plugin(app: &mut App) {
    use BoardSystems::{Draw, Move, Reconcile};
    app.init_resource::<CoachMarks>()
        .init_resource::<OwnMarks>()
        .configure_sets(Update, (Reconcile, Move, Draw).chain().in_set(GameSystems::React))
        .add_plugins((pieces::plugin, draft::plugin, viewpoint::plugin, motion::plugin, flourish::plugin));
}

pub(crate) fn drawing_plugin(app: &mut App) {
    app.add_plugins((camera::plugin, set::plugin));
}
