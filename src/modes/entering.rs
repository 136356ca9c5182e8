//! Changes the mode when something asks to.

use bevy::{prelude::*, state::state::StateTransition};
use xiangqi_library::GameId;
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::{Arbiter, Setup, Side};

use super::{draft::Draft, kept_moves::KeptMoves, live_game::AidConsulted, mode::Mode};
use crate::{
    frame::{BoardOrientation, Orbit, Screen},
    play::{Arrival, Permissions, Rules, Seats, StartGame},
};

#[derive(Message, Clone, Debug)]
pub enum EnterMode {
    /// Returns to the live game.
    Live,
    /// A record whose start is impossible opens in the editor instead, which says why and keeps its moves.
    Study {
        record: Game,
        origin: StudyOrigin,
    },
    /// Studies the game on the board, from the position on show.
    Replay,
    Editor(Box<Setup>),
    /// The side to move sits at the bottom.
    Exercise {
        game: Arbiter,
        seats: Seats,
    },
}

impl EnterMode {
    pub fn study(record: Game) -> EnterMode {
        EnterMode::Study { record, origin: default() }
    }

    /// Says which list a study is from.
    pub fn listed(mut self, listed: Listed) -> EnterMode {
        if let EnterMode::Study { origin, .. } = &mut self {
            origin.listed = Some(listed);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    InLibrary(GameId),
    /// It holds the game's place in the open file.
    InFile(usize),
}

/// The stored file of a study that was edited before. A newly edited version takes its place.
#[derive(Clone, Debug)]
pub struct StudyFile {
    pub name: String,
    /// The file's text as it was read.
    pub text: String,
}

/// Where the study on the board was opened from.
#[derive(Resource, Clone, Debug, Default)]
pub struct StudyOrigin {
    pub file: Option<StudyFile>,
    pub listed: Option<Listed>,
}

/// What the mode that is being entered puts on the board.
#[derive(Resource, Default)]
pub(super) struct Visitor {
    rules: Rules,
    seats: Seats,
    near_side: Option<Side>,
    draft: Option<Draft>,
    kept_moves: KeptMoves,
    origin: StudyOrigin,
}

/// The transition runs at once, so that the rest of this frame already works on the new game.
pub(super) fn change_mode(
    mut requests: MessageReader<EnterMode>,
    mut starts: MessageReader<StartGame>,
    rules: Res<Rules>,
    mode: Res<State<Mode>>,
    mut next_mode: ResMut<NextState<Mode>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let last_request = requests.read().last();
    let is_starting_game = starts.read().count() > 0;
    let Some(request) = (if is_starting_game { Some(&EnterMode::Live) } else { last_request }) else { return };
    match prepare(request, &rules) {
        Some((entered, visitor)) => {
            commands.insert_resource(visitor);
            next_mode.set(entered);
            next_screen.as_mut().set_if_neq(Screen::Game);
        }
        None if *mode == Mode::Live => return,
        None => next_mode.set(Mode::Live),
    }
    commands.run_schedule(StateTransition);
}

/// Returns `None` for the live game, which brings nothing with it.
fn prepare(request: &EnterMode, on_board: &Rules) -> Option<(Mode, Visitor)> {
    let editor = |setup: &Setup| Visitor { draft: Some(Draft::of(setup)), ..default() };
    let study = |record: &Game, node: NodeId, origin: StudyOrigin| match Rules::browsing(record, node) {
        Ok(rules) => (Mode::Study, Visitor { rules, origin, ..default() }),
        Err(_) => (Mode::Editor, Visitor { kept_moves: KeptMoves::of(record), ..editor(record.setup(NodeId::START)) }),
    };
    Some(match request {
        EnterMode::Live => return None,
        EnterMode::Study { record, origin } => study(record, NodeId::START, origin.clone()),
        EnterMode::Replay => study(on_board.record(), on_board.shown_node(), default()),
        EnterMode::Editor(setup) => (Mode::Editor, editor(setup)),
        EnterMode::Exercise { game, seats } => {
            let near_side = Some(game.position().turn());
            (Mode::Exercise, Visitor { rules: Rules::following(game), seats: *seats, near_side, ..default() })
        }
    })
}

pub(super) fn put_visitor_on_board(world: &mut World) {
    let Some(visitor) = world.remove_resource::<Visitor>() else { return };
    world.resource_mut::<Rules>().replace(visitor.rules, Arrival::Visiting);
    *world.resource_mut::<Seats>() = visitor.seats;
    world.insert_resource(visitor.origin);
    world.insert_resource(visitor.kept_moves);
    if let Some(draft) = visitor.draft {
        *world.resource_mut::<Draft>() = draft;
    }
    let mut orientation = world.resource_mut::<BoardOrientation>();
    orientation.orbit = Orbit::default();
    orientation.near_side = visitor.near_side.unwrap_or(orientation.near_side);
    if world.resource::<Permissions>().analyse {
        world.trigger(AidConsulted);
    }
}
