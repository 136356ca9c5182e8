//! The panel's top row: the way to the menu, the settings, the choice of 3D or 2D, and what is needed less often.

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Align2, Rect, vec2};

use super::{more::MoreMenu, space::Panel};
use crate::{
    play::Permissions,
    settings::{Settings, View},
    ui::{
        navigation::{Navigate, Page},
        vocabulary::Vocabulary,
        widgets::{Button, ButtonRow, Icon, icon_button, segmented, take_top},
    },
};

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    permissions: Res<Permissions>,
    mut more: ResMut<MoreMenu>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if panel.layout().top.is_positive() || panel.layout().is_phone {
        return;
    }
    let ui = &panel.ui("header");
    let area = take_top(panel.controls(), 40.0).shrink2(vec2(0.0, 3.0));
    let menu = Rect::from_min_size(area.min - vec2(12.0, 0.0), vec2(100.0, area.height()));
    if Button::quiet(words.get("panel-menu")).icon(Icon::Previous).show(ui, menu) {
        commands.write_message(Navigate::ToMenu(Page::Home));
    }
    let switch = area.with_min_x(area.right() - 96.0);
    let icons = area.with_min_x(switch.left() - 76.0).with_max_x(switch.left() - 6.0);
    let mut buttons = ButtonRow::new(ui, icons, 2, 2.0);
    if permissions.compete {
        if buttons.icon(Icon::More, words.get("panel-more"), true) {
            more.toggle(icons.with_max_x(icons.center().x));
        }
    } else if buttons.icon(Icon::Help, words.get("page-guide"), true) {
        commands.write_message(Navigate::OpenOverGame(Page::Guide));
    }
    if buttons.icon(Icon::Options, words.get("page-settings"), true) {
        commands.write_message(Navigate::OpenOverGame(Page::Settings));
    }
    let mut view = settings.view;
    let views = [(View::Solid, words.get("view-3d")), (View::Flat, words.get("view-2d"))];
    segmented(ui, switch, "view".into(), &mut view, &views);
    if view != settings.view {
        settings.view = view;
    }
}

/// A compact window has room only for two buttons, over the far player's scenery or beside the panel's heading.
pub(super) fn show_corners(panel: Panel, words: Res<Vocabulary>, mut more: ResMut<MoreMenu>, mut commands: Commands) {
    let ui = match panel.layout() {
        layout if layout.top.is_positive() => panel.top_ui("header"),
        layout if layout.is_phone => panel.ui("header"),
        _ => return,
    };
    let row = ui.max_rect().translate(vec2(0.0, if panel.layout().top.is_positive() { 0.0 } else { 6.0 }));
    let corner = |anchor: Align2| anchor.align_size_within_rect(vec2(44.0, 44.0), row);
    if icon_button(&ui, corner(Align2::LEFT_TOP), Icon::Previous, words.get("panel-menu"), true) {
        commands.write_message(Navigate::ToMenu(Page::Home));
    }
    let button = corner(Align2::RIGHT_TOP);
    if icon_button(&ui, button, Icon::More, words.get("panel-more"), true) {
        more.toggle(button);
    }
}
