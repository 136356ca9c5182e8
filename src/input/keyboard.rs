//! Typed moves and shortcuts. A bare letter or digit is always part of a move, so shortcuts take Ctrl.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    platform::collections::HashSet,
    prelude::*,
};
use xiangqi_record::MoveError;
use xiangqi_rules::Point;

use super::{board_pointer::BoardPointer, typed_move::TypedMove};
use crate::{
    board::{PieceFaces, Selection},
    frame::{BoardOrientation, Projector, Screen},
    modes::Autoplay,
    notices::{Notice, Notices},
    play::{Action, CurrentGame, Edit, MoveRequest, OpenQuestion, Question},
    settings::Settings,
};

const LONGEST_MOVE: usize = 12;
const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
/// With Cmd, these hide, quit and minimise a program on macOS.
const SYSTEM_SHORTCUTS: [&str; 3] = ["h", "q", "m"];

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum KeyboardOwner {
    #[default]
    Board,
    Panel,
}

/// A letter that was pressed with Ctrl, in lower case. The screens read it for the shortcuts that are not the board's.
#[derive(Message, Clone, Debug)]
pub(crate) struct Shortcut(pub(crate) String);

/// What the board's keys look at and act on.
#[derive(SystemParam)]
pub(super) struct Controls<'w> {
    game: CurrentGame<'w>,
    question: Res<'w, OpenQuestion>,
    typed: ResMut<'w, TypedMove>,
    selection: ResMut<'w, Selection>,
    settings: ResMut<'w, Settings>,
    orientation: ResMut<'w, BoardOrientation>,
    projector: ResMut<'w, Projector>,
    notices: ResMut<'w, Notices>,
    autoplay: ResMut<'w, Autoplay>,
    edits: MessageWriter<'w, Edit>,
    requests: MessageWriter<'w, MoveRequest>,
    actions: MessageWriter<'w, Action>,
    pointer: MessageWriter<'w, BoardPointer>,
}

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    // They are followed key by key, because in a slow frame one may go down and up again.
    mut modifiers: Local<HashSet<KeyCode>>,
    screen: Res<State<Screen>>,
    owner: Res<KeyboardOwner>,
    mut faces: ResMut<PieceFaces>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut controls: Controls,
) {
    if focus_lost.read().count() > 0 {
        modifiers.clear();
        faces.shows_names = false;
    }
    let is_for_board = *screen == Screen::Game && *owner == KeyboardOwner::Board;
    for key in keys.read() {
        let has_command = COMMAND_KEYS.iter().any(|key| modifiers.contains(key));
        let has_super = modifiers.contains(&KeyCode::SuperLeft) || modifiers.contains(&KeyCode::SuperRight);
        let has_shift = SHIFT_KEYS.iter().any(|key| modifiers.contains(key));
        match (key.key_code, &key.logical_key) {
            (KeyCode::Space, _) => faces.shows_names = key.state.is_pressed() && is_for_board,
            (code, _) if !key.state.is_pressed() => _ = modifiers.remove(&code),
            (code, _) if COMMAND_KEYS.contains(&code) || SHIFT_KEYS.contains(&code) => _ = modifiers.insert(code),
            (_, Key::Delete) if key.repeat => {}
            (_, Key::Character(letter)) if has_super && SYSTEM_SHORTCUTS.contains(&&*letter.to_lowercase()) => {}
            (_, Key::Character(letter)) if has_command => {
                // Caps Lock is often on for typing moves.
                let letter = letter.to_lowercase();
                if is_for_board {
                    controls.shortcut(&letter, has_shift);
                }
                if !key.repeat {
                    shortcuts.write(Shortcut(letter));
                }
            }
            (_, plain) if is_for_board && !has_command => controls.plain(plain),
            _ => {}
        }
    }
}

/// How many points to the right and upwards an arrow key leads.
fn direction_of(key: &Key) -> Option<(i8, i8)> {
    match key {
        Key::ArrowLeft => Some((-1, 0)),
        Key::ArrowRight => Some((1, 0)),
        Key::ArrowUp => Some((0, 1)),
        Key::ArrowDown => Some((0, -1)),
        _ => None,
    }
}

