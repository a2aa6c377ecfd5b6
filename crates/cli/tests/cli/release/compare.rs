//! Ways to compare a release's output with this version's. Each takes the released output first.

use std::mem::discriminant;

use serde_json::Value;

/// The error describes the first difference that breaks the promise.
pub(crate) type Comparison = Result<(), String>;

/// In a transcript, this stands for any text that is free to change.
const WILDCARD: &str = "[..]";

/// Accepts any output, for transcripts that pin only exit statuses.
pub(crate) fn any_output(_released: &str, _current: &str) -> Comparison {
    Ok(())
}

/// Requires the same text, apart from wildcards and white space at the end.
pub(crate) fn same_text(released: &str, current: &str) -> Comparison {
    if matches_pattern(released.trim_end(), current.trim_end()) {
        Ok(())
    } else {
        Err(format!("the release gave\n{released}\nbut this version gives\n{current}"))
    }
}

fn matches_pattern(pattern: &str, text: &str) -> bool {
    let Some((prefix, rest_of_pattern)) = pattern.split_once(WILDCARD) else {
        return pattern == text;
    };
    let Some(rest) = text.strip_prefix(prefix) else {
        return false;
    };
    (0..=rest.len())
        .filter_map(|skipped| rest.get(skipped..))
        .any(|tail| matches_pattern(rest_of_pattern, tail))
}

/// Requires every released JSON field, with the same value. Only a `message` may be worded anew.
pub(crate) fn same_values(released: &str, current: &str) -> Comparison {
    same_fields(released, current, &[])
}

/// Requires every released JSON field, with the same value.
///
/// A top-level field that is named in `free_fields` need only keep its type. So does any `message`.
pub(crate) fn same_fields(released: &str, current: &str, free_fields: &[&str]) -> Comparison {
    let released: Value = serde_json::from_str(released).unwrap();
    let current: Value = serde_json::from_str(current).map_err(|error| error.to_string())?;
    compare_json(&released, &current, Pinned::Values, free_fields)
}

/// How much of a JSON value must stay as it was released.
#[derive(Clone, Copy, PartialEq)]
enum Pinned {
    Values,
    Types,
}

/// Checks that `current` has all that `released` has. An object may have gained fields.
fn compare_json(
    released: &Value,
    current: &Value,
    pinned: Pinned,
    free_fields: &[&str],
) -> Comparison {
    match (released, current) {
        (Value::Object(released), Value::Object(current)) => {
            for (name, old) in released {
                let new = current.get(name).ok_or(format!("`{name}` is gone"))?;
                let is_free = name == "message" || free_fields.contains(&name.as_str());
                let pinned = if is_free { Pinned::Types } else { pinned };
                compare_json(old, new, pinned, &[]).map_err(|error| format!("{name}: {error}"))?;
            }
            Ok(())
        }
        (Value::Array(released), Value::Array(current))
            if pinned == Pinned::Types || released.len() == current.len() =>
        {
            for (old, new) in released.iter().zip(current) {
                compare_json(old, new, pinned, &[])?;
            }
            Ok(())
        }
        _ if pinned == Pinned::Types && discriminant(released) == discriminant(current) => Ok(()),
        _ if released == current => Ok(()),
        _ => Err(format!("{released} has become {current}")),
    }
}

#[test]
fn a_wildcard_frees_only_its_own_part_of_the_text() {
    assert!(same_text("right: [..]\n", "right: any\nwords\n").is_ok());
    assert!(same_text("<a>[..]</a>", "<a>é</a>").is_ok());

    assert!(same_text("right: [..]", "wrong: any words").is_err());
    assert!(same_text("<a>[..]</a>", "<a>é</b>").is_err());
    assert!(same_text("CAT", "CATS").is_err());
}

#[test]
fn json_may_gain_fields_but_not_lose_or_change_them() {
    let released = r#"{"count": "2", "slots": ["1 across"], "message": "old"}"#;
    let compare = |current| same_fields(released, current, &["slots"]);
    assert!(compare(r#"{"count": "2", "slots": [], "message": "new", "more": 1}"#).is_ok());

    assert!(compare(r#"{"count": "3", "slots": [], "message": "old"}"#).is_err());
    assert!(compare(r#"{"count": "2", "slots": [1], "message": "old"}"#).is_err());
    assert!(compare(r#"{"count": "2", "slots": []}"#).is_err());
}
