//! Tells the page where the text fields are, and gives egui what is typed in the real field that lies over one.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers},
};

use crate::{
    platform::{Field, PageEvent, WebPage},
    ui::{canvas::Canvas, widgets::take_fields},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pass_on.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(PostUpdate, tell_page.after(EguiPostUpdateSet::EndPass));
}

fn stroke(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}

fn pass_on(mut events: MessageReader<PageEvent>, mut input: Single<&mut EguiInput>) {
    // The canvas loses the focus to the real field, and egui's own field must not follow it.
    input.focused = true;
    input
        .events
        .retain(|event| !matches!(event, Event::WindowFocused(false) | Event::Paste(_) | Event::Cut | Event::Copy));
    for event in events.read() {
        match event {
            PageEvent::Typed(text) => {
                input.events.extend(stroke(Key::A, Modifiers::COMMAND));
                input.events.extend(stroke(Key::Backspace, Modifiers::NONE));
                input.events.push(Event::Paste(text.clone()));
            }
            PageEvent::LeftField(key) => {
                input.events.extend(Key::from_name(key).into_iter().flat_map(|key| stroke(key, Modifiers::NONE)));
            }
            _ => {}
        }
    }
}

fn tell_page(canvas: Res<Canvas>, mut told: Local<Vec<Field>>) {
    let fields = take_fields(&canvas.ctx);
    if fields != *told {
        WebPage::set_fields(&fields);
        *told = fields;
    }
}
