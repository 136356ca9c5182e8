//! The twelve faces, the efforts of the chosen one, and the switch that lets the player's rating choose.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};
use xiangqi_cast::animal_of;
use xiangqi_engine::{Level, Strength};
use xiangqi_portraits::{Expression, Mood};
use xiangqi_words::Words;

use crate::{
    profile::{Profile, Standing},
    settings::Settings,
    ui::{
        phrases::{opponents, players},
        theme::{CORNER, GOLD, GROUND, MUTED, RAISED, TEXT, bold, plain},
        widgets::{Control, Icon, columns, fitted, focus_ring, note, portrait, row, segmented, switch, write},
    },
};

pub(super) const HEIGHT_BESIDES_TILES: f32 = 134.0;
/// A lower tile has no room for the grade under the name.
const HEIGHT_WITH_GRADE: f32 = 86.0;

pub(super) fn show(ui: &mut Ui, words: &Words, profile: &Profile, settings: &mut Settings, tile_height: f32) {
    let before = Some(settings.strength()).filter(|_| settings.outside_opponent().is_none());
    let variant = settings.against_computer.variant;
    let standing = profile.standing_in(variant);
    let mut chosen = before;
    for levels in Level::all().collect::<Vec<_>>().chunks(4) {
        for (area, &level) in columns(row(ui, tile_height), levels.len(), 4.0).zip(levels) {
            let is_chosen = before.is_some_and(|before| before.level() == level);
            if offer_animal(ui, area, words, level, is_chosen, standing) && !is_chosen {
                chosen = Some(level.into());
            }
        }
        ui.add_space(-6.0);
    }
    ui.add_space(6.0);
    let efforts: Vec<_> =
        Strength::efforts_of(settings.level).map(|it| (Some(it), opponents::effort(words, it))).collect();
    let area = row(ui, 38.0);
    segmented(ui, area, ui.id().with("effort"), &mut chosen, &efforts);
    if let Some(strength) = chosen.filter(|_| chosen != before) {
        settings.set_strength(strength);
        settings.even_match = false;
        settings.engines.opponent = None;
    }
    switch(ui, words.get("opponent-even-match"), &mut settings.even_match);
    let id = if standing.rating.is_some() { "opponent-even-match-detail" } else { "opponent-even-match-later" };
    note(ui, words.with(id, [("grade", players::rating(words, profile, variant).into())]));
}

/// Returns whether it was clicked.
fn offer_animal(ui: &Ui, area: Rect, words: &Words, level: Level, is_chosen: bool, standing: &Standing) -> bool {
    let (painter, name, animal) = (ui.painter(), opponents::name(words, level), animal_of(level));
    let (response, glow) = Control::option(&name, is_chosen).clickable(ui, area, ui.id().with(level.number()));
    let (fill, outline) = if is_chosen { (RAISED, GOLD) } else { (RAISED.gamma_multiply(glow), Color32::TRANSPARENT) };
    painter.rect(area, CORNER, fill, Stroke::new(1.5, outline), StrokeKind::Inside);
    focus_ring(ui, &response, CORNER);

    let has_grade = area.height() >= HEIGHT_WITH_GRADE;
    let (face, text) = area.split_top_bottom_at_y(area.bottom() - if has_grade { 36.0 } else { 21.0 });
    let diameter = (0.86 * face.height()).min(0.76 * face.width()).round();
    let centre = face.center_bottom() - vec2(0.0, diameter / 2.0);
    let mood = if response.hovered() && !is_chosen { Mood::Pleased } else { Mood::Calm };
    portrait(painter, animal.id(), centre, diameter, animal, Expression::of(mood));
    paint_tick(painter, centre + vec2(0.42, 0.34) * diameter, level, standing);
    let name = fitted(painter, &name, bold(13.0), TEXT, area.width() - 4.0);
    write(painter, text.center_top() + vec2(0.0, 10.0), Align2::CENTER_CENTER, name);
    if has_grade {
        let grade = fitted(painter, &opponents::grade_title(words, level), plain(11.5), MUTED, area.width() - 4.0);
        write(painter, text.center_top() + vec2(0.0, 25.0), Align2::CENTER_CENTER, grade);
    }
    response.clicked()
}

fn paint_tick(painter: &Painter, centre: Pos2, level: Level, standing: &Standing) {
    let (fill, ink) = if standing.beaten.contains(&level.number()) {
        (GOLD, GROUND)
    } else if standing.beaten_with_help.contains(&level.number()) {
        (GROUND, MUTED)
    } else {
        return;
    };
    painter.circle(centre, 10.0, fill, Stroke::new(1.2, ink));
    Icon::Tick.paint(painter, centre, 14.0, ink);
}
