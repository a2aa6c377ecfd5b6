//! Deprecated names from earlier releases. Each one forwards to its replacement.

pub(crate) mod bank;
pub(crate) mod design;
mod fill;
pub(crate) mod rules;
