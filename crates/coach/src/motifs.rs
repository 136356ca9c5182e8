//! Finds the motif by which a line wins material. One is named only if the board shows it and the line cashes it in.

use xiangqi_rules::{Kind, Move, Point, Position};

use crate::{
    Motif,
    material::{WORTH_TELLING, exchange, material_gain, reached, value, value_at, winning_captures},
};

pub(crate) fn material_motif(position: &Position, line: &[Move]) -> Option<Motif> {
    let (gain, first) = (material_gain(position, line), line[0]);
    if gain < WORTH_TELLING {
        return None;
    }
    let (blow, at_once) =
        (Blow { before: position, after: position.play_unchecked(first), line }, exchange(position, first));
    let capture = (at_once >= WORTH_TELLING).then(|| blow.capture());
    // What else the move does hangs on a piece that nobody has seen.
    if position.is_face_down(first.from()) {
        return capture;
    }
    // A capture that is only the start of something larger is not the point.
    let plain = capture.filter(|_| 2 * at_once >= gain);
    plain
        .or_else(|| blow.discovery())
        .or_else(|| blow.fork())
        .or_else(|| blow.pin())
        .or(capture)
        .or_else(|| blow.prize())
}

/// A line's first move, and what comes of it.
struct Blow<'a> {
    before: &'a Position,
    after: Position,
    line: &'a [Move],
}

impl Blow<'_> {
    /// The winner's second move, if it takes a piece that has stayed where it was, and that pays.
    fn harvest(&self) -> Option<Move> {
        let [_, reply, capture, ..] = *self.line else { return None };
        let is_won = capture.to() != reply.to() && value_at(&self.after, capture.to()) >= WORTH_TELLING;
        (is_won && material_gain(self.before, &self.line[..3]) >= WORTH_TELLING).then_some(capture)
    }

    /// Whether the piece on `from` gives check there, or attacks something better than itself or unprotected.
    fn threatens(&self, from: Point, target: Point) -> bool {
        let loser = self.after.turn();
        let is_worth_taking = value_at(&self.after, target) >= value_at(&self.after, from) + WORTH_TELLING
            || (self.after.attackers(target, loser).is_empty() && value_at(&self.after, target) >= WORTH_TELLING);
        self.after.side(loser).contains(target) && self.after.reach(from).contains(target) && is_worth_taking
    }

    fn capture(&self) -> Motif {
        let (point, loser) = (self.line[0].to(), self.after.turn());
        let is_free = self.after.legal_moves_onto(point.into()).is_empty();
        let pinned = |guard| {
            let mut gone = *self.after;
            gone.remove(guard);
            let is_pinner = |&pinner: &Point| pinner != point && self.after.general(loser) != Some(guard);
            let pinner = (gone.checkers(loser) - self.after.checkers(loser)).into_iter().find(is_pinner)?;
            Some(Motif::PinnedGuard { guard, pinner })
        };
        let guards = self.after.attackers(point, loser).into_iter();
        guards
            .filter(|_| is_free)
            .find_map(pinned)
            .unwrap_or(Motif::Capture { is_free: is_free && self.after.attackers(point, loser).is_empty() })
    }

    fn fork(&self) -> Option<Motif> {
        let forker = self.line[0].to();
        let taken = self.harvest().filter(|capture| capture.from() == forker)?.to();
        let others =
            self.after.reach(forker).into_iter().filter(|&other| other != taken && self.threatens(forker, other));
        let mut targets = [others.max_by_key(|&other| value_at(&self.after, other))?, taken];
        targets.sort_by_key(|&target| -value_at(&self.after, target));
        self.after.reach(forker).contains(taken).then_some(Motif::Fork { targets })
    }

    fn discovery(&self) -> Option<Motif> {
        let (first, winner) = (self.line[0], self.before.turn());
        let mut vacated = **self.before;
        vacated.remove(first.from());
        let opened = |uncovered: Point| {
            let targets = vacated.reach(uncovered) - self.before.reach(uncovered);
            targets.into_iter().map(move |target| (uncovered, target))
        };
        // With the move itself, or because what it attacks is given up to block the check.
        let wins_by_check = value_at(self.before, first.to()) >= WORTH_TELLING
            || matches!(*self.line, [_, block, capture, ..] if self.threatens(first.to(), block.from()) && capture.to() == block.to());
        let pays = |&(uncovered, target): &(Point, Point)| {
            let is_check = self.after.general(!winner) == Some(target);
            let is_taken = |capture: Move| {
                capture == Move::new(uncovered, target)
                    || (capture.from() == first.to() && self.after.reach(first.to()).contains(capture.to()))
            };
            self.threatens(uncovered, target) && (self.harvest().is_some_and(is_taken) || (is_check && wins_by_check))
        };
        let (uncovered, target) = (self.before.side(winner) - first.from()).into_iter().flat_map(opened).find(pays)?;
        Some(Motif::Discovery { uncovered, target })
    }

    /// The move must make the pin, or add an attacker to it.
    fn pin(&self) -> Option<Motif> {
        let (victim, moved, winner) = (self.harvest()?.to(), self.line[0].to(), self.before.turn());
        let mut gone = *self.after;
        gone.remove(victim);
        let exposes = |behind: Point| {
            let attackers = if gone.general(!winner) == Some(behind) {
                gone.checkers(!winner)
            } else {
                gone.attackers(behind, winner)
            };
            let is_pinner = |&pinner: &Point| {
                let is_feared = gone.general(!winner) == Some(behind)
                    || self.after.attackers(behind, !winner).is_empty()
                    || value_at(&self.after, behind) > value_at(&self.after, pinner);
                is_feared && (pinner == moved || self.after.reach(moved).contains(victim))
            };
            let pinner = (attackers - self.after.attackers(behind, winner)).into_iter().find(is_pinner)?;
            Some(Motif::Pin { pinner, victim, behind })
        };
        let is_dearer = |&behind: &Point| value_at(&self.after, behind) > value_at(&self.after, victim);
        self.after.side(!winner).into_iter().filter(is_dearer).find_map(exposes)
    }

    /// The best kind of which the loser has lost more than the winner.
    fn prize(&self) -> Option<Motif> {
        let (mut end, winner) = (reached(self.before, self.line), self.before.turn());
        // The line may stop in the middle of a trade.
        while let Some(capture) = winning_captures(&end).max_by_key(|&capture| exchange(&end, capture)) {
            end = end.play_unchecked(capture);
        }
        let face_up = |position: &Position, side, kind| (position.find(side, kind) - position.face_down()).len();
        let lost = |side, kind| face_up(self.before, side, kind).saturating_sub(face_up(&end, side, kind));
        let is_won = |&kind: &Kind| value(kind) >= WORTH_TELLING && lost(!winner, kind) > lost(winner, kind);
        Some(Motif::Combination { prize: Kind::ALL.into_iter().filter(is_won).max_by_key(|&kind| value(kind))? })
    }
}
