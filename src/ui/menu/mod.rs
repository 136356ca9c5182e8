//! The main menu, over the set.

mod home;
mod welcome;

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Align2, Mesh, Painter, Rect, Ui, emath::GuiRounding, lerp, pos2, vec2};

use super::{
    Desk, Layout,
    pages::{self, Page},
    theme::{GROUND, PANEL},
    widgets::{region, segmented},
};

const COLUMN_WIDTH: f32 = 350.0;
const SHEET_WIDTH: f32 = 410.0;

pub(super) fn show(ui: &mut Ui, layout: &Layout, desk: &mut Desk) {
    let (screen, page, presence) = (layout.screen, *desk.page, desk.transition.menu());
    let ((left, progress), (opacity, shift)) = (desk.transition.towards(page), desk.transition.entrance(page));
    let between = |of: &dyn Fn(Page) -> f32| presence * lerp(of(left)..=of(page), progress);
    let sheet_width = |page: Page| match page {
        Page::Home => 0.0,
        _ if page.is_wide() => screen.width(),
        _ => SHEET_WIDTH,
    };
    let sheet = screen.with_max_x(between(&sheet_width));
    shade(ui.painter(), screen, between(&|page| f32::from(page == Page::Home)));
    if sheet.is_positive() {
        ui.painter().rect_filled(sheet, 0.0, PANEL);
    }

    let ui = &mut region(ui, "menu", screen);
    ui.set_opacity(presence * opacity);
    if page == Page::Home {
        show_first_page(ui, column(screen).translate(vec2(shift.round(), 0.0)), desk);
    } else {
        let contents = Align2::RIGHT_TOP.anchor_size(sheet.right_top(), vec2(sheet_width(page), screen.height()));
        pages::show(ui, contents.round_ui().shrink2(vec2(8.0, 0.0)), desk);
    }
}

fn column(screen: Rect) -> Rect {
    let left = (0.11 * screen.width() - 56.0).clamp(30.0, 110.0);
    Rect::from_x_y_ranges(left..=left + COLUMN_WIDTH, screen.y_range())
}

fn show_first_page(ui: &mut Ui, column: Rect, desk: &mut Desk) {
    let (body, foot) = column.split_top_bottom_at_y(column.bottom() - (0.1 * column.height()).max(56.0));
    if desk.settings.introduced || desk.rules.is_in_progress() {
        home::show(&mut region(ui, "home", body), desk);
    } else {
        welcome::show(&mut region(ui, "welcome", body), desk);
    }

    desk.edit_settings(|_, settings| {
        let mut language = settings.language;
        segmented(
            ui,
            Rect::from_min_size(foot.min + vec2(0.0, 6.0), vec2(COLUMN_WIDTH, 32.0)),
            "language".into(),
            &mut language,
            &pages::languages(),
        );
        settings.set_language(language);
    });
}

/// Darkens the set towards the left, so that the menu can be read over it.
pub(super) fn shade(painter: &Painter, screen: Rect, strength: f32) {
    const STEPS: u32 = 48;
    if strength == 0.0 {
        return;
    }
    let area = screen.with_max_x(column(screen).right() + 0.26 * screen.width());
    let fade_start = (column(screen).right() - 90.0) / area.width();
    let mut mesh = Mesh::default();
    for step in 0..=STEPS {
        let along = step as f32 / STEPS as f32;
        let seen = lerp(
            1.0..=0.06 + 0.94 * EaseFunction::SmoothStep.sample_clamped((along - fade_start) / (1.0 - fade_start)),
            strength,
        );
        // Blending is linear, so the share of the light that gets through is the square of what is seen.
        let colour = GROUND.gamma_multiply(1.0 - seen * seen);
        let x = area.left() + along * area.width();
        [area.top(), area.bottom()].into_iter().for_each(|y| mesh.colored_vertex(pos2(x, y), colour));
        if step > 0 {
            mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| 2 * (step - 1) + corner));
        }
    }
    painter.add(mesh);
}
