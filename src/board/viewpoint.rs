//! How the set is looked at, eased towards what the settings and the orientation ask for.

use std::f32::consts::PI;

use bevy::prelude::*;
use xiangqi_rules::{Point, Side};

use super::{
    faces::PieceFaces,
    measures::{FIGURE_LEAN, point_centre},
};
use crate::{
    frame::{BoardOrientation, BoardViewport, Orbit, Pacing, Screen},
    settings::{Set, Settings, View},
};

const GLIDE_SECONDS: f32 = 0.6;
const FLIP_SECONDS: f32 = 0.7;
const MENU_GLIDE_SECONDS: f32 = 0.85;
const MENU_TURN_SECONDS: f32 = 6.0;
const TURN_OVER_SECONDS: f32 = 0.32;
const RISING_SECONDS: f32 = 0.3;
/// The camera sinks no further than this below its home over figures, which from lower down would hide each other.
const LOWEST_OVER_FIGURES: f32 = -0.2;
const ORBIT_RATE: f32 = 13.0;
/// In a frame narrower than this for its height, the trays would cost the board too much of its size.
const NARROWEST_WITH_TRAYS: f32 = 1.04;
/// A frame as low as a phone's can spare the trays none of the board's size, and so needs to be this wide for its height.
const LOW_FRAME: f32 = 500.0;
const NARROWEST_LOW_WITH_TRAYS: f32 = 1.4;

/// Each number runs evenly between 0 and 1, and is eased when it is read.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Viewpoint {
    flatness: f32,
    flip: f32,
    menu: f32,
    menu_turn: f32,
    trays: f32,
    face_to_face: f32,
    turned_over: f32,
    figures: f32,
    pub(super) orbit: Orbit,
}

fn eased(progress: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(progress)
}

/// Moves a number by at most so much, and arrives exactly.
pub(super) fn approach(from: f32, to: f32, most: f32) -> f32 {
    to + (from - to).signum() * ((from - to).abs() - most).max(0.0)
}

impl Viewpoint {
    /// Once [`Viewpoint::menu`] is down to this, the board paints the panel's ground.
    pub(crate) const CURTAIN_FALLS: f32 = 0.08;

    pub(super) fn wanted(view: View, orientation: BoardOrientation, frame: Rect, screen: Screen) -> Viewpoint {
        let in_menu = screen == Screen::Menu;
        let is_flat = view == View::Flat && !in_menu;
        let narrowest = if frame.height() < LOW_FRAME { NARROWEST_LOW_WITH_TRAYS } else { NARROWEST_WITH_TRAYS };
        Viewpoint {
            flatness: is_flat.into(),
            flip: (orientation.near_side == Side::Black).into(),
            face_to_face: (orientation.is_face_to_face && !in_menu).into(),
            turned_over: 0.0,
            figures: 0.0,
            menu: in_menu.into(),
            menu_turn: in_menu.into(),
            trays: (in_menu || frame.width() >= narrowest * frame.height()).into(),
            orbit: Orbit { angles: if is_flat { Vec2::ZERO } else { orientation.orbit.angles }, ..orientation.orbit },
        }
    }

    /// This is 0 in 3D and 1 in 2D.
    pub(super) fn flatness(&self) -> f32 {
        eased(self.flatness)
    }

    /// The angle round the board at which the viewer sits: 0 for Red.
    pub(super) fn facing(&self) -> f32 {
        PI * eased(self.flip)
    }

    /// This is 1 when someone sits at each end.
    pub(super) fn face_to_face(&self) -> f32 {
        eased(self.face_to_face)
    }

    /// This is 1 when the pieces show their undersides.
    pub(super) fn turned_over(&self) -> f32 {
        eased(self.turned_over)
    }

    /// This is 1 when figures stand on the pieces, and 0 when those are drums.
    pub(super) fn figures(&self) -> f32 {
        eased(self.figures)
    }

    pub(crate) fn has_figures(&self) -> bool {
        self.figures > 0.5
    }

    /// The way to the viewer's right along the board.
    pub(super) fn rightwards(&self) -> Vec3 {
        Quat::from_rotation_y(self.facing() + self.orbit.angles.x) * Vec3::X
    }

