//! Small boards that show a rule.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};
use xiangqi_rules::{Conduct, Move, Point, Refusal, Setup};

use crate::ui::{
    theme::{ACCENT, ARROW, INK, JADE, PAPER, RIVER},
    vocabulary::Vocabulary,
};

/// Some or all of the board, drawn on paper.
struct Paper {
    painter: Painter,
    /// The file and the rank at the bottom left, and how many of each are shown.
    corner: (i8, i8),
    span: (i8, i8),
    step: f32,
    origin: Pos2,
}

impl Paper {
    fn new(ui: &mut Ui, corner: (i8, i8), span: (i8, i8), step: f32) -> Paper {
        let margin = 0.5 * step + 6.0;
        let area =
            ui.allocate_space(step * vec2(f32::from(span.0 - 1), f32::from(span.1 - 1)) + 2.0 * vec2(margin, margin)).1;
        let paper = Paper {
            painter: ui.painter_at(area),
            corner,
            span,
            step,
            origin: area.left_bottom() + vec2(margin, -margin),
        };
        paper.painter.rect_filled(area, 7.0, PAPER);
        paper.rule();
        paper
    }

    fn at(&self, point: Point) -> Pos2 {
        self.origin + self.step * vec2(f32::from(point.file() - self.corner.0), f32::from(self.corner.1 - point.rank()))
    }

    fn shows(&self, point: Point) -> bool {
        (0..self.span.0).contains(&(point.file() - self.corner.0))
            && (0..self.span.1).contains(&(point.rank() - self.corner.1))
    }

    fn rule(&self) {
        let neighbour = |from: Point, (files, ranks): (i8, i8)| from.offset(files, ranks).filter(|&to| self.shows(to));
        if let Some(bank) =
            Point::new(self.corner.0, 5).filter(|&bank| self.shows(bank) && neighbour(bank, (0, -1)).is_some())
        {
            self.painter.rect_filled(
                Rect::from_min_size(self.at(bank), self.step * vec2(f32::from(self.span.0 - 1), 1.0)),
                0.0,
                RIVER,
            );
        }
        for from in Point::all().filter(|&point| self.shows(point)) {
            let mut ways = vec![(1, 0)];
            ways.extend((from.rank() != 4 || matches!(from.file(), 0 | 8)).then_some((0, 1)));
            // Half a palace would explain nothing.
            if from.file() == 4 && matches!(from.rank(), 1 | 8) && neighbour(from, (1, 0)).is_some() {
                ways.extend([(1, 1), (1, -1), (-1, 1), (-1, -1)]);
            }
            for to in ways.into_iter().filter_map(|way| neighbour(from, way)) {
                self.painter.line_segment([self.at(from), self.at(to)], Stroke::new(1.0, INK));
            }
        }
    }

    fn set_out(&self, words: &Vocabulary, setup: &Setup) {
        if let Some(general) = setup.general(setup.turn()) {
            for attacker in setup.checkers(setup.turn()) {
                self.painter.line_segment([self.at(attacker), self.at(general)], Stroke::new(3.0, ACCENT));
                self.ring(general, ACCENT);
            }
        }
        for (point, piece) in setup.pieces() {
            words.disc(piece).paint(&self.painter, self.at(point), 0.9 * self.step);
        }
    }

    fn ring(&self, point: Point, colour: Color32) {
        self.painter.circle_stroke(self.at(point), 0.5 * self.step, Stroke::new(2.5, colour));
    }

    fn cross(&self, point: Point) {
        for arm in [vec2(0.15, 0.15), vec2(0.15, -0.15)].map(|arm| arm * self.step) {
            self.painter.line_segment([self.at(point) - arm, self.at(point) + arm], Stroke::new(2.5, ACCENT));
        }
    }

    /// The arrow ends at the edge of the piece that has arrived.
    fn arrow(&self, mv: Move) {
        let (from, to) = (self.at(mv.from()), self.at(mv.to()));
        let along = (to - from).normalized() * self.step;
        let (tip, neck) = (to - 0.45 * along, to - 0.8 * along);
        self.painter.line_segment([from, neck], Stroke::new(3.5, ARROW));
        self.painter.add(Shape::convex_polygon(
            vec![tip, neck - 0.24 * along.rot90(), neck + 0.24 * along.rot90()],
            ARROW,
            Stroke::NONE,
        ));
    }
}

/// Five points each way, with the moves of some pieces marked as the rules give them.
pub(super) struct Diagram {
    fen: &'static str,
    /// The point at the bottom left.
    corner: &'static str,
    /// The points of the pieces whose moves are shown.
    movers: &'static str,
}

impl Diagram {
    pub(super) const fn new(fen: &'static str, corner: &'static str, movers: &'static str) -> Diagram {
        Diagram { fen, corner, movers }
    }

    pub(super) fn show(&self, ui: &mut Ui, words: &Vocabulary, step: f32) {
        let (Ok(setup), Ok(corner)) = (self.fen.parse::<Setup>(), self.corner.parse::<Point>()) else { return };
        let paper = Paper::new(ui, (corner.file(), corner.rank()), (5, 5), step);
        paper.set_out(words, &setup);
        let movers = self.movers.split_whitespace().filter_map(|text| text.parse().ok());
        for mv in movers.flat_map(|from| Point::all().filter(|&to| paper.shows(to)).map(move |to| Move::new(from, to)))
        {
            match setup.check(mv) {
                Ok(()) if setup.piece_at(mv.to()).is_some() => paper.ring(mv.to(), JADE),
                Ok(()) => _ = paper.painter.circle_filled(paper.at(mv.to()), 0.16 * step, JADE),
                Err(Refusal::HorseLeg { .. } | Refusal::ElephantEye { .. }) => paper.cross(mv.to()),
                Err(_) => {}
            }
        }
    }
}

/// The whole board after one move of a repetition, with whatever that move chases.
pub(super) fn cycle_diagram(ui: &mut Ui, words: &Vocabulary, conduct: &Conduct, step: f32) {
    let paper = Paper::new(ui, (0, 0), (9, 10), step);
    if ui.is_rect_visible(paper.painter.clip_rect()) {
        paper.arrow(conduct.played());
        paper.set_out(words, &conduct.before().play_unchecked(conduct.played()));
        conduct.chases().iter().for_each(|chase| paper.ring(chase.capture().to(), ACCENT));
    }
}
