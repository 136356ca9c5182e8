//! Jieqi, in which the pieces start face down.
//!
//! A [`crate::Setup`] holds only what can be seen, and a [`Deal`] what cannot. So nothing that is given a position,
//! or an arbiter, can peek.

mod deal;
mod face_down;
mod find;
mod pool;
mod roaming;
mod variant;

pub use deal::{Deal, DealError};
pub(crate) use face_down::Veil;
pub use find::{Disclosure, Find};
pub use pool::Pool;
pub use variant::{UnknownVariant, Variant};
