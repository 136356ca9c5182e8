//! The room that is still free in the panel, as its parts take theirs.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut, Resource},
};
use bevy_egui::egui::{Rect, Ui, vec2};

use crate::ui::{canvas::Canvas, layout::Shape, navigation::Page, transition::Transition, widgets::region};

/// The height of a row of buttons with their names under them.
pub(super) const TOOLS_HEIGHT: f32 = 56.0;

#[derive(Resource)]
pub(in crate::ui) struct PanelSpace {
    controls: Rect,
    /// A panel under the board has a second column for its contents. Beside the board, they share the first.
    contents: Option<Rect>,
}

impl Default for PanelSpace {
    fn default() -> PanelSpace {
        PanelSpace { controls: Rect::ZERO, contents: None }
    }
}

#[derive(SystemParam)]
pub(super) struct Panel<'w> {
    canvas: Res<'w, Canvas>,
    transition: Res<'w, Transition>,
    space: ResMut<'w, PanelSpace>,
}

impl Panel<'_> {
    /// A place that covers the whole panel. No two in a frame may have the same name.
    pub(super) fn ui(&self, name: &str) -> Ui {
        self.transition.panel_ui(&self.canvas, name, Page::Home)
    }

    /// The room for plates, tabs and rows of buttons.
    pub(super) fn controls(&mut self) -> &mut Rect {
        &mut self.space.controls
    }

    /// The room for moves, cards and text.
    pub(super) fn contents(&mut self) -> &mut Rect {
        let space = &mut *self.space;
        space.contents.as_mut().unwrap_or(&mut space.controls)
    }

    /// A place in all the room for contents, which leaves none for later parts.
    pub(super) fn take_contents(&mut self, name: &str) -> Ui {
        let area = *self.contents();
        self.contents().min.y = area.bottom();
        region(&mut self.ui(name), name, area)
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.canvas.layout.panel.height() >= 720.0
    }

    pub(super) fn has_two_columns(&self) -> bool {
        self.canvas.layout.shape == Shape::Tall
    }
}

pub(super) fn begin(mut panel: Panel) {
    let margin = if panel.is_roomy() { vec2(18.0, 12.0) } else { vec2(12.0, 6.0) };
    let free = panel.ui("panel").max_rect().shrink2(margin);
    *panel.space = if panel.has_two_columns() {
        let (left, right) = free.split_left_right_at_fraction(0.5);
        let contents = right.with_min_x(right.left() + 8.0).shrink2(vec2(0.0, 4.0));
        PanelSpace { controls: left.with_max_x(left.right() - 8.0), contents: Some(contents) }
    } else {
        PanelSpace { controls: free, contents: None }
    };
}
