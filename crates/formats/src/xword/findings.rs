//! Gathering many findings of one kind into one message.

use std::fmt::Display;

/// How many items a message names, and how many characters of each.
const MAX_NAMED: usize = 12;
const MAX_LENGTH: usize = 80;

/// `a; b; c`, or the first few and how many more there are.
pub(super) fn listed(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut items = items.into_iter();
    let named: Vec<String> = items.by_ref().take(MAX_NAMED).map(clipped).collect();
    match items.count() {
        0 => named.join(separator),
        more => format!("{} and {more} more", named.join(separator)),
    }
}

/// Names such as `` `a`, `b` ``.
pub(super) fn quoted(names: impl IntoIterator<Item = impl Display>) -> String {
    listed(names.into_iter().map(|name| format!("`{name}`")), ", ")
}

/// `opening: a; b`, unless there are no items.
pub(super) fn report(opening: &str, items: &[impl Display]) -> Option<String> {
    (!items.is_empty()).then(|| format!("{opening}: {}", listed(items, "; ")))
}

fn clipped(item: impl Display) -> String {
    let text = item.to_string();
    match text.char_indices().nth(MAX_LENGTH) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}
