//! The prover's side of the playground: it answers one request at a time, inside a web worker.
//!
//! `page/protocol.d.ts` describes the same requests and replies to the page.

mod board;
mod proof;
mod request;
mod sheet;

use wasm_bindgen::prelude::wasm_bindgen;

use request::Request;

#[wasm_bindgen]
extern "C" {
    /// Tells the page what is being tried.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(text: &str);

    /// A panic ends in a trap that says nothing, so its message goes ahead.
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(text: &str);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}

/// The JSON of a result, and the certificate that goes with it, if one does.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub json: String,
    pub certificate: Option<Vec<u8>>,
}

impl From<serde_json::Value> for Reply {
    fn from(json: serde_json::Value) -> Self {
        Self { json: json.to_string(), certificate: None }
    }
}

/// `file` is the certificate that the request is about, or is empty.
#[wasm_bindgen]
pub fn call(request: &str, file: &[u8]) -> Reply {
    match serde_json::from_str::<Request>(request) {
        Ok(request) => request.answer(file),
        // Only a defect of the page can cause this, so it is not worded for a person.
        Err(cause) => serde_json::json!({ "defect": cause.to_string() }).into(),
    }
}
