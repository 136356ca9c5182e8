//! The winning chances through a reviewed game: Red's from below, Black's from above.

use bevy_egui::egui::{Id, Mesh, Pos2, Rect, Sense, Stroke, Ui, lerp, pos2, remap_clamp};
use xiangqi_coach::{Review, Verdict};

use crate::ui::{
    phrases::verdicts,
    theme::{ACCENT, DISABLED, GOLD, GROUND, IVORY},
    widgets::Control,
};

/// A click this near to a mistake's dot is meant for it.
const SNAP: f32 = 6.0;

/// Returns the ply that is being pointed at with the button down.
pub(super) fn show(ui: &Ui, area: Rect, name: &str, review: &Review, shown_ply: usize) -> Option<usize> {
    let (painter, plies, inside) = (ui.painter(), review.notes.len() as f32, area.shrink(3.0));
    let place = |(ply, chance): (usize, f32)| {
        pos2(lerp(area.x_range(), ply as f32 / plies), lerp(inside.bottom()..=inside.top(), chance))
    };
    let curve: Vec<Pos2> = review.chances().enumerate().map(place).collect();
    let mut fill = Mesh::default();
    for (step, point) in (0..).zip(&curve) {
        fill.colored_vertex(*point, ACCENT);
        fill.colored_vertex(pos2(point.x, area.bottom()), ACCENT);
        if step > 0 {
            fill.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| 2 * (step - 1) + corner));
        }
    }
    painter.rect_filled(area, 0.0, GROUND);
    painter.add(fill);
    painter.hline(area.x_range(), area.center().y, Stroke::new(1.0, DISABLED));
    painter.line(curve.clone(), Stroke::new(1.2, IVORY));
    if let Some(point) = curve.get(shown_ply) {
        painter.vline(point.x, area.y_range(), Stroke::new(2.0, GOLD));
    }
    let mistakes = || (1..).zip(&review.notes).filter(|(_, note)| note.verdict >= Verdict::Mistake);
    for (ply, note) in mistakes() {
        painter.circle(curve[ply], 4.0, verdicts::colour(note.verdict), Stroke::new(1.2, GROUND));
    }
    let response = Control::button(name).interact(ui, area, Id::new("graph"), Sense::CLICK | Sense::DRAG);
    let pointer = response.interact_pointer_pos()?;
    let near = mistakes().map(|(ply, _)| ply).find(|&ply| curve[ply].distance(pointer) < SNAP);
    Some(near.unwrap_or(remap_clamp(pointer.x, area.x_range(), 0.0..=plies).round() as usize))
}
