//! Who must vary in a repetition and why, and what each of its moves does.

use xiangqi_record::Notation;
use xiangqi_rules::{Chase, Conduct, Excuse, Move, Offence, Point, Repetition, Side, Verdict};

use crate::{Argument, Words};

impl Words {
    /// The grounds, and what will come of them. The side that is `addressed` is spoken to as "you".
    pub fn warning(&self, repetition: &Repetition, addressed: Option<Side>) -> String {
        let grounds = ("grounds", self.grounds(repetition, addressed).into());
        match repetition.verdict() {
            Verdict::Draw => self.with("warning-draw", [grounds]),
            Verdict::Loses(side, _) if Some(side) == addressed => self.with("warning-you-lose", [grounds]),
            Verdict::Loses(side, _) => self.with("warning-side-loses", [grounds, ("side", self.side(side).into())]),
        }
    }

    /// "Your chariot keeps chasing the unprotected cannon."
    pub fn grounds(&self, repetition: &Repetition, addressed: Option<Side>) -> String {
        let Verdict::Loses(side, offence) = repetition.verdict() else {
            return self.get(match repetition.offence(Side::Red) {
                Some(Offence::Check) => "grounds-both-check",
                Some(_) => "grounds-both-attack",
                None if Side::ALL.iter().any(|&side| repetition.moves_of(side).all(Conduct::is_attack)) => {
                    "grounds-allowed"
                }
                None => "grounds-neither",
            });
        };
        let who = ("who", if Some(side) == addressed { "you" } else { "other" }.into());
        let named = ("side", self.side(side).into());
        let moves = || repetition.moves_of(side);
        let chases = || moves().filter_map(|conduct| Some((conduct, *conduct.chases().first()?)));
        let attacker = constant(chases().map(|(conduct, chase)| self.name_after(conduct, chase.capture().from())));
        let victim = constant(chases().map(|(conduct, chase)| self.victim(conduct, chase)));
        match (offence, attacker, victim) {
            (Offence::Check, ..) => self.with("grounds-check", [who, named]),
            (Offence::Chase, Some(attacker), Some(victim)) => {
                self.with("grounds-chase", [who, named, ("attacker", attacker.into()), ("victim", victim.into())])
            }
            (Offence::Chase, None, Some(victim)) => {
                self.with("grounds-chase-by-several", [who, named, ("victim", victim.into())])
            }
            (Offence::Chase, ..) => self.with("grounds-chase-of-several", [who, named]),
            _ if moves().all(|conduct| conduct.mate_threat().is_some()) => {
                self.with("grounds-mate-threat", [who, named])
            }
            _ => self.with("grounds-mixture", [who, named]),
        }
    }

    /// What a move does, without naming the move: "chases the unprotected cannon with the chariot".
    pub fn conduct(&self, repetition: &Repetition, conduct: &Conduct, notation: Notation) -> String {
        self.deed_in_cycle(repetition, conduct, Some(notation))
    }

    /// As [`Words::conduct`], but it does not write out the move that is threatened.
    pub fn plain_conduct(&self, repetition: &Repetition, conduct: &Conduct) -> String {
        self.deed_in_cycle(repetition, conduct, None)
    }

    fn deed_in_cycle(&self, repetition: &Repetition, conduct: &Conduct, notation: Option<Notation>) -> String {
        let after = conduct.before().play_unchecked(conduct.played());
        let threat = |id: &str, mv: Move| match notation {
            Some(notation) => {
                self.with(id, [("move", after.pass().map(|again| self.written(notation, &again, mv)).into())])
            }
            None => self.get(&format!("{id}-plain")),
        };
        let is_chaser = repetition.offence(conduct.before().turn()) == Some(Offence::Chase);
        // Of several things that a move does, the one that the ruling rests on.
        let chase =
            conduct.chases().first().filter(|_| is_chaser || (!conduct.is_check() && conduct.mate_threat().is_none()));
        if let Some(&chase) = chase {
            let attacker = ("attacker", self.name_after(conduct, chase.capture().from()).into());
            let id = match (conduct.is_check(), chase.is_direct()) {
                (true, _) => "conduct-check-and-chase",
                (false, true) => "conduct-chase",
                (false, false) => "conduct-indirect-chase",
            };
            return self.with(id, [attacker, ("victim", self.victim(conduct, chase).into())]);
        }
        match (conduct.mate_threat(), conduct.discovery_threat(), conduct.excused_attack()) {
            _ if conduct.is_check() => self.get("conduct-check"),
            (Some(mate), ..) => threat("conduct-mate-threat", mate),
            (_, Some(discovery), _) => threat("conduct-discovery-threat", discovery),
            (.., Some((capture, excuse))) => self.with(excuse_id(excuse), self.parties(conduct, capture)),
            _ if conduct.before().in_check() => self.get("conduct-answers-check"),
            _ => self.get("conduct-quiet"),
        }
    }

    /// "Red’s h2h9 gives check."
    pub fn conduct_in_full(&self, repetition: &Repetition, conduct: &Conduct, notation: Notation) -> String {
        let (side, mv) =
            (self.side(conduct.before().turn()), self.written(notation, conduct.before(), conduct.played()));
        let deed = self.conduct(repetition, conduct, notation);
        self.with("conduct-in-full", [("side", side.into()), ("move", mv.into()), ("deed", deed.into())])
    }

    fn name_after(&self, conduct: &Conduct, point: Point) -> String {
        self.piece_on(&conduct.before().play_unchecked(conduct.played()), point)
    }

    fn parties(&self, conduct: &Conduct, capture: Move) -> [(&'static str, Argument<'static>); 2] {
        [("attacker", capture.from()), ("victim", capture.to())]
            .map(|(role, point)| (role, self.name_after(conduct, point).into()))
    }

    fn victim(&self, conduct: &Conduct, chase: Chase) -> String {
        let piece = self.name_after(conduct, chase.capture().to());
        if chase.is_protected() { piece } else { self.with("conduct-unprotected", [("piece", piece.into())]) }
    }
}

fn excuse_id(excuse: Excuse) -> &'static str {
    match excuse {
        Excuse::GeneralOrSoldier => "conduct-free-attacker",
        Excuse::UncrossedSoldier => "conduct-uncrossed-soldier",
        Excuse::Exchange => "conduct-exchange",
        _ => "conduct-protected",
    }
}

/// The one value, if all are the same.
fn constant(mut values: impl Iterator<Item = String>) -> Option<String> {
    values.next().filter(|first| values.all(|other| other == *first))
}
