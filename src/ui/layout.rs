//! How a window of any size is shared between the board, the panel and a problem's banner.

use bevy::math::{Rect as WindowRect, Vec2};
use bevy_egui::egui::{self, Align2, Pos2, Rect, vec2};

use super::widgets::FINGERTIP;

/// The screens need this many points. A smaller window shows them smaller, and a tiny one shows only a corner.
const SMALLEST_WIDE: Vec2 = Vec2::new(800.0, 600.0);
const SMALLEST_TALL: Vec2 = Vec2::new(360.0, 640.0);
const SMALLEST_TALL_FOR_TASK: Vec2 = Vec2::new(410.0, 730.0);
const SMALLEST_TALL_FOR_WORK: Vec2 = Vec2::new(480.0, 850.0);
/// On a phone they make do with this, so that no control is too small for a finger.
const SMALLEST_LOW: Vec2 = Vec2::new(640.0, 300.0);
const SMALLEST_UPRIGHT_PHONE: Vec2 = Vec2::new(360.0, 540.0);
/// A window with a shorter side in this range is taken for a phone's.
const PHONE_SIDES: std::ops::RangeInclusive<f32> = 260.0..=500.0;
/// In a larger window than this, the UI grows with the board.
const ROOMY_WIDE: Vec2 = Vec2::new(1360.0, 850.0);
const ROOMY_TALL: Vec2 = Vec2::new(680.0, 1100.0);
const SMALLEST_ZOOM: f32 = 0.25;
/// This much is kept clear under the board for one line of message.
const MESSAGE_STRIP: f32 = 50.0;
const MENU_WIDTH: f32 = 350.0;
const BANNER_HEIGHT: f32 = 72.0;
/// The board's width and height, in proportion.
const BOARD_SHAPE: Vec2 = Vec2::new(10.0, 11.6);
/// In 3D the board is foreshortened, and so needs this much width for its height.
const SOLID_BOARD_ASPECT: f32 = 1.1;
/// Seven buttons fit side by side in the first.
const NARROWEST_PANEL: f32 = 344.0;
const WIDEST_LOW_PANEL: f32 = 460.0;
/// A panel under the board has two columns from this width up.
const TWO_COLUMNS: f32 = 600.0;

/// A projector keeps this share of the height clear above the board and below it, for large numbers.
pub(super) const PROJECTOR_MARGIN: f32 = 0.075;

/// The height of a row of buttons with their names under them.
pub(super) const TOOLS_HEIGHT: f32 = 52.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// The panel is beside the board.
    Wide,
    /// The panel is under the board, and the far player is above it.
    Tall,
    /// A phone on its side has the parts of a tall window, in a column beside the board.
    Low,
}

/// What a tall window must find room for. A wide one has room for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The board is as large as it can be.
    #[default]
    Play,
    /// The board gives way to the list of moves.
    Moves,
    /// The board and the far player give way to the result.
    Result,
    /// The board shares the window with a task and what came of it.
    Task,
    /// A study, the editor or a list of games needs more than a phone has at full size.
    Work,
    /// The board has the window to itself.
    Projector,
}

/// The rectangles are in egui's points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    pub(super) purpose: Purpose,
    pub(super) is_phone: bool,
    /// How many of the window's logical pixels make a point.
    pub(super) zoom: f32,
    /// This is the whole window but for the banner.
    pub(super) screen: Rect,
    /// This strip is above the board, or above a low window's panel. It has a height only in play, and not in a wide window.
    pub(super) top: Rect,
    pub(super) board: Rect,
    pub(super) panel: Rect,
    /// The banner has a strip of its own, so that it covers nothing.
    pub(super) banner: Rect,
}

