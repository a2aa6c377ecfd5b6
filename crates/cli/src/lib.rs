//! The inside of the `crossbox` command. It is no public API, and may change in any release.

#[doc(hidden)]
pub mod editor;
