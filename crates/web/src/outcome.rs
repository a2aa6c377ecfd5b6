//! What every exported function returns, and the budget that it works within.

use std::sync::Mutex;
use std::time::Duration;

use core_xword::{Budget, Progress};
use jobs::{Cause, Error, Level, NoteList, Notes, Unsolved};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::remedy;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[wasm_bindgen]
extern "C" {
    /// The worker passes this on to the page.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(covered: f64, found: f64);
}

/// The result of a job, or why it has none. Its notes are shown either way.
#[derive(Serialize, Tsify)]
pub(crate) struct Outcome<T> {
    value: Option<T>,
    failure: Option<Failure>,
    notes: Vec<Note>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct Failure {
    kind: FailureKind,
    /// It may have several lines, which quote the input and underline the fault.
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum FailureKind {
    Error,
    /// It is proved that there is no solution.
    Impossible,
    Stopped,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Note {
    is_warning: bool,
    text: String,
}

/// The contents of a file, or of something that the user has typed.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub(crate) struct NamedBytes {
    pub(crate) name: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    pub(crate) bytes: Vec<u8>,
}

impl From<NamedBytes> for jobs::Input {
    fn from(file: NamedBytes) -> Self {
        Self { name: file.name, bytes: file.bytes }
    }
}

/// What a job is given besides its request.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    /// It has no deadline, as the user can always press Stop.
    pub(crate) budget: Budget<'a>,
    pub(crate) notes: &'a dyn Notes,
}

/// Reads a request, runs a job on it, and returns the [`Outcome`].
pub(crate) fn run<Request: DeserializeOwned, Value: Serialize>(
    request: JsValue,
    job: impl FnOnce(Request, Context) -> jobs::Result<Value>,
) -> JsValue {
    let last_report = Mutex::new(Instant::now());
    let observer = |progress: Progress| {
        let mut last_report = last_report.lock().expect("there is only one thread");
        if last_report.elapsed() >= PROGRESS_INTERVAL {
            *last_report = Instant::now();
            report_progress(progress.covered, progress.found as f64);
        }
    };
    let notes = NoteList::default();
    let context = Context { budget: Budget::new().observed_by(&observer), notes: &notes };
    let result = serde_wasm_bindgen::from_value(request)
        .map_err(Error::refused)
        .and_then(|request| job(request, context));

    let worded = |note: jobs::Note| Note {
        is_warning: note.level == Level::Warning,
        text: remedy::message_text(&note.message),
    };
    let notes = notes.into_vec().into_iter().map(worded).collect();
    to_js(&match result {
        Ok(value) => Outcome { value: Some(value), failure: None, notes },
        Err(error) => Outcome { value: None, failure: Some(failure_of(error)), notes },
    })
}

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).expect("every reply can be a JavaScript value")
}

fn failure_of(error: Error) -> Failure {
    let (kind, text) = match error {
        Error::Input(error) => (FailureKind::Error, remedy::render(&error.error, &error.name)),
        Error::Output(error) => (FailureKind::Error, remedy::render(&error, "")),
        Error::Refused(message) => (FailureKind::Error, remedy::message_text(&message)),
        Error::Unsolved(Unsolved { cause: Cause::Impossible(reason), .. }) => {
            (FailureKind::Impossible, remedy::message_text(&reason))
        }
        Error::Unsolved(stopped) => (FailureKind::Stopped, stopped.to_string()),
    };
    Failure { kind, text }
}
