//! All that depends on the system that the game runs on. `desktop` and `browser` offer the same names.

mod background;
#[cfg(target_family = "wasm")]
mod browser;
mod choosing;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod dialogs;
mod grain;
mod log;
mod memory_store;
mod page_event;
mod servant;
mod store;

pub(crate) use background::BackgroundTasks;
use bevy::prelude::*;
#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(target_family = "wasm")]
pub use browser::BrowserStore;
pub use choosing::{Choice, FileDialogs, NoDialog};
#[cfg(not(target_family = "wasm"))]
use desktop as system;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{
    FolderStore, has_display, restart, show_system_message, stop_opengl_from_waiting, usual_data_folder,
};
pub use dialogs::Dialogs;
pub(crate) use grain::Grain;
pub use log::Log;
pub use memory_store::MemoryStore;
pub use page_event::PageEvent;
pub(crate) use page_event::{Field, Label};
pub(crate) use servant::Servant;
pub use store::{Entry, Lock, Store};
pub(crate) use system::{
    Clip, SearchWorker, Service, SoundDevice, SpareFonts, WebPage, chinese_font, clip, icon_font, load_grain,
    open_file, paint_scroll, prepare_graphics, save_file,
};

/// A browser has no other programs to run, no folders to choose, and no window of the game's own.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().add_message::<PageEvent>().add_plugins((background::plugin, system::plugin));
}
