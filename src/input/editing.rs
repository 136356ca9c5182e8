//! The pointer in the editor: stamping pieces, and carrying them about or off the board.

use bevy::prelude::*;
use xiangqi_rules::Point;

use super::BoardPointer;
use crate::{
    board::measures::point_near,
    game::{Draft, GameSystems, Mode, Selection, Tool},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, edit.after(super::keyboard::read_keys).in_set(GameSystems::Request));
}

/// `pressed` is the piece under the button that is down, and whether it had been lifted already.
fn edit(
    mut events: MessageReader<BoardPointer>,
    mut pressed: Local<Option<(Point, bool)>>,
    mode: Res<Mode>,
    mut draft: ResMut<Draft>,
    mut selection: ResMut<Selection>,
) {
    for &event in events.read().filter(|_| *mode == Mode::Edit) {
        match event {
            BoardPointer::Hover(point) => (selection.hovered, selection.cursor) = (point, None),
            BoardPointer::Press(point) => {
                (selection.hovered, *pressed) = (point, None);
                match (selection.held.take(), point) {
                    (Some(held), _) if Some(held) != point => carry(&mut draft, held, point),
                    (held, Some(point)) if draft.setup.piece_at(point).is_some() => {
                        (selection.held, *pressed) = (Some(point), Some((point, held.is_some())))
                    }
                    (_, Some(point)) => apply_tool(&mut draft, point),
                    (_, None) => {}
                }
            }
            BoardPointer::Drag(spot) if pressed.is_some() => {
                (selection.hand, selection.hovered) = (Some(spot), point_near(spot))
            }
            BoardPointer::Drag(_) => {}
            BoardPointer::Release => {
                let (Some((point, was_lifted)), was_dragged) = (pressed.take(), selection.hand.take().is_some()) else {
                    continue;
                };
                if was_dragged {
                    carry(&mut draft, point, selection.hovered)
                } else {
                    apply_tool(&mut draft, point)
                }
                selection.held = selection.held.filter(|_| draft.tool == Tool::Hand && !was_dragged && !was_lifted);
            }
            BoardPointer::Cancel => (selection.held, selection.hand, *pressed) = (None, None, None),
        }
    }
}

/// To nowhere is off the board.
fn carry(draft: &mut Draft, from: Point, to: Option<Point>) {
    draft.setup.remove(from).zip(to).into_iter().for_each(|(piece, to)| draft.setup.put(to, piece));
}

fn apply_tool(draft: &mut Draft, point: Point) {
    match draft.tool {
        Tool::Hand => {}
        Tool::Stamp(piece) if draft.setup.piece_at(point) != Some(piece) => draft.put(point, piece),
        Tool::Stamp(_) | Tool::Eraser => _ = draft.setup.remove(point),
    }
}
