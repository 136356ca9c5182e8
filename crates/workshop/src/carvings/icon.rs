//! The application's icon: Red's general, in boxwood.

use anyhow::Result;
use image::{Rgba, RgbaImage, imageops};

use super::{TRADITIONAL, canvas::FINE_PIXELS, character_face, lettering::Typeface};
use xiangqi_rules::Side;

const PIXELS: u32 = 256;
/// In widths of the icon.
const RADIUS: f32 = 0.46;
const THICKNESS: f32 = 0.05;
const LACQUER: [f32; 3] = [179.0, 30.0, 20.0];
/// In the light, and in the shade.
const FACE: [[f32; 3]; 2] = [[255.0, 240.0, 202.0], [232.0, 194.0, 132.0]];
const FLANK: [[f32; 3]; 2] = [[206.0, 156.0, 88.0], [128.0, 84.0, 40.0]];

pub(super) fn draw(kai: &Typeface) -> Result<RgbaImage> {
    let carving = character_face(kai, TRADITIONAL[0][0], Side::Red)?;
    let shaded = |[light, dark]: [[f32; 3]; 2], shade: f32| {
        [0, 1, 2].map(|part| light[part] + (dark[part] - light[part]) * shade.clamp(0.0, 1.0))
    };
    let fine = RgbaImage::from_fn(FINE_PIXELS, FINE_PIXELS, |column, row| {
        let [x, y] = [column, row].map(|pixel| pixel as f32 / FINE_PIXELS as f32 - 0.5);
        let [across, down] = [x, y + THICKNESS / 2.0].map(|offset| offset / RADIUS);
        let [u, v] = [across, down].map(|offset| ((0.5 + 0.5 * offset) * FINE_PIXELS as f32) as u32);
        let [red, green, blue] = match across.hypot(down) {
            1.0.. => shaded(FLANK, 0.5 + across * 0.6),
            _ if carving.is_cut(u, v) => LACQUER,
            radius => shaded(FACE, 0.35 + 0.2 * (across + down) + 0.6 * radius.powi(24)),
        };
        let is_solid = x.hypot((y.abs() - THICKNESS / 2.0).max(0.0)) < RADIUS + 0.008;
        Rgba([red as u8, green as u8, blue as u8, 255 * u8::from(is_solid)])
    });
    Ok(imageops::thumbnail(&fine, PIXELS, PIXELS))
}