impl Controls<'_> {
    fn plain(&mut self, key: &Key) {
        if let (Some(cursor), Some((right, up))) = (self.selection.cursor, direction_of(key)) {
            let ahead = self.orientation.near_side.forward();
            return self.move_cursor(cursor.offset(right * ahead, up * ahead).unwrap_or(cursor));
        }
        let shown = self.game.rules.shown_ply();
        match key {
            // On-screen keyboards and scripts may end a line with the Linefeed key.
            Key::Character(text) if text == "\n" => self.plain(&Key::Enter),
            // A question mark opens the list of keys.
            Key::Character(text) if text == "?" || self.game.permissions.set_up => {}
            Key::Character(text) if self.typed.chars().count() < LONGEST_MOVE => self.typed.push_str(text),
            Key::Enter if self.typed.is_empty() => self.press_at_cursor(),
            Key::Enter => self.submit(),
            Key::Delete => _ = self.edits.write(Edit::Delete),
            Key::Backspace if self.typed.is_empty() && self.game.permissions.annotate => {
                self.edits.write_batch(self.game.rules.way_back_to_main_line());
            }
            Key::Backspace => _ = self.typed.pop(),
            Key::F5 => self.projector.0 ^= self.game.permissions.annotate,
            Key::Escape => self.escape(),
            Key::ArrowLeft | Key::PageUp => self.act(Action::Show(shown.saturating_sub(1))),
            Key::ArrowRight | Key::PageDown => self.act(Action::Show(shown + 1)),
            Key::ArrowUp | Key::Home => self.act(Action::Show(0)),
            Key::ArrowDown | Key::End => self.act(Action::Show(self.game.rules.last_ply())),
            _ => {}
        }
    }

    fn shortcut(&mut self, letter: &str, has_shift: bool) {
        let may_annotate = self.game.permissions.annotate;
        match letter {
            "z" if !has_shift && may_annotate => _ = self.edits.write(Edit::Undo),
            "z" if !has_shift => self.act(Action::TakeBack),
            "y" | "z" => self.act(Action::Redo),
            "h" => self.act(Action::Hint),
            "p" if may_annotate => self.autoplay.toggle(&self.game.rules),
            "p" if self.question.get() == Some(Question::Paused) => self.act(Action::Answer(true)),
            "p" => self.act(Action::Pause),
            "f" => self.orientation.flip(),
            "d" => self.settings.view.toggle(),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        self.actions.write(action);
    }

    fn move_cursor(&mut self, point: Point) {
        self.selection.cursor = Some(point);
        self.selection.hovered = Some(point);
    }

    /// The first Enter brings the cursor out, on the player's general.
    fn press_at_cursor(&mut self) {
        let side = self.game.acting_side().unwrap_or(self.orientation.near_side);
        if let Some(cursor) = self.selection.cursor {
            self.pointer.write_batch(BoardPointer::click(cursor));
        } else if let Some(general) = self.game.rules.position().general(side) {
            self.move_cursor(general);
        }
    }

    fn escape(&mut self) {
        self.projector.0 &= self.selection.held.is_some() || !self.typed.is_empty();
        if self.selection.held.is_none() {
            self.selection.cursor = None;
        }
        self.typed.clear();
        self.pointer.write(BoardPointer::Cancel);
        self.act(Action::Answer(false));
    }

    fn submit(&mut self) {
        let text = std::mem::take(&mut self.typed.0);
        let Some(side) = self.game.acting_side() else { return };
        let rules = &self.game.rules;
        self.actions.write(Action::Show(rules.moves().len()));
        // The move is read for the person's side, so that it can be a premove while the computer thinks.
        let mut setup = **rules.position();
        setup.set_turn(side);
        match self.settings.notation.read(&setup, &text) {
            // An illegal move goes to the rules too, so that it is refused as a dragged one is.
            Ok(mv) | Err(MoveError::Illegal(mv, _)) => _ = self.requests.write(MoveRequest::by_person(mv, rules)),
            Err(error) => self.notices.say(Notice::BadTypedMove(text, error)),
        }
    }
}
