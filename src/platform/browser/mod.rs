//! A web browser: one thread, Web Workers, and the scripts in `page`, which `host` declares.

mod files;
mod fonts;
mod graphics;
mod host;
mod sound;
mod store;
mod textures;
mod timers;
mod web_page;
mod worker;

pub(super) use files::SystemDialogs;
pub(crate) use files::{open_file, save_file};
pub(crate) use fonts::{SpareFonts, chinese_font, icon_font};
pub(crate) use graphics::prepare_graphics;
pub(crate) use sound::{Clip, SoundDevice, clip};
pub use store::BrowserStore;
pub(crate) use textures::load_grain;
pub(crate) use timers::Service;
pub(super) use timers::run_aside;
pub(crate) use web_page::WebPage;
pub(super) use web_page::plugin;
pub(crate) use worker::{SearchWorker, paint_scroll};
