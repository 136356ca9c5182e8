//! Eases the opponent's face towards its mood, and its eyes towards the piece in hand. At rest it asks for no frames.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;
use xiangqi_portraits::{Expression, Mood};

use crate::{
    board::{Selection, point_centre},
    cast::Presence,
    frame::{BoardOrientation, Pacing},
    ui::canvas::Canvas,
};

const BLEND_SECONDS: f32 = 0.22;
const BLINK_SECONDS: f32 = 0.18;
const BLINK_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Resource)]
pub(in crate::ui) struct OpponentFace {
    from: Expression,
    to: Expression,
    /// These run from 0 to 1, where they rest.
    blend: f32,
    blink: f32,
    last_blink: Duration,
}

impl Default for OpponentFace {
    fn default() -> OpponentFace {
        let calm = Expression::of(Mood::Calm);
        OpponentFace { from: calm, to: calm, blend: 1.0, blink: 1.0, last_blink: Duration::ZERO }
    }
}

impl OpponentFace {
    pub(super) fn expression(&self) -> Expression {
        if self.blink < 1.0 { self.with_open_eyes().blinking((PI * self.blink).sin()) } else { self.with_open_eyes() }
    }

    fn with_open_eyes(&self) -> Expression {
        self.from.blend(self.to, EaseFunction::SmoothStep.sample_clamped(self.blend))
    }
}

pub(in crate::ui) fn animate(
    mut face: ResMut<OpponentFace>,
    presence: Res<Presence>,
    selection: Res<Selection>,
    orientation: Res<BoardOrientation>,
    canvas: Res<Canvas>,
    mut pacing: ResMut<Pacing>,
) {
    let wanted = match selection.held.filter(|_| presence.is_seated()) {
        Some(point) => {
            let on_board = point_centre(point).xz() / 4.5 * f32::from(orientation.near_side.forward());
            // The board is below the face in a tall window, and to its left in a wide one.
            let gaze = match canvas.layout.is_tall() {
                true => Vec2::new(0.3, 0.65) + on_board * Vec2::new(0.7, 0.35),
                false => Vec2::new(-0.7, 0.3) + on_board * Vec2::new(0.3, 0.65),
            };
            // A pleased face has its eyes shut.
            let mood = if presence.mood() == Mood::Pleased { Mood::Calm } else { presence.mood() };
            Expression::of(mood).looking(gaze.into())
        }
        None => Expression::of(presence.mood()),
    };
    if wanted != face.to {
        *face = OpponentFace { from: face.with_open_eyes(), to: wanted, blend: 0.0, ..*face };
    }
    // It blinks only while frames are being drawn anyway.
    if presence.is_seated() && !pacing.is_settled() && pacing.now() > face.last_blink + BLINK_INTERVAL {
        face.last_blink = pacing.now();
        face.blink = 0.0;
    }
    if face.blend < 1.0 || face.blink < 1.0 {
        face.blend = (face.blend + pacing.step() / BLEND_SECONDS).min(1.0);
        face.blink = (face.blink + pacing.step() / BLINK_SECONDS).min(1.0);
        pacing.keep_animating();
    }
}
