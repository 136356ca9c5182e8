//! Says what the rings and arrows on the board mean.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape as Figure, Stroke, Vec2, vec2};

use crate::{
    board::{Shape, Tint},
    coach::{Legend, Meaning},
    frame::Pacing,
    play::{CurrentGame, Premove},
    settings::Settings,
    ui::{
        canvas::Canvas,
        theme::{ARROW, CORNER, GROUND, JADE, PAPER, TEXT, hex, plain},
        vocabulary::Vocabulary,
        widgets::{fitted, label},
    },
};

const ROW_HEIGHT: f32 = 22.0;
const SAMPLE_WIDTH: f32 = 28.0;
const GAP: f32 = 14.0;
/// A beginner is told what the last move's ring is for this many plies, and then left in peace.
const PLIES_WITH_LAST_MOVE: usize = 4;

#[derive(SystemParam)]
pub(super) struct Meanings<'w> {
    words: Res<'w, Vocabulary>,
    legend: Res<'w, Legend>,
    game: CurrentGame<'w>,
    premove: Res<'w, Premove>,
    settings: Res<'w, Settings>,
    pacing: Res<'w, Pacing>,
}

impl Meanings<'_> {
    fn on_show(&self) -> Vec<Meaning> {
        let is_early = self.game.permissions.compete
            && self.game.rules.outcome().is_none()
            && (1..=PLIES_WITH_LAST_MOVE).contains(&self.game.rules.moves().len());
        let explains_last_move =
            self.words.is_plain && is_early && self.pacing.is_settled() && self.game.seats.lone_person().is_some();
        let mut meanings = self.legend.0.clone();
        meanings.extend(self.premove.get().map(|_| Meaning::Premove));
        meanings.extend(explains_last_move.then_some(Meaning::LastMove));
        meanings
    }

    /// The entries fill rows that end at the foot of the board. Over a sentence, only those of danger are shown.
    pub(super) fn show(&self, canvas: &Canvas, sentence: Option<Rect>) {
        let can_wait = |meaning: &Meaning| matches!(meaning, Meaning::Suggested | Meaning::Runner | Meaning::LastMove);
        let room = canvas.layout.message_room();
        let ui = canvas.ui("legend", room);
        let widest = room.width() - 36.0;
        let mut rows: Vec<(f32, Vec<_>)> = Vec::new();
        for meaning in self.on_show().into_iter().filter(|meaning| sentence.is_none() || !can_wait(meaning)) {
            let text = fitted(
                ui.painter(),
                &self.words.get(message_of(meaning)),
                plain(13.0),
                TEXT,
                widest - SAMPLE_WIDTH - 6.0,
            );
            let width = SAMPLE_WIDTH + 6.0 + text.size().x;
            match rows.last_mut().filter(|(filled, _)| filled + GAP + width <= widest) {
                Some((filled, entries)) => {
                    *filled += GAP + width;
                    entries.push((meaning, text));
                }
                None => rows.push((width, vec![(meaning, text)])),
            }
        }
        let Some(width) = rows.iter().map(|row| row.0).reduce(f32::max) else { return };
        let size = vec2(width + 24.0, ROW_HEIGHT * rows.len() as f32 + 8.0);
        let above = |pill: Rect| Align2::CENTER_BOTTOM.anchor_size(pill.center_top() - vec2(0.0, 3.0), size);
        let ground = sentence.map_or(canvas.layout.message_place(size), above);
        ui.painter().rect_filled(ground, CORNER, GROUND);
        let pill = Rect::from_center_size(ground.center(), size);
        for ((width, entries), line) in rows.into_iter().zip(0u8..) {
            let mut left = pill.center_top() + vec2(-width / 2.0, 4.0 + ROW_HEIGHT * (f32::from(line) + 0.5));
            for (meaning, text) in entries {
                let sample = Align2::LEFT_CENTER.anchor_size(left, vec2(SAMPLE_WIDTH, ROW_HEIGHT - 3.0));
                paint_sample(ui.painter(), sample, meaning, self.settings.colour_blind);
                left.x = label(&ui, sample.right_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, text).right() + GAP;
            }
        }
    }
}

fn message_of(meaning: Meaning) -> &'static str {
    match meaning {
        Meaning::CanBeLost => "legend-can-be-lost",
        Meaning::CanBeWon => "legend-can-be-won",
        Meaning::Doubtful => "legend-doubtful",
        Meaning::Answer => "legend-answer",
        Meaning::Attack => "legend-attack",
        Meaning::Better => "legend-better",
        Meaning::Suggested => "legend-suggested",
        Meaning::NextBest => "legend-next-best",
        Meaning::Runner => "legend-runner",
        Meaning::Target => "legend-target",
        Meaning::Premove => "legend-premove",
        Meaning::LastMove => "legend-last-move",
    }
}

/// The colours are those of mark.wgsl.
fn paint_sample(painter: &Painter, area: Rect, meaning: Meaning, is_colour_blind: bool) {
    let (shape, tint) = meaning.look();
    let colour = match (tint, is_colour_blind) {
        (Tint::Gold, _) => hex(0xa5690a),
        (Tint::Jade, false) => JADE,
        (Tint::Jade, true) => hex(0x0064be),
        (Tint::Red, false) => hex(0xc42216),
        (Tint::Red, true) => hex(0xd54800),
        (Tint::Blue, false) => ARROW,
        (Tint::Blue, true) => hex(0x281e46),
    };
    painter.rect_filled(area, 5.0, PAPER);
    let (centre, ends) = (area.center(), [area.left_center() + vec2(4.0, 0.0), area.right_center() - vec2(4.0, 0.0)]);
    match shape {
        Shape::Arrow => paint_arrow(painter, ends, 1.0, colour),
        Shape::Lane => paint_arrow(painter, ends, 0.55, colour),
        Shape::Dashes => painter.extend(Figure::dashed_line(&ends, Stroke::new(2.0, colour), 4.0, 3.0)),
        Shape::BrokenRing => {
            for start in (0..6u8).map(f32::from) {
                let arc = [start, start + 0.6].map(|sixths| centre + 7.0 * Vec2::angled(sixths * TAU / 6.0));
                painter.line_segment(arc, Stroke::new(2.2, colour));
            }
        }
        _ => _ = painter.circle_stroke(centre, 6.5, Stroke::new(2.2, colour)),
    }
}

fn paint_arrow(painter: &Painter, [tail, tip]: [Pos2; 2], weight: f32, colour: Color32) {
    let neck = tip - vec2(9.0 * weight, 0.0);
    painter.line_segment([tail, neck], Stroke::new(3.5 * weight, colour));
    let wing = vec2(0.0, 6.0 * weight);
    painter.add(Figure::convex_polygon(vec![tip, neck + wing, neck - wing], colour, Stroke::NONE));
}
