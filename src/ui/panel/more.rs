//! The list under the header's "more" button, with what a game in play needs only now and then.

use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{Area, Id, Key, Order, Rect, Stroke, StrokeKind, pos2, vec2};

use crate::{
    play::{Action, Clocks, OpenQuestion, PossibleActions},
    settings::Settings,
    ui::{
        canvas::Canvas,
        layout::Purpose,
        navigation::{Navigate, Page},
        theme::{CORNER, GROUND, HOVERED},
        vocabulary::Vocabulary,
        widgets::{Button, Icon},
    },
};

const WIDTH: f32 = 236.0;
const ROW_HEIGHT: f32 = 42.0;
const PADDING: f32 = 6.0;

/// While the list is open, this holds the place of its button.
#[derive(Resource, Default)]
pub(in crate::ui) struct MoreMenu(Option<Rect>);

impl MoreMenu {
    pub(super) fn toggle(&mut self, button: Rect) {
        self.0 = self.0.is_none().then_some(button);
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Do(Action),
    Open(Page),
    OtherView,
}

pub(super) fn show(
    mut menu: ResMut<MoreMenu>,
    mut canvas: ResMut<Canvas>,
    words: Res<Vocabulary>,
    possible: PossibleActions,
    clocks: Res<Clocks>,
    question: Res<OpenQuestion>,
    mut commands: Commands,
) {
    let Some(button) = menu.0 else { return };
    let (layout, can_pause) = (canvas.layout, clocks.is_timed() && question.get().is_none());
    let rows = [
        (layout.purpose == Purpose::Result, Icon::TakeBack, "action-take-back", Choice::Do(Action::TakeBack)),
        (true, Icon::Redo, "action-redo", Choice::Do(Action::Redo)),
        (can_pause, Icon::Pause, "panel-pause", Choice::Do(Action::Pause)),
        (true, Icon::Share, "page-share", Choice::Open(Page::Share)),
        (true, Icon::Help, "page-guide", Choice::Open(Page::Guide)),
        (!layout.is_tall(), Icon::Keyboard, "page-shortcuts", Choice::Open(Page::Shortcuts)),
        (layout.is_tall(), Icon::Cube, "keys-view", Choice::OtherView),
        (layout.is_tall(), Icon::Options, "page-settings", Choice::Open(Page::Settings)),
    ];
    let is_possible = |choice: Choice| !matches!(choice, Choice::Do(action) if !possible.contains(action));
    let rows: Vec<_> = rows.into_iter().filter(|&(is_offered, .., choice)| is_offered && is_possible(choice)).collect();
    let corner = pos2(layout.screen.right() - WIDTH - 10.0, button.bottom() + 4.0);
    let area = Rect::from_min_size(corner, vec2(WIDTH, rows.len() as f32 * ROW_HEIGHT + 2.0 * PADDING));

    let mut chosen = None;
    Area::new(Id::new("more")).order(Order::Foreground).fade_in(false).fixed_pos(corner).show(&canvas.ctx, |ui| {
        ui.allocate_space(area.size());
        ui.painter().rect(area, CORNER, GROUND, Stroke::new(1.0, HOVERED), StrokeKind::Inside);
        for ((_, icon, name, choice), line) in rows.into_iter().zip(0u8..) {
            let top_left = corner + vec2(PADDING, PADDING + f32::from(line) * ROW_HEIGHT);
            let row = Rect::from_min_size(top_left, vec2(WIDTH - 2.0 * PADDING, ROW_HEIGHT));
            if Button::quiet(words.get(name)).icon(icon).show(ui, row) {
                chosen = Some(choice);
            }
        }
    });
    canvas.floating.push(area);
    match chosen {
        Some(Choice::Do(action)) => _ = commands.write_message(action),
        Some(Choice::Open(page)) => _ = commands.write_message(Navigate::OpenOverGame(page)),
        Some(Choice::OtherView) => {
            commands.queue(|world: &mut bevy::prelude::World| world.resource_mut::<Settings>().view.toggle())
        }
        None => {}
    }
    let is_dismissed = canvas.ctx.input(|input| {
        let is_elsewhere =
            input.pointer.interact_pos().is_some_and(|spot| !area.contains(spot) && !button.contains(spot));
        input.key_pressed(Key::Escape) || (input.pointer.any_pressed() && is_elsewhere)
    });
    if chosen.is_some() || is_dismissed {
        menu.0 = None;
    }
}
