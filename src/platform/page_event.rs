//! What passes between the game and the web page around it.

use std::path::PathBuf;

use bevy::prelude::*;

/// Something that has happened in the page. A desktop has none of these.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum PageEvent {
    Dropped(Vec<PathBuf>),
    /// This is also the address of a link that has been followed.
    Pasted(String),
    /// The browser's back button, or a phone's.
    Back,
    /// The whole text of the field that has the focus.
    Typed(String),
    /// The name of a key that ends the typing in a field.
    LeftField(String),
    FontArrived,
    /// From now on the page wants to know what is on the screen.
    ReaderArrived,
    /// A screen reader has pressed the control with this id.
    Pressed(u64),
}

/// A place to type, in the window's logical pixels. A canvas raises no keyboard, so the page lays a real field over it.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Field {
    pub(crate) area: [f32; 4],
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) longest: usize,
    pub(crate) has_lines: bool,
    pub(crate) has_focus: bool,
}

/// A control or a text, as a screen reader is told of it.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Label {
    /// It is in digits, since JavaScript's numbers are too short.
    pub(crate) id: String,
    pub(crate) area: [f32; 4],
    /// The role in ARIA's words.
    pub(crate) role: &'static str,
    pub(crate) name: String,
    pub(crate) is_chosen: Option<bool>,
    pub(crate) is_enabled: bool,
}
