//! A square of 100 units to draw one carving on, and its conversion to a distance field.

use image::{GrayImage, Luma};
use kurbo::{BezPath, PathEl};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

pub(super) const CELL_PIXELS: u32 = 160;
/// The distance from an edge, in the cell's pixels, at which the field reaches black or white.
const SPREAD: f32 = 8.0;
const OVERSAMPLING: u32 = 8;
pub(super) const FINE_PIXELS: u32 = CELL_PIXELS * OVERSAMPLING;

#[derive(Clone, Copy)]
pub(super) enum Tool {
    Fill,
    Erase,
    /// Of this width.
    Line(f32),
    EraseLine(f32),
}

pub(super) struct Canvas {
    pixels: Pixmap,
    inverted: bool,
}

impl Canvas {
    pub(super) fn new() -> Canvas {
        Canvas { pixels: Pixmap::new(FINE_PIXELS, FINE_PIXELS).expect("the size is not zero"), inverted: false }
    }

    /// From now on drawing erases, and erasing draws.
    pub(super) fn invert_tools(&mut self) {
        self.inverted = !self.inverted;
    }

    pub(super) fn draw(&mut self, tool: Tool, shape: &BezPath) {
        let mut builder = PathBuilder::new();
        kurbo::flatten(shape, 0.01, |element| match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            _ => builder.close(),
        });
        let Some(path) = builder.finish() else { return };
        let mut paint = Paint::default();
        paint.set_color(if matches!(tool, Tool::Fill | Tool::Line(_)) != self.inverted {
            Color::WHITE
        } else {
            Color::BLACK
        });
        let scale = Transform::from_scale(FINE_PIXELS as f32 / 100.0, FINE_PIXELS as f32 / 100.0);
        match tool {
            Tool::Fill | Tool::Erase => self.pixels.fill_path(&path, &paint, FillRule::Winding, scale, None),
            Tool::Line(width) | Tool::EraseLine(width) => {
                let stroke =
                    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                self.pixels.stroke_path(&path, &paint, &stroke, scale, None);
            }
        }
    }

    pub(super) fn is_cut(&self, x: u32, y: u32) -> bool {
        self.pixels.pixel(x, y).is_some_and(|pixel| pixel.red() > 127)
    }

    /// Mid-grey on an edge, and brighter inside the cut.
    pub(super) fn distance_field(&self) -> GrayImage {
        let mut nearest = vec![SPREAD; (CELL_PIXELS * CELL_PIXELS) as usize];
        let within_spread =
            |centre: f32| (centre - SPREAD).max(0.0) as u32..((centre + SPREAD) as u32 + 1).min(CELL_PIXELS);
        for (x, y) in (1..FINE_PIXELS).flat_map(|y| (1..FINE_PIXELS).map(move |x| (x, y))) {
            if [(x - 1, y), (x, y - 1)].iter().all(|&(u, v)| self.is_cut(u, v) == self.is_cut(x, y)) {
                continue;
            }
            let edge = [x, y].map(|fine| fine as f32 / OVERSAMPLING as f32);
            for (column, row) in
                within_spread(edge[1]).flat_map(|row| within_spread(edge[0]).map(move |column| (column, row)))
            {
                let distance = &mut nearest[(row * CELL_PIXELS + column) as usize];
                *distance = distance.min((column as f32 + 0.5 - edge[0]).hypot(row as f32 + 0.5 - edge[1]));
            }
        }
        GrayImage::from_fn(CELL_PIXELS, CELL_PIXELS, |column, row| {
            let [x, y] = [column, row].map(|coarse| coarse * OVERSAMPLING + OVERSAMPLING / 2);
            let depth = nearest[(row * CELL_PIXELS + column) as usize] * if self.is_cut(x, y) { 1.0 } else { -1.0 };
            Luma([(127.5 + 127.5 * depth / SPREAD).round() as u8])
        })
    }
}
