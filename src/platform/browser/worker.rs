//! Searching and painting, in Web Workers that run `xiangqi-worker`.

use std::sync::atomic::AtomicBool;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, js_sys::Uint8Array};
use xiangqi_jobs::{Answer, Request, Update};

use super::host;

/// Its copies get the same Web Worker while that lives, and so the same hash table.
#[derive(Clone)]
pub(crate) struct SearchWorker(u32);

impl Default for SearchWorker {
    fn default() -> SearchWorker {
        SearchWorker(fastrand::u32(..))
    }
}

impl SearchWorker {
    /// Returns `None` if the worker has broken down. It cannot see a flag, and is stopped by dropping this future.
    pub(crate) async fn run(
        &self,
        request: Request,
        _stop: &AtomicBool,
        mut receive: impl FnMut(Update) + 'static,
    ) -> Option<Answer> {
        let receive = Closure::new(move |bytes: Vec<u8>| _ = postcard::from_bytes(&bytes).map(&mut receive));
        let job = Job(host::search(self.0, &postcard::to_allocvec(&request).ok()?, &receive));
        postcard::from_bytes(&job.result().await?).ok()
    }
}

/// Returns the pixels of a stretch in ink, and in colour.
pub(crate) async fn paint_scroll(stretch: usize, height: u32) -> Option<[Vec<u8>; 2]> {
    let mut ink = Job(host::paint(stretch, height)).result().await?;
    let colour = ink.split_off(ink.len() / 2);
    Some([ink, colour])
}

struct Job(host::Job);

impl Job {
    async fn result(&self) -> Option<Vec<u8>> {
        Some(JsFuture::from(self.0.result()).await.ok()?.unchecked_into::<Uint8Array>().to_vec())
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
