//! The player's own arrows and rings. They belong to their position, and are there again when it is.

use bevy::{platform::collections::HashMap, prelude::*};
use xiangqi_rules::Move;

use super::board_pointer::BoardPointer;
use crate::{
    board::{Mark, OwnMarks, Selection, Shape, Tint},
    play::{Permissions, Rules},
};

/// A stroke from a point to itself is a ring. Drawing the same again rubs it out.
#[derive(Message, Clone, Copy, Debug)]
pub struct Sketch {
    pub stroke: Move,
    pub tint: Tint,
    /// This is false while the button is still down.
    pub is_finished: bool,
}

#[derive(Default)]
pub(super) struct Sheets {
    game_number: u64,
    by_position: HashMap<u64, Vec<Mark>>,
    unfinished: Option<Mark>,
}

pub(super) fn sketch(
    mut sketches: MessageReader<Sketch>,
    mut pointer: MessageReader<BoardPointer>,
    mut sheets: Local<Sheets>,
    rules: Res<Rules>,
    permissions: Res<Permissions>,
    selection: Res<Selection>,
    mut marks: ResMut<OwnMarks>,
) {
    if sheets.game_number != rules.game_number() {
        *sheets = Sheets { game_number: rules.game_number(), ..default() };
    }
    let (position, Sheets { by_position, unfinished, .. }) = (rules.shown_position(), &mut *sheets);
    for event in pointer.read() {
        match *event {
            BoardPointer::Press(point)
                if selection.held.is_none() && point.is_none_or(|point| position.piece_at(point).is_none()) =>
            {
                by_position.remove(&position.key());
            }
            BoardPointer::Release => *unfinished = None,
            _ => {}
        }
    }
    for &Sketch { stroke, tint, is_finished } in sketches.read().filter(|_| permissions.move_pieces) {
        let is_ring = stroke.from() == stroke.to();
        let mark = if is_ring {
            Mark::at(stroke.to(), Shape::Ring, tint)
        } else {
            Mark::arrow(position, stroke, Shape::Arrow, tint)
        };
        *unfinished = (!is_finished).then_some(mark);
        if is_finished {
            let sheet = by_position.entry(position.key()).or_default();
            let earlier = sheet.iter().position(|other| (other.from, other.to) == (mark.from, mark.to));
            let is_rubbed_out = earlier.is_some_and(|place| sheet.remove(place) == mark);
            sheet.extend((!is_rubbed_out).then_some(mark));
        }
    }
    marks.set_if_neq(OwnMarks(
        by_position.get(&position.key()).into_iter().flatten().copied().chain(*unfinished).collect(),
    ));
}
