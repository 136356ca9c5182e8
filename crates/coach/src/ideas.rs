//! What a good move is for, told without giving it away.

use serde::{Deserialize, Serialize};
use xiangqi_engine::Line;
use xiangqi_rules::{Kind, Position, Side};

use crate::{
    Tactic, Theme,
    material::{WORTH_TELLING, hanging, value_at},
};

const OPENING_MOVES: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    Tactic(Theme),
    AnswerCheck,
    StopMate,
    Rescue,
    Capture,
    Check,
    Develop,
    Advance,
    Guard,
    Improve,
}

pub fn idea_behind(position: &Position, line: &Line) -> Idea {
    let (mv, side) = (line.first, position.turn());
    let (is_face_down, after) = (position.is_face_down(mv.from()), position.play_unchecked(mv));
    let is_at_home = Position::start().piece_at(mv.from()) == position.piece_at(mv.from());
    match (Tactic::in_line(position, line), position.piece_at(mv.from()).map(|piece| piece.kind())) {
        (Some(tactic), _) => Idea::Tactic(tactic.theme()),
        _ if position.in_check() => Idea::AnswerCheck,
        _ if position.pass().is_some_and(|passed| can_mate(&passed)) && !can_mate(&after) => Idea::StopMate,
        _ if position.piece_at(mv.to()).is_some() => Idea::Capture,
        _ if position.gives_check(mv) => Idea::Check,
        _ if at_stake(position, side) >= at_stake(&after, side) + WORTH_TELLING => Idea::Rescue,
        _ if is_face_down => Idea::Develop,
        (_, Some(Kind::Soldier)) => Idea::Advance,
        (_, Some(Kind::General | Kind::Advisor | Kind::Elephant)) if !mv.to().across_river(side) => Idea::Guard,
        _ if is_at_home && position.move_number() <= OPENING_MOVES => Idea::Develop,
        _ => Idea::Improve,
    }
}

fn can_mate(position: &Position) -> bool {
    position.legal_moves().iter().any(|&mv| !position.play_unchecked(mv).has_legal_move())
}

fn at_stake(position: &Position, side: Side) -> i32 {
    hanging(position, side).into_iter().map(|point| value_at(position, point)).fold(0, i32::max)
}
