//! Places blocks around theme entries, so that the grid keeps the house rules and can be filled.
//!
//! Start with a [`DesignRequest`], whose documentation has an example.
//!
//! # How it works
//!
//! A *pattern* says which cells are blocks. The designer makes numbered *attempts*, each of which
//! may give one filled pattern. An attempt has three steps:
//!
//! 1. It places the theme entries.
//! 2. It searches for a pattern by simulated annealing. The cost of a pattern is what an editor
//!    would dislike about it, plus an estimate of how hard it will be to fill.
//! 3. It tries to fill the pattern. If that fails, it raises the cost of the slots that failed, and
//!    anneals again.
//!
//! Threads take the attempts in order of number, and only the shortest run of first attempts that
//! gives enough patterns is counted. So the answer is the same on any number of threads, unless
//! the budget runs out.
//!
//! The modules are private. This map is for readers of the source.
//!
//! | Module | Its job |
//! |---|---|
//! | `request` | checks a request, and runs the attempts on threads |
//! | `results` | collects the attempts' results in order |
//! | `attempt` | makes one attempt |
//! | `pattern` | stores a pattern as bit masks, and measures it |
//! | `constraints` | holds the letters and blocks that a pattern must keep |
//! | `theme`, `lattice` | add the theme entries, and a British grid's lattice, to the constraints |
//! | `anneal`, `neighbour` | search for a cheap pattern, by small random changes |
//! | `cost` | says what an editor would dislike |
//! | `difficulty`, `statistics` | estimate from the word list how hard a pattern is to fill |
//! | `tuning` | holds the weights and limits |

mod anneal;
mod attempt;
mod constraints;
mod cost;
mod difficulty;
mod lattice;
mod neighbour;
mod optional;
mod pattern;
mod request;
mod results;
mod statistics;
mod theme;
mod tuning;

pub use self::request::{DesignError, DesignRequest};
pub use self::results::Design;
pub use self::theme::ThemeError;
pub use crate::compat::design::*;
