//! The whole app: its real plugins with no window, its music, and its binary in a real one.

mod headless;
mod music;
#[cfg(target_os = "linux")]
#[cfg(target_os = "linux")]
mod window;
