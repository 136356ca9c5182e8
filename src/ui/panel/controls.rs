//! The panel's three rows of buttons.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::{
    game::{Action, Screen, View},
    ui::{
        Desk,
        pages::Page,
        widgets::{Button, Icon, columns, icon_button, segmented, tool_button},
    },
};

pub(super) fn header(ui: &Ui, area: Rect, desk: &mut Desk) {
    let area = area.shrink2(vec2(0.0, 4.0));
    let menu = Rect::from_min_size(area.min - vec2(12.0, 0.0), vec2(100.0, area.height()));
    if Button::quiet(desk.words.get("panel-menu")).icon(Icon::Previous).show(ui, menu) {
        desk.go_to(Screen::Menu, Page::Home);
    }
    let switch = area.with_min_x(area.right() - 96.0);
    let icons = Rect::from_x_y_ranges(switch.left() - 76.0..=switch.left() - 6.0, area.y_range());
    let pages = [(Icon::Help, "page-guide", Page::Guide), (Icon::Options, "page-settings", Page::Settings)];
    for (area, (icon, name, page)) in columns(icons, pages.len(), 2.0).zip(pages) {
        if icon_button(ui, area, icon, desk.words.get(name), true) {
            desk.open_over_game(page);
        }
    }
    desk.edit_settings(|desk, settings| {
        let views = [(View::Solid, desk.words.get("view-3d")), (View::Flat, desk.words.get("view-2d"))];
        segmented(ui, switch, "view".into(), &mut settings.view, &views);
    });
}

pub(super) fn navigation(ui: &Ui, area: Rect, desk: &mut Desk) {
    let (shown, latest) = (desk.rules.shown_ply(), desk.rules.line().len() - 1);
    let steps = [
        (Icon::First, "panel-first", 0),
        (Icon::Previous, "panel-previous", shown.saturating_sub(1)),
        (Icon::Next, "panel-next", shown + 1),
        (Icon::Last, "panel-last", latest),
    ];
    let has_pause = desk.clocks.is_timed() || desk.rules.is_study();
    let mut cells = columns(area, steps.len() + 2 + usize::from(has_pause), 2.0);
    let mut button = |desk: &Desk, icon, name, is_enabled| {
        cells.next().is_some_and(|cell| icon_button(ui, cell, icon, desk.words.get(name), is_enabled))
    };
    for (icon, name, ply) in steps {
        if button(desk, icon, name, desk.can(Action::Show(ply))) {
            desk.act(Action::Show(ply));
        }
    }
    if desk.rules.is_study() {
        if button(desk, if desk.autoplay.is_on() { Icon::Pause } else { Icon::Play }, "study-autoplay", shown < latest)
        {
            desk.autoplay.toggle(&desk.rules);
        }
    } else if has_pause
        && button(desk, Icon::Pause, "panel-pause", desk.can(Action::Pause) && desk.question.get().is_none())
    {
        desk.act(Action::Pause);
    }
    if button(desk, Icon::Flip, "panel-flip", true) {
        desk.stage.near_side = !desk.stage.near_side;
    }
    if button(desk, Icon::Share, "page-share", true) {
        desk.open_over_game(Page::Share);
    }
}

pub(super) fn actions(ui: &Ui, area: Rect, desk: &mut Desk) {
    let actions = [
        (Icon::TakeBack, "action-take-back", Action::TakeBack),
        (Icon::Redo, "action-redo", Action::Redo),
        (Icon::Hint, "action-hint", Action::Hint),
        (Icon::Draw, "action-draw", Action::OfferDraw),
        (Icon::Resign, "action-resign", Action::Resign),
    ];
    for (cell, (icon, name, action)) in columns(area, actions.len(), 0.0).zip(actions) {
        if tool_button(ui, cell, icon, desk.words.get(name), desk.can(action)) {
            desk.act(action);
        }
    }
}
