//! Paints a plate, and the parts that the opponent's stage shares with one.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use xiangqi_cast::animal_of;
use xiangqi_portraits::{Expression, Mood};
use xiangqi_rules::{Kind, Piece};

use super::facts::{Figure, Plate};
use crate::ui::{
    panel::clock,
    theme::{CORNER, DISABLED, GOLD, GROUND, RAISED, TEXT, bold, plain},
    vocabulary::Vocabulary,
    widgets::{emblem, fitted, label, portrait},
};

const CAPTURE_SIZE: f32 = 20.0;
/// A lower plate has no line for the captures, and shows them after the status.
const HEIGHT_FOR_THREE_LINES: f32 = 68.0;

impl Plate {
    /// An animal has a calm face unless it is given another.
    pub(super) fn paint(&self, ui: &Ui, area: Rect, words: &Vocabulary, expression: Option<Expression>) {
        let painter = ui.painter();
        let outline = if self.is_to_move { GOLD } else { Color32::TRANSPARENT };
        painter.rect(area, CORNER, RAISED, Stroke::new(1.5, outline), StrokeKind::Inside);
        let diameter = (area.height() - 14.0).min(50.0);
        self.paint_figure(painter, area.left_center() + vec2(9.0 + diameter / 2.0, 0.0), diameter, words, expression);
        let clock_edge = self.paint_clock(ui, area.shrink2(vec2(9.0, 0.0)), words);
        let text = area.with_min_x(area.left() + diameter + 20.0).with_max_x(clock_edge - 6.0);

        let has_third_line = !self.captures.is_empty() && area.height() >= HEIGHT_FOR_THREE_LINES;
        let top = area.center().y - if has_third_line { 20.0 } else { 10.0 };
        self.paint_name(ui, pos2(text.left(), top), text.width());
        let status =
            self.paint_status(ui, pos2(text.left(), top + if has_third_line { 18.0 } else { 20.0 }), text.width());
        let left = if has_third_line { pos2(text.left(), top + 38.0) } else { status.right_center() + vec2(8.0, 0.0) };
        self.paint_captures(ui, left, text.right() - left.x, words);
    }

    fn paint_figure(
        &self,
        painter: &Painter,
        centre: Pos2,
        diameter: f32,
        words: &Vocabulary,
        face: Option<Expression>,
    ) {
        let general = words.disc(Piece::new(self.side, Kind::General));
        match self.figure {
            Figure::Animal(level) => {
                let place = if face.is_some() { "upper plate" } else { "lower plate" };
                portrait(
                    painter,
                    place,
                    centre,
                    diameter,
                    animal_of(level),
                    face.unwrap_or(Expression::of(Mood::Calm)),
                );
            }
            Figure::Emblem(chosen) => emblem(painter, centre, diameter, chosen),
            Figure::General => return general.paint(painter, centre, diameter),
        }
        general.paint(painter, centre + vec2(0.4, 0.34) * diameter, CAPTURE_SIZE);
    }

    /// Returns the left edge of what it drew.
    pub(super) fn paint_clock(&self, ui: &Ui, row: Rect, words: &Vocabulary) -> f32 {
        self.clock.map_or(row.right(), |reading| clock::paint(ui, row, words, reading, self.is_to_move))
    }

    fn paint_name(&self, ui: &Ui, left: Pos2, width: f32) {
        let painter = ui.painter();
        let series = self.series.clone().map(|series| painter.layout_no_wrap(series, bold(11.5), GOLD));
        let series_width = series.as_ref().map_or(0.0, |series| series.size().x + 18.0);
        let name =
            label(ui, left, Align2::LEFT_CENTER, fitted(painter, &self.name, bold(16.0), TEXT, width - series_width));
        if let Some(series) = series {
            let badge =
                Align2::LEFT_CENTER.anchor_size(name.right_center() + vec2(6.0, 0.0), series.size() + vec2(12.0, 3.0));
            painter.rect_filled(badge, 9.0, GROUND);
            label(ui, badge.center(), Align2::CENTER_CENTER, series);
        }
    }

    pub(super) fn paint_status(&self, ui: &Ui, left: Pos2, width: f32) -> Rect {
        let (status, colour) = &self.status;
        let is_animal = matches!(self.figure, Figure::Animal(_));
        let mut area = label(ui, left, Align2::LEFT_CENTER, fitted(ui.painter(), status, plain(13.0), *colour, width));
        // An animal's face shows that it is thinking, and its stage has dots of its own.
        if !is_animal && self.thinking_beat.is_some() {
            self.paint_dots(ui.painter(), area.right_center() + vec2(8.0, 1.0));
            area.max.x += 24.0;
        }
        area
    }

    pub(super) fn paint_dots(&self, painter: &Painter, left: Pos2) {
        let Some(lit) = self.thinking_beat else { return };
        for dot in 0..3 {
            painter.circle_filled(left + vec2(7.0 * dot as f32, 0.0), 2.2, if dot == lit { GOLD } else { DISABLED });
        }
    }

    /// Like pieces overlap, and all close up if the line is too short.
    pub(super) fn paint_captures(&self, ui: &Ui, left: Pos2, width: f32, words: &Vocabulary) {
        let painter = ui.painter();
        let lead = self.lead.clone().map(|lead| painter.layout_no_wrap(lead, bold(12.5), GOLD));
        let room = width - CAPTURE_SIZE - lead.as_ref().map_or(0.0, |lead| lead.size().x + 6.0);
        let steps: Vec<f32> =
            self.captures.windows(2).map(|pair| if pair[0] == pair[1] { 5.0 } else { CAPTURE_SIZE + 2.0 }).collect();
        let squeeze = (room / steps.iter().sum::<f32>().max(1.0)).min(1.0);
        let mut edge = left;
        if squeeze > 0.0 && !self.captures.is_empty() {
            for (&piece, step) in self.captures.iter().zip(steps.into_iter().chain([0.0])) {
                words.disc(piece).paint(painter, edge + vec2(CAPTURE_SIZE / 2.0, 0.0), CAPTURE_SIZE);
                edge.x += step * squeeze;
            }
            edge.x += CAPTURE_SIZE + 6.0;
        }
        if let Some(lead) = lead.filter(|lead| lead.size().x <= width) {
            label(ui, edge, Align2::LEFT_CENTER, lead);
        }
    }
}
