//! The editor's searches, which run in other workers than the editor does.
//!
//! Workers share no memory. So a request and its updates travel as bytes, which the page only
//! passes on, and each searching worker loads the words for itself.

use std::cell::RefCell;
use std::time::Duration;

use jobs::dictionary::Words;
use jobs::editor::{Action, SearchId, SearchRequest, run_search};
use jobs::{Error, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::words::WordSources;
use crate::outcome::{self, Context};

/// A search gives up after this long, so that an idle editor goes quiet.
const TIME_LIMIT: Duration = Duration::from_secs(60);

#[wasm_bindgen]
extern "C" {
    /// The worker passes this on to the page, and the page to the editor.
    #[wasm_bindgen(js_name = reportUpdate)]
    fn report_update(update: Vec<u8>);
}

thread_local! {
    static WORDS: RefCell<Option<Words>> = const { RefCell::new(None) };
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SearchOrder {
    id: f64,
    /// Whether it is a long search that nobody has asked for, which may wait for the typing to pause.
    can_wait: bool,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    request: Vec<u8>,
}

impl SearchOrder {
    pub(super) fn new(id: SearchId, request: &SearchRequest) -> Self {
        let can_wait = matches!(request, SearchRequest::Proofs(_));
        Self { id: id.number() as f64, can_wait, request: to_bytes(&(id, request)) }
    }
}

/// Loads the words for this worker's searches.
#[wasm_bindgen(js_name = loadWords, unchecked_return_type = "Outcome<null>")]
pub fn load_words(
    #[wasm_bindgen(unchecked_param_type = "WordSources")] request: JsValue,
) -> JsValue {
    outcome::run(request, |sources: WordSources, Context { notes, .. }| {
        // The old words go first, as a module's memory never shrinks.
        WORDS.set(None);
        WORDS.set(Some(sources.merge_with_personal(notes)?.into_words()));
        Ok(())
    })
}

/// Runs one search to its end.
#[wasm_bindgen(js_name = runSearch, unchecked_return_type = "Outcome<null>")]
pub fn search(#[wasm_bindgen(unchecked_param_type = "SearchOrder")] request: JsValue) -> JsValue {
    outcome::run(request, |order: SearchOrder, context| {
        let (id, request): (SearchId, SearchRequest) =
            postcard::from_bytes(&order.request).map_err(Error::refused)?;
        let budget = context.budget.until(Instant::now() + TIME_LIMIT);
        WORDS.with_borrow(|words| {
            let words =
                words.as_ref().ok_or_else(|| Error::refused("the words have not been loaded"))?;
            run_search(request, words, &budget, &|update| report_update(to_bytes(&(id, update))));
            Ok(())
        })
    })
}

pub(super) fn read_update(bytes: &[u8]) -> Result<Action> {
    let (id, update) = postcard::from_bytes(bytes).map_err(Error::refused)?;
    Ok(Action::Search(id, update))
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("writing to memory does not fail")
}
