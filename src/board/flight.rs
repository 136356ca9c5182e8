//! The path of a piece from one place to another. Each kind's path shows its rule.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use xiangqi_rules::{Kind, Move};

use super::{
    face::Face,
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
    /// The figure is thrown up, and then flies off.
    Thrown,
    /// The piece appears above its place and drops.
    Deal,
    /// The piece stays where it is while its shot flies.
    Stand,
    /// The piece rises to this height, hangs there while it is turned over and shown, and comes down hard.
    Flourish(f32),
}

/// Between these shares of its flight, a piece whose face changes is turned over.
const TURNING: [f32; 2] = [0.26, 0.62];

/// A figure that attacks draws back for this share of its flight.
pub(super) const WIND_UP: f32 = 0.3;
const WIND_UP_REACH: f32 = 0.22;
const STRIKING_DISTANCE: f32 = 0.66;
/// What follows a figure's blow takes this long, so that a whole capture stays under 0.7 seconds.
pub(super) const AFTERMATH_SECONDS: f32 = 0.29;

#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    gait: Gait,
    pub(super) to: Place,
    pub(super) seconds: f32,
    pub(super) contact: Contact,
    /// The move that it plays.
    pub(super) deed: Option<ShownMove>,
    /// The face that the piece shows until it is half turned over.
    pub(super) earlier_face: Option<Face>,
    winds_up: bool,
    /// How many steps short of its place it ends, to strike from there.
    short_by: f32,
    /// Whether the move has already struck, so that nothing waits for this.
    pub(super) is_aftermath: bool,
}

/// Where a flight has got to.
pub(super) struct Moment {
    pub(super) base: Vec3,
    pub(super) tilt: Quat,
    /// How far it has turned over, from 0 to 1.
    pub(super) somersault: f32,
    /// How far it has been turned onto its other face, from 0 to 1.
    pub(super) flip: f32,
    /// By what share it is larger than usual.
    pub(super) swell: f32,
    pub(super) opacity: f32,
}

fn travel_time(distance: f32) -> f32 {
    (0.16 + 0.035 * distance).clamp(0.2, 0.35)
}

impl Flight {
    fn new(gait: Gait, to: Place, seconds: f32, contact: Contact) -> Flight {
        Flight {
            gait,
            to,
            seconds,
            contact,
            deed: None,
            earlier_face: None,
            winds_up: false,
            short_by: 0.0,
            is_aftermath: false,
        }
    }

    pub(super) fn of_move(shown: ShownMove) -> Flight {
        let (ShownMove { mv, moves_as, checks, .. }, captures) = (shown, shown.victim.is_some());
        let distance = point_centre(mv.from()).distance(point_centre(mv.to()));
        let gait = match (moves_as, mv.stepping_point()) {
            (Some(Kind::Horse), Some(leg)) => Gait::Via(point_centre(leg)),
            (Some(Kind::Cannon), _) if captures => Gait::Arc(0.8 + 0.09 * distance),
            _ if captures => Gait::Pounce(PIECE_HEIGHT + 0.1),
            (Some(Kind::Elephant), _) => Gait::Arc(0.5),
            (Some(Kind::Chariot | Kind::Cannon), _) => Gait::Arc(0.04),
            _ => Gait::Arc(0.2),
        };
        let seconds = travel_time(distance + if captures || matches!(gait, Gait::Via(_)) { 3.0 } else { 0.0 });
        let flight = Flight::new(gait, Place::Board(mv.to()), seconds, Contact::Move { captures, checks });
        Flight { deed: Some(shown), ..flight }
    }

    /// A figure strikes exactly when a drum would, and takes the point afterwards. An elephant simply stamps on it.
    pub(super) fn of_attack(shown: ShownMove) -> (Flight, Option<Flight>) {
        let drums = Flight::of_move(shown);
        let follows = Flight { seconds: AFTERMATH_SECONDS, contact: Contact::Soft, is_aftermath: true, ..drums };
        let charge = Flight { winds_up: true, short_by: STRIKING_DISTANCE, ..drums };
        let steps_in = Some(Flight { gait: Gait::Arc(0.08), seconds: 0.7 * AFTERMATH_SECONDS, ..follows });
        match shown.moves_as {
            Some(Kind::Cannon) => {
                (Flight { gait: Gait::Stand, to: Place::Board(shown.mv.from()), ..drums }, Some(follows))
            }
            Some(Kind::Elephant) => (Flight { gait: Gait::Pounce(1.1), short_by: 0.0, ..charge }, None),
            Some(Kind::Horse) => (charge, steps_in),
            _ => (Flight { gait: Gait::Arc(0.04), ..charge }, steps_in),
        }
    }

    /// The better the piece that is turned up, the higher, the larger and the longer it is held.
    pub(super) fn of_turning(shown: ShownMove) -> Flight {
        let weight = shown.turned.map_or(0.0, Face::weight);
        Flight {
            gait: Gait::Flourish(0.45 + 0.6 * weight * weight),
            seconds: 0.5 + 0.42 * weight,
            ..Flight::of_move(shown)
        }
    }

