//! The wheel and the trackpad zoom and turn the board, or go through a study's moves.

use bevy::{
    input::{
        gestures::PinchGesture,
        mouse::{MouseScrollUnit, MouseWheel},
    },
    prelude::*,
    window::PrimaryWindow,
};

use crate::{
    frame::{BoardOrientation, BoardViewport},
    play::{Action, CurrentGame},
    settings::{Settings, View},
};

const ZOOM_PER_NOTCH: f32 = 0.09;
const RADIANS_PER_NOTCH: f32 = 0.1;
/// A trackpad scrolls in pixels.
const PIXELS_PER_NOTCH: f32 = 50.0;

fn notches(scroll: &MouseWheel) -> Vec2 {
    Vec2::new(scroll.x, scroll.y) / if scroll.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 }
}

pub(super) fn scroll(
    mut wheel: MessageReader<MouseWheel>,
    mut pinches: MessageReader<PinchGesture>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    game: CurrentGame,
    keys: Res<ButtonInput<KeyCode>>,
    viewport: Res<BoardViewport>,
    mut unused_notches: Local<f32>,
    mut actions: MessageWriter<Action>,
    mut orientation: ResMut<BoardOrientation>,
) {
    let scrolled: Vec2 = wheel.read().map(notches).sum();
    let pinched: f32 = pinches.read().map(|pinch| pinch.0).sum();
    let Some(pixel) = window.cursor_position().filter(|&pixel| viewport.takes_pointer_at(pixel)) else { return };
    // In a study the wheel goes through the moves, and zooms only with Ctrl.
    let is_stepping = game.permissions.annotate && !keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight]);
    let growth = if is_stepping { pinched } else { pinched + scrolled.y * ZOOM_PER_NOTCH };
    if scrolled.x.abs() > scrolled.y.abs() && settings.view == View::Solid {
        orientation.orbit.turn(Vec2::new(-RADIANS_PER_NOTCH * scrolled.x, 0.0));
    } else if growth != 0.0 {
        orientation.orbit.zoom_by(growth.exp(), viewport.offset_of(pixel));
    } else if is_stepping && scrolled.y != 0.0 {
        let forwards = *unused_notches - scrolled.y;
        *unused_notches = forwards.fract();
        let ply = game.rules.shown_ply().saturating_add_signed(forwards.trunc() as isize);
        actions.write(Action::Show(ply.min(game.rules.last_ply())));
    }
}
