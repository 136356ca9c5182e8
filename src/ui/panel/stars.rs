//! The stars of a stop: their terms beforehand, and their appearing one by one after a win.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{
    Align2, Ui,
    accesskit::{Live, Role},
    text::LayoutJob,
    vec2,
};
use xiangqi_journey::Task;
use xiangqi_words::Words;

use crate::{
    frame::Pacing,
    ui::{
        phrases::stops,
        theme::{TEXT, bold, plain},
        widgets::{describe, label, row, star},
    },
};

const SECONDS_A_STAR: f32 = 0.28;

/// How many of the three stars have appeared.
#[derive(Default)]
pub(super) struct StarsAppearing(f32);

impl StarsAppearing {
    pub(super) fn advance(&mut self, ui: &Ui, is_won: bool, pacing: &mut Pacing) -> f32 {
        // egui may lay a frame out twice.
        let step = if ui.ctx().current_pass_index() == 0 { pacing.step() / SECONDS_A_STAR } else { 0.0 };
        self.0 = if is_won { (self.0 + step).min(3.0) } else { 0.0 };
        if is_won && self.0 < 3.0 {
            pacing.keep_animating();
        }
        self.0
    }

    pub(super) fn paint(ui: &mut Ui, words: &Words, earned: [bool; 3], appeared: f32) {
        let (area, count) = (row(ui, 52.0), earned.into_iter().filter(|&star| star).count());
        for place in 0..3u8 {
            let centre = area.center() + vec2(54.0 * (f32::from(place) - 1.0), if place == 1 { -3.0 } else { 3.0 });
            let growth = EaseFunction::BackOut.sample_clamped(appeared - f32::from(place));
            star(ui.painter(), centre, 46.0, false);
            if usize::from(place) < count {
                star(ui.painter(), centre, 47.0 * growth, true);
            }
        }
        describe(ui, area, ui.id().with("stars"), Role::Label, |node| {
            node.set_value(words.with("journey-stars", [("count", count.into())]));
            node.set_live(Live::Polite);
        });
    }
}

pub(super) fn tell_terms(ui: &mut Ui, words: &Words, task: &Task, earned: [bool; 3]) {
    let terms = stops::terms(words, task).map(|term| (term, plain(14.0)));
    for ((text, font), is_earned) in [(words.goal(task), bold(15.0))].into_iter().chain(terms).zip(earned) {
        let text = ui.painter().layout_job(LayoutJob::simple(text, font, TEXT, ui.available_width() - 26.0));
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), text.size().y));
        star(ui.painter(), area.min + vec2(9.0, 9.0), 18.0, is_earned);
        label(ui, area.min + vec2(26.0, 0.0), Align2::LEFT_TOP, text);
    }
}
