//! Gives each piece its body.

use bevy::{mesh::MeshTag, prelude::*};
use xiangqi_pictures::Carving;

use super::{
    figures::FigureOf,
    material::{Part, SetMaterial},
    meshes::{byte, polygon, prism},
    palette::Palette,
    repaint::Extent,
};
use crate::{
    board::{
        call_out::CurrentCallOut,
        face::Face,
        faces::PieceFaces,
        measures::{PIECE_HEIGHT, PIECE_RADIUS},
        motion::Pose,
        piece::Piece,
        places::Place,
        selection::Selection,
        turning::Showing,
        view::BoardView,
        viewpoint::Viewpoint,
    },
    settings::{Faces, Settings},
};

/// This leaves room round the drum for its soft edge.
const HULL_MARGIN: f32 = 0.022;
/// The distance from the middle to the hull's corners.
const HULL_REACH: f32 = 0.51;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hull>().add_observer(dress);
}

/// The shader traces the drum inside this, and picking takes it as it is.
#[derive(Resource)]
struct Hull(Handle<Mesh>);

impl FromWorld for Hull {
    fn from_world(world: &mut World) -> Hull {
        let outline = |side: f32| polygon(8, PIECE_RADIUS + HULL_MARGIN, side * PIECE_HEIGHT / 2.0);
        Hull(world.add_asset(prism(outline(1.0), outline(-1.0))))
    }
}

fn dress(added: On<Add, Piece>, hull: Res<Hull>, palette: Res<Palette>, mut commands: Commands) {
    let extent = Extent(Vec3::new(HULL_REACH, PIECE_HEIGHT / 2.0, HULL_REACH));
    let body = (Mesh3d(hull.0.clone()), palette.of(Part::Piece), MeshTag(0), extent, Pickable::default());
    commands.entity(added.entity).insert(body);
}

/// Bevy sorts a blended mesh by where it was when it was last queued, and queues it again only if its material changes.
pub(super) fn sort_again(
    mut moved: Query<&mut MeshMaterial3d<SetMaterial>, (Or<(With<Piece>, With<FigureOf>)>, Changed<Transform>)>,
) {
    moved.iter_mut().for_each(|mut material| material.set_changed());
}

/// piece.wgsl reads the tag's bytes as face, seed, opacity and light, which is a half as usual.
pub(super) fn describe_pieces(
    mut pieces: Query<(&Piece, &Showing, Option<&Place>, &Pose, &mut MeshTag)>,
    settings: Res<Settings>,
    viewpoint: Res<Viewpoint>,
    selection: Res<Selection>,
    view: Res<BoardView>,
    overruling: Res<PieceFaces>,
    call_out: Res<CurrentCallOut>,
) {
    let chosen = if overruling.needs_characters { Faces::Traditional } else { settings.faces };
    let faces = if viewpoint.turned_over() < 0.5 { chosen } else { Faces::Names };
    for (piece, showing, place, pose, mut tag) in &mut pieces {
        let Carving(carving) = match showing.face {
            Face::Up(piece) => Carving::face(piece, faces, settings.piece_names),
            Face::Down(side) => Carving::back(side),
        };
        let point = place.and_then(|place| place.point());
        let in_shade = call_out.get().filter(|scene| !point.is_some_and(|point| scene.cast.contains(point)));
        let movable_at = point.filter(|&point| view.movable.contains(point));
        let is_lit = movable_at.is_some() && [selection.hovered, selection.held].contains(&movable_at);
        tag.set_if_neq(MeshTag(u32::from_le_bytes([
            carving as u8,
            piece.seed,
            byte(pose.opacity),
            byte(0.5 + 0.5 * in_shade.map_or(is_lit.into(), |scene| -scene.dimness())),
        ])));
    }
}
