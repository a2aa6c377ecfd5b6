//! How the words of a dictionary fill are stored, looked up and filtered.
//!
//! A `Dictionary` packs each word as it arrives, and puts it in the bucket for its length. A
//! `Lexicon` turns a bucket into a table of distinct, usable words when a grid first needs that
//! length. A slot's pattern then selects the words that have the slot's given letters. During a
//! search, `filter` cuts those lists down further, and a table's `index` spares it most of a long one.

pub(super) mod bands;
mod bucket;
pub(super) mod classes;
pub(super) mod dictionary;
pub(super) mod filter;
pub(super) mod index;
pub(super) mod lexicon;
pub(super) mod packed;
pub(super) mod pattern;
pub(super) mod profile;
mod speller;
pub(super) mod table;
