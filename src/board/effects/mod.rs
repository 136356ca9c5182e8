//! Dust, ink, glints and petals. They are only to be seen: nothing waits for them.

mod battle;
mod bursts;
mod fortune;
mod materials;
mod particle;
mod thrower;

pub use particle::{Hue, Look, Particle, Speck};
pub(super) use {bursts::throw, particle::drift};
