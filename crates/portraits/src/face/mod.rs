//! The parts that every animal's face has, and how an expression moves them.

mod brows;
mod eyes;
mod mouth;
mod pose;

pub(crate) use brows::Brows;
pub(crate) use eyes::Eyes;
pub(crate) use mouth::{Mouth, Teeth};
pub(crate) use pose::{Pose, blush, sweat};
