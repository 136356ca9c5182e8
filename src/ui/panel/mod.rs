//! The panel beside the board.

mod analysis;
mod cards;
mod clock;
mod controls;
mod details;
mod editor;
mod explorer;
mod graph;
mod move_list;
mod plate;
mod practice;
mod review;
mod study;

use bevy_egui::egui::{Rect, Ui, vec2};

pub(super) use practice::go_on;
pub(super) use study::Tab;

use super::{
    Desk,
    pages::{self, Page},
    widgets::{region, upside_down},
};
use crate::game::Mode;

const GAP: f32 = 8.0;

pub(super) fn show(ui: &mut Ui, area: Rect, desk: &mut Desk) {
    let (opacity, shift) = desk.transition.entrance(*desk.page);
    let area = area.translate(vec2(shift.round(), 0.0));
    ui.set_opacity(opacity);
    if *desk.page != Page::Home {
        return pages::show(ui, area, desk);
    }
    let is_roomy = area.height() >= 720.0;
    let mut free = area.shrink2(if is_roomy { vec2(18.0, 12.0) } else { vec2(12.0, 6.0) });
    let plate_height = if is_roomy { 80.0 } else { 70.0 };
    let near = desk.stage.near_side;

    controls::header(ui, take_top(&mut free, 42.0), desk);
    match *desk.mode {
        Mode::Study => {
            analysis::paint_bar(ui.painter(), area.with_max_x(area.left() + 6.0), desk);
            return study::show(ui, free, desk);
        }
        Mode::Practice => return practice::show(ui, free, desk),
        Mode::Edit => return editor::show(ui, free, desk),
        Mode::Play => {}
    }
    let far_plate = take_top(&mut free, plate_height);
    if desk.stage.is_face_to_face {
        upside_down(ui.painter(), far_plate.center(), || plate::show(ui, far_plate, desk, !near));
    } else {
        plate::show(ui, far_plate, desk, !near);
    }
    controls::actions(ui, take_bottom(&mut free, 56.0), desk);
    plate::show(ui, take_bottom(&mut free, plate_height), desk, near);
    controls::navigation(ui, take_bottom(&mut free, 32.0), desk);
    if let Some(height) = cards::show(ui, free, desk) {
        take_bottom(&mut free, height);
    }
    if free.height() > 20.0 {
        move_list::show(&mut region(ui, "moves", free), desk);
    }
}

fn take_top(free: &mut Rect, height: f32) -> Rect {
    let taken = free.with_max_y(free.top() + height);
    free.min.y += height + GAP;
    taken
}

fn take_bottom(free: &mut Rect, height: f32) -> Rect {
    let taken = free.with_min_y(free.bottom() - height);
    free.max.y -= height + GAP;
    taken
}
