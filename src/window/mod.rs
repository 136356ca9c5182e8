//! The window: when it draws, and on a desktop what happens when it fails, and the flags that measure or record it.

#[cfg(not(target_family = "wasm"))]
mod benchmark;
#[cfg(not(target_family = "wasm"))]
mod capture;
#[cfg(not(target_family = "wasm"))]
mod faults;
mod idling;
mod opening;
#[cfg(not(target_family = "wasm"))]
mod screenshot;
mod setup;
mod size;

pub use setup::GameWindowPlugin;
#[cfg(not(target_family = "wasm"))]
pub use {
    benchmark::BenchmarkPlugin,
    capture::{CapturePlugin, CaptureStep},
    faults::{complain, log_panics, run_and_recover},
    screenshot::ScreenshotPlugin,
};
