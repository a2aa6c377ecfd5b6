//! The jobs of crossbox, as a WebAssembly module for the browser app.
//!
//! This is to the app what `cli/src/commands` is to the terminal. It turns a screen's request into a
//! job's settings, and the job's result into something to show. It holds no rule of any puzzle.
//!
//! - Each exported function takes one request, and returns an `Outcome`. The TypeScript types of both
//!   are generated from the Rust ones.
//! - The module runs only in workers. A search is stopped by ending its worker, so nothing here may
//!   hold the only copy of the user's work.
//! - Messages are worded here, in terms of the app's own controls.

pub mod boxed;
pub mod editor;
pub mod make;
pub mod open;
mod options;
mod outcome;
mod remedy;

use wasm_bindgen::prelude::*;

/// `cargo xtask notices` writes this for the command line and for this module together.
const CRATES_NOTICE: &str = include_str!("../../cli/data/CRATES-NOTICE");

/// The copyright notices of the word list, the font, the alphabets and the libraries.
#[wasm_bindgen(unchecked_return_type = "Outcome<string>")]
pub fn notices(#[wasm_bindgen(unchecked_param_type = "unknown")] request: JsValue) -> JsValue {
    let notices = [
        jobs::builtin::NOTICE,
        formats::page::FONT_NOTICE,
        formats::LANGUAGE_NOTICE,
        CRATES_NOTICE,
    ];
    outcome::run(request, |(), _| Ok(notices.join("\n")))
}
