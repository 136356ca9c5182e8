//! Leaves the panel of the last frame where it is, for as long as egui would draw the same again.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, EguiRenderOutput,
    egui::{self, ClippedPrimitive, epaint::Primitive},
};

/// A change can take this many frames to reach the renderer, and must be wiped once it has gone.
pub(super) const FRAMES_REPAINTED: usize = 3;

#[derive(SystemParam)]
pub(super) struct Panel<'w, 's> {
    egui: Single<'w, 's, (&'static mut EguiContext, &'static mut EguiRenderOutput)>,
    last_drawn: Local<'s, Vec<(egui::Rect, egui::Mesh)>>,
    frames_unchanged: Local<'s, usize>,
}

impl Panel<'_, '_> {
    /// Withholds the panel's batches if they can be, and says whether they were. `edge` is in logical pixels.
    pub(super) fn keep(&mut self, edge: f32, must_repaint: bool) -> bool {
        let (context, output) = &mut *self.egui;
        let edge = edge / context.get_mut().zoom_factor();
        let is_within = |batch: &ClippedPrimitive| batch.clip_rect.left() >= edge - 0.5;
        let reaching_in = output.paint_jobs.iter().filter_map(|batch| match &batch.primitive {
            Primitive::Mesh(mesh) if is_within(batch) || mesh.calc_bounds().right() > edge => Some((batch, mesh)),
            _ => None,
        });
        // A tooltip, say, lies over both the board and the panel, and is blended afresh over each.
        let is_same = reaching_in.clone().all(|(batch, _)| is_within(batch))
            && reaching_in
                .clone()
                .map(|(batch, mesh)| (batch.clip_rect, mesh))
                .eq(self.last_drawn.iter().map(|(clip, mesh)| (*clip, mesh)));
        if !is_same {
            *self.last_drawn = reaching_in.map(|(batch, mesh)| (batch.clip_rect, mesh.clone())).collect();
        }
        *self.frames_unchanged = if is_same && !must_repaint { *self.frames_unchanged + 1 } else { 0 };
        let is_kept = *self.frames_unchanged >= FRAMES_REPAINTED;
        output.paint_jobs.retain(|batch| !(is_kept && is_within(batch)));
        is_kept
    }
}
