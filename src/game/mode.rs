//! What the board is being used for. A study, an exercise or the editor parks the game in play, and gives it back.

use std::path::PathBuf;

use bevy::prelude::*;
use xiangqi_engine::Level;
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::{Arbiter, Setup, Side};

use super::{
    Clocks, Draft, GameSystems, Opposition, Orbit, Rules, Screen, Seat, Seats, Stage, StartGame, start::start_games,
    study,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mode>()
        .add_message::<Visit>()
        .add_systems(Update, switch.after(study::edit).before(start_games).in_set(GameSystems::Judge));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    Study,
    Edit,
    Practice,
}

#[derive(Message, Clone, Debug)]
pub enum Visit {
    /// A record whose start is impossible opens in the editor, which says why.
    Study {
        record: Game,

        /// The file of a study that was kept earlier, which an edited version takes the place of.
        kept_in: Option<KeptFile>,
    },
    /// The game in play, from the position on show. If it is not over, that makes it unrated.
    Replay,
    Edit(Box<Setup>),
    /// With the learner to move, unless they are only to point.
    Practice {
        game: Arbiter,
        opposition: Opposition,
        may_move: bool,
    },
    Leave,
}

#[derive(Clone, Debug)]
pub struct KeptFile {
    pub path: PathBuf,
    /// As it was read.
    pub text: String,
}

impl Visit {
    pub fn study(record: Game) -> Visit {
        Visit::Study { record, kept_in: None }
    }
}

struct Parked {
    rules: Rules,
    seats: Seats,
    near_side: Side,
}

fn switch(
    mut visits: MessageReader<Visit>,
    mut starts: MessageReader<StartGame>,
    mut parked: Local<Option<Parked>>,
    mut mode: ResMut<Mode>,
    mut rules: ResMut<Rules>,
    mut seats: ResMut<Seats>,
    mut stage: ResMut<Stage>,
    mut draft: ResMut<Draft>,
    clocks: Res<Clocks>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (last_visit, is_starting) = (visits.read().last(), starts.read().count() > 0);
    let (next, next_mode) = match last_visit.filter(|_| !is_starting) {
        None if !is_starting => return,
        None | Some(Visit::Leave) => {
            if let Some(game) = parked.take() {
                rules.replace(game.rules);
                (*mode, *seats, stage.near_side) = (Mode::Play, game.seats, game.near_side);
            }
            return;
        }
        Some(Visit::Edit(setup)) => {
            *draft = Draft::of(**setup);
            (Rules::default(), Mode::Edit)
        }
        Some(Visit::Practice { game, opposition, .. }) => (Rules::practising(game, *opposition), Mode::Practice),
        Some(Visit::Replay) => {
            if rules.outcome().is_none() {
                rules.unrate();
            }
            let Ok(mut study) = Rules::studying(rules.record().clone(), None) else { return };
            study.go_to(rules.shown_node());
            (study, Mode::Study)
        }
        Some(Visit::Study { record, kept_in }) => match Rules::studying(record.clone(), kept_in.clone()) {
            Ok(study) => (study, Mode::Study),
            Err(_) => {
                *draft = Draft::of(*record.setup(NodeId::START));
                (Rules::default(), Mode::Edit)
            }
        },
    };
    let mut left = rules.replace(next);
    if *mode == Mode::Play {
        left.note_move_time(clocks.spent());
        *parked = Some(Parked { rules: left, seats: *seats, near_side: stage.near_side });
    }
    (*mode, *seats, stage.orbit) = (next_mode, Seats::default(), Orbit::default());
    if let Some(Visit::Practice { may_move, .. }) = last_visit {
        stage.near_side = rules.position().turn();
        let onlooker = Seats([Seat::Computer(Level::STRONGEST); 2]);
        *seats = if *may_move { Seats::against_computer(stage.near_side, Level::STRONGEST) } else { onlooker };
    }
    screen.as_mut().set_if_neq(Screen::Game);
}
