//! The page around the game: what happens in it, and what it must know.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::host;
use crate::{
    frame::{BeginFrame, Pacing, Waker},
    notices::{Cause, Problem, Problems},
    platform::page_event::{Field, Label, PageEvent},
};

pub(in crate::platform) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    host::wake_with(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.add_systems(First, receive.after(BeginFrame));
}

fn receive(mut events: MessageWriter<PageEvent>, mut problems: ResMut<Problems>, mut pacing: ResMut<Pacing>) {
    while let Some(event) = host::next_event() {
        pacing.keep_animating();
        match understand(&event.kind(), &event.texts()) {
            Ok(event) => _ = events.write(event),
            Err(problem) => problems.report(problem),
        }
    }
}

fn understand(kind: &str, texts: &[String]) -> Result<PageEvent, Problem> {
    match (kind, texts) {
        ("dropped", names) => Ok(PageEvent::Dropped(names.iter().map(Into::into).collect())),
        ("pasted", [text]) => Ok(PageEvent::Pasted(text.clone())),
        ("back", _) => Ok(PageEvent::Back),
        ("typed", [text]) => Ok(PageEvent::Typed(text.clone())),
        ("left-field", [key]) => Ok(PageEvent::LeftField(key.clone())),
        ("font", _) => Ok(PageEvent::FontArrived),
        ("reader", _) => Ok(PageEvent::ReaderArrived),
        ("pressed", [id]) => id.parse().map(PageEvent::Pressed).map_err(|_| Problem::Internal),
        ("storage-full", _) => Err(Problem::NotKept { is_full: true }),
        ("storage-refused", _) => Err(Problem::NotKept { is_full: false }),
        ("too-large", [name, limit]) => Err(Problem::CannotRead {
            file: name.into(),
            cause: Cause::TooLarge { megabytes: limit.parse().unwrap_or_default() },
        }),
        ("unreadable", [name, cause]) => Err(Problem::CannotRead { file: name.into(), cause: Cause::other(cause) }),
        _ => Err(Problem::Internal),
    }
}

pub(crate) struct WebPage;

impl WebPage {
    pub(crate) fn has_only_touch() -> bool {
        host::has_only_touch()
    }

    /// Where this copy of the game is, for a link to it.
    pub(crate) fn address() -> Option<String> {
        Some(host::address())
    }

    /// Takes the progress bar away.
    pub(crate) fn reveal() {
        host::reveal();
    }

    /// Says how many steps back lead to the menu's first page. One more leaves the game.
    pub(crate) fn set_depth(depth: u32) {
        host::set_depth(depth);
    }

    pub(crate) fn set_fields(fields: &[Field]) {
        host::set_fields(&serde_json::to_string(fields).unwrap_throw());
    }

    pub(crate) fn set_labels(labels: &[Label]) {
        host::set_labels(&serde_json::to_string(labels).unwrap_throw());
    }
}
