//! Cut paper: flat shapes, each of which casts a small shadow on those below.

mod cover;
pub(crate) mod palette;
mod pen;
pub(crate) mod shapes;
mod sheet;

pub(crate) use pen::{Pen, draw_square};
