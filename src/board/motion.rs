//! Moves each piece towards its place. The rules never wait for this.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    face::Face,
    flight::{Contact, Flight, Moment},
    measures::{FRAME, LIFT, PIECE_HEIGHT, SURFACE, TRAY_OFFSET, point_centre},
    places::Place,
    selection::Selection,
    view::ShownMove,
};
use crate::{frame::Pacing, play::MoveRefused};

const SHAKE_SECONDS: f32 = 0.42;
/// How fast a piece closes the gap to the hand or to its point, per second.
const FOLLOW_RATE: f32 = 24.0;
const FADING_SECONDS: f32 = 0.18;
const FADING_RISE: f32 = 0.5;

#[derive(Message, Clone, Copy, Debug)]
pub struct PieceLanded {
    pub contact: Contact,
    /// This runs from -1 at Red's left edge to 1 at the right.
    pub across: f32,
    /// The move that has struck.
    pub(crate) deed: Option<ShownMove>,
}

/// A piece has begun to play a move.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PieceSetOff {
    pub(super) piece: Entity,
    pub(crate) deed: ShownMove,
    /// How long it will take to strike.
    pub(super) seconds: f32,
    /// Whether the piece stays behind, and fires.
    pub(crate) is_shot: bool,
}

/// A piece is passing over the river, at this x.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct RiverCrossed(pub(crate) f32);

/// Where a piece is seen to be, which may lag behind its [`Place`].
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) base: Vec3,
    pub(super) tilt: Quat,
    pub(super) somersault: f32,
    pub(super) flip: f32,
    pub(super) swell: f32,
    pub(super) opacity: f32,
    pub(super) is_in_hand: bool,
    /// How many more seconds it shakes its head at a refused move.
    pub(super) shake: f32,
}

impl Pose {
    pub(super) fn resting(place: Place, is_visible: bool) -> Pose {
        Pose {
            base: place.base(),
            tilt: Quat::IDENTITY,
            somersault: 0.0,
            flip: 0.0,
            swell: 0.0,
            opacity: is_visible.into(),
            is_in_hand: false,
            shake: 0.0,
        }
    }

    /// How far it has shaken its head to one side, from -1 to 1.
    pub(super) fn shaking(&self) -> f32 {
        (self.shake * 42.0).sin() * self.shake / SHAKE_SECONDS
    }

    /// This is 0 over the board, and rises to 1 over a tray.
    pub(super) fn off_board(&self) -> f32 {
        if self.is_in_hand {
            0.0
        } else {
            f32::inverse_lerp(SURFACE.x - 0.5, TRAY_OFFSET, self.base.x.abs()).clamp(0.0, 1.0)
        }
    }
}

struct Leg {
    flight: Flight,
    /// The seconds are negative while the flight waits its turn.
    elapsed: f32,
    /// The flight starts wherever the piece happens to be when it sets off.
    from: Option<Vec3>,
}

/// The flights that a piece has yet to finish.
#[derive(Component, Default)]
pub(super) struct Flights(VecDeque<Leg>);

impl Flights {
    /// With more seconds of motion than this still to show, the pieces skip ahead.
    pub(super) const LONGEST_BACKLOG: f32 = 0.7;

    pub(super) fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }

    /// The face that is still uppermost, if the piece has yet to be turned over.
    pub(super) fn face_on_show(&self) -> Option<Face> {
        let is_unturned = |leg: &&Leg| leg.flight.flip_at(leg.elapsed / leg.flight.seconds) < 0.5;
        self.0.iter().filter(is_unturned).find_map(|leg| leg.flight.earlier_face)
    }

    pub(super) fn is_turning(&self) -> bool {
        self.0.iter().any(|leg| leg.flight.earlier_face.is_some())
    }

    fn time_left(&self) -> f32 {
        self.0.iter().map(|leg| leg.flight.seconds - leg.elapsed).sum()
    }

    /// The next move need not wait for the aftermath of the last.
    pub(super) fn time_to_strike(&self) -> f32 {
        self.0.iter().filter(|leg| !leg.flight.is_aftermath).map(|leg| leg.flight.seconds - leg.elapsed).sum()
    }

    /// The flight starts `delay` seconds from now, or after the piece's earlier flights if that is later.
    pub(super) fn push(&mut self, flight: Flight, delay: f32) {
        self.0.push_back(Leg { flight, elapsed: (self.time_left() - delay).min(0.0), from: None });
    }

    pub(super) fn replace(&mut self, flight: Flight) {
        self.0.clear();
        self.push(flight, 0.0);
    }
}

