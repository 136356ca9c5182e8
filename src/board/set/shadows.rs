//! Gives each piece its shadow.

use bevy::{mesh::MeshTag, prelude::*};

use super::{
    furniture::DECAL_LEVEL,
    material::Part,
    meshes::{byte, from_faces, polygon},
    palette::Palette,
    repaint::Extent,
};
use crate::board::{measures::TRAY_FLOOR_LEVEL, motion::Pose, piece::Piece, turning::Showing, viewpoint::Viewpoint};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Patch>().add_observer(attach);
}

/// The shader stretches this over the shadow.
#[derive(Resource)]
pub(super) struct Patch(pub(super) Handle<Mesh>);

impl FromWorld for Patch {
    fn from_world(world: &mut World) -> Patch {
        Patch(world.add_asset(from_faces([polygon(8, 1.0, 0.0)])))
    }
}

/// A shadow is not a child, since it neither rises nor tumbles with its piece.
#[derive(Component)]
#[relationship(relationship_target = Shadows)]
pub(super) struct ShadowOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = ShadowOf, linked_spawn)]
pub(super) struct Shadows(Vec<Entity>);

fn attach(added: On<Add, Piece>, patch: Res<Patch>, palette: Res<Palette>, mut commands: Commands) {
    let shadow = (Mesh3d(patch.0.clone()), palette.of(Part::Shadow), MeshTag(0), Extent(Vec3::ZERO));
    commands.spawn((ShadowOf(added.entity), shadow));
}

/// shadow.wgsl reads the tag's bytes as opacity, half the height above the ground, and how far a figure has risen.
pub(super) fn cast(
    mut shadows: Query<(&ShadowOf, &mut Transform, &mut MeshTag, &mut Extent)>,
    pieces: Query<(&Pose, &Showing, &Transform), Without<ShadowOf>>,
    viewpoint: Res<Viewpoint>,
) {
    for (owner, mut transform, mut tag, mut extent) in &mut shadows {
        let Ok((pose, showing, body)) = pieces.get(owner.0) else { continue };
        let ground = TRAY_FLOOR_LEVEL * pose.off_board();
        // The extent reaches as far as the shader can throw the shadow.
        extent.0 = Vec3::new(1.0, 0.0, 1.0) * (0.95 + 0.3 * showing.figure(&viewpoint) + pose.base.y - ground);
        transform.set_if_neq(
            Transform::from_translation(body.translation.with_y(ground + DECAL_LEVEL)).with_scale(body.scale),
        );
        tag.set_if_neq(MeshTag(u32::from_le_bytes([
            byte(pose.opacity),
            byte((pose.base.y - ground) / 2.0),
            byte(showing.figure(&viewpoint)),
            0,
        ])));
    }
}
