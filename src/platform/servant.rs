//! Work that goes on beside the frames, such as saving and playing music.

use std::time::Duration;

/// What a `Service` runs: on a thread of its own, or from a browser's timers.
pub(crate) trait Servant: 'static {
    type Order: Send + 'static;

    fn take(&mut self, order: Self::Order);

    /// This is called at the start, after orders, and once the time that it last returned has passed.
    fn work(&mut self) -> Option<Duration>;
}
