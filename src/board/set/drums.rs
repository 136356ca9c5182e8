//! Gives each piece its body and its shadow.

use bevy::{mesh::MeshTag, prelude::*};
use xiangqi_pictures::Carving;

use super::{
    furniture::DECAL_LEVEL,
    material::{Part, SetMaterial},
    meshes::{from_faces, polygon, prism},
    palette::Palette,
    repaint::Extent,
};
use crate::{
    board::{
        faces::PieceFaces,
        measures::{PIECE_HEIGHT, PIECE_RADIUS, TRAY_FLOOR_LEVEL},
        motion::Pose,
        piece::Piece,
        places::Place,
        selection::Selection,
        view::{BoardView, Face},
        viewpoint::Viewpoint,
    },
    settings::{Faces, Settings},
};

/// This leaves room round the drum for its soft edge.
const HULL_MARGIN: f32 = 0.022;
/// The distance from the middle to the hull's corners.
const HULL_REACH: f32 = 0.51;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shapes>().add_observer(dress);
}

#[derive(Resource)]
struct Shapes {
    /// The shader traces the drum inside this, and picking takes it as it is.
    hull: Handle<Mesh>,
    /// The shader stretches this over the shadow.
    patch: Handle<Mesh>,
}

impl FromWorld for Shapes {
    fn from_world(world: &mut World) -> Shapes {
        let outline = |side: f32| polygon(8, PIECE_RADIUS + HULL_MARGIN, side * PIECE_HEIGHT / 2.0);
        Shapes {
            hull: world.add_asset(prism(outline(1.0), outline(-1.0))),
            patch: world.add_asset(from_faces([polygon(8, 1.0, 0.0)])),
        }
    }
}

/// A shadow is not a child, since it neither rises nor tumbles with its piece.
#[derive(Component)]
#[relationship(relationship_target = Shadows)]
pub(super) struct ShadowOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = ShadowOf, linked_spawn)]
pub(super) struct Shadows(Vec<Entity>);

fn dress(added: On<Add, Piece>, shapes: Res<Shapes>, palette: Res<Palette>, mut commands: Commands) {
    let extent = Extent(Vec3::new(HULL_REACH, PIECE_HEIGHT / 2.0, HULL_REACH));
    let body = (Mesh3d(shapes.hull.clone()), palette.of(Part::Piece), MeshTag(0), extent, Pickable::default());
    commands.entity(added.entity).insert(body);
    commands.spawn((
        ShadowOf(added.entity),
        Mesh3d(shapes.patch.clone()),
        palette.of(Part::Shadow),
        MeshTag(0),
        extent,
    ));
}

/// Bevy sorts a blended mesh by where it was when it was last queued, and queues it again only if its material changes.
pub(super) fn sort_again(mut moved: Query<&mut MeshMaterial3d<SetMaterial>, (With<Piece>, Changed<Transform>)>) {
    moved.iter_mut().for_each(|mut material| material.set_changed());
}

pub(super) fn byte(share: f32) -> u8 {
    (share * 255.0).round() as u8
}

/// piece.wgsl reads the tag's bytes as face, seed, opacity and highlight.
pub(super) fn describe_pieces(
    mut pieces: Query<(&Piece, Option<&Place>, &Pose, &mut MeshTag)>,
    settings: Res<Settings>,
    viewpoint: Res<Viewpoint>,
    selection: Res<Selection>,
    view: Res<BoardView>,
    overruling: Res<PieceFaces>,
) {
    let chosen = if overruling.needs_characters { Faces::Traditional } else { settings.faces };
    let faces = if viewpoint.turned_over() < 0.5 { chosen } else { Faces::Names };
    for (piece, place, pose, mut tag) in &mut pieces {
        let Carving(carving) = match piece.face {
            Face::Up(piece) => Carving::face(piece, faces, settings.piece_names),
        };
        let movable_at = place.and_then(|place| place.point()).filter(|&point| view.movable.contains(point));
        let is_lit = movable_at.is_some() && [selection.hovered, selection.held].contains(&movable_at);
        tag.set_if_neq(MeshTag(u32::from_le_bytes([
            carving as u8,
            piece.seed,
            byte(pose.opacity),
            byte(is_lit.into()),
        ])));
    }
}

/// shadow.wgsl reads the tag's bytes as opacity and half the height above the ground.
pub(super) fn cast_shadows(
    mut shadows: Query<(&ShadowOf, &mut Transform, &mut MeshTag, &mut Extent)>,
    pieces: Query<(&Pose, &Transform), Without<ShadowOf>>,
) {
    for (owner, mut transform, mut tag, mut extent) in &mut shadows {
        let Ok((pose, body)) = pieces.get(owner.0) else { continue };
        let ground = TRAY_FLOOR_LEVEL * pose.off_board();
        // The extent reaches as far as the shader can throw the shadow.
        extent.0 = Vec3::new(1.0, 0.0, 1.0) * (0.95 + pose.base.y - ground);
        transform.set_if_neq(
            Transform::from_translation(body.translation.with_y(ground + DECAL_LEVEL)).with_scale(body.scale),
        );
        tag.set_if_neq(MeshTag(u32::from_le_bytes([byte(pose.opacity), byte((pose.base.y - ground) / 2.0), 0, 0])));
    }
}
