//! Menus and panels. They draw state and send requests, and hold no game logic.

mod call_out;
mod description;
mod desk;
mod explanation;
mod fallback_fonts;
mod hotkeys;
mod layout;
mod menu;
mod opponents;
mod overlay;
mod pages;
mod panel;
mod sentence;
mod theme;
mod transition;
mod verdicts;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    EguiPrimaryContextPass, PrimaryEguiContext, egui,
};
use desk::{Desk, Vocabulary};
use fallback_fonts::FallbackFonts;
use layout::Layout;
pub use layout::game_stage;
use pages::Page;
use transition::Transition;

use crate::{
    board::BoardCamera,
    game::{GameSystems, Screen, Settings, Stage},
    input::KeyboardOwner,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .register_required_components::<BoardCamera, PrimaryEguiContext>()
        .init_resource::<UiHidden>()
        .init_resource::<Page>()
        .init_resource::<panel::Tab>()
        .init_resource::<Transition>()
        .init_resource::<Vocabulary>()
        // Otherwise a glyph may reach the renderer a frame after its first use, and the next frame may be long in coming.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Startup, theme::install)
        .add_systems(
            PreUpdate,
            let_egui_sleep.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, desk::follow_language.run_if(resource_changed::<Settings>))
        .add_systems(Update, (pages::follow_events, transition::advance).chain().after(GameSystems::React))
        .add_systems(EguiPrimaryContextPass, draw.in_set(UiSystems).run_if(resource_equals(UiHidden(false))));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UiSystems;

/// For measuring an empty window.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct UiHidden(pub(crate) bool);

/// bevy_egui reports the modifiers every frame, and egui answers every event by asking for another frame.
fn let_egui_sleep(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

/// Goes through all that has been drawn in this pass.
fn each_shape(ctx: &egui::Context, visit: impl FnMut(&egui::epaint::ClippedShape)) {
    let mut layers = ctx.memory(|memory| memory.areas().visible_layer_ids());
    layers.insert(egui::LayerId::background());
    ctx.graphics(|graphics| {
        let shapes = layers.into_iter().filter_map(|layer| graphics.get(layer)).flat_map(|list| list.all_entries());
        shapes.for_each(visit);
    });
}

fn paint_panel_ground(ui: &egui::Ui, layout: &Layout, desk: &Desk) {
    if desk.transition.panel() > 0.0 {
        ui.painter().rect_filled(layout.panel_slid_in(desk.transition.panel()), 0.0, theme::PANEL);
    }
}

fn draw(
    mut contexts: EguiContexts,
    mut desk: Desk,
    window: Single<&Window>,
    mut keyboard: ResMut<KeyboardOwner>,
    mut fonts: Local<FallbackFonts>,
    mut hotkeys: hotkeys::Hotkeys,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let layout = Layout::new(window.size(), desk.settings.ui_scale);
    ctx.set_zoom_factor(layout.zoom);
    let screen = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(layout.screen);
    let mut ui = egui::Ui::new(ctx.clone(), "screen".into(), screen);

    hotkeys.read(ctx, &mut desk);
    desk.coach.analysis.is_on = *desk.tab == panel::Tab::Analysis;
    desk.coach.reviewing.is_on_show = *desk.tab == panel::Tab::Review;
    let mut floating = Vec::new();
    match **desk.screen {
        Screen::Menu => {
            paint_panel_ground(&ui, &layout, &desk);
            menu::show(&mut ui, &layout, &mut desk);
        }
        Screen::Game => {
            // A page hides the clocks and the cards, so it closes when the player turns to the board.
            if ctx.input(|input| {
                input.pointer.primary_pressed()
                    && input.pointer.interact_pos().is_some_and(|spot| layout.board.contains(spot))
            }) {
                *desk.page = Page::Home;
            }
            // The board paints the panel's ground, far more cheaply, but learns of a new size a frame late.
            if desk.transition.is_gliding() || desk.stage.free != layout.in_window(layout.board) {
                menu::shade(ui.painter(), layout.screen, desk.transition.menu());
                paint_panel_ground(&ui, &layout, &desk);
            }
            // A clip of its own keeps the panel in batches of its own, which need not be drawn again while they stay the same.
            let mut panel = widgets::region(&mut ui, "panel", layout.panel);
            panel.set_clip_rect(layout.panel);
            panel::show(&mut panel, layout.panel_slid_in(desk.transition.panel()), &mut desk);
            floating = overlay::show(&mut ui, &layout, &mut desk);
        }
    }
    floating.extend(overlay::troubles(ctx, &layout, &mut desk));

    let covered = floating.into_iter().map(|area| layout.in_window(area)).collect();
    let mut overdrawn = Vec::new();
    each_shape(ctx, |clipped| {
        let area = clipped.shape.visual_bounding_rect().intersect(layout.board);
        overdrawn.extend(area.is_positive().then(|| layout.in_window(area)));
        fonts.note(&clipped.shape);
    });
    fonts.add_those_needed(ctx);
    let stage = Stage { covered, overdrawn, ..layout.stage(&desk.stage) };
    desk.stage.set_if_neq(stage);
    let has_focus = *desk.page != Page::Home || ctx.memory(|memory| memory.focused().is_some());
    keyboard.set_if_neq(if has_focus { KeyboardOwner::Panel } else { KeyboardOwner::Board });
    Ok(())
}
