//! Which marks the board shows. Each meaning has a shape of its own, so that none rests on colour.

use bevy::{ecs::system::SystemParam, prelude::*};
use xiangqi_coach::name_mate;
use xiangqi_rules::{Move, Point, PointSet, Position, Refusal, Repetition, Verdict};

use crate::game::{
    Caution, Draft, Hint, Mode, MoveRefused, Notice, Notices, Pacing, Premove, Rules, Screen, Selection,
};

/// In the order that mark.wgsl numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Dot,
    /// Where a piece has left.
    SmallRing,
    /// Round a piece.
    Ring,
    /// A ring that glows.
    Halo,
    /// A halo that throbs a few times when it appears.
    Pulse,
    Cross,
    Line,
    Dashes,
    Arrow,
    /// A slim arrow that keeps to one side, so that there and back can both be seen.
    Lane,
    /// Four corners round a point.
    Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tint {
    Jade,
    Gold,
    Red,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) shape: Shape,
    pub(super) tint: Tint,
    pub(super) from: Point,
    /// The same as `from`, but for lines and arrows.
    pub(super) to: Point,
    /// Whether a piece on `to` is in the way: a cross then lies on it, and an arrow stops before it.
    pub(super) meets_piece: bool,
}

impl Mark {
    fn at(point: Point, shape: Shape, tint: Tint) -> Mark {
        Mark::along(point, point, shape, tint)
    }

    fn along(from: Point, to: Point, shape: Shape, tint: Tint) -> Mark {
        Mark { shape, tint, from, to, meets_piece: false }
    }

    fn cross(position: &Position, point: Point) -> Mark {
        Mark { meets_piece: position.piece_at(point).is_some(), ..Mark::at(point, Shape::Cross, Tint::Red) }
    }

    fn arrow(position: &Position, mv: Move, shape: Shape, tint: Tint) -> Mark {
        Mark { meets_piece: position.piece_at(mv.to()).is_some(), ..Mark::along(mv.from(), mv.to(), shape, tint) }
    }

    pub(super) fn is_raised(self) -> bool {
        self.meets_piece && self.shape == Shape::Cross
    }
}

#[derive(SystemParam)]
pub(super) struct MarkSources<'w> {
    rules: Res<'w, Rules>,
    selection: Res<'w, Selection>,
    hint: Res<'w, Hint>,
    caution: Res<'w, Caution>,
    premove: Res<'w, Premove>,
    notices: Res<'w, Notices>,
    screen: Res<'w, State<Screen>>,
    mode: Res<'w, Mode>,
    draft: Res<'w, Draft>,
}

impl MarkSources<'_> {
    pub(super) fn marks(&self, pacing: &Pacing) -> Vec<Mark> {
        let mut marks = Vec::new();
        if *self.screen != Screen::Game {
            return marks;
        }
        let cursor = self.selection.cursor.map(|point| Mark::at(point, Shape::Cursor, Tint::Blue));
        if *self.mode == Mode::Edit {
            marks.extend(self.draft.culprits().into_iter().map(|point| Mark::at(point, Shape::Pulse, Tint::Red)));
            marks.extend(
                self.selection.held.map(|held| Mark::at(held, Shape::Ring, Tint::Jade)).into_iter().chain(cursor),
            );
            return marks;
        }
        let position = self.rules.shown_position();
        let is_on_show = |repetition: &&Repetition| {
            repetition.moves().iter().any(|conduct| conduct.before().key() == position.key())
        };
        let repetition = self.caution.repetition.as_ref().filter(is_on_show);
        // What a move brings about appears when it lands.
        if pacing.settled_since().is_some() {
            if let Some(last) = self.rules.shown_moves().last().filter(|_| repetition.is_none()) {
                marks.extend([
                    Mark::at(last.from(), Shape::SmallRing, Tint::Gold),
                    Mark::at(last.to(), Shape::Halo, Tint::Gold),
                ]);
            }
            mark_check(position, &mut marks);
            let choices = self.rules.record().children(self.rules.shown_node());
            if self.rules.is_study() && choices.len() > 1 && self.selection.held.is_none() {
                let moves = choices.iter().filter_map(|&choice| self.rules.record().arrival(choice));
                marks.extend(moves.map(|(_, mv)| Mark::arrow(position, mv, Shape::Lane, Tint::Blue)));
            }
            if let Some(mate) = self.rules.shown_moves().last().and_then(|&last| name_mate(position, last)) {
                marks.retain(|mark| mark.from != mark.to || !mate.pieces.contains(mark.to));
                marks.extend(mate.pieces.into_iter().map(|point| Mark::at(point, Shape::Pulse, Tint::Gold)));
            }
        }
        if let Some(repetition) = repetition {
            mark_cycle(position, repetition, &mut marks);
        }
        let losing = if self.rules.is_showing_latest() { &self.caution.losing_moves[..] } else { &[] };
        marks.extend(
            losing.iter().flat_map(|mv| [Mark::cross(position, mv.to()), Mark::at(mv.to(), Shape::Halo, Tint::Red)]),
        );
        if let Some(mv) = self.premove.get() {
            marks.extend([
                Mark::at(mv.from(), Shape::Ring, Tint::Blue),
                Mark::along(mv.from(), mv.to(), Shape::Dashes, Tint::Blue),
                Mark::at(mv.to(), Shape::Ring, Tint::Blue),
            ]);
        }
        if let (Hint::Given(mv), None) = (*self.hint, self.notices.passing()) {
            marks.extend([
                Mark::at(mv.from(), Shape::Halo, Tint::Blue),
                Mark::arrow(position, mv, Shape::Arrow, Tint::Blue),
            ]);
        }
        if let Some(held) = self.selection.held {
            self.mark_choices(held, &mut marks);
        }
        marks.extend(cursor);
        if let Some(Notice::Refused(refused)) = self.notices.passing() {
            mark_refusal(**refused, &mut marks);
        }
        marks
    }

    fn mark_choices(&self, held: Point, marks: &mut Vec<Mark>) {
        let (position, odds) = (self.rules.position(), self.rules.odds());
        let is_advisable = |&to: &Point| {
            let mv = Move::new(held, to);
            !self.caution.losing_moves.contains(&mv)
                && odds.as_ref().is_none_or(|odds| odds.check(position, mv).is_ok())
        };
        let (targets, tint) = if position.side(position.turn()).contains(held) {
            (position.destinations(held).into_iter().filter(is_advisable).collect(), Tint::Jade)
        } else {
            (Premove::targets(position, held), Tint::Blue)
        };
        marks.push(Mark::at(held, Shape::Ring, tint));
        for to in targets {
            marks.push(Mark::at(to, if position.piece_at(to).is_some() { Shape::Ring } else { Shape::Dot }, tint));
            marks.extend((self.selection.hovered == Some(to)).then(|| Mark::at(to, Shape::Halo, tint)));
        }
        let is_blocked = |&to: &Point| {
            matches!(position.check(Move::new(held, to)), Err(Refusal::HorseLeg { .. } | Refusal::ElephantEye { .. }))
        };
        marks.extend(Point::all().filter(is_blocked).map(|to| Mark::cross(position, to)));
    }
}

