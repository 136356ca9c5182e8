//! What the screens draw on. It lays the window out before them, and afterwards tells the board what they have left it.

use bevy::prelude::{DetectChangesMut, Local, MessageReader, Res, ResMut, Resource, Vec2};
use bevy_egui::egui::{Align, Context, Id, LayerId, Rect, Ui, UiBuilder, epaint::ClippedShape, vec2};

use super::{
    fallback_fonts::FallbackFonts,
    layout::{Layout, Purpose},
    navigation::Page,
    theme,
    transition::Transition,
    widgets::set_for_fingers,
};
use crate::{
    frame::BoardViewport,
    input::KeyboardOwner,
    notices::Problems,
    platform::{PageEvent, WebPage},
    settings::Settings,
};

/// A tablet has the screens of a desktop, this much larger for fingers.
const TABLET_PERCENT: u8 = 25;

#[derive(Resource)]
pub struct Canvas {
    /// The window's size in logical pixels.
    pub window_size: Vec2,
    pub(super) ctx: Context,
    pub(super) purpose: Purpose,
    pub(super) layout: Layout,
    /// The controls of this frame that float over the board, and take the pointer from it.
    pub(super) floating: Vec<Rect>,
}

impl Default for Canvas {
    fn default() -> Canvas {
        let window_size = Vec2::new(1280.0, 800.0);
        Canvas {
            window_size,
            ctx: Context::default(),
            purpose: Purpose::Play,
            layout: Layout::new(window_size, 100, Purpose::Play, false),
            floating: Vec::new(),
        }
    }
}

impl Canvas {
    /// The screens draw on this context from now on. Its next pass has the game's fonts and style.
    pub fn attach(&mut self, ctx: &Context) {
        theme::install(ctx);
        self.ctx = ctx.clone();
    }

    /// A place to lay things out from the top down. No two in a frame may have the same name.
    pub(super) fn ui(&self, name: &str, area: Rect) -> Ui {
        let layout = bevy_egui::egui::Layout::top_down(Align::Min);
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(area).layout(layout);
        let mut ui = Ui::new(self.ctx.clone(), Id::new(name), builder);
        ui.set_clip_rect(self.layout.screen);
        ui
    }

    /// A place that covers the panel, and slides and fades in with it and with this page.
    pub(super) fn panel_ui(&self, transition: &Transition, name: &str, page: Page) -> Ui {
        let (opacity, shift) = transition.entrance(page);
        let mut ui = self.ui(name, self.layout.panel_slid_in(transition.panel()).translate(vec2(shift.round(), 0.0)));
        // The clip keeps the panel in batches of its own, which need not be drawn again while they stay the same.
        ui.set_clip_rect(self.layout.panel);
        ui.set_opacity(opacity);
        ui
    }

    /// Goes through all that has been drawn in this pass.
    fn each_shape(&self, visit: impl FnMut(&ClippedShape)) {
        let mut layers = self.ctx.memory(|memory| memory.areas().visible_layer_ids());
        layers.insert(LayerId::background());
        self.ctx.graphics(|graphics| {
            let lists = layers.into_iter().filter_map(|layer| graphics.get(layer));
            lists.flat_map(|list| list.all_entries()).for_each(visit);
        });
    }
}

pub(super) fn begin(mut canvas: ResMut<Canvas>, settings: Res<Settings>, problems: Res<Problems>) {
    let lay_out = |percent| Layout::new(canvas.window_size, percent, canvas.purpose, !problems.open().is_empty());
    let usual = lay_out(settings.ui_scale);
    let is_tablet = WebPage::has_only_touch() && !usual.is_phone;
    canvas.layout = if is_tablet { lay_out(settings.ui_scale.saturating_add(TABLET_PERCENT)) } else { usual };
    canvas.ctx.set_zoom_factor(canvas.layout.zoom);
    set_for_fingers(&canvas.ctx, canvas.layout.is_phone);
    canvas.floating.clear();
}

pub(super) fn finish(
    canvas: Res<Canvas>,
    page: Res<Page>,
    transition: Res<Transition>,
    mut fonts: Local<FallbackFonts>,
    mut events: MessageReader<PageEvent>,
    mut viewport: ResMut<BoardViewport>,
    mut keyboard: ResMut<KeyboardOwner>,
) {
    let layout = &canvas.layout;
    if events.read().any(|event| *event == PageEvent::FontArrived) {
        *fonts = FallbackFonts::default();
    }
    let mut overdrawn = Vec::new();
    canvas.each_shape(|clipped| {
        let area = clipped.shape.visual_bounding_rect().intersect(clipped.clip_rect).intersect(layout.board);
        if area.is_positive() {
            overdrawn.push(layout.in_window(area));
        }
        fonts.note(&clipped.shape);
    });
    fonts.add_those_needed(&canvas.ctx);
    // A page takes all of a compact window.
    let page_area = (layout.is_compact() && *page != Page::Home).then_some(&layout.screen);
    let covered = canvas.floating.iter().chain(page_area).map(|&area| layout.in_window(area)).collect();
    viewport.set_if_neq(BoardViewport {
        free: layout.in_window(layout.board),
        frame: layout.board_frame(),
        overdrawn,
        covered,
        is_hidden: transition.fills_window(*page),
    });

    let panel_has_focus = *page != Page::Home || canvas.ctx.memory(|memory| memory.focused().is_some());
    keyboard.set_if_neq(if panel_has_focus { KeyboardOwner::Panel } else { KeyboardOwner::Board });
}
