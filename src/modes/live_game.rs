//! The live game, whether it is on the board or parked while another mode has the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use xiangqi_rules::Side;

use crate::{
    frame::BoardOrientation,
    notices::{Notice, Notices},
    play::{
        Arrival, Clocks, OpenQuestion, Rules, Seats,
        tags::{self, TurnState},
    },
};

/// This exists in every mode but the live one.
#[derive(Resource)]
pub(crate) struct ParkedGame {
    rules: Rules,
    seats: Seats,
    near_side: Side,
}

/// The player has turned to the analysis board, the library or the editor. No unfinished game stays rated.
#[derive(Event, Clone, Copy, Debug)]
pub struct AidConsulted;

/// The coach is helping in the game on the board, which therefore does not stay rated.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct HelpGiven;

#[derive(SystemParam)]
pub(crate) struct LiveGame<'w> {
    parked: Option<Res<'w, ParkedGame>>,
    on_board: Res<'w, Rules>,
    clocks: Res<'w, Clocks>,
    question: Res<'w, OpenQuestion>,
}

impl LiveGame<'_> {
    pub(crate) fn rules(&self) -> &Rules {
        self.parked.as_ref().map_or(&self.on_board, |parked| &parked.rules)
    }

    pub(crate) fn turn_state(&self) -> TurnState {
        match &self.parked {
            Some(parked) => tags::turn_state(parked.rules.record()),
            None => self.clocks.turn_state(&self.question),
        }
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.parked.is_none() && self.clocks.running().is_some()
    }
}

pub(super) fn park(game: LiveGame, seats: Res<Seats>, orientation: Res<BoardOrientation>, mut commands: Commands) {
    let rules = game.rules().parked(game.turn_state());
    commands.insert_resource(ParkedGame { rules, seats: *seats, near_side: orientation.near_side });
}

pub(super) fn restore(world: &mut World) {
    let Some(parked) = world.remove_resource::<ParkedGame>() else { return };
    world.resource_mut::<Rules>().replace(parked.rules, Arrival::Restored);
    *world.resource_mut::<Seats>() = parked.seats;
    world.resource_mut::<BoardOrientation>().near_side = parked.near_side;
}

pub(super) fn unrate_after_aid(
    _: On<AidConsulted>,
    parked: Option<ResMut<ParkedGame>>,
    on_board: ResMut<Rules>,
    mut notices: ResMut<Notices>,
) {
    let mut live: Mut<Rules> = match parked {
        Some(parked) => parked.map_unchanged(|parked| &mut parked.rules),
        None => on_board.into(),
    };
    if live.is_rated() && live.outcome().is_none() {
        live.unrate();
        if live.is_in_progress() {
            notices.say(Notice::NoLongerRated);
        }
    }
}

pub(super) fn unrate_after_help(_: On<HelpGiven>, mut rules: ResMut<Rules>) {
    rules.unrate();
}
