//! Stands a figure on each piece, while that set is chosen.

use std::f32::consts::TAU;

use bevy::{mesh::MeshTag, platform::collections::HashMap, prelude::*};

use super::{
    material::Part,
    meshes::byte,
    models::Model,
    palette::{AdapterQuality, Palette},
    repaint::Extent,
};
use crate::{
    board::{
        camera::BoardCamera,
        face::Face,
        measures::{FIGURE_ADVANCE, PIECE_HEIGHT, PLINTH},
        motion::Pose,
        stance::{Gesture, Stance},
        turning::Showing,
        viewpoint::Viewpoint,
    },
    settings::{Quality, Set, Settings},
};

/// A figure paints no further than this from its feet, at rest and when it acts.
const REACH: [f32; 2] = [0.76, 1.15];
/// A figure that is turning round is never thinner than this.
const THINNEST: f32 = 0.35;
/// A figure that topples or tumbles turns round this height, and so stays over its own point.
const MIDDLE: Vec3 = Vec3::new(0.0, 0.42, 0.0);
/// A figure that rears stands on a foot this far from its middle.
const FOOT: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FigureMeshes>();
}

/// Each is made when it is first needed, by the piece, whether it is mirrored, and whether it is coarse.
#[derive(Resource, Default)]
pub(super) struct FigureMeshes(HashMap<(xiangqi_rules::Piece, bool, bool), Handle<Mesh>>);

/// A figure is not a child, since it faces the viewer however its piece is turned.
#[derive(Component)]
#[relationship(relationship_target = Figure)]
pub(super) struct FigureOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = FigureOf, linked_spawn)]
pub(super) struct Figure(Entity);

pub(super) fn raise(
    pieces: Query<(Entity, &Showing, Option<&Figure>)>,
    viewpoint: Res<Viewpoint>,
    palette: Res<Palette>,
    mut commands: Commands,
) {
    for (piece, showing, figure) in &pieces {
        match (figure, showing.figure(&viewpoint) > 0.0) {
            (Some(figure), false) => commands.entity(figure.0).despawn(),
            (None, true) => {
                let body = (Mesh3d::default(), palette.of(Part::Figure), MeshTag(0), Extent(Vec3::ZERO));
                commands.spawn((FigureOf(piece), body));
            }
            _ => {}
        }
    }
}

/// The transform's rotation and scale are in the plane that faces the viewer.
/// sculpture.wgsl reads the tag's bytes as the limb's turn, its slide, and the piece's own opacity and light.
pub(super) fn pose(
    mut figures: Query<(&FigureOf, &mut Mesh3d, &mut Transform, &mut MeshTag, &mut Extent)>,
    pieces: Query<(&Showing, &Pose, &Stance, &Transform, &MeshTag), Without<FigureOf>>,
    viewpoint: Res<Viewpoint>,
    settings: Res<Settings>,
    adapter: Res<AdapterQuality>,
    mut made: ResMut<FigureMeshes>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    // A processor pays for every triangle, and only a close camera shows the finest.
    let is_close = viewpoint.menu() > 0.5 || viewpoint.orbit.zoom > 1.4;
    let is_coarse = adapter.unless_chosen(&settings) == Quality::Low && !is_close;
    for (owner, mut mesh, mut transform, mut tag, mut extent) in &mut figures {
        let Ok((showing, pose, stance, plinth, plinths_tag)) = pieces.get(owner.0) else { continue };
        let Face::Up(piece) = showing.face else { continue };
        let (heading, gesture) = (stance.heading.unwrap_or(1.0), stance.gesture);
        let (side, kind, is_mirrored) = (piece.side(), piece.kind(), heading < 0.0);
        let key = (piece, is_mirrored, is_coarse);
        let wanted =
            made.0.entry(key).or_insert_with(|| meshes.add(Model::of_figure(kind, is_coarse).mesh(side, is_mirrored)));
        mesh.set_if_neq(Mesh3d(wanted.clone()));

        let size =
            plinth.scale.x / PLINTH.x * viewpoint.figures() * EaseFunction::BackOut.sample_clamped(showing.risen);
        let width = heading.signum() * heading.abs().max(THINNEST) / (1.0 + gesture.stretch).sqrt();
        let scale = size * Vec3::new(width, 1.0 + gesture.stretch, 1.0);
        let rearing = heading.signum() * gesture.rearing + 0.2 * pose.shaking();
        let rolling = Quat::from_rotation_z(stance.toppling() + heading.signum() * TAU * pose.somersault);
        let lying = 0.16 * stance.toppling().sin();
        let shift =
            size * (MIDDLE - rolling * MIDDLE + Vec3::Y * (FOOT * rearing.sin().abs() - lying - FIGURE_ADVANCE));
        let feet = plinth.translation + Vec3::Y * plinth.scale.y * PIECE_HEIGHT / 2.0;
        let translation = feet + viewpoint.rightwards() * shift.x + viewpoint.away() * shift.y;
        transform.set_if_neq(Transform { translation, rotation: rolling * Quat::from_rotation_z(rearing), scale });

        let is_acting = gesture != Gesture::default() || rolling != Quat::IDENTITY;
        extent.0 = Vec3::splat(size * REACH[usize::from(is_acting)]) / scale.abs().max(Vec3::splat(1e-4));
        let [.., opacity, light] = plinths_tag.0.to_le_bytes();
        let turn = (gesture.limb_turn / TAU * 256.0).round() as i32 as u8;
        tag.set_if_neq(MeshTag(u32::from_le_bytes([turn, byte(0.5 + gesture.limb_slide), opacity, light])));
    }
}

/// Unlike a drum, a figure is made of triangles, whose edges need more samples. A processor cannot afford those.
pub(super) fn smooth_edges(
    mut samples: Single<&mut Msaa, With<BoardCamera>>,
    settings: Res<Settings>,
    adapter: Res<AdapterQuality>,
) {
    let is_worth_it = settings.set == Set::Figures && adapter.unless_chosen(&settings) > Quality::Low;
    samples.set_if_neq(if is_worth_it { Msaa::Sample4 } else { Msaa::Off });
}
