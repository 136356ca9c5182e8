//! Lays shapes on a sheet. X runs right and y down from the middle, and the round ground has a radius of 100.

use std::cell::RefCell;
use std::rc::Rc;

use kurbo::{Affine, PathEl};
use tiny_skia::{IntRect, LineCap, LineJoin, Path, PathBuilder, Stroke};

use super::cover::Cover;
use super::palette::{Colour, WINE};
use super::shapes::{Outline, ribbon};
use super::sheet::Sheet;
use crate::picture::{LONGEST_SIDE, Picture};

/// A picture up to this size is drawn twice as large and then halved, to keep its fine lines even.
const SMALL_SIDE: u32 = 128;

/// Draws a square picture, of whose side the ground takes `ground_share`.
pub(crate) fn draw_square(pixels: u32, ground_share: f64, draw: impl FnOnce(&Pen)) -> Picture {
    let pixels = pixels.min(LONGEST_SIDE);
    let side = if pixels <= SMALL_SIDE { pixels * 2 } else { pixels };
    let Some(area) = IntRect::from_xywh(0, 0, side, side) else { return Picture::new(0, 0, Vec::new()) };
    let sheet = RefCell::new(Sheet::new(side as usize));
    let middle = f64::from(side) / 2.0;
    let unit = middle * ground_share / 100.0;
    let place = Affine::translate((middle, middle)) * Affine::scale(unit);
    draw(&Pen { sheet: &sheet, unit, place, clip: Some(Rc::new(Cover::full(area))) });
    let sheet = sheet.into_inner();
    Picture::new(pixels, pixels, if side > pixels { sheet.halved() } else { sheet }.into_pixels())
}

/// A place to draw. Whatever lays a shape returns a pen that draws only on that shape.
#[derive(Clone)]
pub(crate) struct Pen<'a> {
    sheet: &'a RefCell<Sheet>,
    /// How many pixels make a hundredth of the ground's radius.
    unit: f64,
    place: Affine,
    /// `None` hides everything.
    clip: Option<Rc<Cover>>,
}

impl Pen<'_> {
    pub fn at(&self, x: impl Into<f64>, y: impl Into<f64>) -> Self {
        self.moved(Affine::translate((x.into(), y.into())))
    }

    /// Turns clockwise.
    pub fn turned(&self, degrees: impl Into<f64>) -> Self {
        self.moved(Affine::rotate(degrees.into().to_radians()))
    }

    pub fn turned_about(&self, degrees: impl Into<f64>, x: impl Into<f64>, y: impl Into<f64>) -> Self {
        self.moved(Affine::rotate_about(degrees.into().to_radians(), (x.into(), y.into())))
    }

    pub fn scaled(&self, factor: f64) -> Self {
        self.moved(Affine::scale(factor))
    }

    pub fn widened(&self, factor: f64) -> Self {
        self.moved(Affine::scale_non_uniform(factor, 1.0))
    }

    pub fn mirrored(&self) -> Self {
        self.moved(Affine::FLIP_X)
    }

    /// This pen and its mirror image, for whatever comes in pairs.
    pub fn sides(&self) -> [Self; 2] {
        [self.mirrored(), self.clone()]
    }

    /// This is -1 if the pen is mirrored, and otherwise 1.
    pub fn side(&self) -> f64 {
        self.place.determinant().signum()
    }

    /// Keeps this pen's place, but draws only where `other` does.
    pub fn on(&self, other: &Self) -> Self {
        Self { clip: other.clip.clone(), ..self.clone() }
    }

    /// Lays a large piece, with a shaded edge and a soft shadow.
    pub fn cut(&self, shape: impl Outline, colour: Colour) -> Self {
        let cover = self.cover(shape);
        if let Some(cover) = &cover {
            self.cast_shadow(cover, 4.4, 0.46);
            let edge = cover.crescent(-self.pixels(2.4), -self.pixels(2.8));
            let mut sheet = self.sheet.borrow_mut();
            sheet.paint(cover, colour);
            sheet.shade(&edge, WINE.with_opacity(0.1));
        }
        self.clipped_to(cover)
    }

    /// Lays a small piece, with a close shadow.
    pub fn paste(&self, shape: impl Outline, colour: Colour) -> Self {
        let cover = self.cover(shape);
        if let Some(cover) = &cover {
            self.cast_shadow(cover, 2.3, 0.42);
        }
        self.paint(cover, colour)
    }

    /// Paints a shape with no shadow.
    pub fn fill(&self, shape: impl Outline, colour: Colour) -> Self {
        self.paint(self.cover(shape), colour)
    }

    /// Draws an even line with round ends.
    pub fn line(&self, shape: impl Outline, width: impl Into<f64>, colour: Colour) {
        let width = (width.into() * self.place.determinant().abs().sqrt()) as f32;
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        let outline = self.path(shape).and_then(|path| path.stroke(&stroke, 1.0));
        self.paint(outline.and_then(|path| Cover::of(&path, self.clip.as_ref()?)), colour);
    }

    /// Draws lines that swell in the middle and come to a point at both ends.
    pub fn brush(&self, shape: impl Outline, width: impl Into<f64>, colour: Colour) {
        self.fill(ribbon(shape, [0.0, width.into(), 0.0]), colour);
    }

    fn moved(&self, by: Affine) -> Self {
        Self { place: self.place * by, ..self.clone() }
    }

    fn clipped_to(&self, cover: Option<Cover>) -> Self {
        Self { clip: cover.map(Rc::new), ..self.clone() }
    }

    fn pixels(&self, length: f64) -> i32 {
        (length * self.unit).round() as i32
    }

    fn paint(&self, cover: Option<Cover>, colour: Colour) -> Self {
        if let Some(cover) = &cover {
            self.sheet.borrow_mut().paint(cover, colour);
        }
        self.clipped_to(cover)
    }

    fn cast_shadow(&self, cover: &Cover, reach: f64, opacity: f64) {
        let shadow = cover.shadow(self.pixels(reach) as usize, -self.pixels(reach * 0.25), 0);
        if let Some(shadow) = shadow.and_then(|shadow| shadow.clipped(self.clip.as_ref()?)) {
            self.sheet.borrow_mut().shade(&shadow, WINE.with_opacity(opacity));
        }
    }

    fn cover(&self, shape: impl Outline) -> Option<Cover> {
        Cover::of(&self.path(shape)?, self.clip.as_ref()?)
    }

    fn path(&self, shape: impl Outline) -> Option<Path> {
        let mut path = PathBuilder::new();
        for element in shape.outline() {
            match self.place * element {
                PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
                PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
                PathEl::QuadTo(via, to) => path.quad_to(via.x as f32, via.y as f32, to.x as f32, to.y as f32),
                PathEl::CurveTo(first, second, to) => path.cubic_to(
                    first.x as f32,
                    first.y as f32,
                    second.x as f32,
                    second.y as f32,
                    to.x as f32,
                    to.y as f32,
                ),
                PathEl::ClosePath => path.close(),
            }
        }
        path.finish()
    }
}
