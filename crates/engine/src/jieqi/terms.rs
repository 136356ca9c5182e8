//! What is counted in a position. A face-down piece counts as its share of each unseen one.

use xiangqi_rules::{Kind, Point, PointSet, Position, Side};

/// Amounts are in sixteenths, since shares are fractions.
pub(super) const ONE: i32 = 16;
const KINDS: usize = Kind::ALL.len();
/// Those of a victim are its kind, or that it lies face down.
const VICTIMS: usize = KINDS + 1;
const NEARNESS: usize = 6;

macro_rules! groups {
    ($($(#[$doc:meta])* $group:ident: $name:literal, $length:expr;)*) => {
        /// A run of weights. Most have one for each kind, or a row for each.
        #[derive(Clone, Copy)]
        pub(super) enum Group { $($(#[$doc])* $group),* }

        pub(super) const GROUPS: &[(&str, usize)] = &[$(($name, $length)),*];
    };
}

groups! {
    Piece: "piece", KINDS;
    /// Times the share of the pieces that have gone.
    Late: "late", KINDS;
    Hidden: "hidden", KINDS;
    /// A face-down piece, by what it moves as.
    Home: "home", KINDS;
    Rank: "rank", KINDS * 10;
    File: "file", KINDS * 5;
    Mobility: "mobility", KINDS;
    HiddenMobility: "hidden-mobility", KINDS;
    /// By the steps to the enemy's general.
    Near: "near", KINDS * NEARNESS;
    /// Within two steps of its own general.
    Guard: "guard", KINDS;
    /// For each point of the enemy's palace that it covers.
    Palace: "palace", KINDS;
    /// The square of the pieces that do so, and that times the enemy's want of guards.
    Siege: "siege", 2;
    /// A cannon in line with the general, by the pieces between.
    Aim: "aim", 3;
    /// By whether the attacker is to move, whether the victim is protected, and the victim.
    Threat: "threat", 4 * VICTIMS;
    /// A piece that its own side protects.
    Protected: "protected", VICTIMS;
    /// For each point to which the general could safely step.
    Flight: "flight", 1;
    Tempo: "tempo", 1;
}

impl Group {
    #[inline(always)]
    pub(super) const fn start(self) -> usize {
        let (mut start, mut group) = (0, 0);
        while group < self as usize {
            start += GROUPS[group].1;
            group += 1;
        }
        start
    }
}

pub(super) const TERMS: usize = Group::Tempo.start() + 1;

/// Tells `add` of each term and its amount, which is negative for the side that is waiting.
#[inline(always)]
pub(super) fn count(position: &Position, mut add: impl FnMut(usize, i32)) {
    let (us, face_down) = (position.turn(), position.face_down());
    let own = count_army(position, us, face_down, &mut add);
    let theirs = count_army(position, !us, face_down, &mut |term, amount| add(term, -amount));
    count_contact(position, us, [own, theirs], face_down, &mut add);
    count_contact(position, !us, [theirs, own], face_down, &mut |term, amount| add(term, -amount));
    add(Group::Tempo.start(), ONE);
}

/// Returns all that the side covers.
#[inline(always)]
fn count_army(position: &Position, side: Side, face_down: PointSet, add: &mut impl FnMut(usize, i32)) -> PointSet {
    let mut add = |group: Group, place: usize, amount: i32| add(group.start() + place, amount);
    let (Some(general), Some(target)) = (position.general(side), position.general(!side)) else {
        return PointSet::EMPTY;
    };
    let (own, lateness) = (position.side(side), ONE * (32 - position.occupied().len() as i32) / 32);
    let (mut all_covered, mut besiegers) = (PointSet::EMPTY, 0);
    for kind in Kind::ALL {
        for point in position.find(side, kind) {
            let (place, seen, covered) = (kind.index(), point.seen_by(side), position.covered_by(side, kind, point));
            let room = if kind == Kind::Cannon { position.reach(point) } else { covered - own };
            all_covered |= covered;
            if face_down.contains(point) {
                add(Group::Home, place, ONE);
                add(Group::HiddenMobility, place, ONE * room.len() as i32);
                continue;
            }
            let in_palace = (covered & PointSet::palace_of(!side)).len() as i32;
            besiegers += i32::from(in_palace > 0);
            add(Group::Piece, place, ONE);
            add(Group::Late, place, lateness);
            add(Group::Rank, 10 * place + seen.rank() as usize, ONE);
            add(Group::File, 5 * place + seen.file().min(8 - seen.file()) as usize, ONE);
            add(Group::Mobility, place, ONE * room.len() as i32);
            add(Group::Near, NEARNESS * place + (steps(point, target) - 1).min(NEARNESS - 1), ONE);
            add(Group::Guard, place, ONE * i32::from(steps(point, general) <= 2));
            add(Group::Palace, place, ONE * in_palace);
            if kind == Kind::Cannon && (point.file() == target.file() || point.rank() == target.rank()) {
                let screens = (PointSet::between(point, target) & position.occupied()).len();
                add(Group::Aim, screens.min(2), ONE * i32::from(screens <= 2));
            }
        }
    }
    let guards = (position.side(!side) & PointSet::palace_of(!side)).len() as i32;
    add(Group::Siege, 0, ONE * besiegers * besiegers);
    add(Group::Siege, 1, ONE * besiegers * (3 - guards).max(0));
    let (hidden, unseen) = ((face_down & own).len(), position.unseen());
    if hidden > 0 {
        let total = unseen.total(side);
        for (kind, count) in unseen.kinds(side) {
            add(Group::Hidden, kind.index(), (ONE * (2 * hidden * count) as i32 + total as i32) / (2 * total as i32));
        }
    }
    all_covered
}

#[inline(always)]
fn count_contact(
    position: &Position,
    side: Side,
    [covered, opposed]: [PointSet; 2],
    face_down: PointSet,
    add: &mut impl FnMut(usize, i32),
) {
    let victim = |point| match position.piece_at(point) {
        Some(piece) if !face_down.contains(point) => piece.kind().index(),
        _ => KINDS,
    };
    for point in covered & position.side(!side) {
        let row = 2 * usize::from(side == position.turn()) + usize::from(opposed.contains(point));
        add(Group::Threat.start() + VICTIMS * row + victim(point), ONE);
    }
    (covered & position.side(side)).into_iter().for_each(|point| add(Group::Protected.start() + victim(point), ONE));
    let flights = position.general(side).map_or(PointSet::EMPTY, |general| position.reach(general) - opposed);
    add(Group::Flight.start(), ONE * flights.len() as i32);
}

#[inline(always)]
fn steps(a: Point, b: Point) -> usize {
    usize::from(a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()))
}
