//! How a window of any size is shared between the board and the panel.

use bevy::math::{Rect as WindowRect, Vec2};
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use crate::game::Stage;

const SMALLEST: Vec2 = Vec2::new(800.0, 600.0);
/// In a larger window than this, the UI grows with the board.
const ROOMY: Vec2 = Vec2::new(1360.0, 850.0);
/// Kept clear under the board for one line of message.
const MESSAGE_STRIP: f32 = 50.0;

/// In egui's points.
pub(super) struct Layout {
    /// The window's logical pixels to a point.
    pub(super) zoom: f32,
    pub(super) screen: Rect,
    pub(super) board: Rect,
    pub(super) panel: Rect,
}

impl Layout {
    pub(super) fn new(window: Vec2, percent: u8) -> Layout {
        let wanted = ((window / ROOMY).min_element().max(1.0) * f32::from(percent.max(50)) / 100.0)
            .min((window / SMALLEST).min_element());
        // In steps, since each zoom needs its own glyphs.
        let zoom = ((wanted * 8.0).floor() / 8.0).max(0.25);
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(window.x, window.y) / zoom);
        let panel_width = (0.262 * screen.width()).clamp(288.0, 368.0).round();
        let (board, panel) = screen.split_left_right_at_x(screen.right() - panel_width);
        Layout { zoom, screen, board, panel }
    }

    pub(super) fn panel_slid_in(&self, share: f32) -> Rect {
        self.panel.translate(vec2(((1.0 - share) * self.panel.width()).round(), 0.0))
    }

    pub(super) fn in_window(&self, area: Rect) -> WindowRect {
        let area = area * self.zoom;
        WindowRect::new(area.left(), area.top(), area.right(), area.bottom())
    }

    pub(super) fn stage(&self, current: &Stage) -> Stage {
        let frame = Rect::from_min_max(pos2(10.0, 14.0), self.board.max - vec2(10.0, MESSAGE_STRIP));
        Stage { free: self.in_window(self.board), frame: self.in_window(frame), ..current.clone() }
    }
}

/// The stage of a new game in a window of this logical size.
pub fn game_stage(window: Vec2) -> Stage {
    Layout::new(window, 100).stage(&Stage::default())
}