    /// The way from the viewer along the board.
    pub(super) fn away(&self) -> Vec3 {
        Vec3::Y.cross(self.rightwards())
    }

    /// Whether a figure on this point stands in front of that spot of the board's plane.
    pub(crate) fn figure_covers(&self, point: Point, spot: Vec2) -> bool {
        let behind = spot.extend(0.0).xzy() - point_centre(point);
        let spine = self.away() * behind.dot(self.away()).clamp(0.0, 0.54 * FIGURE_LEAN);
        self.has_figures() && behind.distance(spine) < 0.27
    }

    /// This is 1 behind the menu and 0 in play.
    pub(crate) fn menu(&self) -> f32 {
        eased(self.menu)
    }

    /// How far the set has turned behind the menu, slowing to its rest at 1.
    pub(super) fn menu_turn(&self) -> f32 {
        EaseFunction::CubicOut.sample_clamped(self.menu_turn)
    }

    /// This is 1 while the trays are on the table.
    pub(super) fn trays(&self) -> f32 {
        eased(self.trays)
    }
}

pub(super) fn glide(
    mut viewpoint: ResMut<Viewpoint>,
    mut frames: Local<u8>,
    settings: Res<Settings>,
    mut orientation: ResMut<BoardOrientation>,
    viewport: Res<BoardViewport>,
    faces: Res<PieceFaces>,
    screen: Res<State<Screen>>,
    mut pacing: ResMut<Pacing>,
) {
    let now = *viewpoint;
    let needs_faces = faces.shows_names || faces.needs_characters;
    let is_for_figures = settings.set == Set::Figures && !orientation.is_face_to_face && !needs_faces;
    if is_for_figures && orientation.orbit.angles.y < LOWEST_OVER_FIGURES {
        orientation.orbit.angles.y = LOWEST_OVER_FIGURES;
    }
    let mut wanted = Viewpoint::wanted(settings.view, *orientation, viewport.frame, **screen);
    wanted.turned_over = faces.shows_names.into();
    wanted.figures = (is_for_figures && wanted.flatness == 0.0).into();
    if wanted.menu == 0.0 && now.menu > 0.0 {
        wanted.menu_turn = now.menu_turn;
    }
    // The first frames learn the screen and the window's size; there is nothing yet to glide from.
    if *frames < 3 {
        *frames += 1;
        *viewpoint = Viewpoint { menu_turn: 0.0, ..wanted };
        return pacing.keep_animating();
    }
    if now == wanted {
        return;
    }
    pacing.keep_animating();
    let step = pacing.step();
    let towards = |from: f32, to: f32, seconds: f32| approach(from, to, step / seconds);
    *viewpoint = Viewpoint {
        flatness: towards(now.flatness, wanted.flatness, GLIDE_SECONDS),
        flip: towards(now.flip, wanted.flip, FLIP_SECONDS),
        face_to_face: towards(now.face_to_face, wanted.face_to_face, FLIP_SECONDS),
        turned_over: towards(now.turned_over, wanted.turned_over, TURN_OVER_SECONDS),
        figures: towards(now.figures, wanted.figures, RISING_SECONDS),
        menu: towards(now.menu, wanted.menu, MENU_GLIDE_SECONDS),
        menu_turn: if wanted.menu_turn == 0.0 {
            0.0
        } else {
            towards(now.menu_turn, wanted.menu_turn, MENU_TURN_SECONDS)
        },
        trays: towards(now.trays, wanted.trays, GLIDE_SECONDS / 2.0),
        orbit: follow(now.orbit, wanted.orbit, 1.0 - (-ORBIT_RATE * step).exp()),
    };
}

fn follow(now: Orbit, wanted: Orbit, share: f32) -> Orbit {
    let gap = now.angles.distance(wanted.angles) + now.pan.distance(wanted.pan) + (now.zoom - wanted.zoom).abs();
    if gap < 0.001 {
        return wanted;
    }
    Orbit {
        angles: now.angles.lerp(wanted.angles, share),
        zoom: now.zoom.lerp(wanted.zoom, share),
        pan: now.pan.lerp(wanted.pan, share),
    }
}
