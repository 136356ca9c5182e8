//! Makes gestures of presses and movements. Each gesture belongs to the finger or the button that began it.

use bevy::{ecs::system::SystemParam, picking::pointer::PointerId, prelude::*};
use xiangqi_rules::{Move, Point};

use super::{board_pointer::BoardPointer, sketching::Sketch};
use crate::{
    board::{BoardView, Selection, Tint},
    frame::{BoardOrientation, BoardViewport, Orbit, Screen},
    play::Premove,
    settings::{Settings, View},
};

/// A press that wanders no further than this many logical pixels is a click.
const DRAG_THRESHOLD: f32 = 4.0;
/// A drag across the whole height of the board's frame turns the camera this far.
const RADIANS_PER_FRAME: f32 = 2.2;

/// What one finger or the mouse has done, and what is under it.
#[derive(Message, Clone, Copy, Debug)]
pub struct RawPointer {
    pub pointer: PointerId,
    pub action: PointerAction,
    pub pixel: Vec2,
    pub point: Option<Point>,
    /// Where a piece that is carried would hang, as the board's x and z.
    pub hand: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerAction {
    Press(PointerButton),
    DoublePress(PointerButton),
    Move,
    Release(PointerButton),
    /// The system has taken the touch away.
    Cancel,
}

/// A finger, or a button of the mouse, that is down.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Contact {
    pub(super) pointer: PointerId,
    pub(super) button: PointerButton,
    /// Where it was when the gesture last took a movement from it.
    pixel: Vec2,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Gesture {
    #[default]
    None,
    OnPiece {
        owner: Contact,
        is_drag: bool,
    },
    OnTable {
        owner: Contact,
        is_drag: bool,
    },
    Sketching {
        owner: Contact,
        stroke: Move,
        tint: Tint,
    },
    Pinching([Contact; 2]),
}

impl Gesture {
    pub(super) fn owners(&self) -> &[Contact] {
        match self {
            Gesture::None => &[],
            Gesture::OnPiece { owner, .. } | Gesture::OnTable { owner, .. } | Gesture::Sketching { owner, .. } => {
                std::slice::from_ref(owner)
            }
            Gesture::Pinching(fingers) => fingers,
        }
    }
}

/// What gestures look at and act on.
#[derive(SystemParam)]
pub(super) struct Table<'w> {
    gesture: ResMut<'w, Gesture>,
    view: Res<'w, BoardView>,
    viewport: Res<'w, BoardViewport>,
    selection: Res<'w, Selection>,
    premove: Res<'w, Premove>,
    settings: Res<'w, Settings>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    orientation: ResMut<'w, BoardOrientation>,
    board: MessageWriter<'w, BoardPointer>,
    sketches: MessageWriter<'w, Sketch>,
}

pub(super) fn follow(mut events: MessageReader<RawPointer>, screen: Res<State<Screen>>, mut table: Table) {
    for event in events.read() {
        let owner = table.gesture.owners().iter().copied().find(|owner| owner.pointer == event.pointer);
        match event.action {
            PointerAction::Release(button) if owner.is_some_and(|owner| owner.button == button) => table.finish(),
            PointerAction::Cancel if owner.is_some() => table.abandon(),
            _ if *screen != Screen::Game => {}
            PointerAction::Press(button) | PointerAction::DoublePress(button) => table.press(event, button),
            PointerAction::Move if owner.is_some() || *table.gesture == Gesture::None => table.travel(event),
            _ => {}
        }
    }
}

