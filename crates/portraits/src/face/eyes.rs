//! Eyes. Both lids glide into one line as an eye shuts, so that it never jumps from one drawing to another.

use std::f64::consts::PI;

use kurbo::Point;

use crate::expression::Expression;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

/// How many straight pieces make a lid.
const STEPS: u32 = 18;

pub(crate) struct Eyes {
    /// The middle of the eye on the right of the picture.
    pub at: (f64, f64),
    /// Half the width and half the height.
    pub size: (f64, f64),
    pub iris: Colour,
    /// The iris's share of the eye's width.
    pub iris_share: f64,
    /// The pupil's width and height, as shares of the iris.
    pub pupil: (f64, f64),
    /// How heavy the lids habitually are, from 0 to 1.
    pub droop: f64,
    /// How far the lids habitually slope down to the nose, from 0 to 1.
    pub scowl: f64,
    /// How far the lash flicks out beyond the eye.
    pub flick: f64,
}

impl Eyes {
    pub const ROUND: Self = Self {
        at: (24.0, 0.0),
        size: (11.0, 12.5),
        iris: UMBER,
        iris_share: 0.84,
        pupil: (0.74, 0.74),
        droop: 0.0,
        scowl: 0.0,
        flick: 0.0,
    };

    pub fn draw(&self, pen: &Pen, mood: &Expression) {
        for side in pen.sides() {
            self.draw_one(&side, mood);
        }
    }

    /// Draws an eye that has the nose to its left.
    pub fn draw_one(&self, pen: &Pen, mood: &Expression) {
        let pen = pen.at(self.at.0, self.at.1).scaled(1.0 + 0.12 * mood.surprise);
        let (upper, lower) = self.lids(pen.side(), mood);
        let shut = mood.joy.max(mood.blink);
        if shut < 1.0 {
            let opening = polyline(upper.iter().chain(lower.iter().rev()).copied());
            self.draw_iris(&pen.fill(opening, WHITE), mood);
            pen.fill(ribbon(polyline(lower.iter().copied()), [1.5, 1.0, 1.5]), INK);
        }
        let weight = 3.2 + 1.0 * shut - 1.3 * mood.surprise;
        let outer = upper[STEPS as usize];
        pen.fill(ribbon(polyline(upper.iter().copied()), [1.4, weight, 1.8]), INK);
        if self.flick > 0.0 {
            let flick = self.flick * (1.0 - 0.5 * mood.surprise) + 1.0;
            let tip = outer + (flick, flick * (0.8 * mood.worry - 0.6));
            let root = upper[STEPS as usize - 4];
            let mut lash = polyline([root - (0.0, 1.2)]);
            lash.quad_to(outer - (0.0, 2.2), tip);
            lash.quad_to(outer + (flick * 0.5, 1.0), outer + (-0.4, 1.6));
            pen.fill(lash, INK);
        }
    }

    /// The upper and the lower lid, each from the inner corner to the outer.
    fn lids(&self, side: f64, mood: &Expression) -> (Vec<Point>, Vec<Point>) {
        // The lids follow a downward gaze, or it would look like a stare.
        let following = 0.16 * mood.gaze[1] * (1.0 - mood.surprise);
        let droop = (self.droop * mood.habit + mood.droop + following - 0.22 * mood.doubt * side).clamp(0.0, 0.9);
        let slope = 0.42 * self.scowl * mood.habit - 0.34 * mood.worry * (1.0 - mood.surprise);
        let corner = -0.22 - 0.22 * droop;
        let (inner, outer) = (PI - (corner + slope).asin(), (corner - slope).asin());
        let rim = |angle: f64| Point::new(angle.cos(), angle.sin());
        let arch = 0.4 - 1.15 * mood.joy;
        let scaled = |point: Point| Point::new(point.x * self.size.0, point.y * self.size.1);
        let lids = (0..=STEPS).map(|step| {
            let share = f64::from(step) / f64::from(STEPS);
            let across = -(PI * share).cos();
            let shut = Point::new(across, 0.2 + arch * (1.0 - across * across));
            let chord = rim(inner).lerp(rim(outer), (across + 1.0) / 2.0);
            let upper = rim(inner + (outer + 2.0 * PI - inner) * share).lerp(chord, (1.45 * droop).min(0.92));
            let lower = rim(inner + (outer - inner) * share);
            // In a smile the cheek pushes the lower lid up first, and in a blink the upper lid leads.
            let upper = upper.lerp(shut, mood.joy * mood.joy).lerp(shut, mood.blink);
            let lower = lower.lerp(shut, mood.joy * mood.joy.sqrt()).lerp(shut, mood.blink * mood.blink);
            (scaled(upper), scaled(lower))
        });
        lids.unzip()
    }

    fn draw_iris(&self, white: &Pen, mood: &Expression) {
        let (width, height) = self.size;
        let radius = width * self.iris_share * (1.0 - 0.36 * mood.surprise);
        let x = mood.gaze[0] * white.side() * (width - 0.68 * radius) - 0.07 * width;
        let y = mood.gaze[1] * (height - 0.78 * radius);
        let pen = white.at(x, y).scaled(radius);
        // The light comes from the upper left on both sides of the face.
        let pen = if pen.side() < 0.0 { pen.mirrored() } else { pen };
        let tall = 1.0 + 0.5 * (height / width - 1.0).max(0.0);
        white.at(x, y).fill(oval(0, 0, radius, radius * tall), self.iris.mix(INK, 0.55));
        white.at(x, y).fill(oval(0, 0.08 * radius, 0.9 * radius, 0.87 * radius * tall), self.iris);
        let widened = self.pupil.0 + (0.68 - self.pupil.0) * mood.worry;
        white.at(x, y).fill(oval(0, 0, widened * radius, self.pupil.1 * radius * tall), INK);
        let glint = 0.29 - 0.13 * self.droop * mood.habit + 0.05 * mood.worry;
        pen.scaled(0.1).fill(disc(-3.6 - 1.2 * self.droop, -3.0 + 2.8 * self.droop * mood.habit, 10.0 * glint), WHITE);
        pen.scaled(0.1).fill(disc(3.8, 3.8, 4.4 * glint), WHITE);
    }
}
