//! Typed moves and shortcuts. A bare letter or digit is always part of a move, so shortcuts take Ctrl.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    platform::collections::HashSet,
    prelude::*,
};
use xiangqi_record::MoveError;
use xiangqi_rules::Point;

use super::BoardPointer;
use crate::game::{
    Action, Autoplay, Edit, GameSystems, Mode, MoveRequest, Notice, Notices, OpenQuestion, Question, Rules, Screen,
    Seats, Selection, Settings, Stage,
};

const LONGEST_MOVE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<KeyboardInput>()
        .add_message::<KeyboardFocusLost>()
        .add_message::<Shortcut>()
        .init_resource::<KeyboardOwner>()
        .add_systems(Update, read_keys.before(super::handling::handle_pieces).in_set(GameSystems::Request));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum KeyboardOwner {
    #[default]
    Board,
    Panel,
}

/// A letter that was pressed with Ctrl, in lower case, for the shortcuts that are not the board's own.
#[derive(Message, Clone, Debug)]
pub(crate) struct Shortcut(pub(crate) String);

#[derive(SystemParam)]
pub(super) struct Controls<'w> {
    mode: Res<'w, Mode>,
    edits: MessageWriter<'w, Edit>,
    rules: Res<'w, Rules>,
    seats: Res<'w, Seats>,
    question: Res<'w, OpenQuestion>,
    selection: ResMut<'w, Selection>,
    settings: ResMut<'w, Settings>,
    stage: ResMut<'w, Stage>,
    notices: ResMut<'w, Notices>,
    autoplay: ResMut<'w, Autoplay>,
    requests: MessageWriter<'w, MoveRequest>,
    actions: MessageWriter<'w, Action>,
    pointer: MessageWriter<'w, BoardPointer>,
}

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    // Followed key by key: in a slow frame, a modifier may go down and up again.
    mut modifiers: Local<HashSet<KeyCode>>,
    screen: Res<State<Screen>>,
    owner: Res<KeyboardOwner>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut controls: Controls,
) {
    use KeyCode::{ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    if focus_lost.read().count() > 0 {
        modifiers.clear();
        controls.stage.shows_names = false;
    }
    for key in keys.read() {
        if key.key_code == KeyCode::Space {
            controls.stage.shows_names =
                key.state.is_pressed() && *screen == Screen::Game && *owner == KeyboardOwner::Board;
        } else if !key.state.is_pressed() {
            modifiers.remove(&key.key_code);
        } else if matches!(key.key_code, ControlLeft | ControlRight | SuperLeft | SuperRight | ShiftLeft | ShiftRight) {
            modifiers.insert(key.key_code);
        } else {
            let shifts = modifiers.iter().filter(|key| matches!(key, ShiftLeft | ShiftRight)).count();
            let is_for_board = *screen == Screen::Game && *owner == KeyboardOwner::Board;
            match &key.logical_key {
                Key::Delete if key.repeat => {}
                key if modifiers.len() == shifts && is_for_board => controls.plain(key),
                Key::Character(letter) if modifiers.len() > shifts => {
                    // Caps Lock is often on for typing moves.
                    let letter = letter.to_lowercase();
                    if is_for_board {
                        controls.shortcut(&letter, shifts > 0);
                    }
                    shortcuts.write_batch((!key.repeat).then_some(Shortcut(letter)));
                }
                _ => {}
            }
        }
    }
}

impl Controls<'_> {
    fn plain(&mut self, key: &Key) {
        let (shown, latest) = (self.rules.shown_ply(), self.rules.line().len() - 1);
        let way =
            [(Key::ArrowLeft, (-1, 0)), (Key::ArrowRight, (1, 0)), (Key::ArrowUp, (0, 1)), (Key::ArrowDown, (0, -1))]
                .into_iter()
                .find(|arrow| arrow.0 == *key);
        if let (Some(cursor), Some((_, (right, up)))) = (self.selection.cursor, way) {
            let ahead = self.stage.near_side.forward();
            return self.move_cursor(cursor.offset(right * ahead, up * ahead).unwrap_or(cursor));
        }
        match key {
            // The Linefeed key, which is how on-screen keyboards and scripts may end a line.
            Key::Character(text) if text == "\n" => self.plain(&Key::Enter),
            // It opens the list of keys.
            Key::Character(text) if text == "?" || *self.mode == Mode::Edit => {}
            Key::Enter if self.selection.typed.is_empty() => self.press_at_cursor(),
            Key::Character(text) if self.selection.typed.chars().count() < LONGEST_MOVE => self.selection.typed += text,
            Key::Delete => _ = self.edits.write(Edit::Delete),
            Key::Backspace => _ = self.selection.typed.pop(),
            Key::Enter => self.submit(),
            Key::Escape => self.escape(),
            Key::ArrowLeft => self.act(Action::Show(shown.saturating_sub(1))),
            Key::ArrowRight => self.act(Action::Show(shown + 1)),
            Key::ArrowUp | Key::Home => self.act(Action::Show(0)),
            Key::ArrowDown | Key::End => self.act(Action::Show(latest)),
            _ => {}
        }
    }

    fn shortcut(&mut self, letter: &str, is_shifted: bool) {
        match letter {
            "z" if !is_shifted && self.rules.is_study() => _ = self.edits.write(Edit::Undo),
            "z" if !is_shifted => self.act(Action::TakeBack),
            "y" | "z" => self.act(Action::Redo),
            "h" => self.act(Action::Hint),
            "p" if self.rules.is_study() => self.autoplay.toggle(&self.rules),
            "p" => self.act(if self.question.get() == Some(Question::Paused) {
                Action::Answer(true)
            } else {
                Action::Pause
            }),
            "f" => self.stage.near_side = !self.stage.near_side,
            "d" => self.settings.view = self.settings.view.other(),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        self.actions.write(action);
    }

    fn move_cursor(&mut self, point: Point) {
        (self.selection.cursor, self.selection.hovered) = (Some(point), Some(point));
    }

    /// The first Enter brings the cursor out, on the player's general.
    fn press_at_cursor(&mut self) {
        let home = self.rules.position().general(self.seats.acting_side(&self.rules).unwrap_or(self.stage.near_side));
        match (self.selection.cursor, home) {
            (Some(cursor), _) => {
                _ = self.pointer.write_batch([BoardPointer::Press(Some(cursor)), BoardPointer::Release])
            }
            (None, Some(home)) => self.move_cursor(home),
            (None, None) => {}
        }
    }

    fn escape(&mut self) {
        if self.selection.held.is_none() {
            self.selection.cursor = None;
        }
        self.selection.typed.clear();
        self.pointer.write(BoardPointer::Cancel);
        self.act(Action::Answer(false));
    }

    fn submit(&mut self) {
        let text = std::mem::take(&mut self.selection.typed);
        let Some(side) = self.seats.acting_side(&self.rules).filter(|_| !text.is_empty()) else { return };
        self.act(Action::Show(self.rules.moves().len()));
        // While the computer thinks, it is a premove.
        let mut setup = **self.rules.position();
        setup.set_turn(side);
        match self.settings.notation.read(&setup, &text) {
            // An illegal move goes to the rules too, so that it is refused as a dragged one is.
            Ok(mv) | Err(MoveError::Illegal(mv, _)) => {
                self.requests.write(MoveRequest::by_person(mv, &self.rules));
            }
            Err(error) => self.notices.say(Notice::BadTypedMove(text, error)),
        }
    }
}