pub(super) fn shake_refused(mut refusals: MessageReader<MoveRefused>, mut pieces: Query<(&Place, &mut Pose)>) {
    for refused in refusals.read() {
        for (_, mut pose) in pieces.iter_mut().filter(|(place, _)| place.point() == Some(refused.mv.from())) {
            pose.shake = SHAKE_SECONDS;
        }
    }
}

pub(super) fn fly(
    mut pieces: Query<(Entity, &mut Flights, &mut Pose)>,
    mut pacing: ResMut<Pacing>,
    mut departures: MessageWriter<PieceSetOff>,
    mut crossings: MessageWriter<RiverCrossed>,
    mut landings: MessageWriter<PieceLanded>,
) {
    let mut any_to_board = false;
    for (piece, mut flights, mut pose) in pieces.iter_mut().filter(|(_, flights, _)| flights.is_busy()) {
        pacing.keep_animating();
        let mut step = pacing.step();
        while let Some(leg) = flights.0.front_mut() {
            leg.elapsed += step;
            if leg.elapsed < 0.0 {
                break;
            }
            let flight = leg.flight;
            let deed = flight.deed.filter(|_| !flight.is_aftermath);
            if let Some(deed) = deed.filter(|_| leg.from.is_none()) {
                departures.write(PieceSetOff { piece, deed, seconds: flight.seconds, is_shot: flight.is_shot() });
            }
            let progress = (leg.elapsed / flight.seconds).min(1.0);
            let from = *leg.from.get_or_insert(pose.base);
            let Moment { base, tilt, somersault, flip, swell, opacity } = flight.at(from, progress);
            if flight.deed.is_some() && (base.z > 0.0) != (pose.base.z > 0.0) {
                crossings.write(RiverCrossed(pose.base.x.lerp(base.x, pose.base.z / (pose.base.z - base.z))));
            }
            *pose = Pose { base, tilt, somersault, flip, swell, opacity, is_in_hand: false, shake: 0.0 };
            if progress < 1.0 {
                break;
            }
            *pose = Pose { base: flight.end(from), ..Pose::resting(flight.to, true) };
            let struck = deed.map_or(pose.base, |deed| point_centre(deed.mv.to()));
            landings.write(PieceLanded { contact: flight.contact, across: struck.x / 4.0, deed });
            step = leg.elapsed - flight.seconds;
            flights.0.pop_front();
        }
        any_to_board |= flights.0.iter().any(|leg| leg.flight.to.point().is_some() && !leg.flight.is_aftermath);
    }
    pacing.set_pieces_in_flight(any_to_board);
}

/// Lifts the held piece, keeps a dragged one under the hand, and lets any other sink home.
pub(super) fn rest(
    mut pieces: Query<(&Place, &mut Flights, &mut Pose)>,
    selection: Res<Selection>,
    mut pacing: ResMut<Pacing>,
) {
    for (place, mut flights, mut pose) in &mut pieces {
        let is_held = place.point().is_some_and(|point| selection.held == Some(point));
        if is_held && flights.is_busy() {
            flights.0.clear();
            *pose = Pose { base: pose.base, ..Pose::resting(*place, true) };
        }
        if flights.is_busy() {
            continue;
        }
        let hand = selection.hand.filter(|_| is_held).map(|hand| hand.clamp(-FRAME, FRAME));
        let target = match hand {
            Some(hand) => Vec3::new(hand.x, PIECE_HEIGHT + 0.04, hand.y),
            None => place.base() + Vec3::Y * if is_held { LIFT } else { 0.0 },
        };
        if pose.base == target && pose.shake == 0.0 && pose.is_in_hand == hand.is_some() {
            continue;
        }
        pacing.keep_animating();
        pose.is_in_hand = hand.is_some();
        pose.shake = (pose.shake - pacing.step()).max(0.0);
        pose.base.smooth_nudge(&target, FOLLOW_RATE, pacing.step());
        if let Some(hand) = hand {
            pose.base = pose.base.with_xz(hand);
        }
        if pose.base.distance(target) < 0.004 {
            pose.base = target;
        }
    }
}

pub(super) fn fade_away(
    mut pieces: Query<(Entity, &mut Pose), Without<Place>>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    for (piece, mut pose) in &mut pieces {
        pacing.keep_animating();
        let progress = (pacing.step() / FADING_SECONDS).min(pose.opacity);
        pose.opacity -= progress;
        pose.base.y += FADING_RISE * progress;
        if pose.opacity <= 0.0 {
            commands.entity(piece).despawn();
        }
    }
}
