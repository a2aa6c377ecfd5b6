//! Gathering many findings of one kind into one message.

use std::fmt::Display;

use crate::text::listed;

/// Names such as `` `a`, `b` ``.
pub(super) fn quoted(names: impl IntoIterator<Item = impl Display>) -> String {
    listed(names.into_iter().map(|name| format!("`{name}`")), ", ")
}

/// `opening: a; b`, unless there are no items.
pub(super) fn report(opening: &str, items: &[impl Display]) -> Option<String> {
    (!items.is_empty()).then(|| format!("{opening}: {}", listed(items, "; ")))
}
