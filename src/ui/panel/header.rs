//! The panel's top row: the way to the menu, help, the settings, and the choice of 3D or 2D.

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Rect, vec2};

use super::space::Panel;
use crate::{
    settings::{Settings, View},
    ui::{
        navigation::{Navigate, Page},
        vocabulary::Vocabulary,
        widgets::{Button, ButtonRow, Icon, segmented, take_top},
    },
};

pub(super) fn show(mut panel: Panel, words: Res<Vocabulary>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let ui = &panel.ui("header");
    let area = take_top(panel.controls(), 42.0).shrink2(vec2(0.0, 4.0));
    let menu = Rect::from_min_size(area.min - vec2(12.0, 0.0), vec2(100.0, area.height()));
    if Button::quiet(words.get("panel-menu")).icon(Icon::Previous).show(ui, menu) {
        commands.write_message(Navigate::ToMenu(Page::Home));
    }
    let switch = area.with_min_x(area.right() - 96.0);
    let mut buttons = ButtonRow::new(ui, area.with_min_x(switch.left() - 76.0).with_max_x(switch.left() - 6.0), 2, 2.0);
    for (icon, name, page) in
        [(Icon::Help, "page-guide", Page::Guide), (Icon::Options, "page-settings", Page::Settings)]
    {
        if buttons.icon(icon, words.get(name), true) {
            commands.write_message(Navigate::OpenOverGame(page));
        }
    }
    let mut view = settings.view;
    segmented(
        ui,
        switch,
        "view".into(),
        &mut view,
        &[(View::Solid, words.get("view-3d")), (View::Flat, words.get("view-2d"))],
    );
    if view != settings.view {
        settings.view = view;
    }
}
