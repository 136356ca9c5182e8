//! Finds a good move for the player.

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_coach::idea_behind;
use xiangqi_engine::{Engine, Limits};

use super::job::{Job, allowed_moves};
use crate::game::{Advice, Alarm, GameSystems, Hint, Rules};

const HASH_MEGABYTES: usize = 8;
const THINKING_TIME: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advise.in_set(GameSystems::React));
}

fn advise(mut job: Local<Option<Job<Option<Advice>>>>, mut hint: ResMut<Hint>, rules: Res<Rules>, alarm: Res<Alarm>) {
    let is_wanted = matches!(*hint, Hint::Wanted(_));
    job.take_if(|job| !is_wanted || !job.is_for(&rules));
    if !is_wanted {
        return;
    }
    let start = || {
        let (game, limits) = (
            rules.arbiter().clone(),
            Limits { move_time: Some(THINKING_TIME), only: allowed_moves(&rules), ..Limits::default() },
        );
        Job::start(&rules, &alarm, move |stop| {
            let line = Engine::new(HASH_MEGABYTES).search(&game, &limits, stop, |_| {})?;
            Some(Advice { mv: line.first, idea: Some(idea_behind(game.position(), &line)) })
        })
    };
    match job.get_or_insert_with(start).answer() {
        Some(&Some(advice)) => hint.give(advice),
        Some(None) => *hint = Hint::None,
        None => {}
    }
}
