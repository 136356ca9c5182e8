//! A browser has only WebGL 2 to choose.

use bevy::{prelude::*, render::settings::RenderCreation};

pub(crate) fn prepare_graphics(_: &mut App) -> RenderCreation {
    default()
}
