//! The pixels of a square drawing.

use super::cover::{Cover, product};
use super::palette::Colour;

pub(super) struct Sheet {
    side: usize,
    /// Red, green, blue and alpha are kept apart, so that the compiler can blend many pixels at once.
    planes: [Vec<u8>; 4],
}

impl Sheet {
    pub fn new(side: usize) -> Self {
        Self { side, planes: std::array::from_fn(|_| vec![0; side * side]) }
    }

    pub fn paint(&mut self, cover: &Cover, colour: Colour) {
        let [red, green, blue] = colour.rgb;
        for y in cover.area.top()..cover.area.bottom() {
            let start = y as usize * self.side + cover.area.x() as usize;
            let shares = cover.row(y, cover.area);
            for (plane, value) in self.planes.iter_mut().zip([red, green, blue, 255]) {
                for (old, &share) in plane[start..].iter_mut().zip(shares) {
                    let share = u16::from(product(share, colour.alpha));
                    *old = ((u16::from(*old) * (255 - share) + u16::from(value) * share + 255) >> 8) as u8;
                }
            }
        }
    }

    /// Tints what is already there, so that no shadow falls outside the art.
    pub fn shade(&mut self, cover: &Cover, colour: Colour) {
        let [colours @ .., alphas] = &mut self.planes;
        for y in cover.area.top()..cover.area.bottom() {
            let start = y as usize * self.side + cover.area.x() as usize;
            let shares = cover.row(y, cover.area);
            for (plane, value) in colours.iter_mut().zip(colour.rgb) {
                for ((old, &share), &alpha) in plane[start..].iter_mut().zip(shares).zip(&alphas[start..]) {
                    let share = u16::from(product(share, colour.alpha));
                    let value = u16::from(product(value, alpha));
                    *old = ((u16::from(*old) * (255 - share) + value * share + 255) >> 8) as u8;
                }
            }
        }
    }

    /// The same drawing at half the size.
    pub fn halved(&self) -> Self {
        let halve = |plane: &Vec<u8>| {
            let mut half = Vec::with_capacity(plane.len() / 4);
            for rows in plane.chunks_exact(2 * self.side) {
                let (upper, lower) = rows.split_at(self.side);
                let blocks = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
                half.extend(
                    blocks.map(|(&[a, b], &[c, d])| (([a, b, c, d].map(u16::from).iter().sum::<u16>() + 2) / 4) as u8),
                );
            }
            half
        };
        Self { side: self.side / 2, planes: self.planes.each_ref().map(halve) }
    }

    /// The pixels as RGBA, with a faint grain of paper that is the same in every frame.
    pub fn into_pixels(self) -> Vec<u8> {
        let [reds, greens, blues, alphas] = self.planes;
        let mut random = fastrand::Rng::with_seed(0);
        let mut grains = vec![0; alphas.len()];
        random.fill(&mut grains);
        let colours = reds.iter().zip(&greens).zip(&blues);
        let pixels = colours.zip(&alphas).zip(&grains).map(|((((&red, &green), &blue), &alpha), &grain)| {
            let grainy = |value: u8| value.saturating_add(grain & 3).saturating_sub(grain >> 6).min(alpha);
            [grainy(red), grainy(green), grainy(blue), alpha]
        });
        pixels.collect::<Vec<_>>().into_flattened()
    }
}
