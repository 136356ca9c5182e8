//! How long the computer seems to think. A weak level has its move at once, which no person would.

use std::time::Duration;

use xiangqi_record::Timing;
use xiangqi_rules::{Arbiter, Move};

use crate::play::Reading;

/// An answer that comes sooner after the player's piece has landed feels rude, and is easily missed.
/// This time is not charged to the computer's clock.
pub(super) const COURTESY: Duration = Duration::from_millis(550);
const FAMILIAR_PLIES: usize = 8;
const PER_CAPTURE: Duration = Duration::from_millis(220);
const LONGEST_MUSING: Duration = Duration::from_millis(1_700);
/// A clock that allows this much for a move leaves the musing as it is with no clock.
const USUAL_ALLOWANCE: Duration = Duration::from_secs(4);
/// However much time it has, the player must not be kept waiting for more than a few seconds.
const MOST_STRETCH: f32 = 2.5;
const EXPECTED_MOVES: u32 = 40;

#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) is_in_book: bool,
    pub(super) own_clock: Option<Reading>,
    /// Whether either player is short of time.
    pub(super) is_hurried: bool,
    /// This runs from 0 to 1.
    pub(super) luck: f32,
}

/// The time that follows the courtesy, and is charged. It is brief for an obvious move and in the opening, and grows
/// with what either side can capture and with the time on its clock. It never depends on the engine's judgement.
pub(super) fn musing(game: &Arbiter, mv: Move, moment: Moment) -> Duration {
    let position = game.position();
    let is_recapture = position.quiet_plies() == 0 && game.moves().last().is_some_and(|last| last.to() == mv.to());
    if moment.is_hurried || is_recapture || position.legal_moves().len() == 1 {
        return Duration::ZERO;
    }
    let sides = [Some(*position), position.pass()].into_iter().flatten();
    let captures: usize = sides.map(|side| side.legal_moves_onto(side.side(!side.turn())).len()).sum();
    let is_familiar = moment.is_in_book || game.moves().len() < FAMILIAR_PLIES;
    let to_weigh = if is_familiar { 1 } else { 2 + captures as u32 };
    let stretch = moment.own_clock.map_or(1.0, |clock| allowance(clock).div_duration_f32(USUAL_ALLOWANCE));
    (PER_CAPTURE * to_weigh).min(LONGEST_MUSING).mul_f32((0.3 + 0.7 * moment.luck) * stretch.min(MOST_STRETCH))
}

/// What a careful player could spend on each move from here on.
fn allowance(clock: Reading) -> Duration {
    let increment = if clock.control.timing == Timing::Increment { clock.control.per_move } else { Duration::ZERO };
    (clock.total / EXPECTED_MOVES + increment / 2).min(clock.this_move / 2)
}

#[cfg(test)]
mod tests {
    use xiangqi_record::TimeControl;
    use xiangqi_rules::{Position, Ruleset};

    use super::*;

    const FIGHT: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h6 c6c5 h6g6";
    const UNTIMED: Moment = Moment { is_in_book: false, own_clock: None, is_hurried: false, luck: 1.0 };

    fn pause(moves: &str, mv: &str, moment: Moment) -> Duration {
        let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
        moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        COURTESY + musing(&game, mv.parse().unwrap(), moment)
    }

    #[test]
    fn a_recapture_and_an_opening_move_come_sooner_than_a_move_in_a_fight() {
        let hurried = Moment { is_hurried: true, ..UNTIMED };
        assert_eq!([pause("h2h9", "i9h9", UNTIMED), pause(FIGHT, "h7i7", hurried)], [COURTESY; 2]);
        let opening = pause("h2e2", "h9g7", UNTIMED);
        assert!(COURTESY < opening && 3 * opening < 2 * pause(FIGHT, "h7i7", UNTIMED));
        assert_eq!(pause(FIGHT, "h7i7", Moment { is_in_book: true, ..UNTIMED }), opening);
    }

    #[test]
    fn it_takes_longer_with_more_time_and_its_clock_lasts_for_two_hundred_hard_moves() {
        let on_clock = |control: TimeControl, total| {
            let own_clock = Some(Reading { control, total, this_move: control.allowance(total) });
            pause(FIGHT, "h7i7", Moment { own_clock, ..UNTIMED }) - COURTESY
        };
        let [bullet, rapid] = ["60", "900"].map(|text| text.parse::<TimeControl>().unwrap());
        assert!(4 * on_clock(bullet, bullet.total) < on_clock(rapid, rapid.total));
        for control in ["60", "180+2", "600m2", "300c5"].map(|text| text.parse::<TimeControl>().unwrap()) {
            let mut total = control.total;
            for _ in 0..200 {
                let spent = on_clock(control, total);
                assert!(2 * spent < control.allowance(total) && spent < Duration::from_secs(5), "{control}");
                total = control.after_move(total, spent);
            }
        }
    }
}
