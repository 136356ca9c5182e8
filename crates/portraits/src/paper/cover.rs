//! How much of each pixel a shape covers. Only the shape's own box is kept, which is what makes a portrait quick.

use std::ops::Range;

use tiny_skia::{FillRule, IntRect, Mask, Path, Transform};

pub(super) struct Cover {
    pub area: IntRect,
    shares: Vec<u8>,
}

impl Cover {
    pub fn full(area: IntRect) -> Self {
        Self { area, shares: vec![255; area.width() as usize * area.height() as usize] }
    }

    /// The result is `None` if the path misses the box of `clip`.
    pub fn of(path: &Path, clip: &Cover) -> Option<Self> {
        let area = path.bounds().round_out()?.intersect(&clip.area)?;
        let mut mask = Mask::new(area.width(), area.height())?;
        mask.fill_path(path, FillRule::Winding, true, Transform::from_translate(-area.x() as f32, -area.y() as f32));
        Self { area, shares: mask.take() }.clipped(clip)
    }

    pub fn clipped(&self, clip: &Cover) -> Option<Self> {
        let area = self.area.intersect(&clip.area)?;
        let mut shares = Vec::with_capacity(area.width() as usize * area.height() as usize);
        for y in area.top()..area.bottom() {
            let pairs = self.row(y, area).iter().zip(clip.row(y, area));
            shares.extend(pairs.map(|(&own, &other)| product(own, other)));
        }
        Some(Self { area, shares })
    }

    /// The part of row `y` that lies between the sides of `within`.
    pub fn row(&self, y: i32, within: IntRect) -> &[u8] {
        &self.shares[self.span(y, within)]
    }

    fn span(&self, y: i32, within: IntRect) -> Range<usize> {
        let start = (y - self.area.y()) as usize * self.area.width() as usize + (within.x() - self.area.x()) as usize;
        start..start + within.width() as usize
    }

    /// What stays uncovered when a copy, moved by so many pixels, is laid on top.
    pub fn crescent(&self, right: i32, down: i32) -> Self {
        let mut crescent = Self { area: self.area, shares: self.shares.clone() };
        if let Some(shared) = self.area.translate(right, down).and_then(|moved| moved.intersect(&self.area))
            && let Some(source) = shared.translate(-right, -down)
        {
            for y in shared.top()..shared.bottom() {
                for (share, &above) in crescent.shares[self.span(y, shared)].iter_mut().zip(self.row(y - down, source))
                {
                    *share = share.saturating_sub(above);
                }
            }
        }
        crescent
    }

    /// A copy that is blurred over `spread` more pixels to the right and downwards, and then moved.
    pub fn shadow(&self, spread: usize, right: i32, down: i32) -> Option<Self> {
        let own_width = self.area.width() as usize;
        let (width, height) = (own_width + spread, self.area.height() as usize + spread);
        let weight = (65_535 / (spread + 1)) as u32;
        let mean = |sum: u16| ((u32::from(sum) * weight) >> 16) as u16;
        let mut columns = vec![0_u16; own_width];
        let mut means = vec![0_u16; own_width];
        let mut sums = vec![0_u16; width];
        let mut shares = Vec::with_capacity(width * height);
        let row = |y: usize| self.shares.get(y * own_width..(y + 1) * own_width).unwrap_or_default();
        for y in 0..height {
            columns.iter_mut().zip(row(y)).for_each(|(sum, &share)| *sum += u16::from(share));
            if let Some(past) = y.checked_sub(spread + 1) {
                columns.iter_mut().zip(row(past)).for_each(|(sum, &share)| *sum -= u16::from(share));
            }
            means.iter_mut().zip(&columns).for_each(|(share, &sum)| *share = mean(sum));
            sums.fill(0);
            for shift in 0..=spread {
                sums[shift..].iter_mut().zip(&means).for_each(|(sum, &share)| *sum += share);
            }
            shares.extend(sums.iter().map(|&sum| mean(sum) as u8));
        }
        let area = IntRect::from_xywh(self.area.x() + right, self.area.y() + down, width as u32, height as u32)?;
        Some(Self { area, shares })
    }
}

/// Multiplies two shares of 255.
pub(super) fn product(first: u8, second: u8) -> u8 {
    ((u16::from(first) * u16::from(second) + 255) >> 8) as u8
}
