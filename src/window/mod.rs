//! The window: when it draws, what happens when it fails, and the flags that measure or record it.

mod benchmark;
mod capture;
mod faults;
mod idling;
mod opening;
mod screenshot;
mod setup;
mod size;

pub use benchmark::BenchmarkPlugin;
pub use capture::{CapturePlugin, CaptureStep};
pub use faults::{complain, run_and_recover};
pub use screenshot::ScreenshotPlugin;
pub use setup::GameWindowPlugin;
