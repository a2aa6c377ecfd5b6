//! What the product does, apart from how it is asked: values in, values out.
//!
//! A job parses no argument, opens no file and prints nothing. What the user should be told it adds
//! to a [`Notes`], which the caller still has if the job then fails.

#![allow(missing_docs)]

pub mod boxed;
pub mod builtin;
pub mod contest;
pub mod dictionary;
mod format;
mod input;
pub mod lists;
mod notes;
pub mod personal;
mod summary;
pub mod verdict;
pub mod xword;

pub use format::{Format, Medium};
pub use input::{Bytes, Diagnostic, Input};
pub use notes::Notes;
pub use summary::{Conclusion, Summary, Wanted};
