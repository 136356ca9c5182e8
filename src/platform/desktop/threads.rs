//! Work beside the frames, on threads.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    time::Duration,
};

use bevy::tasks::block_on;

use crate::platform::servant::Servant;

/// The work does not go to a task pool, which an open dialog or a long import would hold up.
pub(in crate::platform) fn run_aside<F: Future<Output = ()>>(work: impl FnOnce() -> F + Send + 'static) {
    std::thread::spawn(move || block_on(work()));
}

/// The thread ends when this is dropped.
pub(crate) struct Service<Order>(Sender<Order>);

impl<Order: Send + 'static> Service<Order> {
    pub(crate) fn start<S: Servant<Order = Order>>(hire: impl FnOnce() -> S + Send + 'static) -> Service<Order> {
        let (orders, inbox) = mpsc::channel();
        std::thread::spawn(move || {
            let mut servant = hire();
            loop {
                match inbox.recv_timeout(servant.work().unwrap_or(Duration::MAX)) {
                    Ok(order) => [order].into_iter().chain(inbox.try_iter()).for_each(|order| servant.take(order)),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Service(orders)
    }

    pub(crate) fn send(&self, order: Order) {
        // If the thread has panicked, the game goes on without it.
        let _ = self.0.send(order);
    }
}
