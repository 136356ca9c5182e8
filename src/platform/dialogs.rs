//! The dialogs that the game uses, which are the system's unless a test has put in its own.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    background::BackgroundTasks,
    choosing::{Choice, FileDialogs, NoDialog},
    system::SystemDialogs,
};
use crate::notices::{Problem, Problems};

#[derive(Resource, Clone, Deref)]
pub struct Dialogs(pub Arc<dyn FileDialogs>);

impl Default for Dialogs {
    fn default() -> Dialogs {
        Dialogs(Arc::new(SystemDialogs))
    }
}

impl Dialogs {
    /// Asks in the background, and sends the message that `to_message` makes of the answer.
    pub(crate) fn ask_then_send<M: Message>(
        &self,
        choice: Choice,
        tasks: &BackgroundTasks,
        to_message: fn(Vec<PathBuf>) -> Option<M>,
    ) {
        let dialogs = self.0.clone();
        tasks.run_async(
            move || dialogs.ask_later(choice),
            move |answer, world| match answer {
                Ok(paths) => _ = world.write_message_batch(to_message(paths)),
                Err(NoDialog) => world.resource_mut::<Problems>().report(Problem::NoDialog(None)),
            },
        );
    }
}
