//! The constraint solver for one grid.
//!
//! | Module | Its job |
//! |---|---|
//! | `model` | holds what never changes: the slots, the cells and where they cross |
//! | `domains`, `word_lists` | hold what is still possible, and undo changes to it |
//! | `propagate`, `queue` | draw the consequences of a change |
//! | `shortcut` | filters a long list sooner, by way of an index |
//! | `distinct`, `used_words`, `pigeonhole` | keep entries from repeating one another |
//! | `score_bound` | keeps a fill's total score above a target |
//! | `variable_order`, `value_order` | pick the next cell, and the letter to try there |
//! | `backjump` | skips the choices that had no part in a dead end |
//! | `repair`, `neighbourhood` | let a restart keep most of the best partial fill so far |
//! | `space` | joins all of these for the search driver |
//! | `refill` | runs many short searches from one root, each under its own assumptions |
//!
//! Propagation and branching run inside `fearless_simd::dispatch!`, which compiles them for the
//! processor's vector instructions. That reaches only code that is inlined into the dispatch, which
//! is why so many functions here are marked `#[inline(always)]`.

mod backjump;
mod distinct;
pub(super) mod domains;
pub(super) mod model;
pub(super) mod neighbourhood;
mod pigeonhole;
mod propagate;
mod queue;
pub(super) mod refill;
mod repair;
pub(super) mod score_bound;
mod shortcut;
pub(super) mod space;
mod used_words;
mod value_order;
mod variable_order;
mod word_lists;
