//! Structs as the fields of the one object that `--format json` writes.

use std::io::{self, Write};

use formats::json::{Object, Value};
use serde::Serialize;

/// Writes those fields that have a value.
pub(super) fn write_fields(
    json: &mut Object,
    out: &mut impl Write,
    fields: impl Serialize,
) -> io::Result<()> {
    if let Value::Object(fields) = serde_json::to_value(fields)? {
        for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
            json.field(out, &name, value)?;
        }
    }
    Ok(())
}

pub(super) fn object(fields: impl Serialize) -> Vec<u8> {
    let (mut json, mut bytes) = (Object::default(), Vec::new());
    let written =
        write_fields(&mut json, &mut bytes, fields).and_then(|()| json.finish(&mut bytes));
    written.expect("a struct can be written to memory");
    bytes
}
