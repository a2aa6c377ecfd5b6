//! Parses JSON within limits on memory, with errors that point at the fault.
//!
//! A parsed value takes many times the memory of its text: a list or an object takes some 400
//! bytes, and an item takes up to 270. `serde_json` has no limit on either, so they are counted
//! first. The limits leave room for the largest grid, with a style on every cell.

use serde_json::{Deserializer, Value};

use crate::error::Error;

const MAX_MEBIBYTES: usize = 16;
const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

/// The most lists and objects in one value.
const MAX_CONTAINERS: usize = 400_000;

/// The most items in all of those lists and objects together.
const MAX_ITEMS: usize = 2_000_000;

/// Reads the value at the start of `part`, and returns it with the text that follows it.
///
/// `part` is a slice of `source`, which errors point into.
pub(crate) fn read_value<'a>(source: &str, part: &'a str) -> Result<(Value, &'a str), Error> {
    let within_limit = &part[..part.floor_char_boundary(MAX_BYTES)];
    check_item_limits(within_limit)?;

    let mut values = Deserializer::from_str(within_limit).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((value, &part[values.byte_offset()..])),
        Some(Err(error)) if error.is_eof() && within_limit.len() < part.len() => {
            Err(Error::new(format!("JSON may have at most {MAX_MEBIBYTES} MiB")))
        }
        Some(Err(error)) => Err(locate_error(&error, source, part)),
        None => Err(Error::new("the JSON is missing")),
    }
}

/// Turns an error from parsing `part` into one that points into `source`.
fn locate_error(error: &serde_json::Error, source: &str, part: &str) -> Error {
    // `serde_json` counts lines and columns from 1, and from the start of `part`.
    let line = part.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(part);
    let column = line.floor_char_boundary(error.column().saturating_sub(1));
    let place = &line[column..column];

    // Its description ends with those numbers, which may be wrong for `source`.
    let description = error.to_string();
    let label = description.split(" at line").next().unwrap_or_default();

    let message = if error.is_eof() { "this JSON is truncated" } else { "this is not valid JSON" };
    Error::new(message).on(source, place, label).help("save or download the file again")
}

/// Fails if the first value in `text` has too many lists, objects or items.
///
/// This only counts the brackets and commas outside strings, so it allocates nothing.
fn check_item_limits(text: &str) -> Result<(), Error> {
    let mut containers = 0;
    let mut items = 0;
    let mut depth = 0;
    let mut is_in_string = false;

    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => {
                // The escaped character may be a quote, which must not end the string.
                bytes.next();
            }
            _ if is_in_string => {}
            b'[' | b'{' => {
                containers += 1;
                depth += 1;
                // The first item has no comma before it.
                items += 1;
            }
            b']' | b'}' if depth <= 1 => break,
            b']' | b'}' => depth -= 1,
            b',' => items += 1,
            _ => {}
        }
    }

    if containers > MAX_CONTAINERS || items > MAX_ITEMS {
        return Err(Error::new(format!(
            "JSON may have at most {MAX_CONTAINERS} lists and objects, \
             with {MAX_ITEMS} items in all"
        )));
    }
    Ok(())
}
