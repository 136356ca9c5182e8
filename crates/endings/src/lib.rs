//! Perfect play in small endings. A table has the distance to mate of every position of one [`Ending`]. It is built by
//! retrograde analysis when it is first needed, and none is shipped.

mod builder;
mod cache;
mod ending;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod forts;
mod layout;
mod outlook;
mod retractions;
mod shelf;
mod tables;

pub use cache::Cache;
pub use ending::{Ending, EndingError};
pub use outlook::Outlook;
pub use shelf::Shelf;
pub use tables::Tables;
