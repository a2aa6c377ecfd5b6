//! Deprecated names of the [`rules`](crate::rules) module.

// This is not a type alias, because `use Kind::*` cannot import the variants through one.
#[deprecated(note = "use `ProblemKind`")]
#[doc(hidden)]
pub use crate::rules::ProblemKind as Kind;
