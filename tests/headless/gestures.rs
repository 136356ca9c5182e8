//! Each gesture belongs to the finger that began it.

use bevy::{picking::pointer::PointerId, prelude::*};
use xiangqi::{
    board::point_centre,
    frame::{BoardOrientation, Orbit},
    input::{PointerAction, RawPointer},
};

use super::{Table, handling::point};

const DOWN: PointerAction = PointerAction::Press(PointerButton::Primary);
const SLIDE: PointerAction = PointerAction::Move;
const UP: PointerAction = PointerAction::Release(PointerButton::Primary);

impl Table {
    fn touch(&mut self, steps: &[(u64, PointerAction, &str)]) {
        for &(finger, action, text) in steps {
            let hand = point_centre(point(text)).xz();
            let (pointer, pixel) = (PointerId::Touch(finger), Vec2::splat(400.0) + 60.0 * hand);
            self.send(RawPointer { pointer, action, pixel, point: Some(point(text)), hand: Some(hand) });
        }
    }

    fn orbit(&self) -> Orbit {
        self.get::<BoardOrientation>().orbit
    }
}

#[test]
fn a_second_finger_neither_carries_nor_drops_the_first_fingers_piece() {
    let mut table = Table::new("human", "human");
    table.touch(&[(1, DOWN, "h2"), (1, SLIDE, "g2"), (2, DOWN, "h5"), (2, SLIDE, "h6"), (2, UP, "h6")]);
    assert_eq!((table.moves(), table.held()), (String::new(), Some(point("h2"))));
    table.touch(&[(1, SLIDE, "e2"), (1, UP, "e2")]);
    assert_eq!((table.moves(), table.orbit()), ("h2e2".into(), Orbit::default()));
}

#[test]
fn a_finger_that_stays_down_after_the_other_has_lifted_does_nothing() {
    let mut table = Table::new("human", "human");
    table.touch(&[(1, DOWN, "h2"), (1, SLIDE, "e2"), (2, DOWN, "h9"), (1, UP, "e2"), (2, SLIDE, "g7"), (2, UP, "g7")]);
    assert_eq!((table.moves(), table.orbit()), ("h2e2".into(), Orbit::default()));
}

#[test]
fn two_fingers_that_spread_zoom_the_board_and_play_nothing() {
    let mut table = Table::new("human", "human");
    table.touch(&[(1, DOWN, "e3"), (2, DOWN, "e5"), (2, SLIDE, "e6"), (1, UP, "e3"), (2, UP, "e6")]);
    assert_eq!((table.moves(), table.held()), (String::new(), None));
    assert_eq!((table.orbit().zoom, table.orbit().angles), (1.5, Vec2::ZERO));
}

#[test]
fn a_touch_that_the_system_takes_away_puts_the_piece_back() {
    let mut table = Table::new("human", "human");
    table.touch(&[(1, DOWN, "h2"), (1, SLIDE, "e2"), (1, PointerAction::Cancel, "e2")]);
    table.settle();
    assert_eq!((table.moves(), table.held()), (String::new(), None));
}
