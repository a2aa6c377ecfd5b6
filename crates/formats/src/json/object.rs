//! Writes one JSON object a piece at a time.

use std::io::{self, Write};

use serde_json::Value;
use serde_json::ser::{Formatter, PrettyFormatter};

use super::escape::write_compact;

/// Writes one object field by field, so that a long list in it never has to be held in memory.
///
/// Each field has a line to itself, and so does each item of a list that was opened with
/// [`Object::list`]. The values on those lines are compact. Pass the same writer to every call.
///
/// ```
/// use formats::json::Object;
///
/// let mut out = Vec::new();
/// let mut object = Object::default();
/// object.list(&mut out, "chains")?;
/// object.strings(&mut out, &["DRUMSTICKS", "SUBURBAN"])?;
/// object.field(&mut out, "status", "solved")?;
/// object.finish(&mut out)?;
///
/// let expected = r#"{
///   "chains": [
///     ["DRUMSTICKS","SUBURBAN"]
///   ],
///   "status": "solved"
/// }
/// "#;
/// assert_eq!(out, expected.as_bytes());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Object {
    /// Writes the brackets, commas, line ends and indents.
    formatter: PrettyFormatter<'static>,
    fields_written: usize,
    /// How many items the open list has so far, or `None` if no list is open.
    items_written: Option<usize>,
}

impl Object {
    /// Writes a field.
    ///
    /// # Errors
    ///
    /// Fails if writing to `out` fails.
    pub fn field(
        &mut self,
        out: &mut impl Write,
        name: &str,
        value: impl Into<Value>,
    ) -> io::Result<()> {
        self.begin_field(out, name)?;
        write_compact(out, &value.into())
    }

    /// Opens a field that holds a list. The next field, or the end of the object, closes it.
    ///
    /// # Errors
    ///
    /// Fails if writing to `out` fails.
    pub fn list(&mut self, out: &mut impl Write, name: &str) -> io::Result<()> {
        self.begin_field(out, name)?;
        self.items_written = Some(0);
        self.formatter.begin_array(out)
    }

    /// Adds one item to the open list. That item is itself a list of strings.
    ///
    /// # Errors
    ///
    /// Fails if writing to `out` fails.
    pub fn strings(&mut self, out: &mut impl Write, item: &[&str]) -> io::Result<()> {
        self.begin_item(out)?;
        write_compact(out, item)
    }

    /// Adds any value to the open list.
    ///
    /// # Errors
    ///
    /// Fails if writing to `out` fails.
    pub fn item(&mut self, out: &mut impl Write, item: &Value) -> io::Result<()> {
        self.begin_item(out)?;
        write_compact(out, item)
    }

    /// Ends the object, and its last line.
    ///
    /// # Errors
    ///
    /// Fails if writing to `out` fails.
    ///
    /// # Panics
    ///
    /// May panic if the object has no field.
    pub fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        self.close_list(out)?;
        self.formatter.end_object_value(out)?;
        self.formatter.end_object(out)?;
        out.write_all(b"\n")
    }

    /// Writes everything that comes before the value of a field.
    fn begin_field(&mut self, out: &mut impl Write, name: &str) -> io::Result<()> {
        self.close_list(out)?;

        let is_first = self.fields_written == 0;
        self.fields_written += 1;
        if is_first {
            self.formatter.begin_object(out)?;
        }

        self.formatter.begin_object_key(out, is_first)?;
        write_compact(out, name)?;
        self.formatter.begin_object_value(out)
    }

    /// Writes everything that comes before an item of the open list.
    fn begin_item(&mut self, out: &mut impl Write) -> io::Result<()> {
        let items_written = self.items_written.get_or_insert(0);
        let is_first = *items_written == 0;
        *items_written += 1;

        self.formatter.begin_array_value(out, is_first)?;
        // This writes nothing. It tells the formatter that the list is not empty.
        self.formatter.end_array_value(out)
    }

    fn close_list(&mut self, out: &mut impl Write) -> io::Result<()> {
        if self.items_written.take().is_some() {
            self.formatter.end_array(out)?;
        }
        Ok(())
    }
}
