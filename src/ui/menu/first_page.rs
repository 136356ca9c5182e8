//! The column that the home page and the welcome share, with the choice of language at its foot.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut},
};
use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};

use crate::{
    profile::Profiles,
    settings::Settings,
    ui::{
        canvas::Canvas,
        navigation::Page,
        pages::languages,
        transition::Transition,
        widgets::{control_height, segmented},
    },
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

    /// Has the parts of the page shown in their order, in a column that scrolls if it must. A low window has two
    /// columns, and `is_on_the_right` shares the parts out.
    pub(super) fn show<Part: Copy>(
        &self,
        parts: &[Part],
        is_on_the_right: impl Fn(Part) -> bool,
        mut show: impl FnMut(&mut Ui, Part),
    ) {
        let columns = [(Some(self.body()), true), (self.left_half(), false)];
        for (area, is_body) in columns.into_iter().filter_map(|(area, is_body)| Some((area?, is_body))) {
            let ui = &mut self.ui(if is_body { "first page" } else { "left half" }, area);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let is_here = |&&part: &&Part| !self.is_halved() || is_on_the_right(part) == is_body;
                parts.iter().filter(is_here).for_each(|&part| show(ui, part));
            });
        }
    }

    pub(super) fn is_phone(&self) -> bool {
        self.canvas.layout.is_phone
    }

    pub(super) fn is_halved(&self) -> bool {
        self.canvas.layout.is_low()
    }

    pub(super) fn body(&self) -> Rect {
        self.body_and_foot().0
    }

    fn left_half(&self) -> Option<Rect> {
        let column = self.canvas.layout.menu_column();
        self.is_halved().then(|| column.with_max_x(column.center().x - 10.0))
    }

    /// The part of the screen to the right of the column or, in a compact window, the row above it.
    pub(super) fn beside(&self) -> Rect {
        let screen = self.canvas.layout.screen;
        if self.is_halved() {
            Rect::from_x_y_ranges(self.body().x_range(), 3.0..=SWITCHER_HEIGHT - 3.0)
        } else if self.canvas.layout.is_tall() {
            screen.with_max_y(SWITCHER_HEIGHT).shrink2(vec2(6.0, 3.0))
        } else {
            screen.with_min_x(self.body().right()).shrink(18.0)
        }
    }

    fn body_and_foot(&self) -> (Rect, Rect) {
        let mut column = self.canvas.layout.menu_column();
        if self.is_halved() {
            column.min.x = column.center().x + 10.0;
        }
        if self.canvas.layout.is_compact() && self.profiles.count() > 1 {
            column.min.y += SWITCHER_HEIGHT;
        }
        column.split_top_bottom_at_y(column.bottom() - (0.1 * column.height()).max(56.0))
    }
}

pub(super) fn choose_language(page: FirstPage, mut settings: ResMut<Settings>) {
    let ui = page.ui("language", page.body_and_foot().1);
    let area =
        Rect::from_min_size(ui.max_rect().min + vec2(0.0, 6.0), vec2(ui.max_rect().width(), control_height(&ui, 32.0)));
    let mut language = settings.language;
    segmented(&ui, area, ui.id(), &mut language, &languages());
    if language != settings.language {
        settings.set_language(language);
    }
}
