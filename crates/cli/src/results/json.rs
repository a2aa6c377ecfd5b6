//! Writing a struct as fields of the one object that `--format json` prints.

use std::io::{self, Write};

use formats::json::{Object, Value};
use serde::Serialize;

/// Adds the fields of a struct to an object, leaving out those that have no value.
pub(super) fn write_fields(
    object: &mut Object,
    out: &mut impl Write,
    fields: impl Serialize,
) -> io::Result<()> {
    let Value::Object(fields) = serde_json::to_value(fields)? else { return Ok(()) };
    for (name, value) in fields {
        if !value.is_null() {
            object.field(out, &name, value)?;
        }
    }
    Ok(())
}

/// A whole object with the fields of a struct.
pub(crate) fn to_bytes(fields: impl Serialize) -> Vec<u8> {
    let mut object = Object::default();
    let mut bytes = Vec::new();
    write_fields(&mut object, &mut bytes, fields).expect("writing to memory cannot fail");
    object.finish(&mut bytes).expect("writing to memory cannot fail");
    bytes
}