    pub(super) fn turning_from(self, earlier_face: Option<Face>) -> Flight {
        Flight { earlier_face, ..self }
    }

    pub(super) fn flip_at(self, progress: f32) -> f32 {
        let share = f32::inverse_lerp(TURNING[0], TURNING[1], progress);
        self.earlier_face.map_or(0.0, |_| EaseFunction::SmoothStep.sample_clamped(share))
    }

    pub(super) fn is_shot(self) -> bool {
        matches!(self.gait, Gait::Stand)
    }

    pub(super) fn from_hand(shown: ShownMove) -> Flight {
        Flight { gait: Gait::Settle, seconds: 0.11, ..Flight::of_move(shown) }
    }

    pub(super) fn of_take_back(shown: ShownMove) -> Flight {
        Flight { to: Place::Board(shown.mv.from()), contact: Contact::Soft, deed: None, ..Flight::of_move(shown) }
    }

    pub(super) fn tumble(from: Place, to: Place) -> Flight {
        let seconds = 0.42 + 0.018 * from.base().distance(to.base());
        Flight::new(Gait::Tumble, to, seconds, Contact::Tray)
    }

    pub(super) fn knocked_flying(to: Place) -> Flight {
        Flight::new(Gait::Thrown, to, AFTERMATH_SECONDS + 0.02, Contact::Tray)
    }

    pub(super) fn glide(from: Vec3, to: Place) -> Flight {
        let distance = from.distance(to.base());
        Flight::new(Gait::Arc((0.25 * distance).min(0.8)), to, travel_time(distance), Contact::Silent)
    }

    pub(super) fn set_down(from: Vec3, to: Place) -> Flight {
        Flight { contact: Contact::Soft, ..Flight::glide(from, to) }
    }

    pub(super) fn of_odds_move(mv: Move) -> Flight {
        let contact = Contact::Move { captures: false, checks: false };
        Flight { contact, ..Flight::glide(point_centre(mv.from()), Place::Board(mv.to())) }
    }

    pub(super) fn deal(to: Place) -> Flight {
        Flight::new(Gait::Deal, to, 0.24, Contact::Soft)
    }

    /// When the mover's underside meets the top of its victim.
    pub(super) fn time_to_contact(self) -> f32 {
        match self.gait {
            Gait::Settle => 0.3 * self.seconds,
            Gait::Flourish(_) => 0.96 * self.seconds,
            _ if self.short_by > 0.0 || self.is_shot() => self.seconds,
            _ => 0.88 * self.seconds,
        }
    }

    pub(super) fn end(self, from: Vec3) -> Vec3 {
        let came_from = if let Gait::Via(leg) = self.gait { leg } else { from.with_y(0.0) };
        self.to.base().move_towards(came_from, self.short_by)
    }

    /// `progress` runs from 0 to 1.
    pub(super) fn at(self, from: Vec3, progress: f32) -> Moment {
        let (to, wind_up) = (self.end(from), if self.winds_up { WIND_UP } else { 0.0 });
        let t = ((progress - wind_up) / (1.0 - wind_up)).max(0.0);
        let drawn_back = EaseFunction::SmoothStep.sample_clamped(progress / WIND_UP) * f32::from(self.winds_up);
        let from = from - (to - from).normalize_or_zero() * WIND_UP_REACH * drawn_back;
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
            Gait::Thrown => {
                (from.lerp(to, t * t * (1.5 - 0.5 * t)) + Vec3::Y * 2.2 * (PI * t.powf(0.8)).sin(), Quat::IDENTITY)
            }
            Gait::Deal => (to + Vec3::Y * 1.3 * (1.0 - t * t), Quat::IDENTITY),
            Gait::Stand => (from.lerp(to, t), Quat::IDENTITY),
            Gait::Flourish(height) => {
                let up = EaseFunction::CubicOut.sample_clamped(t / 0.45);
                let down = EaseFunction::QuadraticIn.sample_clamped((t - 0.82) / 0.18);
                let across = from.lerp(to, EaseFunction::SineInOut.sample_clamped(t / 0.5));
                (across + Vec3::Y * height * up * (1.0 - down), Quat::IDENTITY)
            }
        };
        let somersault = if matches!(self.gait, Gait::Tumble | Gait::Thrown) { t } else { 0.0 };
        let opacity = if matches!(self.gait, Gait::Deal) { (2.5 * t).min(1.0) } else { 1.0 };
        // A piece that tumbles is upside down half way, and needs no turning of its own.
        let flip = if matches!(self.gait, Gait::Tumble) { 0.0 } else { self.flip_at(progress) };
        // On a low path it would cut into the board as it turns.
        let base = base.with_y(base.y.max(0.3 * (PI * flip).sin() + base.y.min(0.0)));
        let swell = match self.gait {
            Gait::Flourish(height) => 0.75 * (height - 0.3) * (base.y / height).min(1.0) * t.min(0.5) / 0.5,
            _ => 0.0,
        };
        Moment { base, tilt, somersault, flip, swell, opacity }
    }
}
