//! Finding the candidates for a theme.

use jobs::Error;
use jobs::word_search::{Query, TypedQuery, search};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::words::WordSources;
use crate::outcome::{self, Context};

/// The constructor reads and prunes the candidates in a text box, so only the best are given.
const MAX_CANDIDATES: usize = 500;

#[derive(Deserialize, Tsify)]
pub(crate) struct CandidateRequest {
    /// A word search, as it is typed in the editor.
    query: String,
    words: WordSources,
}

/// Lists the entries that a word search finds, as lines of `PHRASE;score`.
#[wasm_bindgen(js_name = findCandidates, unchecked_return_type = "Outcome<string>")]
pub fn find_candidates(
    #[wasm_bindgen(unchecked_param_type = "CandidateRequest")] request: JsValue,
) -> JsValue {
    outcome::run(request, |request: CandidateRequest, Context { notes, .. }| {
        let spelling = request.words.reading.resolve()?.spelling();
        let query = Query::new(&TypedQuery::from_line(&request.query), spelling)?;
        let lists = request.words.merge_with_personal(notes)?;

        let mut matches = search(&lists, &query)?;
        matches.dedup_by(|one, other| one.word == other.word);
        if matches.is_empty() {
            return Err(Error::refused("no entry matches"));
        }
        if matches.len() > MAX_CANDIDATES {
            notes.note(format!("these are the best {MAX_CANDIDATES} of {}", matches.len()));
            matches.truncate(MAX_CANDIDATES);
        }

        let lines = matches.iter().map(|found| {
            let phrase = lists.phrases().get_or_builtin(&found.word).unwrap_or(&found.word);
            format!("{phrase};{}\n", found.score)
        });
        Ok(lines.collect::<String>())
    })
}
