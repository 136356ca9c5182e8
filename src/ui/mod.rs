//! Menus, pages and panels. Each screen is a system that draws state and sends requests, and holds no game logic.

mod backdrop;
mod canvas;
mod cycle;
mod egui_window;
mod fallback_fonts;
mod gallery;
mod hotkeys;
mod journey;
mod layout;
mod menu;
mod navigation;
mod opaque;
mod overlay;
mod pages;
mod panel;
mod phrases;
mod screen_reader;
mod theme;
mod transition;
mod vocabulary;
mod web_page;
mod widgets;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use canvas::Canvas;
pub use gallery::Gallery;
pub use journey::MapView;
pub use layout::board_frame;
pub use navigation::{Navigate, Page, Tab};

use crate::{
    frame::{Screen, Step},
    platform::IN_BROWSER,
};

/// All the systems that draw the screens.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UiSystems;

/// The benchmark hides the screens in order to measure an empty window.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct UiHidden(pub(crate) bool);

/// The screens draw on whatever egui context the [`Canvas`] holds, so they need no window.
pub fn screens_plugin(app: &mut App) {
    let draw = (
        panel::choose_purpose,
        canvas::begin,
        hotkeys::read,
        backdrop::paint,
        menu::systems().run_if(in_state(Screen::Menu)),
        pages::systems(),
        journey::systems(),
        (panel::systems(), overlay::systems().run_if(is_board_in_sight))
            .chain_ignore_deferred()
            .run_if(in_state(Screen::Game)),
        overlay::show_problem,
        gallery::tend,
        canvas::finish,
    );
    app.init_resource::<Canvas>()
        .init_resource::<UiHidden>()
        .init_resource::<Gallery>()
        .init_resource::<MapView>()
        .init_resource::<panel::PanelSpace>()
        .init_resource::<panel::MoreMenu>()
        .init_resource::<panel::OpponentFace>()
        .init_resource::<transition::Transition>()
        .init_resource::<vocabulary::Vocabulary>()
        .add_plugins((navigation::plugin, web_page::history_plugin))
        .add_systems(
            Update,
            (
                navigation::open_arriving_games,
                vocabulary::follow_settings,
                transition::advance,
                journey::advance,
                panel::animate_face,
            )
                .chain()
                .in_set(Step::UpdateScreens),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw.chain_ignore_deferred().in_set(UiSystems).run_if(resource_equals(UiHidden(false))),
        );
}

fn is_board_in_sight(canvas: Res<Canvas>, page: Res<Page>) -> bool {
    *page == Page::Home || !canvas.layout.is_compact()
}

/// Puts the screens into the window, and offers them to a screen reader.
pub(crate) fn window_plugin(app: &mut App) {
    app.add_plugins((egui_window::plugin, if IN_BROWSER { web_page::plugin } else { screen_reader::plugin }));
}
