//! Mouths. A closed mouth is an open one whose lips meet.

use std::f64::consts::PI;

use kurbo::Point;

use crate::expression::Expression;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

/// How many straight pieces make a lip. It is even, so that a point lies in the cleft.
const STEPS: u32 = 28;

pub(crate) enum Teeth {
    None,
    /// Two front teeth always show.
    Buck,
    /// A row shows when the mouth is open.
    Row,
    /// Two fangs always show.
    Fangs,
    /// Two fangs always show, and small sharp teeth between them when the mouth is open.
    Pointed,
}

pub(crate) struct Mouth {
    /// The height of the middle of the upper lip.
    pub y: f64,
    /// Half the width at rest.
    pub width: f64,
    /// How far the mouth can open.
    pub depth: f64,
    /// How far the two lobes of a cleft lip hang.
    pub cleft: f64,
    /// A line this long joins the lip to the nose.
    pub stem: f64,
    /// How far the mouth is habitually open, from 0 to 1.
    pub grin: f64,
    /// How far one corner is habitually raised, from 0 to 1.
    pub smirk: f64,
    pub teeth: Teeth,
}

impl Mouth {
    pub const PLAIN: Self =
        Self { y: 0.0, width: 20.0, depth: 18.0, cleft: 0.0, stem: 0.0, grin: 0.0, smirk: 0.0, teeth: Teeth::None };

    pub fn draw(&self, pen: &Pen, mood: &Expression) {
        let across = || (0..=STEPS).map(|step| -(PI * f64::from(step) / f64::from(STEPS)).cos());
        let upper = || across().map(|across| self.upper_lip(across, mood));
        let lower = || across().map(|across| self.lower_lip(across, mood));
        let middle = self.upper_lip(0.0, mood);
        if self.opening(mood) > 0.0 {
            let inside = pen.fill(polyline(upper().chain(lower().rev())), WINE);
            let floor = self.lower_lip(0.0, mood);
            inside.fill(oval(floor.x, floor.y, self.width * 0.5, (floor.y - middle.y) * 0.42), ROSE);
            if let Teeth::Row = self.teeth {
                inside.line(polyline(upper()), self.depth * (0.52 - 0.2 * mood.surprise), WHITE);
            }
            if let Teeth::Pointed = self.teeth {
                let point = |step: i32| {
                    self.upper_lip(f64::from(step) / 8.0, mood) + (0.0, if step % 2 == 0 { -1.0 } else { 6.0 })
                };
                inside.fill(polyline((-4..=4).map(point)), WHITE);
            }
            pen.line(polyline(lower()), 1.6, INK);
        }
        self.draw_long_teeth(pen, mood);
        pen.line(polyline(upper()), 2.1, INK);
        if self.stem > 0.0 {
            pen.line(polyline([Point::new(0.0, self.y - self.stem), middle]), 1.9, INK);
        }
    }

    /// The point of the upper lip at `across`, which runs from -1 at the left corner to 1 at the right.
    pub fn upper_lip(&self, across: f64, mood: &Expression) -> Point {
        let lobes = (PI * across.abs().powf(0.8)).sin() * self.cleft;
        let lobes = lobes * (0.6 + 0.5 * mood.smile) * (1.0 - mood.surprise);
        let gasp = 0.2 * self.depth * mood.surprise * (1.0 - (1.0 - across * across).max(0.0).sqrt());
        self.lip_line(across, mood) + (0.0, lobes + gasp)
    }

    /// The point of the lower lip at `across`.
    pub fn lower_lip(&self, across: f64, mood: &Expression) -> Point {
        let upper = self.upper_lip(across, mood);
        let roundness = (1.0 - across * across).max(0.0).powf(0.62 - 0.12 * mood.surprise);
        let drop = self.depth * (1.0 - 0.1 * mood.surprise) * roundness;
        let opening = self.opening(mood);
        let free = self.lip_line(across, mood).y + (drop * opening).max(0.0);
        let gasp = 0.2 * self.depth * mood.surprise * (1.0 - roundness);
        Point::new(upper.x, upper.y.max(free + gasp))
    }

    fn opening(&self, mood: &Expression) -> f64 {
        mood.open + self.grin * mood.ease()
    }

    fn lip_line(&self, across: f64, mood: &Expression) -> Point {
        let narrowing = 0.42 * mood.surprise + 0.3 * mood.doubt + 0.18 * mood.worry - 0.12 * mood.joy;
        let width = self.width * (1.0 - narrowing);
        let slant = 0.2 * (self.smirk * mood.habit + mood.doubt) * across;
        let rise = 0.36 * mood.smile * across * across + slant;
        let wobble = 1.1 * (mood.worry - mood.surprise).max(0.0) * (2.0 * PI * across).sin() * self.width / 24.0;
        Point::new(across * width + 0.16 * self.width * mood.doubt, self.y - rise * width + wobble)
    }

    fn draw_long_teeth(&self, pen: &Pen, mood: &Expression) {
        for side in [-1.0, 1.0] {
            let lip = |across: f64| self.upper_lip(side * across, mood);
            let tooth = match self.teeth {
                Teeth::None | Teeth::Row => return,
                Teeth::Buck => {
                    let middle = lip(0.0);
                    let mut tooth = polyline([middle, middle + (0.0, 9.5), middle + (side * 3.0, 9.5)]);
                    tooth.quad_to(middle + (side * 4.8, 9.5), middle + (side * 4.8, 7.5));
                    tooth.line_to(Point::new(middle.x + side * 4.8, lip(5.5 / self.width).y));
                    tooth
                }
                Teeth::Fangs | Teeth::Pointed => {
                    let length = 0.35 * self.width * (1.0 - 0.3 * mood.worry);
                    let (inner, outer) = (lip(0.62 - 3.6 / self.width), lip(0.62 + 3.6 / self.width));
                    let mut tooth = polyline([inner]);
                    let tip = inner.midpoint(outer) + (-0.4 * side, length);
                    tooth.quad_to(inner + (0.0, length * 0.4), tip);
                    tooth.quad_to(outer + (0.0, length * 0.6), outer);
                    tooth
                }
            };
            pen.fill(tooth.clone(), WHITE);
            pen.line(tooth, 1.1, INK);
        }
    }
}
