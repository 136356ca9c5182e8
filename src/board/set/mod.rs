//! The set as it is drawn. docs/architecture.md says why it has shaders of its own.

mod decals;
mod drums;
mod furniture;
mod grid;
mod lettering;
mod material;
mod meshes;
mod palette;
mod reflections;
mod repaint;
mod textures;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
pub(crate) use palette::AdapterQuality;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        material::plugin,
        palette::plugin,
        furniture::plugin,
        drums::plugin,
        decals::plugin,
        repaint::plugin,
    ));
}

/// These systems bring the meshes and the materials up to date in each frame.
pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        palette::refresh,
        furniture::show_what_is_needed,
        lettering::inscribe,
        (drums::describe_pieces, drums::cast_shadows, drums::sort_again).chain(),
        (decals::match_marks, decals::animate).chain(),
        reflections::mirror,
    )
        .chain()
}
