//! The suites of the benchmark. Each function here times one kind of work and prints its table.

pub(super) mod app;
pub(super) mod books;
pub(super) mod boxed;
pub(super) mod builtin;
pub(super) mod constructing;
pub(super) mod design;
#[cfg(unix)]
pub(super) mod editor;
pub(super) mod fill;
pub(super) mod fill_ins;
pub(super) mod long_fills;
pub(super) mod wasm;
