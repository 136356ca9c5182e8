//! Shows the oldest problem until it is dismissed, in a strip of its own under all the rest.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{ScrollArea, Stroke, accesskit::Live, vec2};

use crate::{
    frame::Pacing,
    notices::Problems,
    ui::{
        canvas::Canvas,
        phrases::problems,
        theme::{ACCENT, RAISED, TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{Button, LONGEST_TEXT, excerpt, region},
    },
};

pub(in crate::ui) fn show(
    canvas: Res<Canvas>,
    words: Res<Vocabulary>,
    mut open: ResMut<Problems>,
    mut pacing: ResMut<Pacing>,
) {
    let strip = canvas.layout.banner;
    let Some(problem) = open.open().first().filter(|_| strip.is_positive()).cloned() else { return };
    let ui = &mut canvas.ui("banner", strip);
    ui.set_clip_rect(strip);
    ui.painter().rect_filled(strip, 0.0, RAISED);
    ui.painter().hline(strip.x_range(), strip.top() + 1.0, Stroke::new(2.0, ACCENT));

    let (margin, button_width, size) = if canvas.layout.is_phone { (10.0, 56.0, 12.5) } else { (18.0, 110.0, 14.0) };
    let inside = strip.shrink2(vec2(margin, 7.0));
    let (text, button) = inside.split_left_right_at_x(inside.right() - button_width);
    ScrollArea::vertical().min_scrolled_height(0.0).show(
        &mut region(ui, "text", text.with_max_x(text.right() - margin + 4.0)),
        |ui| {
            let message = excerpt(&problems::describe(&words, &problem), LONGEST_TEXT).into_owned();
            let galley = ui.painter().layout(message, plain(size), TEXT, ui.available_width());
            ui.add_space(((text.height() - galley.size().y) / 2.0).max(0.0).floor());
            let label = ui.label(galley);
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Assertive));
        },
    );
    if Button::answer(words.get("trouble-dismiss")).show(ui, button.shrink2(vec2(0.0, 10.0))) {
        open.dismiss(&problem);
        pacing.keep_animating();
    }
}
