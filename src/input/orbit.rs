//! Drag the table to orbit, and scroll or pinch to zoom.

use bevy::{
    input::{
        gestures::PinchGesture,
        mouse::{MouseScrollUnit, MouseWheel},
    },
    prelude::*,
    window::PrimaryWindow,
};

use super::picking::TableDrag;
use crate::game::{Action, GameSystems, Rules, Screen, Settings, Stage, View};

/// For a drag across the whole height of the stage.
const RADIANS_PER_STAGE: f32 = 2.2;
const ZOOM_PER_NOTCH: f32 = 0.09;
/// A trackpad scrolls in pixels.
const PIXELS_PER_NOTCH: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (drag, scroll, pinch).run_if(in_state(Screen::Game)).in_set(GameSystems::Request));
}

fn drag(mut drags: MessageReader<TableDrag>, mut stage: ResMut<Stage>, settings: Res<Settings>) {
    for &TableDrag(pixels) in drags.read() {
        let size = stage.frame.size().max(Vec2::ONE);
        match settings.view {
            View::Solid => stage.orbit.turn(pixels * Vec2::new(-1.0, 1.0) * RADIANS_PER_STAGE / size.y),
            View::Flat => stage.orbit.slide(pixels / size),
        }
    }
}

/// On a touch screen. A trackpad's pinch comes as a gesture.
fn pinch(touches: Res<Touches>, mut stage: ResMut<Stage>) {
    let [first, second] = touches.iter().collect::<Vec<_>>()[..] else { return };
    let (before, now) =
        (first.previous_position().distance(second.previous_position()), first.position().distance(second.position()));
    let middle = first.position().midpoint(second.position());
    if touches.is_changed() && before > 1.0 && stage.takes_pointer_at(middle) {
        let anchor = (middle - stage.frame.center()) / stage.frame.size().max(Vec2::ONE);
        stage.orbit.zoom_by(now / before, anchor);
    }
}

fn scroll(
    mut wheel: MessageReader<MouseWheel>,
    mut pinches: MessageReader<PinchGesture>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    rules: Res<Rules>,
    keys: Res<ButtonInput<KeyCode>>,
    mut turned: Local<f32>,
    mut actions: MessageWriter<Action>,
    mut stage: ResMut<Stage>,
) {
    let notches = |scroll: &MouseWheel| {
        Vec2::new(scroll.x, scroll.y) / if scroll.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 }
    };
    let scrolled: Vec2 = wheel.read().map(notches).sum();
    // In a study the wheel goes through the moves, and zooms only with Ctrl.
    let is_stepping = rules.is_study() && !keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight]);
    let growth =
        if is_stepping { 0.0 } else { scrolled.y * ZOOM_PER_NOTCH } + pinches.read().map(|pinch| pinch.0).sum::<f32>();
    let Some(pixel) = window.cursor_position().filter(|&pixel| stage.takes_pointer_at(pixel)) else { return };
    if scrolled.x.abs() > scrolled.y.abs() && settings.view == View::Solid {
        stage.orbit.turn(Vec2::new(-0.1 * scrolled.x, 0.0));
    } else if growth != 0.0 {
        let anchor = (pixel - stage.frame.center()) / stage.frame.size().max(Vec2::ONE);
        stage.orbit.zoom_by(growth.exp(), anchor);
    } else if is_stepping && scrolled.y != 0.0 {
        let steps = (*turned - scrolled.y).trunc();
        *turned -= scrolled.y + steps;
        actions
            .write(Action::Show(rules.shown_ply().saturating_add_signed(steps as isize).min(rules.line().len() - 1)));
    }
}
