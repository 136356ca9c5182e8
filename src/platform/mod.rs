//! All that depends on the system that the game runs on: stored files, dialogs, threads and the log.

mod background;
mod dialogs;
mod folder_store;
mod log;
mod memory_store;
mod restart;
mod store;

pub(crate) use background::BackgroundTasks;
use bevy::prelude::*;
pub use dialogs::{Choice, Dialogs, FileDialogs, NoDialog, show_system_message};
pub(crate) use folder_store::write_atomically;
pub use folder_store::{FolderStore, usual_data_folder};
pub use log::Log;
pub use memory_store::MemoryStore;
pub use restart::restart;
pub use store::{Entry, Lock, Store};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().add_plugins(background::plugin);
}
