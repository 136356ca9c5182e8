//! The brief drama of a capture, a check or a mate. It starts on contact, and gives way to anything the player does.

use std::f32::consts::PI;

use bevy::prelude::*;
use xiangqi_rules::{Ending, Outcome, Point};

use super::{BoardSystems, Contact, PieceLanded};
use crate::game::{MovePlayed, Pacing, Rules, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flourish>().add_systems(Update, direct.after(BoardSystems::Move).before(BoardSystems::Draw));
}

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

#[derive(Resource, Default)]
pub struct Flourish(Option<Scene>);

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub occasion: Occasion,
    /// Where the piece landed; at the end, where the losing general stands.
    pub point: Point,
    /// In seconds.
    pub age: f32,
}

impl Scene {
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

impl Flourish {
    pub fn scene(&self) -> Option<Scene> {
        self.0
    }

    pub(crate) fn skip(&mut self) {
        self.0 = None;
    }
}

fn direct(
    mut flourish: ResMut<Flourish>,
    mut played: MessageReader<MovePlayed>,
    mut landings: MessageReader<PieceLanded>,
    // Stepping through a game lands pieces too, but only a move that has just been played is an occasion.
    mut awaited: Local<Option<Point>>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    mut pacing: ResMut<Pacing>,
) {
    if rules.is_changed() {
        flourish.skip();
        *awaited = played.read().last().map(|last| last.mv.to()).filter(|_| rules.is_showing_latest());
    }
    let contact = landings.read().map(|landing| landing.contact).max().filter(|_| pacing.settled_since().is_some());
    if let Some((Contact::Move { captures, checks }, point)) = contact.zip(*awaited) {
        let occasion = match rules.outcome().map(Outcome::ending) {
            Some(Ending::Checkmate) => Some(Occasion::Mate),
            Some(Ending::Stalemate) => Some(Occasion::Stalemate),
            _ if !settings.call_outs => None,
            _ => checks.then_some(Occasion::Check).or(captures.then_some(Occasion::Capture)),
        };
        let loser = rules.position().general(rules.position().turn()).filter(|_| rules.outcome().is_some());
        let point = loser.unwrap_or(point);
        (flourish.0, *awaited) = (occasion.map(|occasion| Scene { occasion, point, age: 0.0 }), None);
    }
    if let Some(scene) = &mut flourish.0 {
        scene.age += pacing.step();
        pacing.keep_animating();
    }
    flourish.0.take_if(|scene| scene.time_left() <= 0.0);
}