impl Layout {
    /// The shape is the one that gives the larger board in play.
    pub(super) fn new(window: Vec2, percent: u8, purpose: Purpose, has_banner: bool) -> Layout {
        let in_play = |shape| Layout::shaped(shape, window, percent, Purpose::Play, false).board_scale();
        let is_tall = window.y > window.x && in_play(Shape::Tall) > in_play(Shape::Wide);
        let is_low = PHONE_SIDES.contains(&window.y) && window.x >= 1.5 * window.y;
        let shape = if is_tall {
            Shape::Tall
        } else if is_low {
            Shape::Low
        } else {
            Shape::Wide
        };
        Layout::shaped(shape, window, percent, purpose, has_banner)
    }

    fn shaped(shape: Shape, window: Vec2, percent: u8, purpose: Purpose, has_banner: bool) -> Layout {
        let banner_height = if has_banner { BANNER_HEIGHT } else { 0.0 };
        let is_phone = shape == Shape::Low || (shape == Shape::Tall && PHONE_SIDES.contains(&window.x));
        let (smallest, roomy) = match (shape, purpose) {
            (Shape::Low, _) => (SMALLEST_LOW, ROOMY_WIDE),
            (Shape::Tall, _) if is_phone => (SMALLEST_UPRIGHT_PHONE, ROOMY_TALL),
            (Shape::Wide, _) => (SMALLEST_WIDE, ROOMY_WIDE),
            (Shape::Tall, Purpose::Work) => (SMALLEST_TALL_FOR_WORK, ROOMY_TALL),
            (Shape::Tall, Purpose::Task) => (SMALLEST_TALL_FOR_TASK, ROOMY_TALL),
            (Shape::Tall, _) => (SMALLEST_TALL, ROOMY_TALL),
        };
        let smallest = smallest + Vec2::Y * banner_height;
        let wanted = (window / roomy).min_element().max(1.0) * f32::from(percent.max(50)) / 100.0;
        let fitting = wanted.min((window / smallest).min_element());
        // The zoom goes in steps, since each one needs its own glyphs.
        let zoom = ((fitting * 8.0).floor() / 8.0).max(SMALLEST_ZOOM);
        let size = (window / zoom).max(smallest);
        let whole = Rect::from_min_size(Pos2::ZERO, vec2(size.x, size.y));
        let (screen, banner) = whole.split_top_bottom_at_y(whole.bottom() - banner_height);
        let (top, board, panel) = match shape {
            _ if purpose == Purpose::Projector => (screen.with_max_y(0.0), screen, screen.with_min_x(screen.right())),
            Shape::Wide => {
                let (board, panel) =
                    screen.split_left_right_at_x(size.x - (0.262 * size.x).clamp(288.0, 368.0).round());
                (screen.with_max_y(0.0), board, panel)
            }
            Shape::Low => {
                let width = (SOLID_BOARD_ASPECT * screen.height()).max(screen.width() - WIDEST_LOW_PANEL);
                let (board, column) = screen.split_left_right_at_x(width.min(screen.width() - NARROWEST_PANEL).round());
                let above = match purpose {
                    Purpose::Play => (screen.height() - 176.0).clamp(76.0, 240.0).round(),
                    Purpose::Moves => 76.0,
                    Purpose::Result => 44.0,
                    _ => 0.0,
                };
                let (top, panel) = column.split_top_bottom_at_y(above);
                (top, board, panel)
            }
            Shape::Tall => {
                let [above, below] = strips(screen, purpose, is_phone).map(f32::round);
                let (top, rest) = screen.split_top_bottom_at_y(above);
                let (board, panel) = rest.split_top_bottom_at_y(rest.bottom() - below);
                (top, board, panel)
            }
        };
        Layout { shape, purpose, is_phone, zoom, screen, top, board, panel, banner }
    }

    fn board_scale(&self) -> f32 {
        (self.board_frame().size() / BOARD_SHAPE).min_element()
    }

    pub(super) fn is_tall(&self) -> bool {
        self.shape == Shape::Tall
    }

    pub(super) fn is_low(&self) -> bool {
        self.shape == Shape::Low
    }

