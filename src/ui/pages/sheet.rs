//! What every page has: its place on the menu or in the panel, its title, and the way back.

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, Res, State},
};
use bevy_egui::egui::{Align2, Color32, Frame, Key, Margin, Rect, ScrollArea, Ui, emath::GuiRounding, vec2};

use crate::{
    frame::Screen,
    ui::{
        canvas::Canvas,
        layout::Layout,
        navigation::{Navigate, Page},
        theme::{PANEL, TEXT, bold},
        transition::{Transition, sheet_width},
        vocabulary::Vocabulary,
        widgets::{Button, Icon, control_height, fitted, icon_button, label, region, scroll_by_keys},
    },
};

const WIDEST: f32 = 1240.0;
const WIDEST_PROSE: f32 = 760.0;
const WIDEST_LIST: f32 = 520.0;
const MARGIN: i8 = 18;
const HEADER_HEIGHT: f32 = 66.0;
const LOW_HEADER_HEIGHT: f32 = 50.0;

#[derive(SystemParam)]
pub(in crate::ui) struct Sheet<'w> {
    canvas: Res<'w, Canvas>,
    transition: Res<'w, Transition>,
    screen: Res<'w, State<Screen>>,
    page: Res<'w, Page>,
    words: Res<'w, Vocabulary>,
    navigation: MessageWriter<'w, Navigate>,
}

