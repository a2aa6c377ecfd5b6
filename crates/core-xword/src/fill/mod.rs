//! Dictionary fill: choosing a different word for every slot of a grid from a large scored list.
//!
//! Collect the words in a [`Dictionary`], pair it with a grid in a [`Filler`], and ask that for
//! what you need. To fill many grids from the same words, prepare them once as a [`Lexicon`].
//!
//! ```
//! use core_xword::fill::{Dictionary, Filler, Options};
//! use core_xword::{Budget, Cell, Grid, Outcome, Position};
//!
//! // . A .
//! // . # .
//! // . . .
//! let mut grid = Grid::new(3, 3)?;
//! grid[Position::new(0, 1)] = Cell::Filled("A".into());
//! grid[Position::new(1, 1)] = Cell::Block;
//!
//! let mut dictionary = Dictionary::default();
//! for (word, score) in [("CAT", 60), ("COW", 50), ("TEN", 50), ("WIN", 50), ("WON", 30)] {
//!     dictionary.insert(word, score)?;
//! }
//!
//! // Try first for a fill in which every word scores at least 50.
//! let mut options = Options::default();
//! options.preferred_scores = vec![50];
//! let filler = Filler::new(&grid, dictionary, options)?;
//!
//! let Outcome::Solved(fill) = filler.first(&Budget::new()) else {
//!     panic!("this grid can be filled");
//! };
//! let slots = grid.slots();
//! let entries: Vec<String> = slots.iter().map(|slot| fill.pattern(slot)).collect();
//! assert_eq!(entries, ["CAT", "COW", "TEN", "WIN"]);
//!
//! // The bottom row can take either of two words, and the better one is suggested first.
//! let (suggestions, _) = filler.suggest(&slots[3], None, &Budget::new());
//! let words: Vec<&str> = suggestions.iter().map(|suggestion| suggestion.word.as_str()).collect();
//! assert_eq!(words, ["WIN", "WON"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # How it works
//!
//! A fill is a constraint satisfaction problem. Each slot has a list of the words that it can still
//! take, and each open cell has a set of the letters that it can still hold. The search picks a
//! cell and tries a letter there. It then *propagates*: it drops the words that no longer fit, and
//! then the letters that no remaining word has, and so on. If a slot runs out of words, the search
//! backtracks and rules that letter out. When every cell has one letter, the grid is filled.
//!
//! # Reading the source
//!
//! The code has three layers, and each builds on the one before it.
//!
//! 1. `words/` stores the words in a form that vector instructions can filter. Start with
//!    `packed`, which defines that form.
//! 2. `solver/` is the search for one grid. Read `model`, `domains`, `propagate` and `space`, in
//!    that order. Its other modules each add one constraint or one technique.
//! 3. The modules in this table implement the methods of [`Filler`].
//!
//! | Module | Methods | Technique |
//! |---|---|---|
//! | `first`, `variety` | [`Filler::first`] | a search guided by scores, with restarts |
//! | `enumerate` | [`Filler::for_each`], [`Filler::count`] | a search of the whole tree |
//! | `improve` | [`Filler::improve`] | large neighbourhood search with simulated annealing |
//! | `preview` | [`Filler::letters`], [`Filler::candidates`] | propagation alone |
//! | `suggest/` | [`Filler::suggest`], [`Filler::prove_candidates`] | short searches for each word |
//! | `replace/` | [`Filler::replace`] | iterative deepening on the number of changes |
//!
//! The numbers that the search is tuned by are in `tuning`. Backtracking, restarts and threads are
//! the job of the crate's `search` module, which the fill-in solver uses too.

mod enumerate;
mod filler;
mod first;
mod improve;
mod options;
mod preview;
mod replace;
mod solver;
mod suggest;
#[cfg(test)]
mod tests;
mod tuning;
mod variety;
mod words;

pub use filler::{Filler, Scores};
pub use options::{Options, Shard};
pub use suggest::{ProofRequest, Standing, Suggestion};
pub use words::dictionary::{Dictionary, TooManyLetters};
pub use words::lexicon::Lexicon;
pub(crate) use words::profile::Shares;
