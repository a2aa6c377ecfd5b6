//! Reading and writing single JSON values in the loose way that ipuz files have them.

use serde_json::Value;

/// A number or a string as text, since some programs write `7` and others write `"7"`.
pub(super) fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
        _ => None,
    }
}

/// A cell's label as JSON. It is a number if that loses nothing, and otherwise a string.
pub(super) fn label_json(label: &str) -> Value {
    match label.parse::<u32>() {
        Ok(number) if number.to_string() == label => number.into(),
        _ => label.into(),
    }
}

/// The items of a list. Any other value has none.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
