//! The fields that hold text, and how a value is read as text.

use serde_json::Value;

pub(super) const USUAL_KIND: &str = "http://ipuz.org/crossword#1";

/// The named facts that ipuz has fields for, beside the title, author, copyright and notes.
pub(in crate::xword) const FACTS: [&str; 9] = [
    "editor",
    "publisher",
    "publication",
    "date",
    "intro",
    "explanation",
    "difficulty",
    "url",
    "uniqueid",
];
/// The text fields that are not HTML.
pub(super) const PLAIN_FIELDS: [&str; 4] = ["copyright", "date", "url", "uniqueid"];

/// A number or a string as text, since writers mix `7` and `"7"`.
pub(super) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
        _ => None,
    }
}

/// A label as it is written: as a number, if it is one.
pub(super) fn label_value(label: &str) -> Value {
    let number = label.parse::<u32>().ok().filter(|number| number.to_string() == label);
    number.map_or_else(|| label.into(), Value::from)
}

/// The items of a list. Anything else has none.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