    /// Whether the panel has little height, so that the far player has a strip apart, and a page takes the whole window.
    pub(super) fn is_compact(&self) -> bool {
        self.shape != Shape::Wide
    }

    /// Whether the panel is only the few rows that a board of the greatest size leaves.
    pub(super) fn is_slim(&self) -> bool {
        self.is_compact() && self.purpose == Purpose::Play
    }

    pub(super) fn has_two_columns(&self) -> bool {
        self.is_tall() && matches!(self.purpose, Purpose::Task | Purpose::Work) && self.panel.width() >= TWO_COLUMNS
    }

    /// In a low window it is wide enough to be halved.
    pub(super) fn menu_column(&self) -> Rect {
        if self.is_low() {
            let width = (2.0 * MENU_WIDTH + 20.0).min(self.screen.width() - 28.0);
            return Rect::from_center_size(self.screen.center(), vec2(width, self.screen.height()));
        }
        let width = MENU_WIDTH.min(self.screen.width() - 28.0);
        let left = (0.11 * self.screen.width() - 56.0).clamp(30.0, 110.0).min((self.screen.width() - width) / 2.0);
        Rect::from_x_y_ranges(left..=left + width, self.screen.y_range())
    }

    pub(super) fn panel_slid_in(&self, share: f32) -> Rect {
        let way_out = if self.is_tall() { vec2(0.0, self.panel.height()) } else { vec2(self.panel.width(), 0.0) };
        self.panel.translate(((1.0 - share) * way_out).round())
    }

    pub(super) fn top_slid_in(&self, share: f32) -> Rect {
        let way_out = if self.is_low() { vec2(self.top.width(), 0.0) } else { vec2(0.0, -self.top.height()) };
        self.top.translate(((1.0 - share) * way_out).round())
    }

    /// A message stands at the foot of this area. A slim or low panel lends it the row of moves.
    pub(super) fn message_room(&self) -> Rect {
        if self.is_slim() || (self.is_low() && self.purpose == Purpose::Moves) {
            self.panel.with_min_y(0.0).with_max_y(self.panel.bottom() - self.margins().1 - TOOLS_HEIGHT - 3.0)
        } else {
            self.board.with_max_y(self.board.bottom() - 8.0)
        }
    }

    /// Where a message of this size goes. Over the row of moves it hides all of that, so that no halves of moves show.
    pub(super) fn message_place(&self, size: egui::Vec2) -> Rect {
        let least = if self.is_slim() { vec2(self.panel.width() - 24.0, FINGERTIP) } else { egui::Vec2::ZERO };
        Align2::CENTER_BOTTOM.anchor_size(self.message_room().center_bottom(), size.max(least))
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.panel.height() >= 720.0
    }

    /// What the panel leaves free at its top and at its foot. The lowest needs that for the row of moves.
    pub(super) fn margins(&self) -> (f32, f32) {
        match self.is_roomy() {
            true => (8.0, 8.0),
            false if self.is_slim() && self.panel.height() < 160.0 => (3.0, 0.0),
            false => (6.0, 6.0),
        }
    }

    pub(super) fn in_window(&self, area: Rect) -> WindowRect {
        let area = area * self.zoom;
        WindowRect::new(area.left(), area.top(), area.right(), area.bottom())
    }

    /// The part of the window that the board is fitted into.
    pub(super) fn board_frame(&self) -> WindowRect {
        if self.purpose == Purpose::Projector {
            return self.in_window(self.board.shrink2(vec2(2.0, PROJECTOR_MARGIN * self.board.height())));
        }
        if (self.is_tall() && matches!(self.purpose, Purpose::Play | Purpose::Result))
            || (self.is_low() && self.top.is_positive())
        {
            return self.in_window(self.board.shrink(2.0));
        }
        self.in_window(Rect::from_min_max(
            self.board.min + if self.is_phone { vec2(2.0, 2.0) } else { vec2(10.0, 14.0) },
            self.board.max - if self.is_phone { vec2(2.0, MESSAGE_STRIP - 6.0) } else { vec2(10.0, MESSAGE_STRIP) },
        ))
    }
}

