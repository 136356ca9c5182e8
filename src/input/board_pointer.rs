//! What the pointer does, in the board's own terms. The keyboard's cursor and a screen reader send the same.

use bevy::prelude::*;
use xiangqi_rules::Point;

#[derive(Message, Clone, Copy, Debug)]
pub enum BoardPointer {
    Hover(Option<Point>),
    Press(Option<Point>),
    /// The hand has moved to this x and z.
    Drag(Vec2),
    Release,
    Cancel,
}

impl BoardPointer {
    pub(crate) fn click(point: Point) -> [BoardPointer; 2] {
        [BoardPointer::Press(Some(point)), BoardPointer::Release]
    }

    pub(crate) fn pressed_point(&self) -> Option<Point> {
        if let BoardPointer::Press(point) = *self { point } else { None }
    }
}
