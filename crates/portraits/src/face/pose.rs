//! Places the head, and marks its feelings on the skin.

use crate::expression::Expression;
use crate::ornaments::ground;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

/// The pens with which an animal is drawn.
pub(crate) struct Pose<'a> {
    /// The body stays still, and inside the rim.
    pub body: Pen<'a>,
    /// The head leans and nods, and may break the rim.
    pub head: Pen<'a>,
    /// The features slide further than the head does, so that it seems to turn.
    pub face: Pen<'a>,
}

impl<'a> Pose<'a> {
    /// Draws the ground. `lean` is how many degrees the animal habitually cocks its head.
    pub fn on_ground(pen: &Pen<'a>, colour: Colour, lean: f64, mood: &Expression) -> Self {
        let [right, down] = mood.gaze;
        let right = right * pen.side();
        let tilt = mood.tilt + lean * mood.habit + right;
        let head = pen.at(right * 1.5, mood.sink + down * 1.2).turned_about(tilt, 0, 36);
        let face = head.at(right * 2.6, down * 2.0 + mood.sink * 0.25);
        Self { body: ground(pen, colour, 3.4), head, face }
    }
}

/// A cheek swells and rises with joy.
pub(crate) fn blush(pen: &Pen, radius: f64, colour: Colour, mood: &Expression) {
    let radius = radius * (1.0 + 0.15 * mood.joy - 0.2 * mood.surprise);
    pen.fill(oval(0, -2.0 * mood.joy, radius, radius * 0.78), colour);
}

/// A drop grows on the temple of whoever is really worried.
pub(crate) fn sweat(pen: &Pen, mood: &Expression) {
    let size = mood.dismay();
    if size > 0.0 {
        let pen = pen.at(0, 6.0 * size - 6.0).scaled(size);
        let drop = pen.paste(whole("M0 -13 C2 -7 7 -2 7 3 C7 7 4 10 0 10"), AZURE.mix(WHITE, 0.55));
        drop.brush("M-2.5 -2 Q-5.5 3 -2 7", 2, WHITE);
    }
}
