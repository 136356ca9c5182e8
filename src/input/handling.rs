//! Picking pieces up and putting them down. Click-click and drag-and-drop share one selection.

use bevy::{ecs::system::SystemParam, prelude::*};
use xiangqi_rules::{Move, Point, PointSet, Refusal};

use crate::{
    board::measures::{point_centre, point_near},
    game::{
        Action, GameSystems, Mode, MoveRefused, MoveRequest, Notice, Notices, OpenQuestion, Premove, Question, Rules,
        Seats, Selection,
    },
};

/// A piece that is dropped this near to a legal point, in steps of the grid, was meant for it.
const SNAP_DISTANCE: f32 = 0.72;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BoardPointer>().add_systems(Update, handle_pieces.in_set(GameSystems::Request));
}

/// What the pointer does, in the board's own terms.
#[derive(Message, Clone, Copy, Debug)]
pub enum BoardPointer {
    Hover(Option<Point>),
    Press(Option<Point>),
    /// To this x and z.
    Drag(Vec2),
    Release,
    Cancel,
}

#[derive(SystemParam)]
pub(super) struct Hands<'w, 's> {
    rules: Res<'w, Rules>,
    seats: Res<'w, Seats>,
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

pub(super) fn handle_pieces(mut events: MessageReader<BoardPointer>, mode: Res<Mode>, mut hands: Hands) {
    for &event in events.read().filter(|_| *mode != Mode::Edit) {
        match event {
            BoardPointer::Hover(point) => (hands.selection.hovered, hands.selection.cursor) = (point, None),
            BoardPointer::Press(Some(point)) => hands.press(point),
            BoardPointer::Drag(spot) => hands.drag(spot),
            BoardPointer::Release => hands.release(),
            BoardPointer::Press(None) | BoardPointer::Cancel => hands.put_down(),
        }
    }
}

impl Hands<'_, '_> {
    fn press(&mut self, point: Point) {
        (*self.grip, self.selection.hovered) = (Grip::Nothing, Some(point));
        if !self.rules.is_showing_latest() && self.rules.outcome().is_none() {
            self.actions.write(Action::Show(self.rules.moves().len()));
        }
        // A move is an answer in itself, and may bring a new question that this one's answer must not dismiss.
        let is_move = self.selection.held.is_some_and(|held| self.targets(held).contains(point));
        if !is_move
            && matches!(self.question.get(), Some(Question::Paused | Question::LosingMove(_) | Question::Blunder(_)))
        {
            self.actions.write(Action::Answer(false));
        }
        self.premove.cancel();
        self.selection.typed.clear();

        let Some(side) = self.seats.handling_side(&self.rules) else { return };
        let position = *self.rules.position();
        match self.selection.held {
            Some(held) if self.targets(held).contains(point) => self.request(held, point),
            held if position.side(side).contains(point) => {
                *self.grip = if held == Some(point) { Grip::LiftedPiece } else { Grip::NewPiece };
                self.selection.held = Some(point);
                self.notices.hush();
            }
            Some(held) => self.request(held, point),
            None if position.piece_at(point).is_some() && side == position.turn() => {
                let refused = MoveRefused { position, mv: Move::new(point, point), refusal: Refusal::NotYourTurn };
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
        let (grip, was_dragged) = (std::mem::take(&mut *self.grip), self.selection.hand.take().is_some());
        match (self.selection.held, self.selection.hovered) {
            (Some(held), Some(point)) if was_dragged && point != held => self.request(held, point),
            (_, None) if was_dragged => self.put_down(),
            _ if grip == Grip::LiftedPiece && !was_dragged => self.put_down(),
            _ => {}
        }
    }

    fn put_down(&mut self) {
        (self.selection.held, self.selection.hand, *self.grip) = (None, None, Grip::Nothing);
        self.notices.hush();
        self.premove.cancel();
    }

    fn is_premove(&self) -> bool {
        self.seats.premoving_side(&self.rules).is_some()
    }

    fn targets(&self, held: Point) -> PointSet {
        let position = self.rules.position();
        if self.is_premove() { Premove::targets(position, held) } else { position.destinations(held) }
    }

    fn request(&mut self, from: Point, to: Point) {
        if self.is_premove() {
            self.selection.held = None;
        }
        self.requests.write(MoveRequest::by_person(Move::new(from, to), &self.rules));
    }
}
