//! How long the computer seems to think. A weak level has its move at once, which no person would.

use std::time::Duration;

use xiangqi_rules::{Arbiter, Move};

/// An answer that comes sooner after the player's piece has landed feels rude, and is easily missed.
const COURTESY: Duration = Duration::from_millis(550);
const FAMILIAR_PLIES: usize = 8;
const PER_CAPTURE: Duration = Duration::from_millis(220);
const LONGEST_MUSING: Duration = Duration::from_millis(1_700);

/// The pause is brief for an obvious move and in the opening, and grows with what either side can capture.
/// `luck` runs from 0 to 1.
pub(super) fn before(game: &Arbiter, mv: Move, is_hurried: bool, luck: f32) -> Duration {
    let position = game.position();
    let is_recapture = position.quiet_plies() == 0 && game.moves().last().is_some_and(|last| last.to() == mv.to());
    if is_hurried || is_recapture || position.legal_moves().len() == 1 {
        return COURTESY;
    }
    let sides = [Some(*position), position.pass()].into_iter().flatten();
    let captures: usize = sides.map(|side| side.legal_moves_onto(side.side(!side.turn())).len()).sum();
    let to_weigh = if game.moves().len() < FAMILIAR_PLIES { 1 } else { 2 + captures as u32 };
    COURTESY + (PER_CAPTURE * to_weigh).min(LONGEST_MUSING).mul_f32(0.3 + 0.7 * luck)
}

#[cfg(test)]
mod tests {
    use xiangqi_rules::{Position, Ruleset};

    use super::*;

    #[test]
    fn a_recapture_and_an_opening_move_come_sooner_than_a_move_in_a_fight() {
        let pause = |moves: &str, mv: &str, is_hurried| {
            let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
            moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
            before(&game, mv.parse().unwrap(), is_hurried, 0.5)
        };
        let fight = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h6 c6c5 h6g6";
        assert_eq!([pause("h2h9", "i9h9", false), pause(fight, "h7i7", true)], [COURTESY; 2]);
        assert!(
            COURTESY < pause("h2e2", "h9g7", false)
                && 3 * pause("h2e2", "h9g7", false) < 2 * pause(fight, "h7i7", false)
        );
    }
}
