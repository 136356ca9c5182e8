//! Work beside the frames, with no thread but the page's own.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::mpsc::{self, Sender},
};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::host;
use crate::platform::servant::Servant;

/// The work waits until the frame that asked for it has been shown.
pub(in crate::platform) fn run_aside<F: Future<Output = ()> + 'static>(work: impl FnOnce() -> F + 'static) {
    host::set_timeout(&Closure::once_into_js(move || spawn_local(work())), 0.0);
}

thread_local! {
    /// A resource must be fit to be sent to another thread, so it only knows its servant's place in this list.
    static TURNS: RefCell<Vec<Rc<dyn Fn()>>> = RefCell::default();
}

fn give_turn(place: usize) {
    TURNS.with_borrow(|turns| turns[place].clone())();
}

/// An order is carried out before `send` returns, since nothing could wait for it.
pub(crate) struct Service<Order> {
    orders: Sender<Order>,
    place: usize,
}

impl<Order: 'static> Service<Order> {
    pub(crate) fn start<S: Servant<Order = Order>>(hire: impl FnOnce() -> S) -> Service<Order> {
        let (orders, inbox) = mpsc::channel();
        let (servant, timer, place) = (RefCell::new(hire()), Cell::new(0), TURNS.with_borrow(Vec::len));
        let alarm = Closure::<dyn Fn()>::new(move || give_turn(place)).into_js_value();
        let turn = move || {
            let mut servant = servant.borrow_mut();
            inbox.try_iter().for_each(|order| servant.take(order));
            host::clear_timeout(timer.get());
            if let Some(wait) = servant.work() {
                timer.set(host::set_timeout(&alarm, (1_000.0 * wait.as_secs_f64()).ceil()));
            }
        };
        TURNS.with_borrow_mut(|turns| turns.push(Rc::new(turn)));
        give_turn(place);
        Service { orders, place }
    }

    pub(crate) fn send(&self, order: Order) {
        // The receiver lives as long as the page.
        let _ = self.orders.send(order);
        give_turn(self.place);
    }
}
