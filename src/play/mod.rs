//! One game: its rules, its requests and their gates, its seats, its clocks and its questions.

mod actions;
mod clocks;
mod current_game;
mod drawings;
mod header;
mod moves;
mod odds;
mod permissions;
mod premove;
mod question;
mod remarks;
mod repetition_warning;
mod replay;
mod rules;
mod seats;
mod secrets;
mod start;
pub(crate) mod tags;

pub use actions::{Action, HintRequested, PossibleActions};
use bevy::prelude::*;
pub(crate) use clocks::LAST_SECONDS;
pub use clocks::{Clocks, Reading};
pub use current_game::CurrentGame;
pub use drawings::ShownDrawings;
pub use header::GameHeader;
pub(crate) use moves::PendingMoves;
pub use moves::{MovePlayed, MoveRefused, MoveRequest};
pub use odds::Odds;
pub use permissions::{Help, Permissions};
pub use premove::Premove;
pub use question::{Declined, OpenQuestion, Question};
pub use repetition_warning::RepetitionWarning;
pub(crate) use replay::{Replay, first_deciding_ply};
pub use rules::{Arrival, Change, Edit, GameEnded, GameReopened, GameReplaced, PositionChanged, Rules};
pub use seats::{Seat, Seats, Sender};
pub(crate) use secrets::without_secrets;
pub use start::StartGame;
pub(crate) use start::put_on_board;

use crate::frame::Step;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Rules>()
        .init_resource::<ShownDrawings>()
        .init_resource::<Seats>()
        .init_resource::<Permissions>()
        .init_resource::<PendingMoves>()
        .init_resource::<Premove>()
        .init_resource::<OpenQuestion>()
        .init_resource::<Clocks>()
        .init_resource::<RepetitionWarning>()
        .init_resource::<Replay>()
        .add_message::<StartGame>()
        .add_message::<Action>()
        .add_message::<MoveRequest>()
        .add_message::<MovePlayed>()
        .add_message::<MoveRefused>()
        .add_observer(clocks::follow_record)
        .add_observer(question::drop_overtaken)
        .add_observer(question::restore_pause)
        .add_observer(remarks::clear_overtaken)
        .add_observer(repetition_warning::watch);

    let collect = (premove::release, moves::collect, premove::hold, repetition_warning::hold_losing_move);
    // A move comes after games and actions, so that one made for a position that has just gone is stale.
    let judge = (
        start::start_game,
        actions::carry_out,
        moves::judge,
        clocks::press,
        replay::advance,
        rules::announce,
        remarks::tell_refusal,
        repetition_warning::put_ruling_to_players,
    );
    // A game that was loaded must have its clocks and its pause before anything can save or park it.
    app.add_systems(Startup, rules::announce).add_systems(
        Update,
        (
            clocks::run_down.in_set(Step::RunClocks),
            collect.chain().in_set(Step::CollectMoves),
            judge.chain().in_set(Step::Judge),
            clocks::start_or_stop.in_set(Step::StartOrStopClocks),
        ),
    );
}
