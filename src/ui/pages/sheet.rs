//! What every page has: its place on the menu or in the panel, its title, and the way back.

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, Res, State},
};
use bevy_egui::egui::{Align2, Frame, Key, Margin, Rect, ScrollArea, Ui, emath::GuiRounding, vec2};

use crate::{
    frame::Screen,
    ui::{
        canvas::Canvas,
        navigation::{Navigate, Page},
        theme::{TEXT, bold},
        transition::{Transition, sheet_width},
        vocabulary::Vocabulary,
        widgets::{Button, Icon, fitted, icon_button, label, region, scroll_by_keys},
    },
};

const WIDEST: f32 = 1240.0;
const WIDEST_PROSE: f32 = 760.0;
const MARGIN: i8 = 18;

#[derive(SystemParam)]
pub(super) struct Sheet<'w> {
    canvas: Res<'w, Canvas>,
    transition: Res<'w, Transition>,
    screen: Res<'w, State<Screen>>,
    page: Res<'w, Page>,
    words: Res<'w, Vocabulary>,
    navigation: MessageWriter<'w, Navigate>,
}

impl Sheet<'_> {
    /// Shows a page whose body scrolls. `title` is a message's id.
    pub(super) fn show(&mut self, title: &str, body: impl FnOnce(&mut Ui)) {
        let (mut ui, rest) = self.begin(title);
        self.scroll(&mut ui, rest, body);
    }

    /// Shows a page with a button that starts a game, and returns whether that was clicked.
    pub(super) fn show_with_start(&mut self, title: &str, body: impl FnOnce(&mut Ui)) -> bool {
        let (mut ui, rest) = self.begin(title);
        let (rest, footer) = rest.split_top_bottom_at_y(rest.bottom() - 84.0);
        let button = Button::answer(self.words.get("setup-start")).primary(true);
        let is_started = button.show(&ui, footer.shrink2(vec2(MARGIN.into(), 17.0)));
        self.scroll(&mut ui, rest, body);
        is_started
    }

    /// Shows a page with a list that scrolls by itself, under controls that stay.
    pub(super) fn show_fixed(&mut self, title: &str, body: impl FnOnce(&mut Ui)) {
        let (mut ui, rest) = self.begin(title);
        body(&mut region(&mut ui, "body", rest.shrink(MARGIN.into()).with_min_y(rest.top())));
    }

    pub(super) fn is_over_game(&self) -> bool {
        *self.screen == Screen::Game
    }

    /// Draws the header, and returns the area under it.
    fn begin(&mut self, title: &str) -> (Ui, Rect) {
        let ui = self.place();
        let widest = if *self.page == Page::Rules { WIDEST_PROSE } else { WIDEST };
        let area =
            Rect::from_center_size(ui.max_rect().center(), ui.max_rect().size().min(vec2(widest, f32::INFINITY)));
        let (header, rest) = area.split_top_bottom_at_y(area.top() + 66.0);
        let back = Rect::from_center_size(header.left_center() + vec2(28.0, 2.0), vec2(36.0, 36.0));
        if icon_button(&ui, back, Icon::Previous, self.words.get("page-back"), true)
            || ui.input(|input| input.key_pressed(Key::Escape))
        {
            self.navigation.write(Navigate::Back);
        }
        let title = fitted(ui.painter(), &self.words.get(title), bold(19.0), TEXT, header.width() - 70.0);
        label(&ui, back.right_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, title);
        (ui, rest)
    }

    fn place(&self) -> Ui {
        let (layout, page) = (&self.canvas.layout, *self.page);
        if self.is_over_game() {
            return self.transition.panel_ui(&self.canvas, "page", page);
        }
        let size = vec2(sheet_width(page, layout.screen), layout.screen.height());
        let area = Align2::RIGHT_TOP.anchor_size(self.transition.sheet(page, layout.screen).right_top(), size);
        let mut ui = self.canvas.ui("page", area.round_ui().shrink2(vec2(8.0, 0.0)));
        ui.set_opacity(self.transition.menu() * self.transition.entrance(page).0);
        ui
    }

    fn scroll(&self, ui: &mut Ui, area: Rect, body: impl FnOnce(&mut Ui)) {
        ScrollArea::vertical().id_salt(*self.page).auto_shrink(false).show(&mut region(ui, "body", area), |ui| {
            scroll_by_keys(ui);
            Frame::new().inner_margin(Margin { top: 2, ..Margin::same(MARGIN) }).show(ui, body);
        });
    }
}
