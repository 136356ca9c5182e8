//! The players' plates: who they are, whether it is their turn, their captures, their score and their time.

use std::time::Duration;

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use xiangqi_engine::Level;
use xiangqi_rules::{Kind, Piece, Side};

use super::{clock, space::Panel};
use crate::{
    frame::{BoardOrientation, Pacing},
    play::{Clocks, CurrentGame, OpenQuestion, Reading, Rules, Seat, tags},
    profile::Series,
    ui::{
        phrases::{opponents, players},
        theme::{CORNER, DISABLED, GOLD, GROUND, MUTED, RAISED, RED_TEXT, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{fitted, label, take_bottom, take_top, upside_down},
    },
};

const CAPTURE_SIZE: f32 = 20.0;
const GREATEST_FIRST: [Kind; 6] =
    [Kind::Chariot, Kind::Cannon, Kind::Horse, Kind::Elephant, Kind::Advisor, Kind::Soldier];
/// The beat is slow, since each one is a frame that the search must share the processor with.
const THINKING_BEAT_MILLIS: u64 = 400;

/// All that one plate shows.
struct Plate {
    side: Side,
    name: String,
    /// The opponent whose seal stands in for the general.
    animal: Option<Level>,
    status: (String, Color32),
    is_person: bool,
    is_to_move: bool,
    /// Which of the three dots is lit, while the computer thinks.
    thinking_beat: Option<u64>,
    half_points: Option<u32>,
    clock: Option<Reading>,
    captures: Vec<Piece>,
}

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    game: CurrentGame,
    clocks: Res<Clocks>,
    question: Res<OpenQuestion>,
    series: Res<Series>,
    orientation: Res<BoardOrientation>,
    mut pacing: ResMut<Pacing>,
    mut landed_ply: Local<usize>,
) {
    let rules = &game.rules;
    // A capture counts from the moment of contact.
    *landed_ply = if pacing.is_settled() { rules.shown_ply() } else { rules.shown_ply().min(*landed_ply) };
    let beat = pacing.now().as_millis() as u64 / THINKING_BEAT_MILLIS;
    let [far, near] = [!orientation.near_side, orientation.near_side].map(|side| {
        let is_to_move = rules.outcome().is_none() && rules.position().turn() == side;
        let is_person = game.seats.is_person(side);
        Plate {
            side,
            name: players::name(&words, rules.record(), side),
            animal: match game.seats[side] {
                Seat::Engine(level) if tags::engine(rules.record()).is_none() => Some(level),
                _ => None,
            },
            status: status(&words, &game, side, clocks.is_timed(), pacing.is_settled()),
            is_person,
            is_to_move,
            thinking_beat: (is_to_move && !is_person && question.get().is_none()).then_some(beat % 3),
            half_points: series.by_side(rules.record()).map(|score| score[side.index()]),
            clock: clocks.read(side),
            captures: captured_by(rules, side, *landed_ply),
        }
    });
    if far.thinking_beat.or(near.thinking_beat).is_some() {
        pacing.wake_at(Duration::from_millis((beat + 1) * THINKING_BEAT_MILLIS));
    }

    let (ui, height) = (&panel.ui("plates"), if panel.is_roomy() { 80.0 } else { 70.0 });
    let area = take_top(panel.controls(), height);
    if orientation.is_face_to_face {
        upside_down(ui.painter(), area.center(), || far.paint(ui, area, &words));
    } else {
        far.paint(ui, area, &words);
    }
    near.paint(ui, take_bottom(panel.controls(), height), &words);
}

fn status(words: &Vocabulary, game: &CurrentGame, side: Side, is_timed: bool, has_landed: bool) -> (String, Color32) {
    let rules = &game.rules;
    let is_to_move = rules.outcome().is_none() && rules.position().turn() == side;
    let is_outside = tags::engine(rules.record()).is_some();
    let with_level = |id: &str, level: Level| words.with(id, [("level", level.number().into())]);
    match (game.seats[side], is_to_move) {
        (Seat::Engine(_), false) if is_outside => (words.side(side), MUTED),
        (Seat::Engine(_), true) if is_timed || is_outside => (words.get("plate-thinking-briefly"), GOLD),
        (Seat::Engine(level), true) => (with_level("plate-thinking", level), GOLD),
        (Seat::Engine(level), false) => (with_level("plate-level", level), MUTED),
        (_, true) if rules.position().in_check() => (words.get("plate-in-check"), RED_TEXT),
        (_, true) => (words.get("plate-your-move"), GOLD),
        (_, false) => match rules.outcome().filter(|_| has_landed) {
            Some(outcome) if outcome.winner() == Some(side) => (words.get("plate-winner"), GOLD),
            _ if players::name(words, rules.record(), side) != words.side(side) => (words.side(side), MUTED),
            Some(_) => (words.get("plate-game-over"), MUTED),
            None => (words.get("plate-waiting"), MUTED),
        },
    }
}

