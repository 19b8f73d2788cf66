//! What the module asks of the worker that it runs in. `web/host.js` describes each.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn now() -> f64;
    pub fn cores() -> usize;
    pub fn later(action: JsValue, milliseconds: f64);
    #[wasm_bindgen(js_name = wakeTasks)]
    pub fn wake_tasks();
    #[wasm_bindgen(js_name = findThread)]
    pub fn find_thread();
    #[wasm_bindgen(js_name = fetchNetwork)]
    pub fn fetch_network(name: &str) -> Vec<u8>;
    pub fn complain(message: &str);
}
