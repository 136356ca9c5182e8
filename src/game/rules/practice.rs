//! An exercise on the board. It is a game like any other, but that the coach directs it.

use xiangqi_record::{Game, NodeId};
use xiangqi_rules::Arbiter;

use super::{Opposition, Rules};

impl Rules {
    pub(in crate::game) fn practising(game: &Arbiter, opposition: Opposition) -> Rules {
        let mut record = Game::new(*game.positions()[0]);
        let _ = game.moves().iter().try_fold(NodeId::START, |node, &mv| record.add_move(node, mv));
        Rules { opposition: Some(opposition), ..Rules::open(record).expect("an arbiter starts from a position") }
    }

    /// Nothing unless this is an exercise.
    pub(crate) fn opposition(&self) -> Option<Opposition> {
        self.opposition
    }

    /// Neither a study nor an exercise.
    pub(crate) fn is_real_game(&self) -> bool {
        self.study.is_none() && self.opposition.is_none()
    }

    pub(in crate::game) fn oppose_with(&mut self, opposition: Opposition) {
        self.opposition = Some(opposition);
    }

    pub(in crate::game) fn pass(&mut self) {
        if let Some(passed) = self.position().pass() {
            let afresh = Rules::practising(&Arbiter::new(passed, self.arbiter.ruleset()), Opposition::Script);
            *self = Rules { revision: self.revision + 1, game_number: self.game_number, ..afresh };
        }
    }
}
