//! Slow work beside the frames, whose result is then applied to the world.

use std::sync::mpsc::{self, Receiver, Sender};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::system::run_aside;
use crate::{
    frame::{BeginFrame, Pacing, Waker},
    notices::{ProblemSender, Problems},
};

type Completion = Box<dyn FnOnce(&mut World) + Send>;

pub(super) fn plugin(app: &mut App) {
    let (outbox, inbox) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    let problems = app.world().resource::<Problems>().sender();
    app.insert_resource(BackgroundTasks { outbox, waker, problems })
        .insert_resource(Completions(SyncCell::new(inbox)))
        .add_systems(First, apply_completions.after(BeginFrame));
}

#[derive(Resource, Clone)]
pub(crate) struct BackgroundTasks {
    outbox: Sender<Completion>,
    waker: Waker,
    problems: ProblemSender,
}

#[derive(Resource)]
struct Completions(SyncCell<Receiver<Completion>>);

impl BackgroundTasks {
    pub(crate) fn problems(&self) -> &ProblemSender {
        &self.problems
    }

    pub(crate) fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        self.run_async(async || work(), then);
    }

    /// This is for work that a browser waits for, and does not do itself.
    pub(crate) fn run_async<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        let tasks = self.clone();
        run_aside(async move || {
            let Some(result) = tasks.problems.awaiting_panics(work()).await else { return };
            // Sending fails only once the app has ended.
            let _ = tasks.outbox.send(Box::new(move |world| then(result, world)));
            tasks.waker.wake();
        });
    }
}

fn apply_completions(world: &mut World) {
    while let Ok(complete) = world.resource_mut::<Completions>().0.get().try_recv() {
        complete(world);
        world.resource_mut::<Pacing>().keep_animating();
    }
}
