//! The column that the home page and the welcome share, with the choice of language at its foot.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut},
};
use bevy_egui::egui::{Rect, Ui, vec2};

use crate::{
    profile::Profiles,
    settings::Settings,
    ui::{canvas::Canvas, navigation::Page, pages::languages, transition::Transition, widgets::segmented},
};

const SWITCHER_HEIGHT: f32 = 50.0;

#[derive(SystemParam)]
pub(super) struct FirstPage<'w> {
    canvas: Res<'w, Canvas>,
    transition: Res<'w, Transition>,
    profiles: Res<'w, Profiles>,
}

impl FirstPage<'_> {
    /// A place that fades and slides in with the page.
    pub(super) fn ui(&self, name: &str, area: Rect) -> Ui {
        let (opacity, shift) = self.transition.entrance(Page::Home);
        let mut ui = self.canvas.ui(name, area.translate(vec2(shift.round(), 0.0)));
        ui.set_opacity(self.transition.menu() * opacity);
        ui
    }

    pub(super) fn body(&self) -> Rect {
        self.body_and_foot().0
    }

    /// The part of the screen to the right of the column or, in a tall window, the row above it.
    pub(super) fn beside(&self) -> Rect {
        let screen = self.canvas.layout.screen;
        if self.canvas.layout.is_tall() {
            screen.with_max_y(SWITCHER_HEIGHT).shrink(6.0)
        } else {
            screen.with_min_x(self.body().right()).shrink(18.0)
        }
    }

    fn body_and_foot(&self) -> (Rect, Rect) {
        let mut column = self.canvas.layout.menu_column();
        if self.canvas.layout.is_tall() && self.profiles.count() > 1 {
            column.min.y += SWITCHER_HEIGHT;
        }
        column.split_top_bottom_at_y(column.bottom() - (0.1 * column.height()).max(56.0))
    }
}

pub(super) fn choose_language(page: FirstPage, mut settings: ResMut<Settings>) {
    let ui = page.ui("language", page.body_and_foot().1);
    let area = Rect::from_min_size(ui.max_rect().min + vec2(0.0, 6.0), vec2(ui.max_rect().width(), 32.0));
    let mut language = settings.language;
    segmented(&ui, area, ui.id(), &mut language, &languages());
    if language != settings.language {
        settings.set_language(language);
    }
}
