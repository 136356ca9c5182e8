//! The functions of `page/host.js`, each of which is explained where it is written.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Promise;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub(super) type Event;
    #[wasm_bindgen(method, getter)]
    pub(super) fn kind(this: &Event) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn texts(this: &Event) -> Vec<String>;
    #[wasm_bindgen(js_name = nextEvent)]
    pub(super) fn next_event() -> Option<Event>;
    #[wasm_bindgen(js_name = wakeWith)]
    pub(super) fn wake_with(wake: JsValue);

    pub(super) fn address() -> String;
    pub(super) fn reveal();
    #[wasm_bindgen(js_name = hasOnlyTouch)]
    pub(super) fn has_only_touch() -> bool;
    #[wasm_bindgen(js_name = setDepth)]
    pub(super) fn set_depth(depth: u32);
    #[wasm_bindgen(js_name = setFields)]
    pub(super) fn set_fields(json: &str);
    #[wasm_bindgen(js_name = setLabels)]
    pub(super) fn set_labels(json: &str);

    pub(super) fn file(name: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = rareFont)]
    pub(super) fn rare_font() -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = storedNames)]
    pub(super) fn stored_names() -> Vec<String>;
    #[wasm_bindgen(js_name = takeStored)]
    pub(super) fn take_stored(name: &str) -> Vec<u8>;
    pub(super) fn keep(name: &str, bytes: &[u8]);
    pub(super) fn forget(name: &str);

    #[wasm_bindgen(js_name = chooseFiles)]
    pub(super) fn choose_files() -> Promise;
    #[wasm_bindgen(js_name = chosenFile)]
    pub(super) fn chosen_file(name: &str) -> Option<Vec<u8>>;
    pub(super) fn download(name: &str, bytes: &[u8]);

    pub(super) fn play(name: &str, gain: f32, panning: f32, rate: f64);
    #[wasm_bindgen(js_name = playTune)]
    pub(super) fn play_tune(samples: &[f32], sample_rate: u32, gain: f32);
    #[wasm_bindgen(js_name = samplesOf)]
    pub(super) fn samples_of(name: &str) -> Option<Vec<f32>>;

    pub(super) type Job;
    #[wasm_bindgen(method, getter)]
    pub(super) fn result(this: &Job) -> Promise;
    #[wasm_bindgen(method)]
    pub(super) fn cancel(this: &Job);
    pub(super) fn search(owner: u32, request: &[u8], receive: &Closure<dyn FnMut(Vec<u8>)>) -> Job;
    pub(super) fn paint(stretch: usize, height: u32) -> Job;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    pub(super) fn set_timeout(callback: &JsValue, milliseconds: f64) -> i32;
    #[wasm_bindgen(js_name = clearTimeout)]
    pub(super) fn clear_timeout(timer: i32);
}
