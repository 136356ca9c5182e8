//! Slow work on a thread of its own, whose outcome is then applied to the world.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use crate::game::{Alarm, Pacing};

type Outcome = Box<dyn FnOnce(&mut World) + Send>;

pub(super) fn add(app: &mut App) {
    let alarm = app.world().resource::<Alarm>().clone();
    app.insert_resource(Errands { finished: Arc::default(), alarm }).add_systems(PreUpdate, apply_outcomes);
}

#[derive(Resource, Clone)]
pub(super) struct Errands {
    finished: Arc<Mutex<Vec<Outcome>>>,
    alarm: Alarm,
}

impl Errands {
    /// Not on a task pool, which a dialog that stays open or a long import would hold up.
    pub(super) fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        let Errands { finished, alarm: Alarm(wake) } = self.clone();
        std::thread::spawn(move || {
            let done = work();
            finished.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(move |world| then(done, world)));
            wake();
        });
    }
}

fn apply_outcomes(errands: Res<Errands>, mut commands: Commands) {
    for outcome in errands.finished.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        commands.queue(|world: &mut World| {
            outcome(world);
            world.resource_mut::<Pacing>().keep_animating();
        });
    }
}
