//! The whole app: its real plugins with no window, the shape of its source, its music, and its binary in a real one.

mod headless;
mod music;
mod structure;
#[cfg(target_os = "linux")]
mod window;
