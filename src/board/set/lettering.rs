//! The words in the river and the numbers round the edge, upright for the viewer.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{mesh::MeshTag, prelude::*};
use xiangqi_pictures::Carving;
use xiangqi_record::Notation;

use super::{
    furniture::DECAL_LEVEL,
    material::Part,
    meshes::{from_faces, rectangle},
    palette::Palette,
};
use crate::{
    board::viewpoint::Viewpoint,
    settings::{Faces, Settings},
};

const RIVER_SIZE: f32 = 0.9;
const NUMERAL_SIZE: f32 = 0.4;
const DIGIT_SIZE: f32 = 0.36;
/// These distances are from the middle of the board. The far numbers must clear the tops of the pieces before them.
const LABEL_RANK: f32 = 5.35;
const LABEL_FILE: f32 = 4.58;

#[derive(Component)]
pub(super) struct Letter;

/// The labels match the move list, and are digits for someone who has chosen not to read characters.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Labels {
    Numerals,
    Digits,
    Coordinates,
}

pub(super) fn inscribe(
    settings: Res<Settings>,
    viewpoint: Res<Viewpoint>,
    mut inscribed: Local<Option<(Labels, bool)>>,
    letters: Query<Entity, With<Letter>>,
    palette: Res<Palette>,
    mut square: Local<Option<Handle<Mesh>>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let labels = match (settings.notation, settings.faces) {
        (Notation::Iccs, _) => Labels::Coordinates,
        (Notation::Wxf, Faces::Pictures | Faces::Names) | (Notation::Vietnamese, _) => Labels::Digits,
        _ => Labels::Numerals,
    };
    let is_turned = viewpoint.facing() > FRAC_PI_2;
    if inscribed.replace((labels, is_turned)) == Some((labels, is_turned)) {
        return;
    }
    for letter in &letters {
        commands.entity(letter).despawn();
    }
    let square = square.get_or_insert_with(|| meshes.add(from_faces([rectangle(Vec2::splat(0.5), 0.0)])));
    for (letter, spot, size) in layout(labels, is_turned) {
        let Some(Carving(cell)) = Carving::letter(letter) else { continue };
        let transform = Transform::from_xyz(spot.x, DECAL_LEVEL, spot.y)
            .with_rotation(Quat::from_rotation_y(if is_turned { PI } else { 0.0 }))
            .with_scale(Vec3::splat(size));
        commands.spawn((Letter, Mesh3d(square.clone()), palette.of(Part::Lettering), MeshTag(cell), transform));
    }
}

fn layout(labels: Labels, is_turned: bool) -> Vec<(char, Vec2, f32)> {
    let rightwards = if is_turned { -1.0 } else { 1.0 };
    let river = "楚河漢界".chars().zip([-2.5, -1.5, 1.5, 2.5]);
    let mut letters: Vec<_> = river.map(|(letter, x)| (letter, Vec2::new(x * rightwards, 0.0), RIVER_SIZE)).collect();
    // Each row is given from Red's left.
    let (red, black) = match labels {
        Labels::Numerals => ("九八七六五四三二一", "123456789"),
        Labels::Digits => ("987654321", "123456789"),
        Labels::Coordinates => ("abcdefghi", "abcdefghi"),
    };
    for (row, z) in [(red, LABEL_RANK), (black, -LABEL_RANK)] {
        let size = if row.is_ascii() { DIGIT_SIZE } else { NUMERAL_SIZE };
        letters.extend(row.chars().zip(-4..).map(|(letter, x)| (letter, Vec2::new(x as f32, z), size)));
    }
    if labels == Labels::Coordinates {
        let spot = |rank: u8| Vec2::new(-LABEL_FILE * rightwards, 4.5 - f32::from(rank));
        letters.extend((0..10).map(|rank| (char::from(b'0' + rank), spot(rank), 0.85 * DIGIT_SIZE)));
    }
    letters
}
