//! What the player is pointing at or holding.

use bevy::prelude::*;
use xiangqi_rules::Point;

use crate::play::{Change, PositionChanged, Sender};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The piece that has been picked up.
    pub held: Option<Point>,
    /// Where a dragged piece hangs, as the board's x and z.
    pub hand: Option<Vec2>,
    /// The point under the pointer. During a drag it is where the piece would land.
    pub hovered: Option<Point>,
    /// The keyboard's cursor, while that is in use.
    pub cursor: Option<Point>,
}

impl Selection {
    pub(crate) fn put_down(&mut self) {
        self.held = None;
        self.hand = None;
    }

    /// The pointer takes over from the keyboard's cursor.
    pub(crate) fn hover(&mut self, point: Option<Point>) {
        self.hovered = point;
        self.cursor = None;
    }
}

/// A piece that was picked up while the opponent thought stays in hand, unless it has just been taken.
pub(super) fn put_down_when_overtaken(changed: On<PositionChanged>, mut selection: ResMut<Selection>) {
    match changed.0 {
        Change::Moved { mv, by } if by != Sender::Person && selection.held != Some(mv.to()) => {}
        _ => selection.put_down(),
    }
}

pub(super) fn clear(mut selection: ResMut<Selection>) {
    *selection = Selection::default();
}
