//! How a window of any size is shared between the board, the panel and a problem's banner.

use bevy::math::{Rect as WindowRect, Vec2};
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

/// The screens need this many points. A smaller window shows them smaller, and a tiny one shows only a corner.
const SMALLEST_WIDE: Vec2 = Vec2::new(800.0, 600.0);
const SMALLEST_TALL: Vec2 = Vec2::new(600.0, 900.0);
/// In a larger window than this, the UI grows with the board.
const ROOMY_WIDE: Vec2 = Vec2::new(1360.0, 850.0);
const ROOMY_TALL: Vec2 = Vec2::new(850.0, 1360.0);
const SMALLEST_ZOOM: f32 = 0.25;
/// This much is kept clear under the board for one line of message.
const MESSAGE_STRIP: f32 = 50.0;
const MENU_WIDTH: f32 = 350.0;
const BANNER_HEIGHT: f32 = 72.0;
/// The board's width and height, in proportion.
const BOARD_SHAPE: Vec2 = Vec2::new(10.0, 11.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// The panel is beside the board.
    Wide,
    /// The panel is under the board, in two columns.
    Tall,
}

/// The rectangles are in egui's points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    /// How many of the window's logical pixels make a point.
    pub(super) zoom: f32,
    /// This is the whole window but for the banner.
    pub(super) screen: Rect,
    pub(super) board: Rect,
    pub(super) panel: Rect,
    /// The banner has a strip of its own, so that it covers nothing.
    pub(super) banner: Rect,
}

impl Layout {
    /// The shape is the one that gives the larger board.
    pub(super) fn new(window: Vec2, percent: u8, has_banner: bool) -> Layout {
        let [wide, tall] = [Shape::Wide, Shape::Tall].map(|shape| Layout::shaped(shape, window, percent, false));
        let is_tall = window.y > window.x && tall.board_scale() > wide.board_scale();
        Layout::shaped(if is_tall { Shape::Tall } else { Shape::Wide }, window, percent, has_banner)
    }

    fn shaped(shape: Shape, window: Vec2, percent: u8, has_banner: bool) -> Layout {
        let banner_height = if has_banner { BANNER_HEIGHT } else { 0.0 };
        let (smallest, roomy) =
            if shape == Shape::Wide { (SMALLEST_WIDE, ROOMY_WIDE) } else { (SMALLEST_TALL, ROOMY_TALL) };
        let smallest = smallest + Vec2::Y * banner_height;
        let wanted = (window / roomy).min_element().max(1.0) * f32::from(percent.max(50)) / 100.0;
        let fitting = wanted.min((window / smallest).min_element());
        // The zoom goes in steps, since each one needs its own glyphs.
        let zoom = ((fitting * 8.0).floor() / 8.0).max(SMALLEST_ZOOM);

        let size = (window / zoom).max(smallest);
        let whole = Rect::from_min_size(Pos2::ZERO, vec2(size.x, size.y));
        let (screen, banner) = whole.split_top_bottom_at_y(whole.bottom() - banner_height);
        let (board, panel) = match shape {
            Shape::Wide => screen.split_left_right_at_x(screen.right() - (0.262 * size.x).clamp(288.0, 368.0).round()),
            Shape::Tall => {
                let left_by_board = screen.height() - size.x * BOARD_SHAPE.y / BOARD_SHAPE.x - MESSAGE_STRIP;
                screen.split_top_bottom_at_y(screen.bottom() - left_by_board.clamp(340.0, 560.0).round())
            }
        };
        Layout { shape, zoom, screen, board, panel, banner }
    }

    fn board_scale(&self) -> f32 {
        (self.board_frame().size() / BOARD_SHAPE).min_element()
    }

    pub(super) fn menu_column(&self) -> Rect {
        let left = (0.11 * self.screen.width() - 56.0).clamp(30.0, 110.0);
        Rect::from_x_y_ranges(left..=left + MENU_WIDTH, self.screen.y_range())
    }

    pub(super) fn panel_slid_in(&self, share: f32) -> Rect {
        let way_out =
            if self.shape == Shape::Wide { vec2(self.panel.width(), 0.0) } else { vec2(0.0, self.panel.height()) };
        self.panel.translate(((1.0 - share) * way_out).round())
    }

    pub(super) fn in_window(&self, area: Rect) -> WindowRect {
        let area = area * self.zoom;
        WindowRect::new(area.left(), area.top(), area.right(), area.bottom())
    }

    /// The part of the window that the board is fitted into.
    pub(super) fn board_frame(&self) -> WindowRect {
        self.in_window(Rect::from_min_max(pos2(10.0, 14.0), self.board.max - vec2(10.0, MESSAGE_STRIP)))
    }
}

/// The part of a window of this logical size that the board is fitted into, with the usual settings.
pub fn board_frame(window: Vec2) -> WindowRect {
    Layout::new(window, 100, false).board_frame()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_tall_only_where_that_makes_the_board_larger() {
        let shape = |width, height| Layout::new(Vec2::new(width, height), 100, false).shape;
        assert_eq!([shape(1280.0, 800.0), shape(900.0, 900.0), shape(1280.0, 40.0)], [Shape::Wide; 3]);
        assert_eq!([shape(600.0, 1000.0), shape(390.0, 844.0), shape(1080.0, 1920.0)], [Shape::Tall; 3]);
    }

    #[test]
    fn the_parts_have_room_and_never_overlap_in_a_window_of_any_size() {
        let sides = [0.0, 1.0, 40.0, 300.0, 601.0, 800.0, 1280.0, 8192.0];
        for window in sides.into_iter().flat_map(|width| sides.map(|height| Vec2::new(width, height))) {
            let Layout { board, panel, banner, .. } = Layout::new(window, 150, true);
            assert!(board.size().min_elem() >= 500.0 && panel.size().min_elem() >= 288.0, "{window}");
            for (first, second) in [(board, panel), (board, banner), (panel, banner)] {
                assert!(!first.intersect(second).is_positive(), "{window}");
            }
        }
    }
}
