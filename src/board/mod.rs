//! The pieces as entities, their motion, and the set and the camera that show them in 3D or 2D.
//!
//! Only `view`, `marking`, `call_out` and `seating` read the game. The rest shows a [`BoardView`] and its marks.

mod acting;
mod call_out;
mod camera;
mod effects;
mod exits;
mod face;
mod faces;
mod flight;
mod framing;
mod loose_pieces;
mod mark;
mod marking;
pub(crate) mod measures;
mod motion;
mod piece;
mod pieces;
mod places;
mod rattle;
mod seating;
mod selection;
mod set;
mod stance;
mod transforms;
mod turning;
mod view;
mod viewpoint;

use bevy::prelude::*;
pub use call_out::{CallOut, CurrentCallOut, Occasion};
pub(crate) use camera::BoardCamera;
pub use effects::{Hue, Look, Particle, Speck};
pub(crate) use exits::closed_exits;
pub use face::Face;
pub use faces::PieceFaces;
pub use flight::Contact;
pub use framing::home_position;
pub(crate) use framing::present_position;
pub use mark::{CoachMarks, Mark, OwnMarks, Shape, ShownMarks, Tint};
pub use measures::point_centre;
pub use motion::PieceLanded;
pub(crate) use motion::{PieceSetOff, RiverCrossed};
pub use piece::Piece;
pub use places::Place;
pub use rattle::Rattle;
pub use selection::Selection;
pub(crate) use set::AdapterQuality;
pub use stance::{Gesture, Stance};
pub use turning::Showing;
pub use view::BoardView;
pub(crate) use viewpoint::Viewpoint;

use crate::frame::{Screen, Step};

/// All that needs no window.
pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<BoardView>()
        .init_resource::<PieceFaces>()
        .init_resource::<Selection>()
        .init_resource::<CoachMarks>()
        .init_resource::<OwnMarks>()
        .init_resource::<ShownMarks>()
        .init_resource::<CurrentCallOut>()
        .init_resource::<Viewpoint>()
        .init_resource::<AdapterQuality>()
        .add_message::<PieceSetOff>()
        .add_message::<RiverCrossed>()
        .add_message::<PieceLanded>()
        .add_observer(selection::put_down_when_overtaken)
        .add_observer(call_out::await_landing)
        .add_systems(OnExit(Screen::Game), selection::clear);

    let reconcile =
        (view::update, (pieces::reconcile, loose_pieces::reconcile).chain().run_if(resource_changed::<BoardView>));
    let animate = (
        viewpoint::glide,
        motion::shake_refused,
        motion::fly,
        motion::rest,
        motion::fade_away,
        turning::show_faces,
        call_out::advance,
        (rattle::die_down, rattle::start, acting::begin, acting::perform, effects::throw, effects::drift).chain(),
        transforms::place,
        seating::arrange,
    );
    app.add_systems(Update, (reconcile.chain(), animate.chain()).chain().in_set(Step::MovePieces))
        .add_systems(Update, marking::choose.in_set(Step::DrawBoard));
}

pub(crate) fn drawing_plugin(app: &mut App) {
    app.add_plugins((camera::plugin, set::plugin))
        .add_systems(Update, (camera::aim, set::systems()).chain().after(marking::choose).in_set(Step::DrawBoard));
}
