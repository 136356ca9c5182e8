//! The list under the header's "more" button, with what is needed only now and then.

use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{Area, Id, Key, LayerId, Order, Rect, Stroke, StrokeKind, pos2, vec2};

use crate::{
    play::{Action, Clocks, OpenQuestion, Permissions, PossibleActions},
    settings::Settings,
    ui::{
        canvas::Canvas,
        layout::{Purpose, TOOLS_HEIGHT},
        navigation::{Navigate, Page},
        theme::{CORNER, GROUND, HOVERED, TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{Button, ButtonRow, Icon},
    },
};

const LEAST_WIDTH: f32 = 236.0;
/// A row needs this much beside its name, for its icon and its margins.
const BESIDE_NAME: f32 = 82.0;
const ROW_HEIGHT: f32 = 44.0;
const PADDING: f32 = 6.0;

#[derive(Resource, Default)]
pub(in crate::ui) struct MoreMenu {
    /// While the list is open, this is the place of its button.
    button: Option<Rect>,
    /// The tools that a phone's panel has no room for, as its parts have offered them in this frame.
    tools: Vec<(Icon, String)>,
    chosen_tool: Option<String>,
}

impl MoreMenu {
    pub(super) fn toggle(&mut self, button: Rect) {
        self.button = self.button.is_none().then_some(button);
    }

    /// Returns whether the tool was chosen in the frame before.
    pub(super) fn offer(&mut self, icon: Icon, name: String, is_enabled: bool) -> bool {
        let is_chosen = self.chosen_tool.take_if(|chosen| *chosen == name).is_some();
        self.tools.extend(is_enabled.then_some((icon, name)));
        is_chosen
    }
}

/// A row of buttons in the panel, or on a phone the first rows of the list.
pub(super) struct Tools<'a> {
    row: Option<ButtonRow<'a>>,
    more: &'a mut MoreMenu,
}

impl<'a> Tools<'a> {
    pub(super) fn new(is_phone: bool, more: &'a mut MoreMenu, row: impl FnOnce() -> ButtonRow<'a>) -> Tools<'a> {
        Tools { row: (!is_phone).then(row), more }
    }

    /// Returns whether it was chosen. In the row, it has its name under it if there is the height for that.
    pub(super) fn offer(&mut self, icon: Icon, name: String, is_enabled: bool) -> bool {
        match &mut self.row {
            Some(row) if row.height() >= TOOLS_HEIGHT => row.tool(icon, name, is_enabled),
            Some(row) => row.icon(icon, name, is_enabled),
            None => self.more.offer(icon, name, is_enabled),
        }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Do(Action),
    Open(Page),
    OtherView,
    Tool,
}

pub(super) fn show(
    mut menu: ResMut<MoreMenu>,
    mut canvas: ResMut<Canvas>,
    words: Res<Vocabulary>,
    possible: PossibleActions,
    permissions: Res<Permissions>,
    clocks: Res<Clocks>,
    question: Res<OpenQuestion>,
    mut commands: Commands,
) {
    let tools = std::mem::take(&mut menu.tools);
    menu.chosen_tool = None;
    let Some(button) = menu.button else { return };
    let (layout, can_pause) = (canvas.layout, clocks.is_timed() && question.get().is_none());
    let rows = [
        (layout.purpose == Purpose::Result, Icon::TakeBack, "action-take-back", Choice::Do(Action::TakeBack)),
        (permissions.compete, Icon::Redo, "action-redo", Choice::Do(Action::Redo)),
        (can_pause, Icon::Pause, "panel-pause", Choice::Do(Action::Pause)),
        (permissions.compete, Icon::Share, "page-share", Choice::Open(Page::Share)),
        (true, Icon::Help, "page-guide", Choice::Open(Page::Guide)),
        (!layout.is_compact(), Icon::Keyboard, "page-shortcuts", Choice::Open(Page::Shortcuts)),
        (layout.is_compact(), Icon::Cube, "keys-view", Choice::OtherView),
        (layout.is_compact(), Icon::Options, "page-settings", Choice::Open(Page::Settings)),
    ];
    let is_possible = |choice: Choice| !matches!(choice, Choice::Do(action) if !possible.contains(action));
    let rows = rows.into_iter().filter(|&(is_offered, .., choice)| is_offered && is_possible(choice));
    let tools = tools.into_iter().map(|(icon, name)| (icon, name, Choice::Tool));
    let rows: Vec<_> = tools.chain(rows.map(|(_, icon, id, choice)| (icon, words.get(id), choice))).collect();
    let most_in_a_column = ((layout.screen.height() - 4.0 * PADDING) / ROW_HEIGHT).max(1.0) as usize;
    let columns = rows.len().div_ceil(most_in_a_column).max(1);
    let painter = canvas.ctx.layer_painter(LayerId::background());
    let widths = rows.iter().map(|(_, name, _)| painter.layout_no_wrap(name.clone(), plain(16.0), TEXT).size().x);
    let wanted = widths.map(|width| width.ceil() + BESIDE_NAME).fold(LEAST_WIDTH, f32::max);
    let (in_a_column, width) =
        (rows.len().div_ceil(columns), wanted.min((layout.screen.width() - 20.0) / columns as f32));
    let size = vec2(columns as f32 * width, in_a_column as f32 * ROW_HEIGHT + 2.0 * PADDING);
    let top = (button.bottom() + 4.0).min(layout.screen.bottom() - size.y - PADDING);
    let corner = pos2(layout.screen.right() - size.x - 10.0, top);
    let area = Rect::from_min_size(corner, size);
    let mut chosen = None;
    Area::new(Id::new("more")).order(Order::Foreground).fade_in(false).fixed_pos(corner).show(&canvas.ctx, |ui| {
        ui.allocate_space(area.size());
        ui.painter().rect(area, CORNER, GROUND, Stroke::new(1.0, HOVERED), StrokeKind::Inside);
        for (place, (icon, name, choice)) in rows.into_iter().enumerate() {
            let offset = vec2((place / in_a_column) as f32 * width, (place % in_a_column) as f32 * ROW_HEIGHT);
            let row =
                Rect::from_min_size(corner + offset + vec2(PADDING, PADDING), vec2(width - 2.0 * PADDING, ROW_HEIGHT));
            if Button::quiet(name.clone()).icon(icon).show(ui, row) {
                chosen = Some(choice);
                menu.chosen_tool = Some(name);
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
        Some(Choice::Tool) | None => {}
    }
    let is_dismissed = canvas.ctx.input(|input| {
        let is_elsewhere =
            input.pointer.interact_pos().is_some_and(|spot| !area.contains(spot) && !button.contains(spot));
        input.key_pressed(Key::Escape) || (input.pointer.any_pressed() && is_elsewhere)
    });
    if chosen.is_some() || is_dismissed {
        menu.button = None;
    }
}
