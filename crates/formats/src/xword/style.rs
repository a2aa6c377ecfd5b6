//! A cell's look, beyond circles, shading and bars. It is held in ipuz's terms.

use serde_json::{Map, Value};

pub(super) type Style = Map<String, Value>;

/// The colour written for plain shading where a format has only colours, and so read as it.
pub(super) const SHADE: &str = "D9D9D9";
pub(super) const WHITE: &str = "FFFFFF";

/// The six digits of a colour written as `#RRGGBB`, `RRGGBB` or `#RGB`.
pub(super) fn parse_colour(text: &str) -> Option<String> {
    let digits = text.trim().trim_start_matches('#').to_ascii_uppercase();
    match digits.len() {
        _ if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => None,
        6 => Some(digits),
        3 if text.contains('#') => Some(digits.chars().flat_map(|digit| [digit; 2]).collect()),
        _ => None,
    }
}

/// The colour under `key`, unless it is an index into some program's palette.
pub(super) fn colour(style: &Style, key: &str) -> Option<String> {
    parse_colour(style.get(key)?.as_str()?)
}
