//! One opponent's card: its portrait, its story, how it plays and how the player has fared against it.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use xiangqi_cast::animal_of;
use xiangqi_engine::{Level, Strength};
use xiangqi_portraits::{Expression, Light, Mood};
use xiangqi_words::Words;

use crate::{
    profile::Profile,
    ui::{
        phrases::opponents,
        theme::{GOLD, MUTED, TEXT, bold, plain},
        widgets::{card, fitted, label, landscape, paragraph, portrait, region, row},
    },
};

/// The portrait stands at the foot of its scenery, on a disc of the page's own colour.
pub(super) fn paint_portrait(ui: &Ui, area: Rect, corner: f32, light: Light, level: Level, ground: Color32) {
    let diameter = (0.8 * area.height() - 18.0).round();
    let scenery = area.with_max_y(area.bottom() - 0.16 * diameter);
    landscape(ui.painter(), scenery, corner, light, level.number().into(), Color32::TRANSPARENT);
    let centre = area.center_bottom() - vec2(0.0, diameter / 2.0 + 2.0);
    ui.painter().circle_filled(centre, diameter / 2.0 + 6.0, ground);
    portrait(ui.painter(), "introduction", centre, diameter, animal_of(level), Expression::of(Mood::Calm));
}

pub(super) fn name(ui: &mut Ui, words: &Words, strength: Strength) {
    let (area, level) = (row(ui, 46.0), strength.level());
    let name = format!("{} · {}", opponents::name(words, level), opponents::about(words, level, "title"));
    let size = if area.width() < 400.0 { 19.0 } else { 23.0 };
    label(
        ui,
        area.center_top() + vec2(0.0, 12.0),
        Align2::CENTER_CENTER,
        fitted(ui.painter(), &name, bold(size), TEXT, area.width()),
    );
    let grade = fitted(ui.painter(), &opponents::grade(words, strength.rating()), bold(14.0), GOLD, area.width());
    label(ui, area.center_bottom(), Align2::CENTER_BOTTOM, grade);
}

/// The row's height is fixed, so that the faces under it stay where they are.
pub(super) fn tell_style(ui: &mut Ui, words: &Words, level: Level) {
    let (area, style) = (row(ui, 34.0), words.with("opponent-style", [("level", level.number().into())]));
    region(ui, "style", area).vertical_centered(|ui| paragraph(ui, style, plain(13.5), TEXT));
}

pub(super) fn tell_story(ui: &mut Ui, words: &Words, profile: &Profile, level: Level, has_openings: bool) {
    ui.vertical_centered(|ui| paragraph(ui, opponents::about(words, level, "story"), plain(14.0), MUTED));
    card(ui, Color32::TRANSPARENT, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for line in opponents::repertoire(words, level).into_iter().filter(|_| has_openings) {
            paragraph(ui, line, plain(13.5), TEXT);
        }
        paragraph(ui, opponents::record(words, &profile.rivalry(level)), bold(13.0), GOLD);
    });
}
