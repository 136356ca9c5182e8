//! The opponent before its mountains, with what it is saying: a card beside the board, or a strip above it.

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Ui, accesskit::Role, pos2, vec2};
use xiangqi_cast::animal_of;
use xiangqi_engine::Level;
use xiangqi_portraits::{Expression, Light};

use super::facts::Plate;
use crate::ui::{
    phrases::opponents,
    theme::{CORNER, GOLD, HOVERED, MUTED, PANEL, RAISED, TEXT, bold, brush, plain},
    vocabulary::Vocabulary,
    widgets::{bubble, describe, fitted, label, landscape, portrait},
};

const CARD_FOOT: f32 = 96.0;
/// Lower scenery has no room for the bubble above the face, which then stands to the left of it.
const SCENERY_WITH_BUBBLE_ABOVE: f32 = 205.0;
/// A strip of this height has a row of its own for the header's buttons. A lower one has them at its ends.
const STRIP_WITH_BUTTON_ROW: f32 = 132.0;
const BUTTON_WIDTH: f32 = 38.0;

/// Paints the strip above the board, and returns where a person's plate goes in it.
pub(super) fn paint_scenery_for_plate(ui: &Ui) -> Rect {
    let strip = ui.max_rect();
    landscape(ui.painter(), strip, 0.0, Light::Night, 0, PANEL);
    let margin = if strip.height() >= STRIP_WITH_BUTTON_ROW { 12.0 } else { BUTTON_WIDTH };
    Rect::from_x_y_ranges(strip.left() + margin..=strip.right() - margin, strip.bottom() - 69.0..=strip.bottom() - 7.0)
}

pub(super) struct Actor<'a> {
    pub(super) plate: &'a Plate,
    pub(super) expression: Expression,
    pub(super) remark: Option<&'a str>,
}

impl Actor<'_> {
    pub(super) fn paint_card(&self, ui: &Ui, area: Rect, words: &Vocabulary, level: Level) {
        let painter = ui.painter();
        let (scenery, foot) = area.split_top_bottom_at_y(area.bottom() - CARD_FOOT);
        painter.rect_filled(area, CORNER, RAISED);
        landscape(painter, scenery, CORNER, Light::Night, level.number().into(), RAISED);
        if scenery.height() >= SCENERY_WITH_BUBBLE_ABOVE {
            let diameter = (scenery.height() - 84.0).min(190.0);
            let centre = scenery.center_bottom() - vec2(0.0, diameter / 2.0 + 3.0);
            self.paint_face(ui, centre, diameter, level);
            let room = scenery.shrink(8.0).with_max_y(centre.y - diameter / 2.0 - 12.0);
            self.speak(ui, room, Align2::CENTER_CENTER, centre);
        } else {
            let diameter = (scenery.height() - 18.0).min(0.42 * scenery.width());
            let centre = scenery.left_bottom() + vec2(10.0 + diameter / 2.0, -diameter / 2.0 - 3.0);
            self.paint_face(ui, centre, diameter, level);
            self.speak(
                ui,
                scenery.shrink(6.0).with_min_x(centre.x + diameter / 2.0 + 11.0),
                Align2::LEFT_CENTER,
                centre,
            );
        }

        let (who, captures) = foot.shrink2(vec2(14.0, 0.0)).split_top_bottom_at_y(foot.bottom() - 38.0);
        let clock_edge = self.plate.paint_clock(ui, who.with_max_x(who.right() + 4.0), words);
        let width = clock_edge - who.left() - 6.0;
        self.paint_name(ui, who.left_center() - vec2(0.0, 11.0), width, words, level);
        self.plate.paint_status(ui, who.left_center() + vec2(0.0, 12.0), width);
        painter.hline(captures.x_range(), captures.top(), Stroke::new(1.0, HOVERED));
        let title = fitted(painter, &words.get("plate-captured"), plain(13.0), MUTED, 80.0);
        let left = label(ui, captures.left_center(), Align2::LEFT_CENTER, title).right_center() + vec2(10.0, 0.0);
        self.plate.paint_captures(ui, left, captures.right() - left.x, words);
        if self.plate.is_to_move {
            painter.rect_stroke(area, CORNER, Stroke::new(1.5, GOLD), StrokeKind::Inside);
        }
    }

    pub(super) fn paint_strip(&self, ui: &Ui, words: &Vocabulary, level: Level) {
        let strip = ui.max_rect();
        landscape(ui.painter(), strip, 0.0, Light::Night, level.number().into(), PANEL);
        let is_large = strip.height() >= STRIP_WITH_BUTTON_ROW;
        let inside = match is_large {
            true => Rect::from_min_max(strip.min + vec2(16.0, 44.0), strip.max - vec2(12.0, 8.0)),
            false => strip.shrink2(vec2(BUTTON_WIDTH, 6.0)),
        };
        let diameter = (inside.height() - 4.0).min(if is_large { 132.0 } else { 76.0 });
        let centre = inside.left_bottom() + vec2(diameter / 2.0, -diameter / 2.0);
        let beside = inside.with_min_x(inside.left() + diameter + 12.0);
        let who = beside.with_min_y(beside.bottom() - 62.0);
        let text = who.with_max_x(self.plate.paint_clock(ui, who, words) - 6.0);

        // In a low strip the bubble takes the place of the name, and never that of the clock.
        let above = beside.with_min_y(strip.top() + 40.0).with_max_y(who.top() - 2.0);
        let room = if above.height() >= 46.0 {
            above
        } else {
            text.with_min_y(beside.top() - 3.0).with_max_y(strip.bottom() - 3.0)
        };
        if room == above || self.remark.is_none() {
            self.paint_name(ui, text.left_top() + vec2(0.0, 10.0), text.width(), words, level);
            self.plate.paint_status(ui, text.left_top() + vec2(0.0, 30.0), text.width());
            self.plate.paint_captures(ui, text.left_top() + vec2(0.0, 51.0), text.width(), words);
        }
        self.paint_face(ui, centre, diameter, level);
        self.speak(ui, room, Align2::LEFT_CENTER, centre);
    }

    fn paint_face(&self, ui: &Ui, centre: Pos2, diameter: f32, level: Level) {
        portrait(ui.painter(), "stage", centre, diameter, animal_of(level), self.expression);
        let area = Rect::from_center_size(centre, vec2(diameter, diameter));
        describe(ui, area, ui.id().with("face"), Role::Image, |node| node.set_label(self.plate.name.as_str()));
    }

    fn paint_name(&self, ui: &Ui, left: Pos2, width: f32, words: &Vocabulary, level: Level) {
        let painter = ui.painter();
        let name = fitted(painter, &self.plate.name, bold(20.0), TEXT, width - 52.0);
        let mut edge = label(ui, left, Align2::LEFT_CENTER, name).right() + 7.0;
        if let Some(character) = opponents::character(words, level) {
            edge = painter.text(pos2(edge, left.y), Align2::LEFT_CENTER, character, brush(19.0), GOLD).right() + 4.0;
        }
        self.plate.paint_dots(painter, pos2(edge + 4.0, left.y + 2.0));
    }

    fn speak(&self, ui: &Ui, room: Rect, anchor: Align2, speaker: Pos2) {
        if let Some(remark) = self.remark {
            bubble(ui, room, anchor, speaker, remark);
        }
    }
}
