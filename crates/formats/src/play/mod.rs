//! Puzzles that are played in a browser, each as one HTML file.
//!
//! A file holds the player's script and style sheet, which come from the `player` folder of this
//! crate, and the puzzle as JSON. `player/types.d.ts` describes that JSON.
//!
//! # Invariants
//!
//! - **A page never makes a request.** Its content security policy allows only its own script, its
//!   own style sheet, and pictures that it holds.
//! - **A user's text is only ever data.** It goes into the JSON, and the player makes text nodes of
//!   it. The one exception is the title of the browser's tab, which is escaped.
//! - **The page runs no crossword solver.** Solutions and hints are worked out beforehand.

mod boxed;
pub(crate) mod keyboard;
pub(crate) mod page;
mod sources;

pub use self::boxed::BoxToPlay;
pub use self::page::puzzle_id;
pub use crate::xword::playable::CrosswordToPlay;
