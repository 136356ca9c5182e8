//! Picking pieces up and putting them down. Click-click and drag-and-drop share one selection.

use bevy::{ecs::system::SystemParam, prelude::*};
use xiangqi_rules::{Move, Point, PointSet, Refusal};

use super::{board_pointer::BoardPointer, typed_move::TypedMove};
use crate::{
    board::{
        Selection,
        measures::{point_centre, point_near},
    },
    notices::{Notice, Notices, RefusedMove},
    play::{Action, CurrentGame, MoveRequest, OpenQuestion, Premove, Question},
};

/// A piece that is dropped this near to a legal point, in steps of the grid, was meant for it.
const SNAP_DISTANCE: f32 = 0.72;

#[derive(SystemParam)]
pub(super) struct Hands<'w, 's> {
    game: CurrentGame<'w>,
    typed: ResMut<'w, TypedMove>,
    selection: ResMut<'w, Selection>,
    notices: ResMut<'w, Notices>,
    premove: ResMut<'w, Premove>,
    question: Res<'w, OpenQuestion>,
    requests: MessageWriter<'w, MoveRequest>,
    actions: MessageWriter<'w, Action>,
    grip: Local<'s, Grip>,
}

/// What the button that is down has hold of.
#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Nothing,
    NewPiece,
    /// A second click on the lifted piece puts it down.
    LiftedPiece,
}

pub(super) fn handle_pieces(mut events: MessageReader<BoardPointer>, mut hands: Hands) {
    let may_move = hands.game.permissions.move_pieces;
    for &event in events.read().filter(|_| may_move) {
        match event {
            BoardPointer::Hover(point) => hands.selection.hover(point),
            BoardPointer::Press(Some(point)) => hands.press(point),
            BoardPointer::Drag(spot) => hands.drag(spot),
            BoardPointer::Release => hands.release(),
            BoardPointer::Press(None) | BoardPointer::Cancel => hands.put_down(),
        }
    }
}

impl Hands<'_, '_> {
    fn press(&mut self, point: Point) {
        *self.grip = Grip::Nothing;
        self.selection.hovered = Some(point);
        if !self.game.rules.is_showing_latest() && self.game.rules.outcome().is_none() {
            self.actions.write(Action::Show(self.game.rules.moves().len()));
        }
        // A move is an answer in itself, and may bring a new question that this one's answer must not dismiss.
        let is_move = self.selection.held.is_some_and(|held| self.targets(held).contains(point));
        if !is_move
            && matches!(self.question.get(), Some(Question::Paused | Question::LosingMove(_) | Question::Blunder(_)))
        {
            self.actions.write(Action::Answer(false));
        }
        self.premove.cancel();
        self.typed.clear();

        let Some(side) = self.game.handling_side() else { return };
        let position = *self.game.rules.position();
        match self.selection.held {
            Some(held) if self.targets(held).contains(point) => self.request(held, point),
            held if position.side(side).contains(point) => {
                *self.grip = if held == Some(point) { Grip::LiftedPiece } else { Grip::NewPiece };
                self.selection.held = Some(point);
                self.notices.clear();
            }
            Some(held) => self.request(held, point),
            None if position.piece_at(point).is_some() && side == position.turn() => {
                let refused = RefusedMove { position, mv: Move::new(point, point), refusal: Refusal::NotYourTurn };
                self.notices.say(Notice::Refused(refused.into()));
            }
            None => {}
        }
    }

    fn drag(&mut self, spot: Vec2) {
        let Some(held) = self.selection.held.filter(|_| *self.grip != Grip::Nothing) else { return };
        let distance = |point: &Point| point_centre(*point).xz().distance(spot);
        let legal = self.targets(held).into_iter().filter(|point| distance(point) < SNAP_DISTANCE);
        let nearest_legal = legal.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        // Its own square comes first, so that a piece that is put back is not played by accident.
        let under = point_near(spot);
        self.selection.hovered = under.filter(|&point| point == held).or(nearest_legal).or(under);
        self.selection.hand = Some(spot);
    }

    fn release(&mut self) {
        let grip = std::mem::take(&mut *self.grip);
        let was_dragged = self.selection.hand.take().is_some();
        match (self.selection.held, self.selection.hovered) {
            (Some(held), Some(point)) if was_dragged && point != held => self.request(held, point),
            (_, None) if was_dragged => self.put_down(),
            _ if grip == Grip::LiftedPiece && !was_dragged => self.put_down(),
            _ => {}
        }
    }

    fn put_down(&mut self) {
        self.selection.put_down();
        *self.grip = Grip::Nothing;
        self.notices.clear();
        self.premove.cancel();
    }

    fn is_premove(&self) -> bool {
        self.game.premoving_side().is_some()
    }

    fn targets(&self, held: Point) -> PointSet {
        let position = self.game.rules.position();
        if self.is_premove() { Premove::targets(position, held) } else { position.destinations(held) }
    }

    fn request(&mut self, from: Point, to: Point) {
        if self.is_premove() {
            self.selection.held = None;
        }
        self.requests.write(MoveRequest::by_person(Move::new(from, to), &self.game.rules));
    }
}
