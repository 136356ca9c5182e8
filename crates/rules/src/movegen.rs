//! The one legal-move generator, for the game, the search and `perft`.

use std::ops::{ControlFlow, Deref};

use arrayvec::ArrayVec;

use crate::{
    Kind, Move, Point, PointSet, Position, Setup,
    tables::{HORSE_SOURCES, PLACES, SOLDIER_SOURCES},
};

/// The legal moves of a position, without allocation. It reads as a slice.
// A full army with nothing in its way has 119 moves. Jieqi has more, where face-down pieces move as extra chariots.
#[derive(Clone, Debug, Default)]
pub struct MoveList(ArrayVec<Move, 192>);

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

/// The few moves that could leave the mover's general attacked. All others need no test.
#[derive(Default)]
struct Risks {
    /// Points whose piece shields the general.
    leaving: PointSet,
    /// Points where a piece would become a cannon's screen.
    arriving: PointSet,
    /// Where a piece must land to block or take every checker; anywhere if there is none.
    answers: PointSet,
    /// Pieces that may answer a check by going elsewhere: the general, and a checking cannon's screen.
    free_of_answers: PointSet,
}

impl Setup {
    /// Where the piece on `from` may legally go. Empty unless it is that piece's turn.
    pub fn destinations(&self, from: Point) -> PointSet {
        self.reach(from).into_iter().filter(|&to| self.check(Move::new(from, to)).is_ok()).collect()
    }
}

impl Position {
    /// Every legal move.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.legal_moves_onto(PointSet::ALL)
    }

    /// The legal moves that land on one of `targets`; the enemy's points give the captures.
    #[inline]
    pub fn legal_moves_onto(&self, targets: PointSet) -> MoveList {
        let mut list = MoveList::default();
        self.visit_legal_moves(targets, |from, destinations| {
            destinations.into_iter().for_each(|to| list.0.push(Move::new(from, to)));
        });
        list
    }

    /// Gives each of the mover's pieces, with those of `targets` to which it may go.
    #[inline(always)]
    pub fn visit_legal_moves(&self, targets: PointSet, mut visit: impl FnMut(Point, PointSet)) {
        let _ = self.generate(
            targets,
            #[inline(always)]
            |from, destinations| {
                visit(from, destinations);
                ControlFlow::Continue(())
            },
        );
    }

    /// Whether a move is legal. [`Setup::check`] also says why not, and takes longer.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.side(self.turn()).contains(mv.from())
            && self.reach(mv.from()).contains(mv.to())
            && self.keeps_general_safe(mv)
    }

    /// Whether a move that the piece can make leaves the mover's general unattacked.
    #[inline(always)]
    pub fn keeps_general_safe(&self, mv: Move) -> bool {
        let Some(general) = self.general(self.turn()) else { return false };
        let general = if mv.from() == general { mv.to() } else { general };
        (self.checkers_through(general, self.turn(), self.occupancy.without(mv.from()).with(mv.to())) - mv.to())
            .is_empty()
    }

    /// Whether the side to move can move at all. If not, it has lost.
    pub fn has_legal_move(&self) -> bool {
        let stop_at_first = |_, destinations: PointSet| {
            if destinations.is_empty() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        self.generate(PointSet::ALL, stop_at_first).is_break()
    }

    /// Counts the sequences of `depth` legal moves, ignoring repetition and draws. Jieqi needs [`crate::Deal::perft`].
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => {
                let mut count = 0;
                let _ = self.generate(PointSet::ALL, |_, destinations| {
                    count += destinations.len() as u64;
                    ControlFlow::Continue(())
                });
                count
            }
            _ => self.legal_moves().iter().map(|&mv| self.play_unchecked(mv).perft(depth - 1)).sum(),
        }
    }

    #[inline(always)]
    fn generate(
        &self,
        targets: PointSet,
        mut visit: impl FnMut(Point, PointSet) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let side = self.turn();
        let Some(general) = self.general(side) else { return ControlFlow::Continue(()) };
        let targets = targets - self.side(side);
        let risks = self.risks(general);
        // A macro and not a loop, so that each kind gets code of its own with no branch on the kind.
        macro_rules! visit_each {
            ($($kind:ident)*) => {$(
                for from in self.find(side, Kind::$kind) {
                    let mut destinations = self.reach_of(side, Kind::$kind, from) & targets;
                    let mut doubtful = destinations & risks.arriving;
                    if risks.leaving.contains(from) {
                        if !risks.free_of_answers.contains(from) {
                            destinations = destinations & risks.answers;
                        }
                        doubtful = destinations;
                    }
                    if !doubtful.is_empty() {
                        destinations ^= self.exposing(general, from, doubtful);
                    }
                    visit(from, destinations)?;
                }
            )*};
        }
        visit_each!(Chariot Horse Cannon Soldier Elephant Advisor General);
        ControlFlow::Continue(())
    }

    /// Those of `destinations` that would leave the general attacked.
    fn exposing(&self, general: Point, from: Point, destinations: PointSet) -> PointSet {
        let lifted = self.occupancy.without(from);
        let exposes = |&to: &Point| {
            let general = if from == general { to } else { general };
            !(self.checkers_through(general, self.turn(), lifted.with(to)) - to).is_empty()
        };
        destinations.into_iter().filter(exposes).collect()
    }

    #[inline(always)]
    fn risks(&self, general: Point) -> Risks {
        let side = self.turn();
        if self.is_jieqi() && self.has_roamer_near(general, !side) {
            return Risks { leaving: PointSet::ALL, answers: PointSet::ALL, ..Risks::default() };
        }
        let mut risks = Risks { leaving: general.into(), answers: PointSet::ALL, ..Risks::default() };
        let mut note_check = |answers: PointSet, screens: PointSet| {
            risks.answers = risks.answers & answers;
            risks.free_of_answers |= screens | general;
        };
        let (mut shielding, mut screening) = (PointSet::EMPTY, PointSet::EMPTY);
        let lines = (PointSet::file_of(general) | PointSet::rank_of(general)) & self.side(!side);
        let cannons = self.kind(Kind::Cannon);
        for sniper in lines & (cannons | self.kind(Kind::Chariot) | self.kind(Kind::General)) {
            let gap = PointSet::between(general, sniper);
            let shields = gap & self.occupied();
            match (cannons.contains(sniper), shields.into_iter().take(3).count()) {
                (true, 0) => screening |= gap,
                (true, 1) | (false, 0) => note_check(gap | sniper, shields),
                (true, 2) | (false, 1) => shielding |= shields,
                _ => {}
            }
        }
        let horses = self.find(!side, Kind::Horse) & PLACES[general.index()].horse_points;
        for leap in HORSE_SOURCES[general.index()].iter().take_while(|_| !horses.is_empty()) {
            match ((leap.onto & horses).is_empty(), (leap.over & self.occupied()).is_empty()) {
                (false, true) => note_check(leap.over | (leap.onto & horses), PointSet::EMPTY),
                (false, false) => shielding |= leap.over,
                (true, _) => {}
            }
        }
        let soldiers = SOLDIER_SOURCES[(!side).index()][general.index()] & self.find(!side, Kind::Soldier);
        if !soldiers.is_empty() {
            note_check(soldiers, PointSet::EMPTY);
        }
        let in_check = !risks.free_of_answers.is_empty();
        Risks {
            leaving: if in_check { PointSet::ALL } else { risks.leaving | shielding },
            arriving: screening,
            ..risks
        }
    }
}
