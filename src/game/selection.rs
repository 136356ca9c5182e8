//! What the player is pointing at, holding, typing or being advised.

use bevy::prelude::*;
use xiangqi_coach::Idea;
use xiangqi_rules::{Move, Point};

use super::{GameSystems, MovePlayed, Rules, Screen, Seats};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .init_resource::<Hint>()
        .add_systems(Update, forget_when_overtaken.in_set(GameSystems::Settle))
        .add_systems(OnExit(Screen::Game), |mut selection: ResMut<Selection>| *selection = Selection::default());
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The piece that has been picked up.
    pub held: Option<Point>,
    /// Where a dragged piece hangs, as the board's x and z.
    pub hand: Option<Vec2>,
    /// The point under the pointer; in a drag, where the piece would land.
    pub hovered: Option<Point>,
    /// The keyboard's cursor, while that is in use.
    pub cursor: Option<Point>,
    /// The move being typed.
    pub typed: String,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    None,
    Wanted(HintStep),
    Given(Advice, HintStep),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub mv: Move,
    /// Nothing in a lesson, whose text is the idea.
    pub idea: Option<Idea>,
}

/// How much of the advice is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    Idea,
    Piece,
    Move,
}

impl Hint {
    /// Each asking tells more.
    pub(super) fn ask(&mut self, first: HintStep) {
        let next = |step| if step == HintStep::Idea { HintStep::Piece } else { HintStep::Move };
        *self = match *self {
            Hint::None => Hint::Wanted(first),
            Hint::Wanted(step) => Hint::Wanted(step),
            Hint::Given(advice, step) => Hint::Given(advice, next(step)),
        };
    }

    pub(crate) fn give(&mut self, advice: Advice) {
        if let Hint::Wanted(step) = *self {
            *self = Hint::Given(advice, if advice.idea.is_some() { step } else { step.max(HintStep::Piece) });
        }
    }
}

fn forget_when_overtaken(
    rules: Res<Rules>,
    seats: Res<Seats>,
    mut played: MessageReader<MovePlayed>,
    mut about: Local<(u64, usize)>,
    mut selection: ResMut<Selection>,
    mut hint: ResMut<Hint>,
) {
    // A piece that was picked up while the computer thought stays in hand, unless it has just been taken.
    let keeps_hold = played
        .read()
        .last()
        .is_some_and(|last| !seats.is_human(last.before.turn()) && selection.held != Some(last.mv.to()));
    let on_show = (rules.revision(), rules.shown_ply());
    if std::mem::replace(&mut *about, on_show) != on_show {
        if !keeps_hold {
            (selection.held, selection.hand) = (None, None);
        }
        *hint = Hint::None;
    }
}
