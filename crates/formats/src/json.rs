//! JSON: reading a value with errors that show their place, and writing an object as it grows.

use std::io::{self, Write};

pub use serde_json::Value;
use serde_json::ser::{Formatter, PrettyFormatter};

use crate::error::Error;

/// A parsed value takes many times the memory of its text.
const MAX_BYTES: usize = 16 << 20;

/// Reads the value at the start of `part`, a slice of `source`, and ignores what follows.
pub(crate) fn read_value(source: &str, part: &str) -> Result<Value, Error> {
    let allowed = &part[..part.floor_char_boundary(MAX_BYTES)];
    let error = match serde_json::Deserializer::from_str(allowed).into_iter().next() {
        Some(Ok(value)) => return Ok(value),
        Some(Err(error)) => error,
        None => return Err(Error::new("the JSON is missing")),
    };
    if error.is_eof() && allowed.len() < part.len() {
        return Err(Error::new(format!("JSON may have at most {} MiB", MAX_BYTES >> 20)));
    }
    let line = part.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(part);
    let at = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    let cause = error.to_string();
    let message = if error.is_eof() { "this JSON is truncated" } else { "this is not valid JSON" };
    let label = cause.split(" at line").next().unwrap_or_default();
    Err(Error::new(message).on(source, &at[..0], label).help("save or download the file again"))
}

/// Writes one object field by field, so that a long list in it never has to be held.
/// Each field, and each item of such a list, has a line to itself.
#[derive(Debug, Default)]
pub struct Object {
    layout: PrettyFormatter<'static>,
    fields: usize,
    /// The items so far of the list that is open, if one is.
    items: Option<usize>,
}

impl Object {
    /// Writes a field.
    pub fn field(
        &mut self,
        out: &mut impl Write,
        name: &str,
        value: impl Into<Value>,
    ) -> io::Result<()> {
        self.name(out, name)?;
        Ok(serde_json::to_writer(out, &value.into())?)
    }

    /// Opens a field that holds a list, which the next field closes.
    pub fn list(&mut self, out: &mut impl Write, name: &str) -> io::Result<()> {
        self.name(out, name)?;
        self.items = Some(0);
        self.layout.begin_array(out)
    }

    /// Adds a list of strings to the open list.
    pub fn strings(&mut self, out: &mut impl Write, item: &[&str]) -> io::Result<()> {
        self.next_item(out)?;
        Ok(serde_json::to_writer(out, item)?)
    }

    /// Adds any value to the open list.
    pub fn item(&mut self, out: &mut impl Write, item: &Value) -> io::Result<()> {
        self.next_item(out)?;
        Ok(serde_json::to_writer(out, item)?)
    }

    /// Ends the object, which must have a field.
    pub fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        self.close_list(out)?;
        self.layout.end_object_value(out)?;
        self.layout.end_object(out)?;
        out.write_all(b"\n")
    }

    fn name(&mut self, out: &mut impl Write, name: &str) -> io::Result<()> {
        self.close_list(out)?;
        self.fields += 1;
        if self.fields == 1 {
            self.layout.begin_object(out)?;
        }
        self.layout.begin_object_key(out, self.fields == 1)?;
        serde_json::to_writer(&mut *out, name)?;
        self.layout.begin_object_value(out)
    }

    fn next_item(&mut self, out: &mut impl Write) -> io::Result<()> {
        let items = self.items.get_or_insert(0);
        *items += 1;
        self.layout.begin_array_value(out, *items == 1)?;
        self.layout.end_array_value(out)
    }

    fn close_list(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.items.take().map_or(Ok(()), |_| self.layout.end_array(out))
    }
}
