//! JSON: reading a value with errors that show their place, and writing an object as it grows.

use std::io::{self, Write};

use serde::Serialize;
pub use serde_json::Value;
use serde_json::ser::{Formatter, PrettyFormatter};

use crate::error::Error;

/// A parsed value takes many times the memory of its text: a list or an object takes some 400 bytes,
/// and an item up to 270. The limits leave room for the largest grid, with a style on every cell.
const MAX_BYTES: usize = 16 << 20;
const MAX_CONTAINERS: usize = 400_000;
const MAX_ITEMS: usize = 2_000_000;

/// Reads the value at the start of `part`, a slice of `source`, and gives what follows it too.
pub(crate) fn read_value<'a>(source: &str, part: &'a str) -> Result<(Value, &'a str), Error> {
    let allowed = &part[..part.floor_char_boundary(MAX_BYTES)];
    refuse_too_many(allowed)?;
    let mut values = serde_json::Deserializer::from_str(allowed).into_iter();
    let error = match values.next() {
        Some(Ok(value)) => return Ok((value, &part[values.byte_offset()..])),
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

/// Counts the brackets and commas of the first value, before any memory is spent on it.
fn refuse_too_many(text: &str) -> Result<(), Error> {
    let (mut containers, mut items, mut depth, mut is_in_string) = (0, 0, 0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => _ = bytes.next(),
            _ if is_in_string => {}
            b'[' | b'{' => (containers, items, depth) = (containers + 1, items + 1, depth + 1),
            b']' | b'}' if depth <= 1 => break,
            b']' | b'}' => depth -= 1,
            b',' => items += 1,
            _ => {}
        }
    }
    if containers > MAX_CONTAINERS || items > MAX_ITEMS {
        return Err(Error::new(format!(
            "JSON may have at most {MAX_CONTAINERS} lists and objects, with {MAX_ITEMS} items in all"
        )));
    }
    Ok(())
}

/// Compact JSON in which nothing can steer a terminal or reorder the text around it.
struct Harmless;

impl Formatter for Harmless {
    /// A fragment holds no character below a space, as JSON itself escapes those.
    #[inline]
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7F) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match c {
            '\u{7F}'..='\u{9F}'
            | '\u{61C}'
            | '\u{200E}'..='\u{200F}'
            | '\u{2028}'..='\u{202E}'
            | '\u{2066}'..='\u{206F}' => write!(out, "\\u{:04x}", u32::from(c)),
            _ => write!(out, "{c}"),
        })
    }
}

/// Finished JSON with control and direction characters escaped. Only its strings can hold any.
pub(crate) fn harmless(json: &str) -> String {
    let mut escaped = Vec::with_capacity(json.len());
    Harmless.write_string_fragment(&mut escaped, json).expect("memory takes any write");
    String::from_utf8(escaped).expect("escapes are ASCII")
}

/// Writes a value on one line, with control and direction characters escaped.
pub(crate) fn write_value(
    out: &mut impl Write,
    value: &(impl Serialize + ?Sized),
) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, Harmless))?)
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
        write_value(out, &value.into())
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
        write_value(out, item)
    }

    /// Adds any value to the open list.
    pub fn item(&mut self, out: &mut impl Write, item: &Value) -> io::Result<()> {
        self.next_item(out)?;
        write_value(out, item)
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
        write_value(out, name)?;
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
