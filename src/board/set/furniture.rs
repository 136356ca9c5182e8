//! The table, the board and the trays.

use bevy::prelude::*;

use super::{
    grid,
    material::Part,
    meshes::{band, from_faces, prism, rectangle},
    palette::Palette,
};
use crate::board::{
    measures::{FRAME, SURFACE, TABLE_LEVEL, TRAY, TRAY_OFFSET, TRAY_RIM_LEVEL},
    viewpoint::Viewpoint,
};

/// What lies on the board is this far above it, clear of depth rounding.
pub(super) const DECAL_LEVEL: f32 = 0.003;
/// This leaves room round a traced solid for its soft edge.
const HULL_MARGIN: f32 = 0.04;
/// Beyond this the lamp gives no light, and the table is the window's own colour.
const TABLE_REACH: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Optional {
    OnlyIn3d,
    Tray,
}

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, palette: Res<Palette>) {
    let mut part = |part: Part, mesh: Mesh| (Mesh3d(meshes.add(mesh)), palette.of(part));

    for screen_filler in [Part::Curtain, Part::Ground] {
        commands.spawn(part(screen_filler, from_faces([rectangle(Vec2::ONE, 0.0)])));
    }

    // Nothing is drawn where something else will cover it: on a processor, every pixel counts.
    let (hidden, lit) = (rectangle(FRAME - 0.15, TABLE_LEVEL), rectangle(Vec2::splat(TABLE_REACH), TABLE_LEVEL));
    commands.spawn((part(Part::Table, from_faces(band(&hidden, &lit))), Optional::OnlyIn3d));
    commands.spawn((
        part(Part::Surface, from_faces([rectangle(SURFACE + HULL_MARGIN, -DECAL_LEVEL)])),
        Pickable::default(),
    ));
    commands.spawn((part(Part::Grid, grid::mesh()), Transform::from_xyz(0.0, DECAL_LEVEL, 0.0)));

    let (opening, rim) = (rectangle(SURFACE - 0.08, 0.0), rectangle(FRAME + HULL_MARGIN, 0.0));
    let foot = rectangle(FRAME + HULL_MARGIN, TABLE_LEVEL);
    commands
        .spawn((part(Part::Frame, from_faces([band(&opening, &rim), band(&rim, &foot)].concat())), Optional::OnlyIn3d));

    let tray = part(
        Part::Tray,
        prism(rectangle(TRAY + HULL_MARGIN, TRAY_RIM_LEVEL), rectangle(TRAY + HULL_MARGIN, TABLE_LEVEL)),
    );
    for x in [TRAY_OFFSET, -TRAY_OFFSET] {
        commands.spawn((tray.clone(), Transform::from_xyz(x, 0.0, 0.0), Optional::Tray));
    }
}

pub(super) fn show_what_is_needed(viewpoint: Res<Viewpoint>, mut parts: Query<(&Optional, &mut Visibility)>) {
    for (part, mut visibility) in &mut parts {
        let is_needed = match part {
            Optional::OnlyIn3d => viewpoint.flatness() < 1.0,
            Optional::Tray => viewpoint.trays() > 0.0,
        };
        visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
    }
}
