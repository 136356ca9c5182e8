//! An exhaustive search for mates in which the attacker makes only so many moves that give no check.

use arrayvec::ArrayVec;
use web_time::Instant;
use xiangqi_rules::{Arbiter, Move, Point, PointSet, Position};

use super::LONGEST_MATE;
use crate::eval::VALUE;

const SLOTS: usize = 1 << 19;
const POLL_INTERVAL: u32 = 1_024;
/// One move cannot take, pin or block as many pieces as this, so there is no stalemate to look for.
const TOO_MANY_TO_FREEZE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TimeUp;

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    /// A mate within this many plies, and its first move.
    mate: Option<(u8, Move)>,
    /// There is none within this many plies with this many quiet moves.
    safe: (u8, u8),
}

pub(super) struct Prover {
    slots: Vec<Slot>,
    /// How often each move has saved the defender.
    defences: Vec<i32>,
    quiet_ply_limit: u16,
    nodes: u32,
    pub(super) deadline: Option<Instant>,
}

fn place(mv: Move) -> usize {
    mv.from().index() * Point::COUNT + mv.to().index()
}

fn gain(position: &Position, mv: Move) -> i32 {
    position.piece_at(mv.to()).map_or(0, |victim| VALUE[victim.kind().index()])
}

impl Prover {
    pub(super) fn new(game: &Arbiter) -> Prover {
        Prover {
            slots: vec![Slot::default(); SLOTS],
            defences: vec![0; Point::COUNT * Point::COUNT],
            quiet_ply_limit: game.position().quiet_plies().saturating_add(game.plies_to_move_limit() as u16),
            nodes: 0,
            deadline: None,
        }
    }

    /// The length of the shortest mate, up to `longest` plies. A shortest mate never repeats a position.
    pub(super) fn shortest(&mut self, position: &Position, longest: u8, quiets: u8) -> Result<Option<u8>, TimeUp> {
        for plies in (1..=longest.min(LONGEST_MATE)).step_by(2) {
            if self.mating_move(position, plies, quiets)?.is_some() {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    /// The moves of a mate that has been proven, against the defence that lasts longest.
    pub(super) fn line(&mut self, start: &Position, mut plies: u8, mut quiets: u8) -> Vec<Move> {
        self.deadline = None;
        let (mut position, mut line) = (*start, Vec::new());
        while let Ok(Some(mv)) = self.mating_move(&position, plies, quiets) {
            quiets = quiets.saturating_sub((!position.gives_check(mv)).into());
            let attacked = position.play_unchecked(mv);
            line.push(mv);
            let mut lasts = |reply: Move| {
                let next = attacked.play_unchecked(reply);
                // The table may have lent the proof a mate with more quiet moves than were asked for.
                (quiets..=plies)
                    .find_map(|quiets| Some((self.shortest(&next, plies - 2, quiets).ok()??, quiets, reply)))
            };
            let Some(longest) = attacked.legal_moves().iter().filter_map(|&reply| lasts(reply)).max() else { break };
            (plies, quiets, position) = (longest.0, longest.1, attacked.play_unchecked(longest.2));
            line.push(longest.2);
        }
        line
    }

    fn mating_move(&mut self, position: &Position, plies: u8, quiets: u8) -> Result<Option<Move>, TimeUp> {
        self.nodes = self.nodes.wrapping_add(1);
        if self.nodes.is_multiple_of(POLL_INTERVAL) && self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(TimeUp);
        }
        if position.quiet_plies() >= self.quiet_ply_limit {
            return Ok(None);
        }
        let is_near_limit = position.quiet_plies().saturating_add(plies.into()) >= self.quiet_ply_limit;
        let key = position.key() ^ (u64::from(is_near_limit) * u64::from(position.quiet_plies()));
        let (index, quiets) = (key as usize % SLOTS, quiets.min(plies.div_ceil(2)));
        let mut slot =
            Some(self.slots[index]).filter(|slot| slot.key == key).unwrap_or(Slot { key, ..Slot::default() });
        if let Some((_, mv)) = slot.mate.filter(|mate| mate.0 <= plies) {
            return Ok(Some(mv));
        }
        if slot.safe.0 >= plies && slot.safe.1 >= quiets {
            return Ok(None);
        }
        let found = self.try_attacks(position, plies, quiets)?;
        match found {
            Some(mv) => slot.mate = Some((plies, mv)),
            None => slot.safe = (plies, quiets),
        }
        self.slots[index] = slot;
        Ok(found)
    }

    fn try_attacks(&mut self, position: &Position, plies: u8, quiets: u8) -> Result<Option<Move>, TimeUp> {
        let (mut checks, mut others) = (ArrayVec::<Move, 128>::new(), ArrayVec::<Move, 128>::new());
        for &mv in position.legal_moves().iter() {
            if position.gives_check(mv) { &mut checks } else { &mut others }.push(mv);
        }
        if quiets == 0 || (plies == 1 && !may_be_frozen(position)) {
            others.clear();
        }
        others.sort_unstable_by_key(|&mv| -gain(position, mv));
        for (mv, spent) in checks.into_iter().map(|mv| (mv, 0)).chain(others.into_iter().map(|mv| (mv, 1))) {
            if self.is_mated(&position.play_unchecked(mv), plies - 1, quiets - spent)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    fn is_mated(&mut self, position: &Position, plies: u8, quiets: u8) -> Result<bool, TimeUp> {
        if plies == 0 || position.quiet_plies() >= self.quiet_ply_limit {
            return Ok(!position.has_legal_move());
        }
        // A check of the defender's own makes the attacker spend a move, and most likely a quiet one.
        let promise =
            |mv: Move| 2_000 * i32::from(position.gives_check(mv)) + 2 * gain(position, mv) + self.defences[place(mv)];
        let mut replies: ArrayVec<(i32, Move), 128> =
            position.legal_moves().iter().map(|&mv| (promise(mv), mv)).collect();
        while let Some(best) = (0..replies.len()).max_by_key(|&index| replies[index].0) {
            let reply = replies.swap_remove(best).1;
            let saves = self.mating_move(&position.play_unchecked(reply), plies - 1, quiets)?.is_none();
            let record = &mut self.defences[place(reply)];
            *record += (if saves { 600 } else { -3_000 } - *record) / 8;
            if saves {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn may_be_frozen(position: &Position) -> bool {
    let defenders = position.side(!position.turn()).into_iter();
    defenders.filter(|&from| position.reach(from) != PointSet::EMPTY).nth(TOO_MANY_TO_FREEZE).is_none()
}