/// The heights above the board and under it, in a tall window.
fn strips(screen: Rect, purpose: Purpose, is_phone: bool) -> [f32; 2] {
    let spare = screen.height() - screen.width() * BOARD_SHAPE.y / BOARD_SHAPE.x;
    match purpose {
        Purpose::Play => {
            let above = (0.5 * spare - 12.0).min(spare - 148.0).clamp(76.0, 200.0);
            [above, (spare - above).clamp(148.0, 190.0)]
        }
        Purpose::Moves => [76.0, (spare - 76.0 - MESSAGE_STRIP).clamp(310f32.min(0.42 * screen.height()), 420.0)],
        Purpose::Result => [44.0, (spare - 44.0).clamp(340f32.min(0.53 * screen.height()), 420.0)],
        Purpose::Projector => [0.0; 2],
        Purpose::Task if is_phone => [0.0, (spare - MESSAGE_STRIP).clamp(0.45 * screen.height().min(680.0), 480.0)],
        Purpose::Work if is_phone => [0.0, (spare - MESSAGE_STRIP).clamp(0.52 * screen.height().min(700.0), 560.0)],
        Purpose::Task => [0.0, (spare - MESSAGE_STRIP).clamp(330.0, 480.0)],
        Purpose::Work => {
            let least = if screen.width() >= TWO_COLUMNS { 340.0 } else { 440.0 };
            [0.0, (spare - MESSAGE_STRIP).clamp(least, 560.0)]
        }
    }
}

/// The part of a window of this logical size that the board is fitted into during play, with the usual settings.
pub fn board_frame(window: Vec2) -> WindowRect {
    Layout::new(window, 100, Purpose::Play, false).board_frame()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_tall_only_where_that_makes_the_board_larger() {
        let shape = |width, height| Layout::new(Vec2::new(width, height), 100, Purpose::Work, false).shape;
        assert_eq!([shape(1280.0, 800.0), shape(900.0, 900.0), shape(1280.0, 40.0)], [Shape::Wide; 3]);
        assert_eq!([shape(600.0, 1000.0), shape(390.0, 844.0), shape(1080.0, 1920.0)], [Shape::Tall; 3]);
    }

    #[test]
    fn a_small_phone_plays_at_full_size_on_a_board_of_its_whole_width() {
        let layout = Layout::new(Vec2::new(360.0, 640.0), 100, Purpose::Play, false);
        assert!(layout.zoom == 1.0 && layout.board_scale() > 35.0, "{layout:?}");
    }

    #[test]
    fn a_phone_on_its_side_plays_at_full_size_on_a_board_of_its_whole_height() {
        for window in [Vec2::new(844.0, 390.0), Vec2::new(667.0, 331.0), Vec2::new(915.0, 360.0)] {
            let layout = Layout::new(window, 100, Purpose::Play, false);
            assert!(layout.zoom == 1.0 && layout.board_scale() * BOARD_SHAPE.y > 0.98 * window.y, "{layout:?}");
        }
    }

    #[test]
    fn the_parts_have_room_and_never_overlap_in_a_window_of_any_size() {
        let sides = [0.0, 1.0, 40.0, 300.0, 601.0, 800.0, 1280.0, 8192.0];
        for window in sides.into_iter().flat_map(|width| sides.map(|height| Vec2::new(width, height))) {
            for purpose in [Purpose::Play, Purpose::Moves, Purpose::Result, Purpose::Task, Purpose::Work] {
                let Layout { top, board, panel, banner, .. } = Layout::new(window, 150, purpose, true);
                assert!(board.size().min_elem() >= 250.0 && panel.size().min_elem() >= 148.0, "{window}");
                for (first, second) in [(top, board), (board, panel), (board, banner), (panel, banner)] {
                    assert!(!first.intersect(second).is_positive(), "{window}");
                }
            }
        }
    }
}
