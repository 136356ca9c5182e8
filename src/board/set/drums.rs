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
        BoardSystems, Piece, Place,
        measures::{PIECE_HEIGHT, PIECE_RADIUS, TRAY_FLOOR_LEVEL},
        motion::Pose,
        viewpoint::Viewpoint,
    },
    game::{Faces, Mode, Rules, Seats, Selection, Settings, Stage},
};

/// Room round the drum for its soft edge.
const HULL_MARGIN: f32 = 0.022;
/// To the hull's corners.
const HULL_REACH: f32 = 0.51;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shapes>()
        .add_observer(dress)
        .add_systems(Update, (describe_pieces, cast_shadows, sort_again).in_set(BoardSystems::Draw));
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

/// Not a child, since a shadow neither rises nor tumbles with its piece.
#[derive(Component)]
#[relationship(relationship_target = Shadows)]
struct ShadowOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = ShadowOf, linked_spawn)]
struct Shadows(Vec<Entity>);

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
fn sort_again(mut moved: Query<&mut MeshMaterial3d<SetMaterial>, (With<Piece>, Changed<Transform>)>) {
    moved.iter_mut().for_each(|mut material| material.set_changed());
}

pub(super) fn byte(share: f32) -> u8 {
    (share * 255.0).round() as u8
}

/// The tag's bytes, as piece.wgsl reads them: face, seed, opacity, highlight.
fn describe_pieces(
    mut pieces: Query<(&Piece, Option<&Place>, &Pose, &mut MeshTag)>,
    settings: Res<Settings>,
    viewpoint: Res<Viewpoint>,
    selection: Res<Selection>,
    rules: Res<Rules>,
    seats: Res<Seats>,
    mode: Res<Mode>,
    stage: Res<Stage>,
) {
    let chosen = if stage.needs_characters { Faces::Traditional } else { settings.faces };
    let faces = if viewpoint.turned_over() < 0.5 { chosen } else { Faces::Names };
    let handling = seats.handling_side(&rules);
    for (piece, place, pose, mut tag) in &mut pieces {
        let Carving(face) = Carving::face(piece.piece, faces, settings.piece_names);
        let is_movable = handling == Some(piece.piece.side()) || *mode == Mode::Edit;
        let is_lit = is_movable
            && place
                .and_then(|place| place.point())
                .is_some_and(|point| [selection.hovered, selection.held].contains(&Some(point)));
        tag.set_if_neq(MeshTag(u32::from_le_bytes([face as u8, piece.seed, byte(pose.opacity), byte(is_lit.into())])));
    }
}

/// The tag's bytes, as shadow.wgsl reads them: opacity, and half the height above the ground.
fn cast_shadows(
    mut shadows: Query<(&ShadowOf, &mut Transform, &mut MeshTag, &mut Extent)>,
    pieces: Query<(&Pose, &Transform), Without<ShadowOf>>,
) {
    for (owner, mut transform, mut tag, mut extent) in &mut shadows {
        let Ok((pose, body)) = pieces.get(owner.0) else { continue };
        let ground = TRAY_FLOOR_LEVEL * pose.off_board();
        // As far as the shader can throw it.
        extent.0 = Vec3::new(1.0, 0.0, 1.0) * (0.95 + pose.base.y - ground);
        transform.set_if_neq(
            Transform::from_translation(body.translation.with_y(ground + DECAL_LEVEL)).with_scale(body.scale),
        );
        tag.set_if_neq(MeshTag(u32::from_le_bytes([byte(pose.opacity), byte((pose.base.y - ground) / 2.0), 0, 0])));
    }
}
