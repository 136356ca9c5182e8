//! The atlas of faces and lettering that the workshop's `carvings` generator lays out.

use std::sync::LazyLock;

use image::GrayImage;
use serde::{Deserialize, Serialize};
use xiangqi_rules::{Piece, Side};
use xiangqi_words::PieceNames;

const COLUMNS: u32 = 14;
const FACE_ROWS: u32 = 5;
const LETTERING: &str = "一二三四五六七八九楚河漢界0123456789abcdefghi";
/// Red's back is in this cell, and Black's in the next.
const BACKS: u32 = 104;
/// From black to white, as a share of a cell's width.
const RANGE: f32 = 0.1;

pub static ATLAS: LazyLock<GrayImage> = LazyLock::new(|| {
    let png = include_bytes!("../../../assets/textures/carvings.png");
    image::load_from_memory(png).expect("the embedded atlas is a PNG").into_luma8()
});

/// What is carved on the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Faces {
    Traditional,
    Simplified,
    Pictures,
    Names,
}

/// One cell of the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Carving(pub u32);

impl Carving {
    pub fn face(piece: Piece, faces: Faces, names: PieceNames) -> Carving {
        let row = match (faces, names) {
            (Faces::Traditional, _) => 0,
            (Faces::Simplified, _) => 1,
            (Faces::Pictures, _) => 2,
            (Faces::Names, PieceNames::Military) => 3,
            (Faces::Names, PieceNames::Chess) => 4,
        };
        Carving(row * COLUMNS + piece.index() as u32)
    }

    /// What a piece shows when it lies face down.
    pub fn back(side: Side) -> Carving {
        Carving(BACKS + side.index() as u32)
    }

    pub fn letter(letter: char) -> Option<Carving> {
        Some(Carving(FACE_ROWS * COLUMNS + LETTERING.chars().position(|known| known == letter)? as u32))
    }

    /// How much of each pixel is lacquer when the cell is drawn this many pixels wide, row by row.
    pub fn coverage(self, pixels: usize) -> Vec<f32> {
        let cell = (ATLAS.width() / COLUMNS) as f32;
        let corner = [self.0 % COLUMNS, self.0 / COLUMNS].map(|index| index as f32 * cell);
        // Four samples a pixel, so that strokes thinner than one keep their weight.
        let samples = 2.0 * pixels as f32;
        let sample = |x: usize, y: usize| {
            let [u, v] = [x, y].map(|index| ((index as f32 + 0.5) / samples * cell - 0.5).clamp(0.0, cell - 1.0));
            let level = image::imageops::interpolate_bilinear(&*ATLAS, corner[0] + u, corner[1] + v)
                .map_or(0, |grey| grey.0[0]);
            (0.5 + (f32::from(level) / 255.0 - 0.5) * RANGE * samples.max(1.0 / RANGE)).clamp(0.0, 1.0)
        };
        let pixel = |index: usize| {
            let (x, y) = (index % pixels * 2, index / pixels * 2);
            (sample(x, y) + sample(x + 1, y) + sample(x, y + 1) + sample(x + 1, y + 1)) / 4.0
        };
        (0..pixels * pixels).map(pixel).collect()
    }
}
