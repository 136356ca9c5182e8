//! The path of a piece from one place to another. Each kind's path shows its rule.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use xiangqi_rules::{Kind, Move};

use super::{
    measures::{PIECE_HEIGHT, point_centre},
    places::Place,
    view::ShownMove,
};

/// How a flight ends, from the slightest to the weightiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contact {
    Silent,
    Soft,
    Tray,
    /// A mate has a sound of its own, and does not count as a check.
    Move {
        captures: bool,
        checks: bool,
    },
}

#[derive(Clone, Copy, Debug)]
enum Gait {
    /// The piece makes one arc of this height. A chariot's is so low that it slides.
    Arc(f32),
    /// The piece makes two hops, and touches down here on the way.
    Via(Vec3),
    /// The piece stays above its victim, and comes down on it at the last moment.
    Pounce(f32),
    /// The piece drops straight down from the hand.
    Settle,
    /// The piece is knocked away, and turns over once.
    Tumble,
    /// The piece appears above its place and drops.
    Deal,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    gait: Gait,
    pub(super) to: Place,
    pub(super) seconds: f32,
    pub(super) contact: Contact,
}

/// Where a flight has got to.
pub(super) struct Moment {
    pub(super) base: Vec3,
    pub(super) tilt: Quat,
    pub(super) opacity: f32,
}

fn travel_time(distance: f32) -> f32 {
    (0.16 + 0.035 * distance).clamp(0.2, 0.35)
}

impl Flight {
    pub(super) fn of_move(ShownMove { mv, moves_as, captures, checks }: ShownMove) -> Flight {
        let distance = point_centre(mv.from()).distance(point_centre(mv.to()));
        let gait = match (moves_as, mv.stepping_point()) {
            (Some(Kind::Horse), Some(leg)) => Gait::Via(point_centre(leg)),
            (Some(Kind::Cannon), _) if captures => Gait::Arc(0.8 + 0.09 * distance),
            _ if captures => Gait::Pounce(PIECE_HEIGHT + 0.1),
            (Some(Kind::Elephant), _) => Gait::Arc(0.5),
            (Some(Kind::Chariot | Kind::Cannon), _) => Gait::Arc(0.04),
            _ => Gait::Arc(0.2),
        };
        Flight {
            gait,
            to: Place::Board(mv.to()),
            seconds: if captures || matches!(gait, Gait::Via(_)) {
                travel_time(distance + 3.0)
            } else {
                travel_time(distance)
            },
            contact: Contact::Move { captures, checks },
        }
    }

    pub(super) fn from_hand(shown: ShownMove) -> Flight {
        Flight { gait: Gait::Settle, seconds: 0.11, ..Flight::of_move(shown) }
    }

    pub(super) fn of_take_back(shown: ShownMove) -> Flight {
        Flight { to: Place::Board(shown.mv.from()), contact: Contact::Soft, ..Flight::of_move(shown) }
    }

    pub(super) fn tumble(from: Place, to: Place) -> Flight {
        let seconds = 0.42 + 0.018 * from.base().distance(to.base());
        Flight { gait: Gait::Tumble, to, seconds, contact: Contact::Tray }
    }

    pub(super) fn glide(from: Vec3, to: Place) -> Flight {
        let distance = from.distance(to.base());
        Flight {
            gait: Gait::Arc((0.25 * distance).min(0.8)),
            to,
            seconds: travel_time(distance),
            contact: Contact::Silent,
        }
    }

    pub(super) fn set_down(from: Vec3, to: Place) -> Flight {
        Flight { contact: Contact::Soft, ..Flight::glide(from, to) }
    }

    pub(super) fn of_odds_move(mv: Move) -> Flight {
        let contact = Contact::Move { captures: false, checks: false };
        Flight { contact, ..Flight::glide(point_centre(mv.from()), Place::Board(mv.to())) }
    }

    pub(super) fn deal(to: Place) -> Flight {
        Flight { gait: Gait::Deal, to, seconds: 0.24, contact: Contact::Soft }
    }

    /// When the mover's underside meets the top of its victim.
    pub(super) fn time_to_contact(self) -> f32 {
        self.seconds * if matches!(self.gait, Gait::Settle) { 0.3 } else { 0.88 }
    }

    /// `progress` runs from 0 to 1.
    pub(super) fn at(self, from: Vec3, progress: f32) -> Moment {
        let (to, t) = (self.to.base(), progress);
        let hop = |from: Vec3, to: Vec3, t: f32, height: f32| {
            from.lerp(to, EaseFunction::SineInOut.sample_clamped(t)) + Vec3::Y * height * (PI * t).sin()
        };
        let sideways = Vec3::Y.cross(to - from).normalize_or(Vec3::X);
        // It leans into the start and rights itself for the landing.
        let lean = |radians: f32| Quat::from_axis_angle(sideways, radians * (TAU * t).sin());
        let (base, tilt) = match self.gait {
            Gait::Arc(height) => (hop(from, to, t, height), lean(0.25 * height.min(1.0))),
            Gait::Via(leg) => {
                let (leg, turn) = (leg.with_y(0.1), from.xz().distance(leg.xz()) / (1.0 + 2f32.sqrt()));
                let base = if t < turn {
                    hop(from, leg, t / turn, 0.12)
                } else {
                    hop(leg, to, (t - turn) / (1.0 - turn), 0.42)
                };
                (base, lean(0.1))
            }
            Gait::Pounce(height) => {
                let across = from.lerp(to, EaseFunction::SineInOut.sample_clamped(t / 0.88));
                (across + Vec3::Y * height * (1.0 - (2.0 * t - 1.0).powi(6)), lean(0.1))
            }
            Gait::Settle => (from.lerp(to, t * (2.0 - t)).with_y(from.y.lerp(to.y, t * t)), Quat::IDENTITY),
            Gait::Tumble => {
                let away = 1.0 - (1.0 - t).powi(2);
                let base = from.lerp(to, away).with_y(from.y.lerp(to.y, t) + 4.0 * 1.15 * t * (1.0 - t));
                (base, Quat::from_axis_angle(sideways, TAU * EaseFunction::SineInOut.sample_clamped(t)))
            }
            Gait::Deal => (to + Vec3::Y * 1.3 * (1.0 - t * t), Quat::IDENTITY),
        };
        Moment { base, tilt, opacity: if matches!(self.gait, Gait::Deal) { (2.5 * t).min(1.0) } else { 1.0 } }
    }
}
