use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
};
use xiangqi::{
    board::{Selection, point_centre},
    coach::Hint,
    frame::BoardOrientation,
    input::{BoardPointer, TypedMove},
    notices::{Notice, Notices},
};
use xiangqi_record::MoveError;
use xiangqi_rules::{Point, Side};

use super::Table;

pub(super) fn point(text: &str) -> Point {
    text.parse().unwrap()
}

impl Table {
    pub(super) fn click(&mut self, points: &str) {
        for text in points.split_whitespace() {
            self.send(BoardPointer::Press(Some(point(text))));
            self.send(BoardPointer::Release);
        }
    }

    pub(super) fn drag(&mut self, from: &str, to: &str, miss: Vec2) {
        self.send(BoardPointer::Press(Some(point(from))));
        self.send(BoardPointer::Drag(point_centre(point(to)).xz() + miss));
        self.send(BoardPointer::Release);
    }

    fn type_line(&mut self, text: &str) {
        self.press_keys(text.chars().map(|letter| Key::Character(letter.to_string().into())).chain([Key::Enter]));
    }

    pub(super) fn press_keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        for logical_key in keys {
            let (key_code, state, window) = (KeyCode::KeyA, ButtonState::Pressed, Entity::PLACEHOLDER);
            self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
        }
    }

    pub(super) fn held(&self) -> Option<Point> {
        self.get::<Selection>().held
    }
}

#[test]
fn a_click_lifts_a_piece_and_another_moves_it_swaps_it_or_puts_it_down() {
    let mut table = Table::new("human", "human");
    table.click("b2 h2");
    assert_eq!(table.held(), Some(point("h2")));
    table.click("h2");
    assert_eq!(table.held(), None);
    table.click("h9 h2 e2");
    assert_eq!((table.moves(), table.held()), ("h2e2".into(), None));
}

#[test]
fn a_piece_dropped_near_a_legal_point_lands_on_it() {
    let mut table = Table::new("human", "human");
    table.drag("h0", "g2", Vec2::new(-0.6, 0.0));
    table.settle();
    assert_eq!(table.moves(), "h0g2");
}

#[test]
fn a_piece_dropped_on_its_own_point_or_off_the_board_is_not_played() {
    let mut table = Table::new("human", "human");
    table.drag("e3", "e3", Vec2::new(0.0, -0.4));
    assert_eq!(table.held(), Some(point("e3")));
    table.drag("a0", "a0", Vec2::new(-3.0, 0.0));
    table.settle();
    assert_eq!((table.moves(), table.held()), (String::new(), None));
}

#[test]
fn a_piece_dropped_on_an_illegal_point_is_refused_and_returns() {
    let mut table = Table::new("human", "human");
    table.drag("a0", "a5", Vec2::ZERO);
    table.settle();
    assert!(matches!(table.get::<Notices>().current(), Some(Notice::Refused(_))));
    assert_eq!(table.moves(), "");
}

#[test]
fn a_stray_letter_goes_when_the_mouse_is_used() {
    let mut table = Table::new("human", "human");
    table.get_mut::<TypedMove>().0 = "x".into();
    table.click("h2");
    assert_eq!(table.get::<TypedMove>().0, "");
}

#[test]
fn the_cursor_plays_a_move_and_follows_the_screen_when_the_board_is_flipped() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape};
    let mut table = Table::new("human", "human");
    table.press_keys([Enter, ArrowDown, ArrowLeft, Enter, ArrowUp, ArrowRight, Enter, Escape]);
    table.app.world_mut().resource_mut::<BoardOrientation>().near_side = Side::Black;
    table.press_keys([Enter, Enter, ArrowUp, Enter, Escape, ArrowLeft]);
    assert_eq!((table.moves(), table.rules().shown_ply()), ("d0e1 e9e8".into(), 1));
}

#[test]
fn moves_can_be_typed_in_any_notation() {
    let mut table = Table::new("human", "human");
    ["h2e2", "H8+7", "马二进三", "oops"].into_iter().for_each(|line| table.type_line(line));
    assert_eq!(table.moves(), "h2e2 h9g7 h0g2");
    assert_eq!(table.get::<Notices>().current(), Some(&Notice::BadTypedMove("oops".into(), MoveError::Unreadable)));
}

#[test]
fn cmd_takes_the_shortcuts_but_for_those_that_hide_and_quit_a_program_on_macos() {
    let mut table = Table::new("human", "ai:1");
    let hold = |table: &mut Table, key_code, logical_key| {
        let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
        table.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
    };
    hold(&mut table, KeyCode::SuperLeft, Key::Super);
    table.press_keys(["h", "q", "f"].map(|letter| Key::Character(letter.into())));
    assert_eq!(table.get::<BoardOrientation>().near_side, Side::Black);
    assert_eq!(*table.get::<Hint>(), Hint::None);

    table.send(KeyboardFocusLost);
    hold(&mut table, KeyCode::ControlLeft, Key::Control);
    table.press_keys([Key::Character("h".into())]);
    table.step_until(|table| *table.get::<Hint>() != Hint::None);
}