impl Table<'_> {
    fn press(&mut self, event: &RawPointer, button: PointerButton) {
        if !self.viewport.takes_pointer_at(event.pixel) {
            return;
        }
        let contact = Contact { pointer: event.pointer, button, pixel: event.pixel };
        match *self.gesture {
            Gesture::None => self.begin(event, contact),
            Gesture::OnPiece { owner, .. }
                if owner.pointer == contact.pointer && button == PointerButton::Secondary =>
            {
                self.abandon();
            }
            Gesture::OnPiece { owner, is_drag: false } | Gesture::OnTable { owner, .. }
                if owner.pointer.is_touch() && contact.pointer.is_touch() && owner.pointer != contact.pointer =>
            {
                self.abandon();
                *self.gesture = Gesture::Pinching([owner, contact]);
            }
            // Another finger, or a resting palm, must not disturb a piece that is being carried.
            _ => {}
        }
    }

    fn begin(&mut self, event: &RawPointer, owner: Contact) {
        let is_holding = self.selection.held.is_some();
        let is_play = event.point.is_some_and(|point| is_holding || self.view.faces().contains_key(&point));
        *self.gesture = match (owner.button, event.point) {
            (PointerButton::Primary, _) if is_play => Gesture::OnPiece { owner, is_drag: false },
            // The button that draws first puts down what is in hand.
            (PointerButton::Secondary, Some(point)) if !is_holding && self.premove.get().is_none() => {
                Gesture::Sketching { owner, stroke: Move::new(point, point), tint: tint_of(&self.keys) }
            }
            (PointerButton::Secondary, _) => Gesture::None,
            _ => Gesture::OnTable { owner, is_drag: false },
        };
        match owner.button {
            PointerButton::Primary => _ = self.board.write(BoardPointer::Press(event.point)),
            PointerButton::Secondary => _ = self.board.write(BoardPointer::Cancel),
            PointerButton::Middle => {}
        }
        if matches!(event.action, PointerAction::DoublePress(_)) && event.point.is_none() {
            self.orientation.orbit = Orbit::default();
        }
    }

    fn travel(&mut self, event: &RawPointer) {
        match &mut *self.gesture {
            Gesture::None => {
                self.board
                    .write(BoardPointer::Hover(event.point.filter(|_| self.viewport.takes_pointer_at(event.pixel))));
            }
            Gesture::OnPiece { owner, is_drag } => {
                *is_drag |= owner.pixel.distance(event.pixel) > DRAG_THRESHOLD;
                if *is_drag && let Some(hand) = event.hand {
                    self.board.write(BoardPointer::Drag(hand));
                }
            }
            Gesture::Sketching { stroke, tint, .. } => {
                *stroke = Move::new(stroke.from(), event.point.unwrap_or(stroke.to()));
                self.sketches.write(Sketch { stroke: *stroke, tint: *tint, is_finished: false });
            }
            Gesture::OnTable { owner, is_drag } => {
                *is_drag |= owner.pixel.distance(event.pixel) > DRAG_THRESHOLD;
                if *is_drag {
                    let pixels = event.pixel - owner.pixel;
                    owner.pixel = event.pixel;
                    self.drag_table(pixels);
                }
            }
            Gesture::Pinching([first, second]) => {
                let span_before = first.pixel.distance(second.pixel);
                let moved = if first.pointer == event.pointer { &mut *first } else { &mut *second };
                moved.pixel = event.pixel;
                let (span, middle) = (first.pixel.distance(second.pixel), first.pixel.midpoint(second.pixel));
                if span_before > 1.0 {
                    self.orientation.orbit.zoom_by(span / span_before, self.viewport.offset_of(middle));
                }
            }
        }
    }

    fn drag_table(&mut self, pixels: Vec2) {
        let size = self.viewport.frame.size().max(Vec2::ONE);
        match self.settings.view {
            View::Solid => self.orientation.orbit.turn(pixels * Vec2::new(-1.0, 1.0) * RADIANS_PER_FRAME / size.y),
            View::Flat => self.orientation.orbit.slide(pixels / size),
        }
    }

    fn finish(&mut self) {
        match std::mem::take(&mut *self.gesture) {
            Gesture::OnPiece { .. } => _ = self.board.write(BoardPointer::Release),
            Gesture::Sketching { stroke, tint, .. } => {
                _ = self.sketches.write(Sketch { stroke, tint, is_finished: true })
            }
            _ => {}
        }
    }

    /// A piece goes back, and is not played.
    fn abandon(&mut self) {
        if let Gesture::OnPiece { .. } = std::mem::take(&mut *self.gesture) {
            self.board.write(BoardPointer::Cancel);
        }
    }
}

fn tint_of(keys: &ButtonInput<KeyCode>) -> Tint {
    use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight};
    let has_shift = keys.any_pressed([ShiftLeft, ShiftRight, ControlLeft, ControlRight]);
    match (has_shift, keys.any_pressed([AltLeft, AltRight])) {
        (false, false) => Tint::Jade,
        (true, false) => Tint::Red,
        (false, true) => Tint::Blue,
        (true, true) => Tint::Gold,
    }
}
