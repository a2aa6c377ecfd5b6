//! Turns bytes into puzzles and back. Every format that crossbox reads or writes is here.
//!
//! # Invariants
//!
//! - **Bytes go in and bytes come out.** This crate opens no file, prints nothing and runs no
//!   search, so it works in a browser as well as in a terminal.
//! - **An input is recognised by its content**, and never by the name of its file.
//! - **No input makes a reader panic.** What cannot be read is an [`Error`], which points at the
//!   fault where it can.
//! - **Nothing is dropped in silence.** Every line and field of an input is used, or is named in a
//!   note, or is the cause of an error. A writer likewise reports what its format cannot hold.
//! - **Every reader spells words alike.** They come out in upper case, by the rules of one
//!   [`Spelling`], so the solvers need only compare them.
//! - **A user's text stays text.** Writers and messages escape or replace whatever a terminal or a
//!   browser would take for a command.
//! - **No message names an option of a front end.** Where another option would help, the error
//!   carries a [`Remedy`], which each front end words in its own terms.
//!
//! # Example
//!
//! This reads a drawn grid as somebody typed it, and writes it in another format.
//!
//! ```
//! use formats::xword::{self, Layout, ReadOptions};
//!
//! let typed = b"My first puzzle\r\ncat\r\n##o\r\n";
//! let document = xword::read(typed, &ReadOptions::default())?;
//! assert_eq!(document.remarks(), ["not used: 1 title line (`My first puzzle`)"]);
//!
//! let written = xword::write(&document, Layout::Entries)?;
//! assert_eq!(written.bytes, b"1,A,CAT\n2,D,TO\n");
//!
//! // A fault is reported with its place.
//! let error = xword::read(b"...\n.#\n...\n", &ReadOptions::default()).unwrap_err();
//! assert_eq!(error.to_string(), "line 2: the rows of the grid differ in length");
//! # Ok::<(), formats::Error>(())
//! ```
//!
//! `examples/convert.rs` is a whole program that does the same for any crossword.
//!
//! # Where to look
//!
//! | Module | What it is for |
//! |---|---|
//! | [`xword`] | Crosswords and fill-ins, in every format, and pictures of them |
//! | [`boxed`] | Letter Boxed puzzles and their answers, and pictures of them |
//! | [`wordlist`] | Dictionaries, with or without scores |
//! | [`page`] | Printable pages, as SVG or PDF |
//! | [`play`] | Puzzles that are played in a browser, each as one HTML file |
//! | [`json`] | JSON that is written a piece at a time |

mod archive;
pub mod boxed;
mod compat;
mod decode;
mod detect;
mod error;
mod foreign;
mod grammar;
pub mod json;
mod language;
pub mod page;
mod phrases;
pub mod play;
mod spelling;
mod strict;
mod table;
mod tally;
mod text;
pub mod wordlist;
pub mod xword;

pub use decode::decode;
pub use error::{Error, Located, Remedy};
pub use language::{LANGUAGE_NOTICE, Language};
pub use spelling::{Accents, Spelling};
pub use text::{clipped, counted, listed, printable};
