//! Letter Boxed: the rules, the shortest chain, counting, ranking and generation.
//!
//! A *board* has letters on the sides of a box. A word is *playable* if it has at least three
//! letters, all on the board, and no two letters in a row come from the same side. A *chain* is a
//! sequence of playable words in which each word starts with the last letter of the word before it.
//! A chain solves the board when it uses every letter.
//!
//! # Example
//!
//! ```
//! use core_boxed::{BigUint, Board, Lexicon, Outcome, Ranking, Solver};
//! use core_boxed::{check_chain, shortest_chain};
//!
//! let board = Board::new(["RIN", "DSB", "UTK", "MCA"])?;
//! let words = "DATUM DRUMSTICKS SALSA SUBURBAN SUBURBANS";
//!
//! // The quickest way to one answer needs only the board and the text of a word list.
//! let chain = shortest_chain(&board, words)?;
//! assert_eq!(chain.len(), 2);
//!
//! // The checker applies the rules to any chain, wherever it came from.
//! check_chain(&board, &chain, |word| words.split(' ').any(|listed| listed == word))?;
//!
//! // To count or rank chains, put the words in a lexicon and give each one a rarity.
//! let mut lexicon = Lexicon::new(board);
//! lexicon.add(words, |word| if word == "SUBURBANS" { 10 } else { 1 });
//!
//! let never_stop = || false;
//! let mut solver = Solver::new(&lexicon, &never_stop);
//! assert_eq!(solver.fewest(), Outcome::Solved(2));
//! assert_eq!(solver.count()?, BigUint::from(2u8));
//! assert_eq!(solver.best(Ranking::Familiar)?, Some(vec!["DRUMSTICKS", "SUBURBAN"]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The program in `examples/list_chains.rs` lists the shortest chains of a board, best first.
//!
//! # Invariants
//!
//! - Letters are compared exactly, so callers bring the board and the words to one case first.
//! - "Impossible" is always a proof. A search that is stopped, or that gives up, says so instead.
//! - The same input, and the same seed where there is one, always gives the same answer.
//! - No search needs more memory the longer it runs. Past a fixed limit it repeats work instead.
//! - The checker uses no search code, so it is an independent test of any answer.
//! - The crate opens no file, prints nothing, reads no clock and starts no thread.
//!
//! # Modules
//!
//! The modules are private. This map is for readers of the source, and is a good order to read in.
//!
//! | Module | Its job |
//! |---|---|
//! | `board` | holds the letters and their sides |
//! | `check` | applies the rules to a chain |
//! | `game` | reduces a word to a *move*, and a game in progress to a *game state* |
//! | `scan` | finds the playable words of a text |
//! | `lexicon` | keeps the playable words with their rarities |
//! | `dominance` | drops moves that other moves make unnecessary |
//! | `obstacle` | decides whether any number of words can finish, and if not, why |
//! | `reachability` | decides whether a given number of words can finish |
//! | `shortest` | finds one shortest chain straight from a text |
//! | `solver` | offers counting, ranking and listing to callers |
//! | `count` | counts the shortest chains |
//! | `rank`, `chain_graph`, `enumerate` | list chains, best first |
//! | `generate`, `contest`, `compose` | make boards: at random, for contests, and for chosen words |
//! | `set_family`, `projection` | store and renumber sets of letters |
//! | `outcome`, `tuning` | say how a search ends, and hold the numbers that tune it |

mod board;
mod chain_graph;
mod check;
mod compose;
mod contest;
mod count;
mod dominance;
mod enumerate;
mod game;
mod generate;
mod lexicon;
mod obstacle;
mod outcome;
mod projection;
mod rank;
mod reachability;
mod scan;
mod set_family;
mod shortest;
mod solver;
mod tuning;

pub use board::{Board, BoardError};
pub use check::{Fault, check_chain, check_opening};
pub use compose::{ComposeError, compose};
pub use contest::generate_contest;
pub use generate::{GenerateError, generate_board};
pub use lexicon::Lexicon;
pub use num_bigint::BigUint;
pub use outcome::{Obstacle, Outcome, Stopped};
pub use rank::Ranking;
pub use shortest::{ChainFinder, shortest_chain};
pub use solver::Solver;
