//! Reads and writes Letter Boxed puzzles and their answers, and draws them.
//!
//! A whole puzzle, with its words, comes from [`read()`]. A box by itself comes from [`read_sides`],
//! and an answer from [`read_chain`].
//!
//! ```
//! use formats::{Accents, boxed};
//!
//! let input = b"2\ndrumsticks\nsuburban\nRIN\nMD\nCS\nAB\nUTK\n";
//! let puzzle = boxed::read(input, Accents::Keep)?;
//!
//! assert_eq!(puzzle.board().to_string(), "RIN-DSB-UTK-MCA");
//! assert!(puzzle.words().split_whitespace().eq(["DRUMSTICKS", "SUBURBAN"]));
//! # Ok::<(), formats::Error>(())
//! ```

mod answer;
pub(crate) mod contest;
pub(crate) mod game;
pub(crate) mod page;
mod picture;
mod puzzle;
mod read;
mod sides;

pub use answer::{read_chain, read_chain_as, write_chain};
pub use contest::{ContestFile, write_contest};
pub use page::{BoxBook, Card, draw_svg};
pub use picture::draw_text;
pub use puzzle::Puzzle;
pub use read::{read, read_as, read_strictly, recognise};
pub use sides::{read_sides, read_sides_as};
