//! JSON output that is written as it is found, and JSON input with errors that show their place.
//!
//! `serde_json` does all the parsing and the escaping. Callers use [`Object`] to write a result
//! whose list of solutions may be too long to hold in memory.

mod escape;
mod object;
mod read;

pub use serde_json::Value;

pub(crate) use self::escape::escape_controls;
pub use self::object::Object;
pub(crate) use self::read::read_value;
