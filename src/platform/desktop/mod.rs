//! Linux, Windows and macOS: files, threads, and the system's dialogs, fonts and sound.

mod dialogs;
mod files;
mod folder_store;
mod fonts;
mod graphics;
mod restart;
mod sound;
mod textures;
mod threads;
mod web_page;
mod worker;

pub(super) use dialogs::SystemDialogs;
pub use dialogs::show_system_message;
pub(crate) use files::{open_file, save_file};
pub use folder_store::{FolderStore, usual_data_folder};
pub(crate) use fonts::{SpareFonts, chinese_font, icon_font};
pub(crate) use graphics::prepare_graphics;
pub use graphics::{has_display, stop_opengl_from_waiting};
pub use restart::restart;
pub(crate) use sound::{Clip, SoundDevice, clip};
pub(crate) use textures::load_grain;
pub(crate) use threads::Service;
pub(super) use threads::run_aside;
pub(crate) use web_page::WebPage;
pub(super) use web_page::plugin;
pub(crate) use worker::{SearchWorker, paint_scroll};
