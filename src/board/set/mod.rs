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

use bevy::prelude::*;
pub(crate) use palette::AdapterQuality;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        material::plugin,
        palette::plugin,
        furniture::plugin,
        lettering::plugin,
        drums::plugin,
        reflections::plugin,
        decals::plugin,
        repaint::plugin,
    ));
}
