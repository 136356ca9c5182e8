//! Puts the game's plugins together. This folder belongs to the binary, and not to the library.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod flags;

#[cfg(target_family = "wasm")]
pub use browser::start;
#[cfg(not(target_family = "wasm"))]
pub use desktop::start;