impl Sheet<'_> {
    /// Shows a page whose body scrolls. `title` is a message's id.
    pub(in crate::ui) fn show(&mut self, title: &str, body: impl FnOnce(&mut Ui)) {
        let (mut ui, rest) = self.begin(title);
        scroll(&mut ui, rest, *self.page, body);
    }

    /// Shows a page with a row of tabs, which stays while the body scrolls.
    pub(super) fn show_tabbed<Tab: std::hash::Hash + std::fmt::Debug + Copy>(
        &mut self,
        title: &str,
        choose_tab: impl FnOnce(&Ui, Rect) -> Tab,
        body: impl FnOnce(&mut Ui, Tab),
    ) {
        let (mut ui, rest) = self.begin(title);
        let (tabs, rest) = rest.split_top_bottom_at_y(rest.top() + control_height(&ui, 38.0));
        let tab = choose_tab(&ui, tabs.shrink2(vec2(12.0, 0.0)));
        scroll(&mut ui, rest.with_min_y(rest.top() + 10.0), tab, |ui| body(ui, tab));
    }

    /// Shows a page with a button that starts a game, and returns whether that was clicked.
    pub(super) fn show_with_start(&mut self, title: &str, body: impl FnOnce(&mut Ui)) -> bool {
        let (mut ui, rest) = self.begin(title);
        let (rest, footer) =
            rest.split_top_bottom_at_y(rest.bottom() - if self.layout().is_low() { 64.0 } else { 78.0 });
        let button = Button::answer(self.words.get("setup-start")).primary(true);
        let is_started = button.show(&ui, footer.shrink2(vec2(MARGIN.into(), footer.height() / 2.0 - 25.0)));
        scroll(&mut ui, rest, *self.page, body);
        is_started
    }

    /// Shows a page with a list that scrolls by itself, under controls that stay.
    pub(super) fn show_fixed(&mut self, title: &str, body: impl FnOnce(&mut Ui)) {
        let (mut ui, rest) = self.begin(title);
        body(&mut region(
            &mut ui,
            "body",
            rest.shrink2(vec2(MARGIN.into(), if self.layout().is_low() { 0.0 } else { MARGIN.into() }))
                .with_min_y(rest.top()),
        ));
    }

    pub(super) fn is_over_game(&self) -> bool {
        *self.screen == Screen::Game
    }

    pub(in crate::ui) fn layout(&self) -> &Layout {
        &self.canvas.layout
    }

    /// The whole page, for one that lays itself out.
    pub(super) fn place(&self) -> Ui {
        let (layout, page) = (&self.canvas.layout, *self.page);
        if self.is_over_game() && !layout.is_compact() {
            return self.canvas.panel_ui(&self.transition, "page", page);
        }
        if self.is_over_game() {
            let ui = self.canvas.ui("page", layout.screen);
            ui.painter().rect_filled(layout.screen, 0.0, PANEL);
            return ui;
        }
        let size = vec2(sheet_width(page, layout), layout.screen.height());
        let area = Align2::RIGHT_TOP.anchor_size(self.transition.sheet(page, layout).right_top(), size);
        let mut ui =
            self.canvas.ui("page", area.round_ui().shrink2(vec2(if layout.is_tall() { 0.0 } else { 8.0 }, 0.0)));
        ui.set_opacity(self.transition.menu() * self.transition.entrance(page).0);
        ui
    }

    /// The whole window, for a page that is a picture. It fades in where it is.
    pub(in crate::ui) fn place_to_the_edges(&self) -> Ui {
        let mut ui = self.canvas.ui("page", self.canvas.layout.screen);
        ui.set_opacity(self.transition.menu() * self.transition.entrance(*self.page).0);
        ui
    }

    /// Draws the header at the top of the area, and returns what is left.
    pub(super) fn header(&mut self, ui: &Ui, area: Rect, title: &str) -> Rect {
        let (header, rest) = area
            .split_top_bottom_at_y(area.top() + if self.layout().is_low() { LOW_HEADER_HEIGHT } else { HEADER_HEIGHT });
        let back = Rect::from_center_size(header.left_center() + vec2(28.0, 2.0), vec2(36.0, 36.0));
        self.offer_way_back(ui, back);
        let title = fitted(ui.painter(), &self.words.get(title), bold(19.0), TEXT, header.width() - 70.0);
        label(ui, back.right_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, title);
        rest
    }

    /// Draws a low header over a picture, with its title in this ink.
    pub(super) fn header_over(&mut self, ui: &Ui, picture: Rect, title: &str, ink: Color32) {
        let back = Rect::from_min_size(picture.min + vec2(8.0, 6.0), vec2(36.0, 36.0));
        ui.painter().rect_filled(back, 9.0, PANEL);
        self.offer_way_back(ui, back);
        let title = fitted(ui.painter(), &self.words.get(title), bold(17.0), ink, picture.width() - 110.0);
        label(ui, picture.center_top() + vec2(0.0, 17.0), Align2::CENTER_CENTER, title);
    }

    pub(in crate::ui) fn offer_way_back(&mut self, ui: &Ui, button: Rect) {
        let is_clicked = icon_button(ui, button, Icon::Previous, self.words.get("page-back"), true);
        if is_clicked || ui.input(|input| input.key_pressed(Key::Escape)) {
            self.navigation.write(Navigate::Back);
        }
    }

    fn begin(&mut self, title: &str) -> (Ui, Rect) {
        let ui = self.place();
        let widest = match *self.page {
            Page::Rules => WIDEST_PROSE,
            page if self.layout().is_low() && !page.is_wide() => WIDEST_LIST,
            _ => WIDEST,
        };
        let area =
            Rect::from_center_size(ui.max_rect().center(), ui.max_rect().size().min(vec2(widest, f32::INFINITY)));
        let rest = self.header(&ui, area, title);
        (ui, rest)
    }
}

/// A scrolling area with no margins. Each `key` keeps its own place.
pub(super) fn scroll_bare(
    ui: &mut Ui,
    area: Rect,
    key: impl std::hash::Hash + std::fmt::Debug,
    body: impl FnOnce(&mut Ui),
) {
    ScrollArea::vertical().id_salt(key).auto_shrink(false).show(&mut region(ui, "body", area), |ui| {
        scroll_by_keys(ui);
        body(ui);
    });
}

fn scroll(ui: &mut Ui, area: Rect, key: impl std::hash::Hash + std::fmt::Debug, body: impl FnOnce(&mut Ui)) {
    scroll_bare(ui, area, key, |ui| {
        _ = Frame::new().inner_margin(Margin { top: 2, ..Margin::same(MARGIN) }).show(ui, body)
    });
}
