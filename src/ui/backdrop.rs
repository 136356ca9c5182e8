//! Paints what lies under the menu and the panel.

use bevy::{
    math::curve::{Curve, EaseFunction},
    prelude::{Res, State},
};
use bevy_egui::egui::{Mesh, Painter, Rect, lerp, pos2};

use super::{
    canvas::Canvas,
    navigation::Page,
    theme::{GROUND, PANEL},
    transition::Transition,
};
use crate::frame::{BoardViewport, Screen};

pub(super) fn paint(
    canvas: Res<Canvas>,
    transition: Res<Transition>,
    screen: Res<State<Screen>>,
    page: Res<Page>,
    viewport: Res<BoardViewport>,
) {
    let layout = &canvas.layout;
    let painter = canvas.ui("backdrop", layout.screen).painter().clone();
    let paint_panel = || {
        if transition.panel() > 0.0 {
            painter.rect_filled(layout.panel_slid_in(transition.panel()), 0.0, PANEL);
            painter.rect_filled(layout.top_slid_in(transition.panel()), 0.0, PANEL);
        }
    };
    match **screen {
        Screen::Menu if page.is_picture() && transition.fills_window(*page) => {}
        Screen::Menu => {
            paint_panel();
            shade(
                &painter,
                layout.screen,
                layout.menu_column(),
                transition.blend(*page, |page| f32::from(page == Page::Home)),
            );
            let sheet = transition.sheet(*page, layout);
            if sheet.is_positive() {
                painter.rect_filled(sheet, 0.0, PANEL);
            }
        }
        // The board paints the ground of a panel beside it far more cheaply, but learns of a new size a frame late.
        Screen::Game => {
            if transition.is_gliding() || layout.is_compact() || viewport.free != layout.in_window(layout.board) {
                shade(&painter, layout.screen, layout.menu_column(), transition.menu());
                paint_panel();
            }
        }
    }
}

/// Darkens the set towards the left, so that the menu's column can be read over it.
fn shade(painter: &Painter, screen: Rect, column: Rect, strength: f32) {
    const STEPS: u32 = 48;
    if strength == 0.0 {
        return;
    }
    let area = screen.with_max_x(column.right() + 0.26 * screen.width());
    let fade_start = (column.right() - 90.0) / area.width();
    let mut mesh = Mesh::default();
    for step in 0..=STEPS {
        let along = step as f32 / STEPS as f32;
        let faded = EaseFunction::SmoothStep.sample_clamped((along - fade_start) / (1.0 - fade_start));
        let seen = lerp(1.0..=0.06 + 0.94 * faded, strength);
        // Blending is linear, so the share of the light that gets through is the square of what is seen.
        let colour = GROUND.gamma_multiply(1.0 - seen * seen);
        let x = area.left() + along * area.width();
        mesh.colored_vertex(pos2(x, area.top()), colour);
        mesh.colored_vertex(pos2(x, area.bottom()), colour);
        if step > 0 {
            mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| 2 * (step - 1) + corner));
        }
    }
    painter.add(mesh);
}
