//! The brief drama of a capture, a check or a mate. It starts on contact, and gives way to anything the player does.

use std::f32::consts::PI;

use bevy::prelude::*;
use xiangqi_rules::{Ending, Outcome, Point};

use super::{flight::Contact, motion::PieceLanded};
use crate::{
    frame::Pacing,
    play::{Change, PositionChanged, Rules},
    settings::Settings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Capture,
    Check,
    Mate,
    Stalemate,
}

impl Occasion {
    fn seconds(self) -> f32 {
        match self {
            Occasion::Capture => 0.6,
            Occasion::Check => 1.0,
            Occasion::Mate | Occasion::Stalemate => 2.3,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct CallOut {
    pub occasion: Occasion,
    /// Where the piece landed. At the end of a game it is where the losing general stands.
    pub point: Point,
    /// How many seconds it has been showing.
    pub age: f32,
}

impl CallOut {
    pub(crate) fn time_left(self) -> f32 {
        self.occasion.seconds() - self.age
    }

    pub(crate) fn ends_the_game(self) -> bool {
        matches!(self.occasion, Occasion::Mate | Occasion::Stalemate)
    }

    /// How far the camera leans in: from 0 up to 1, and back.
    pub(super) fn lean(self) -> f32 {
        if self.ends_the_game() {
            EaseFunction::SmoothStep.sample_clamped(1.3 * (PI * self.age / self.occasion.seconds()).sin())
        } else {
            0.0
        }
    }
}

#[derive(Resource, Default)]
pub struct CurrentCallOut {
    showing: Option<CallOut>,
    /// Where the move that has just been played will land. Stepping through a game lands pieces too, but is no occasion.
    awaited: Option<Point>,
}

impl CurrentCallOut {
    pub fn get(&self) -> Option<CallOut> {
        self.showing
    }

    pub(crate) fn skip(&mut self) {
        self.showing = None;
    }
}

pub(super) fn await_landing(changed: On<PositionChanged>, mut call_out: ResMut<CurrentCallOut>, rules: Res<Rules>) {
    call_out.skip();
    call_out.awaited = match changed.0 {
        Change::Moved { mv, .. } if rules.is_showing_latest() => Some(mv.to()),
        _ => None,
    };
}

pub(super) fn advance(
    mut call_out: ResMut<CurrentCallOut>,
    mut landings: MessageReader<PieceLanded>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    mut pacing: ResMut<Pacing>,
) {
    let weightiest_contact = landings.read().map(|landing| landing.contact).max();
    if pacing.is_settled()
        && let Some(Contact::Move { captures, checks }) = weightiest_contact
        && let Some(landing) = call_out.awaited.take()
    {
        let occasion = match rules.outcome().map(Outcome::ending) {
            Some(Ending::Checkmate) => Some(Occasion::Mate),
            Some(Ending::Stalemate) => Some(Occasion::Stalemate),
            _ if !settings.call_outs => None,
            _ if checks => Some(Occasion::Check),
            _ => captures.then_some(Occasion::Capture),
        };
        let loser = rules.position().general(rules.position().turn()).filter(|_| rules.outcome().is_some());
        call_out.showing = occasion.map(|occasion| CallOut { occasion, point: loser.unwrap_or(landing), age: 0.0 });
    }
    if let Some(showing) = &mut call_out.showing {
        showing.age += pacing.step();
        pacing.keep_animating();
    }
    call_out.showing.take_if(|showing| showing.time_left() <= 0.0);
}
