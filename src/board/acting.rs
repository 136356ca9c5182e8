//! Has each figure act its moves out. Nothing waits for an act.

use bevy::prelude::*;
use xiangqi_rules::Kind;

use super::{
    call_out::CurrentCallOut,
    flight::{AFTERMATH_SECONDS, Contact},
    measures::point_centre,
    motion::{PieceLanded, PieceSetOff, Pose},
    piece::Piece,
    places::Place,
    stance::{Gesture, Stance, is_person},
    view::BoardView,
    viewpoint::{Viewpoint, approach},
};
use crate::{
    frame::Pacing,
    settings::{Effects, Settings},
};

const TURN_SECONDS: f32 = 0.07;
/// At this time in its act a figure turns to the way that it rests.
const TURNS_BACK_AT: f32 = 1.7;
const FLINCH_SECONDS: f32 = 0.24;
const TOPPLE_SECONDS: f32 = 0.7;
const QUIET_STRENGTH: f32 = 0.6;

#[derive(Clone, Copy)]
enum Role {
    Move,
    Shot,
    Flinch,
}

#[derive(Component, Clone, Copy)]
pub(super) struct Act {
    role: Role,
    /// The way that the figure goes on the board.
    way: Vec3,
    strength: f32,
    seconds_to_strike: f32,
    age: f32,
}

impl Act {
    /// This is 1 when it strikes, and 2 when it is over.
    fn time(&self) -> f32 {
        (self.age / self.seconds_to_strike).min(1.0) + (self.age - self.seconds_to_strike).max(0.0) / AFTERMATH_SECONDS
    }
}

pub(super) fn begin(
    mut departures: MessageReader<PieceSetOff>,
    mut landings: MessageReader<PieceLanded>,
    pieces: Query<(Entity, &Piece, &Place)>,
    viewpoint: Res<Viewpoint>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let strength = match settings.shown_effects().filter(|_| viewpoint.has_figures()) {
        None => {
            departures.clear();
            return landings.clear();
        }
        Some(Effects::Calm) => 0.55,
        Some(Effects::Normal) => 1.0,
        Some(Effects::Dramatic) => 1.25,
    };
    for &PieceSetOff { piece, deed, seconds, is_shot } in departures.read().filter(|it| it.deed.turned.is_none()) {
        commands.entity(piece).try_insert(Act {
            role: if is_shot { Role::Shot } else { Role::Move },
            way: point_centre(deed.mv.to()) - point_centre(deed.mv.from()),
            strength: strength * if deed.victim.is_some() { 1.0 } else { QUIET_STRENGTH },
            seconds_to_strike: seconds,
            age: 0.0,
        });
    }
    let checks = landings.read().filter(|landing| matches!(landing.contact, Contact::Move { checks: true, .. }));
    for struck in checks.filter_map(|landing| Some(landing.deed?.mv.to())) {
        let Some((_, checker, _)) = pieces.iter().find(|(.., place)| place.point() == Some(struck)) else { continue };
        let is_checked =
            |piece: &Piece| piece.face.kind() == Some(Kind::General) && piece.face.side() != checker.face.side();
        for (general, ..) in pieces.iter().filter(|(_, piece, _)| is_checked(piece)) {
            let flinch =
                Act { role: Role::Flinch, way: Vec3::ZERO, strength, seconds_to_strike: FLINCH_SECONDS, age: 0.0 };
            commands.entity(general).insert(flinch);
        }
    }
}

pub(super) fn perform(
    mut figures: Query<(Entity, &Piece, Option<&Place>, &Pose, Option<&mut Act>, &mut Stance)>,
    viewpoint: Res<Viewpoint>,
    view: Res<BoardView>,
    call_out: Res<CurrentCallOut>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let has_fallen = pacing.is_settled() && !call_out.get().is_some_and(|scene| scene.is_closing_exits());
    // Among drums no figure is seen, so none takes any time.
    let step = if viewpoint.figures() > 0.0 { pacing.step() } else { f32::INFINITY };
    for (figure, piece, place, pose, act, mut stance) in &mut figures {
        let (Some(kind), mut gesture) = (piece.face.kind(), Gesture::default()) else { continue };
        // At rest a figure looks towards the middle, and on the middle line the two sides look opposite ways.
        let mut looks = 0.01 * f32::from(piece.face.side().forward()) - pose.base.dot(viewpoint.rightwards());
        let mut spear_side = 1.0;
        if let Some(mut act) = act {
            pacing.keep_animating();
            act.age += step;
            let seen = Vec2::new(act.way.dot(viewpoint.rightwards()), act.way.dot(viewpoint.away()));
            let is_turning_back = act.time() > TURNS_BACK_AT;
            if !is_turning_back {
                looks = if seen.x.abs() > 0.3 { seen.x } else { stance.heading.unwrap_or(looks) };
            }
            // The soldier's spear is on the left, and he turns so that it leads.
            if kind == Kind::Soldier && seen.x > 0.0 && !is_turning_back {
                spear_side = -1.0;
            }
            let aim = Vec2::Y.angle_to(if kind == Kind::Soldier { Vec2::new(-seen.x.abs(), seen.y) } else { seen });
            match act.role {
                _ if act.time() >= 2.0 => _ = commands.entity(figure).try_remove::<Act>(),
                Role::Move => gesture = Gesture::of_move(kind, act.time(), act.strength, aim),
                Role::Shot => gesture = Gesture::of_shot(act.time(), act.strength),
                Role::Flinch => gesture = Gesture::of_flinch(act.time(), act.strength),
            }
        }
        let heading = if is_person(kind) { spear_side } else { looks.signum() };
        let is_beaten = place.and_then(|place| place.point()).is_some_and(|point| view.beaten == Some(point));
        let fallen = f32::from(is_beaten && has_fallen);
        stance.set_if_neq(Stance {
            heading: Some(approach(stance.heading.unwrap_or(heading), heading, 2.0 * step / TURN_SECONDS)),
            gesture,
            fallen: approach(stance.fallen, fallen, step / TOPPLE_SECONDS).min(fallen),
        });
        if (stance.heading, stance.fallen) != (Some(heading), fallen) {
            pacing.keep_animating();
        }
    }
}
