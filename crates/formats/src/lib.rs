//! Bytes to puzzles and back: every format that crossbox reads or writes.
//!
//! Readers take input as people save it, bring letters to upper case, and never panic. What they
//! cannot read is an [`Error`] that shows the place. Writers keep users' text as text. This crate
//! opens no file and runs no search.
//!
//! ```
//! use formats::xword::{Layout, ReadOptions, read, write};
//!
//! let document = read(b"cat\r\n##o\r\n", &ReadOptions::default())?;
//! assert_eq!(write(&document, Layout::Entries)?.bytes, b"1,A,CAT\n2,D,TO\n");
//! # Ok::<(), formats::Error>(())
//! ```

mod archive;
pub mod boxed;
mod decode;
mod detect;
mod error;
mod foreign;
mod grammar;
pub mod json;
pub mod page;
mod strict;
mod table;
mod tally;
mod text;
mod word;
pub mod wordlist;
pub mod xword;

pub use decode::decode;
pub use error::{Error, Located, Remedy};
pub use text::{clipped, counted, listed, printable};
pub use word::{Accents, Language, Spelling};
