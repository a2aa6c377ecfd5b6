//! ipuz, the JSON format. ipuz is a trademark of Puzzazz, Inc.

mod clues;
mod read;
mod write;

pub(super) use clues::is_portable;
pub(super) use read::read;
pub(crate) use read::recognise;
use serde_json::Value;
pub(super) use write::write;

/// The named facts that ipuz has fields for, beside the title, author, copyright and notes.
pub(super) const FACTS: [&str; 9] = [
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
const PLAIN_FIELDS: [&str; 4] = ["copyright", "date", "url", "uniqueid"];

/// A number or a string as text, since writers mix `7` and `"7"`.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
        _ => None,
    }
}

/// Rearranges a date of three numbers. Documents hold `YYYY-MM-DD`, and ipuz `MM/DD/YYYY`.
fn reorder_date(date: &str, from: char, order: [usize; 3], to: &str) -> String {
    let parts: Vec<&str> = date.split(from).collect();
    let is_date = parts.len() == 3 && parts.iter().all(|part| part.parse::<u16>().is_ok());
    if is_date {
        order.map(|index| format!("{:0>2}", parts[index])).join(to)
    } else {
        date.to_owned()
    }
}
