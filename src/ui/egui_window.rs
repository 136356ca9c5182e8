//! Connects the canvas to the window, through bevy_egui.

use bevy::{asset::AssetEventSystems, prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, PrimaryEguiContext,
    egui,
};

use super::canvas::Canvas;
use crate::board::BoardCamera;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .register_required_components::<BoardCamera, PrimaryEguiContext>()
        // Otherwise a glyph may reach the renderer a frame after its first use, and the next frame may be long in coming.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Startup, attach_canvas)
        .add_systems(
            PreUpdate,
            (measure_window, let_egui_sleep).after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        );
}

fn attach_canvas(mut contexts: EguiContexts, mut canvas: ResMut<Canvas>) -> Result {
    canvas.attach(contexts.ctx_mut()?);
    Ok(())
}

fn measure_window(window: Single<&Window, With<PrimaryWindow>>, mut canvas: ResMut<Canvas>) {
    canvas.window_size = window.size();
}

/// bevy_egui reports the modifiers every frame, and egui answers every event by asking for another frame.
fn let_egui_sleep(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| {
        let egui::Event::ModifiersChanged(modifiers) = *event else { return true };
        let has_changed = modifiers != *known;
        *known = modifiers;
        has_changed
    });
}
