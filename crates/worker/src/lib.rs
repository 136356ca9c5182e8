//! What a Web Worker can be asked to do. `src/platform/browser/page/worker.js` calls it, and it has no Rust interface.
#![cfg(target_family = "wasm")]

use std::{cell::RefCell, sync::atomic::AtomicBool};

use wasm_bindgen::prelude::*;
use xiangqi_endings::{Cache, Shelf};
use xiangqi_jobs::Worker;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn tell(update: &[u8]);
    #[wasm_bindgen(js_name = hasTable)]
    fn has_table(name: &str) -> bool;
    #[wasm_bindgen(js_name = readTable)]
    fn read_table(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = keepTable)]
    fn keep_table(name: &str, bytes: &[u8]);
}

/// A worker is ended to cancel its search, so the page keeps the tables of endings for the next one.
struct PageCache;

impl Cache for PageCache {
    fn has(&self, name: &str) -> bool {
        has_table(name)
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        read_table(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        keep_table(name, bytes);
    }
}

thread_local! {
    static WORKER: RefCell<(u32, Worker)> = RefCell::default();
}

#[wasm_bindgen(start)]
fn start() {
    Shelf::shared().cache_with(PageCache);
}

/// The request, its updates and its answer are all in postcard's format.
/// Another owner starts afresh, or a weak level would find the analyst's lines in its hash table.
#[wasm_bindgen]
pub fn search(owner: u32, request: &[u8]) -> Result<Vec<u8>, JsError> {
    let request = postcard::from_bytes(request)?;
    let mut send = |update| tell(&postcard::to_allocvec(&update).unwrap_throw());
    let answer = WORKER.with_borrow_mut(|(last_owner, worker)| {
        if std::mem::replace(last_owner, owner) != owner {
            *worker = Worker::default();
        }
        worker.run(request, &AtomicBool::new(false), &mut send)
    });
    Ok(postcard::to_allocvec(&answer)?)
}

/// Returns the pixels of the ink, and then those of the colour.
#[wasm_bindgen]
pub fn paint(stretch: usize, height: u32) -> Vec<u8> {
    let painting = xiangqi_scroll::paint(stretch, height);
    [painting.ink(), painting.colour()].concat()
}

/// Does what `xiangqi-cli bench` does, and returns the nodes.
#[wasm_bindgen]
pub fn bench() -> f64 {
    xiangqi_engine::bench(|_, _| {}) as f64
}
