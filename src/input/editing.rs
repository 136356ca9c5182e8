//! The pointer in the editor: stamping pieces, and carrying them about or off the board.

use bevy::prelude::*;
use xiangqi_rules::Point;

use super::board_pointer::BoardPointer;
use crate::{
    board::{Selection, measures::point_near},
    modes::{Draft, Tool},
    play::Permissions,
};

/// The piece under the button that is down.
#[derive(Clone, Copy)]
pub(super) struct Pressed {
    point: Point,
    was_lifted: bool,
}

pub(super) fn edit(
    mut events: MessageReader<BoardPointer>,
    mut pressed: Local<Option<Pressed>>,
    permissions: Res<Permissions>,
    mut draft: ResMut<Draft>,
    mut selection: ResMut<Selection>,
) {
    for &event in events.read().filter(|_| permissions.set_up) {
        match event {
            BoardPointer::Hover(point) => selection.hover(point),
            BoardPointer::Press(point) => *pressed = press(point, &mut draft, &mut selection),
            BoardPointer::Drag(spot) if pressed.is_some() => {
                selection.hand = Some(spot);
                selection.hovered = point_near(spot);
            }
            BoardPointer::Drag(_) => {}
            BoardPointer::Release => release(pressed.take(), &mut draft, &mut selection),
            BoardPointer::Cancel => {
                selection.put_down();
                *pressed = None;
            }
        }
    }
}

fn press(point: Option<Point>, draft: &mut Draft, selection: &mut Selection) -> Option<Pressed> {
    selection.hovered = point;
    match (selection.held.take(), point) {
        (Some(held), _) if Some(held) != point => carry(draft, held, point),
        (held, Some(point)) if draft.setup.piece_at(point).is_some() => {
            selection.held = Some(point);
            return Some(Pressed { point, was_lifted: held.is_some() });
        }
        (_, Some(point)) => apply_tool(draft, point),
        (_, None) => {}
    }
    None
}

fn release(pressed: Option<Pressed>, draft: &mut Draft, selection: &mut Selection) {
    let was_dragged = selection.hand.take().is_some();
    let Some(Pressed { point, was_lifted }) = pressed else { return };
    if was_dragged {
        carry(draft, point, selection.hovered);
    } else {
        apply_tool(draft, point);
    }
    if draft.tool != Tool::Hand || was_dragged || was_lifted {
        selection.put_down();
    }
}

/// A piece that is carried to no point leaves the board.
fn carry(draft: &mut Draft, from: Point, to: Option<Point>) {
    if let (Some(piece), Some(to)) = (draft.setup.remove(from), to) {
        draft.setup.put(to, piece);
    }
}

fn apply_tool(draft: &mut Draft, point: Point) {
    match draft.tool {
        Tool::Hand => {}
        Tool::Stamp(piece) if draft.setup.piece_at(point) != Some(piece) => draft.put(point, piece),
        Tool::Stamp(_) | Tool::Eraser => _ = draft.setup.remove(point),
    }
}
