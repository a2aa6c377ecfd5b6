//! Deprecated names of the [`design`](crate::design) module.

// This is not a type alias, because `use Refusal::*` cannot import the variants through one.
#[deprecated(note = "use `DesignError`")]
#[doc(hidden)]
pub use crate::design::DesignError as Refusal;
use crate::design::{DesignRequest, ThemeError};

/// The same as [`DesignRequest`].
#[deprecated(note = "use `DesignRequest`")]
pub type Brief = DesignRequest;

/// The same as [`ThemeError`].
#[deprecated(note = "use `ThemeError`")]
pub type Misfit = ThemeError;
