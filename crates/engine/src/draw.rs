//! When a draw is reasonable, to accept or to suggest, and when a game is past saving.

use std::sync::atomic::AtomicBool;

use xiangqi_rules::{Arbiter, Kind, Position, Side, Variant};

use crate::{Engine, Limits, Score, eval::is_enough_to_win};

const JUDGING_NODES: u64 = 150_000;
/// Behind by a soldier over the river or more, a draw is welcome.
const WORSE: i32 = -150;
/// With no more than this in hand, there is little to play for.
const LEVEL: i32 = 50;
/// More than the evaluation gives to any lead that is not enough to win.
const DECISIVE: i32 = 220;
/// A level game is played on until it has been this long without a capture, or has this few pieces.
const STALE_PLIES: u16 = 30;
const FEW_PIECES: usize = 14;

/// A player who is this far behind for this many moves has no hope. It is more than a chariot.
const LOST: i32 = -1_500;
const MOVES_WITHOUT_HOPE: usize = 3;
/// Nobody resigns sooner, so a game that starts with large odds is played for a while.
const FIRST_MOVE_TO_RESIGN: u16 = 15;

/// Whether a sensible player would resign, who has just moved and gave their moves these scores, the latest last.
/// With mate in one on the board there is no point.
pub fn is_hopeless(position: &Position, scores: &[Score]) -> bool {
    let Some(recent) = scores.last_chunk::<MOVES_WITHOUT_HOPE>() else { return false };
    let is_mated_next = recent[MOVES_WITHOUT_HOPE - 1].mate_in() == Some(-1);
    position.move_number() >= FIRST_MOVE_TO_RESIGN
        && !is_mated_next
        && recent.iter().all(|score| score.points() <= LOST)
}

/// Whether a sensible player of `side` would agree to a draw now. Every level judges alike.
pub fn accepts_draw(game: &Arbiter, side: Side, stop: &AtomicBool) -> bool {
    lead_of(side, game, stop).is_some_and(|lead| is_welcome(game, lead))
}

/// To a player whom the search puts ahead by `lead`.
pub(crate) fn is_welcome(game: &Arbiter, lead: i32) -> bool {
    let position = game.position();
    let is_played_out =
        position.quiet_plies() >= STALE_PLIES || position.occupied().len() <= FEW_PIECES || game.occurrences() >= 3;
    lead <= WORSE || (lead <= LEVEL && is_played_out) || (lacks_winning_material(position) && lead < DECISIVE)
}

/// Whether this is an ending that theory draws, with no tactic in sight that makes it an exception.
pub fn nobody_can_win(game: &Arbiter, stop: &AtomicBool) -> bool {
    let position = game.position();
    lacks_winning_material(position) && lead_of(Side::Red, game, stop).is_some_and(|lead| is_dead(position, lead))
}

pub(crate) fn is_dead(position: &Position, lead: i32) -> bool {
    lacks_winning_material(position) && lead.abs() < DECISIVE
}

/// The quick half of [`nobody_can_win`].
pub fn lacks_winning_material(position: &Position) -> bool {
    match position.variant() {
        Variant::Xiangqi => Side::ALL.into_iter().all(|side| !is_enough_to_win(position, side)),
        // No theory covers roaming advisors, but one piece cannot beat another unless it alone is a chariot.
        _ => {
            Side::ALL.into_iter().all(|side| position.side(side).len() == 2)
                && position.face_down().is_empty()
                && position.kind(Kind::Chariot).len() != 1
        }
    }
}

fn lead_of(side: Side, game: &Arbiter, stop: &AtomicBool) -> Option<i32> {
    let limits = Limits { nodes: Some(JUDGING_NODES), ..Limits::default() };
    let points = Engine::new(4).search(game, &limits, stop, |_| {})?.score.points();
    Some(if game.position().turn() == side { points } else { -points })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_jieqi_a_chariot_may_still_beat_a_lesser_piece() {
        let lacks = |fen: &str| lacks_winning_material(&Variant::Jieqi.position(fen).unwrap());
        assert!(lacks("3k5/9/9/a8/9/9/9/9/9/1N2K4 w") && lacks("3k5/9/9/r8/9/9/9/9/9/1R2K4 w"));
        assert!(!lacks("3k5/9/9/a8/9/9/9/9/9/1R2K4 w") && !lacks("3k5/9/9/a8/9/9/9/9/9/1X2K4 w"));
    }

    #[test]
    fn a_game_is_hopeless_after_three_lost_moves_but_not_in_the_opening() {
        let late: Position = "4k4/9/9/9/9/9/9/9/9/1RRK5 w - - 0 30".parse().unwrap();
        let [lost, recovering] = [[-1_600, -1_500, -2_000], [-1_600, -900, -2_000]].map(|it| it.map(Score::of_points));
        assert!(is_hopeless(&late, &lost));
        assert!(!is_hopeless(&late, &lost[1..]) && !is_hopeless(&late, &recovering));
        assert!(!is_hopeless(&Position::start(), &lost));
    }
}