fn captured_by(rules: &Rules, side: Side, ply: usize) -> Vec<Piece> {
    let (start, now) = (rules.start(), &rules.arbiter().positions()[ply]);
    let lost = |kind: Kind| {
        let count = start.find(!side, kind).len() - now.find(!side, kind).len();
        std::iter::repeat_n(Piece::new(!side, kind), count)
    };
    GREATEST_FIRST.into_iter().flat_map(lost).collect()
}

impl Plate {
    fn paint(&self, ui: &Ui, area: Rect, words: &Vocabulary) {
        let painter = ui.painter();
        let outline = if self.is_to_move { GOLD } else { Color32::TRANSPARENT };
        painter.rect(area, CORNER, RAISED, Stroke::new(1.5, outline), StrokeKind::Inside);
        let diameter = area.height() - 28.0;
        self.paint_emblem(painter, area.left_center() + vec2(11.0 + diameter / 2.0, 0.0), diameter, words);
        let clock_edge =
            self.clock.map_or(area.right(), |reading| clock::paint(ui, area, words, reading, self.is_to_move));
        let text = area.with_min_x(area.left() + diameter + 21.0).with_max_x(clock_edge - 8.0);

        let (above_middle, line_height) = if self.captures.is_empty() { (10.0, 21.0) } else { (20.5, 18.0) };
        let top = area.center().y - above_middle;
        let name = fitted(painter, &self.name, bold(16.0), TEXT, text.width() - self.half_points.map_or(0.0, |_| 36.0));
        let name = label(ui, pos2(text.left(), top), Align2::LEFT_CENTER, name);
        if let Some(half_points) = self.half_points {
            let figure = painter.layout_no_wrap(players::points(half_points), bold(12.5), GOLD);
            let badge =
                Align2::LEFT_CENTER.anchor_size(name.right_center() + vec2(7.0, 0.0), figure.size() + vec2(14.0, 3.0));
            painter.rect_filled(badge, 9.0, GROUND);
            label(ui, badge.center(), Align2::CENTER_CENTER, figure);
        }
        let (status, colour) = &self.status;
        let status =
            fitted(painter, status, plain(13.0), *colour, text.width() - if self.is_person { 0.0 } else { 24.0 });
        let status = label(ui, pos2(text.left(), top + line_height), Align2::LEFT_CENTER, status);
        if let Some(lit) = self.thinking_beat {
            for dot in 0..3 {
                let centre = status.right_center() + vec2(8.0 + 7.0 * dot as f32, 1.0);
                painter.circle_filled(centre, 2.2, if dot == lit { GOLD } else { DISABLED });
            }
        }
        self.paint_captures(painter, pos2(text.left(), top + 39.0), text.width(), words);
    }

    fn paint_emblem(&self, painter: &Painter, centre: Pos2, diameter: f32, words: &Vocabulary) {
        let general = words.disc(Piece::new(self.side, Kind::General));
        match self.animal {
            Some(level) => {
                opponents::paint_seal(painter, centre - vec2(2.0, 2.0), diameter - 6.0, level);
                general.paint(painter, centre + vec2(0.36, 0.38) * diameter, CAPTURE_SIZE);
            }
            None => general.paint(painter, centre, diameter),
        }
    }

    /// Like pieces overlap, and all close up if the line is too short.
    fn paint_captures(&self, painter: &Painter, left: Pos2, width: f32, words: &Vocabulary) {
        let steps: Vec<f32> =
            self.captures.windows(2).map(|pair| if pair[0] == pair[1] { 5.0 } else { CAPTURE_SIZE + 2.0 }).collect();
        let squeeze = ((width - CAPTURE_SIZE) / steps.iter().sum::<f32>().max(1.0)).min(1.0);
        let mut centre = left + vec2(CAPTURE_SIZE / 2.0, 0.0);
        for (&piece, step) in self.captures.iter().zip(steps.into_iter().chain([0.0])) {
            words.disc(piece).paint(painter, centre, CAPTURE_SIZE);
            centre.x += step * squeeze;
        }
    }
}