/// The moves that go round, the offender's in red, and the pieces that it keeps attacking.
fn mark_cycle(position: &Position, repetition: &Repetition, marks: &mut Vec<Mark>) {
    let offender = if let Verdict::Loses(side, _) = repetition.verdict() { Some(side) } else { None };
    for conduct in repetition.cycle() {
        let tint = if Some(conduct.before().turn()) == offender { Tint::Red } else { Tint::Blue };
        marks.push(Mark::arrow(position, conduct.played(), Shape::Lane, tint));
        if conduct.before().play_unchecked(conduct.played()).key() == position.key() {
            conduct.chases().iter().take(1).for_each(|chase| mark_path(chase.capture(), Shape::Dashes, marks));
        }
    }
    let victims = offender.into_iter().flat_map(|side| repetition.victims(side, position));
    marks.extend(victims.map(|victim| Mark::at(victim, Shape::Pulse, Tint::Red)));
}

fn mark_check(position: &Position, marks: &mut Vec<Mark>) {
    let Some(general) = position.general(position.turn()).filter(|_| position.in_check()) else { return };
    marks.push(Mark::at(general, Shape::Pulse, Tint::Red));
    for attacker in position.checkers(position.turn()) {
        mark_path(Move::new(attacker, general), Shape::Line, marks);
        let screen = PointSet::between(attacker, general) & position.occupied();
        marks.extend(screen.into_iter().map(|point| Mark::at(point, Shape::Ring, Tint::Red)));
    }
}

/// A horse's path bends at its leg.
fn mark_path(mv: Move, shape: Shape, marks: &mut Vec<Mark>) {
    let bend = mv.stepping_point().unwrap_or(mv.from());
    let stretches = [(mv.from(), bend), (bend, mv.to())].into_iter().filter(|(from, to)| from != to);
    marks.extend(stretches.map(|(from, to)| Mark::along(from, to, shape, Tint::Red)));
}

fn mark_refusal(MoveRefused { position, mv, refusal }: MoveRefused, marks: &mut Vec<Mark>) {
    for cause in refusal.causes(mv) {
        let is_piece = position.piece_at(cause).is_some();
        if is_piece || cause != mv.to() {
            marks.push(Mark::at(cause, if is_piece { Shape::Halo } else { Shape::SmallRing }, Tint::Red));
        }
    }
    match refusal {
        Refusal::NoPiece | Refusal::NotYourTurn | Refusal::OwnPiece => return,
        Refusal::FacingGenerals { general, opposite: attacker }
        | Refusal::GeneralAttacked { general, attacker, .. } => {
            mark_path(Move::new(attacker, general), Shape::Line, marks);
        }
        Refusal::WrongShape => {}
        _ => mark_path(mv, Shape::Dashes, marks),
    }
    marks.push(Mark::cross(&position, mv.to()));
}
