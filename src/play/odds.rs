//! The opening moves that a player is given as odds.
//!
//! A record's moves must alternate, so all but the last of them become part of its start position.

use xiangqi_record::{Game, NodeId};
use xiangqi_rules::{Handicap, Move, OddsRefusal, Position, Side};

use super::tags;

/// The run of opening moves, while it lasts.
#[derive(Clone, Debug)]
pub struct Odds {
    handicap: Handicap,
    giver: Side,
    pub played: Vec<Move>,
}

impl Odds {
    pub(super) fn of(record: &Game) -> Option<Odds> {
        if tags::has_moves(record) {
            return None;
        }
        let (handicap, giver) = tags::handicap(record)?;
        let odds = Odds { handicap, giver, played: tags::odds_moves(record) };
        let is_running = handicap.opening_moves() > odds.played.len().max(1);
        let fits_record = odds.position()?.key() == record.setup(NodeId::START).key();
        (is_running && fits_record).then_some(odds)
    }

    pub fn moves_left(&self) -> usize {
        self.handicap.opening_moves() - self.played.len()
    }

    /// The move must be legal by the ordinary rules.
    pub fn check(&self, position: &Position, mv: Move) -> Result<(), OddsRefusal> {
        self.handicap.check_opening_move(position, &self.played, mv)
    }

    /// The record as it is after the moves played.
    pub(super) fn applied_to(&self, record: &Game) -> Option<Game> {
        let mut restarted = Game::new(*self.position()?);
        for (name, value) in record.tags() {
            restarted.set_tag(name, value);
        }
        tags::set_odds_moves(&mut restarted, &self.played);
        Some(restarted)
    }

    /// The turn and the counters stay as they were, because the game has not begun.
    fn position(&self) -> Option<Position> {
        let mut position = self.handicap.start(self.giver);
        for &mv in &self.played {
            position.check(mv).ok()?;
            let mut setup = *position;
            let piece = setup.remove(mv.from())?;
            setup.put(mv.to(), piece);
            position = setup.try_into().ok()?;
        }
        Some(position)
    }
}
