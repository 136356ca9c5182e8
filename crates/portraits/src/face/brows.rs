//! Brows.

use kurbo::Point;

use crate::expression::Expression;
use crate::paper::Pen;
use crate::paper::palette::Colour;
use crate::paper::shapes::warped;

pub(crate) struct Brows {
    /// The middle of the brow on the right of the picture.
    pub at: (f64, f64),
    /// The outline round that middle, with the nose towards the left.
    pub shape: &'static str,
    pub colour: Colour,
    /// How many degrees the inner end habitually dips.
    pub scowl: f64,
}

impl Brows {
    pub const FINE: &str = "M-10 2 Q-1 -6 11 2 Q0 -1 -10 2Z";
    pub const BOLD: &str = "M-11 3 Q-13 -1 -9 -2.5 Q3 -7 13 3 Q2 -.5 -11 3Z";

    pub fn draw(&self, pen: &Pen, mood: &Expression) {
        for side in pen.sides() {
            self.draw_one(&side, mood);
        }
    }

    /// A lone brow shrinks over a shut eye, or it would look like a second eye.
    pub fn draw_in_profile(&self, pen: &Pen, mood: &Expression) {
        let (x, y) = self.at;
        let sigh = mood.dismay();
        self.draw_one(&pen.at(x - 3.0 * sigh, y + 5.0 * sigh).scaled(1.0 - 0.32 * sigh).at(-x, -y), mood);
    }

    fn draw_one(&self, pen: &Pen, mood: &Expression) {
        let raised = mood.doubt * pen.side();
        let lift = 5.0 * mood.surprise + 1.5 * mood.joy + mood.worry + 3.0 * raised + mood.doubt;
        let slope = 24.0 * mood.worry - self.scowl * mood.habit + 11.0 * raised - 3.0 * mood.doubt;
        // A worried brow sags in the middle, which tells it from a frown even in profile.
        let sag = 4.6 * mood.worry * (1.0 - mood.surprise);
        let sagging = |point: Point| point + (0.0, sag * (0.4 - (point.x / 12.0).powi(2).min(1.3)));
        pen.at(self.at.0, self.at.1 - lift).turned(slope).fill(warped(self.shape, sagging), self.colour);
    }
}
