//! Writes JSON that is safe to show in a terminal.
//!
//! JSON itself requires only the characters below a space to be escaped. Some others can also
//! control a terminal, or reverse the text around them, so we escape those too.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

const ASCII_DELETE: u8 = 0x7F;

/// Writes a value on one line, with control and direction characters escaped.
pub(super) fn write_compact(
    out: &mut impl Write,
    value: &(impl Serialize + ?Sized),
) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(out, EscapingFormatter))?;
    Ok(())
}

/// Escapes the control and direction characters in finished JSON.
///
/// Only its strings can hold such characters, so the whole text can be treated as one string.
pub(crate) fn escape_controls(json: &str) -> String {
    let mut escaped = Vec::with_capacity(json.len());
    EscapingFormatter
        .write_string_fragment(&mut escaped, json)
        .expect("writing to a vector cannot fail");
    String::from_utf8(escaped).expect("whole characters and ASCII escapes are valid UTF-8")
}

/// `serde_json`'s compact layout, with the extra escapes.
struct EscapingFormatter;

impl Formatter for EscapingFormatter {
    /// Writes a part of a string. `serde_json` has dealt with the characters below a space.
    #[inline]
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if fragment.bytes().all(|byte| byte < ASCII_DELETE) {
            return out.write_all(fragment.as_bytes());
        }

        for c in fragment.chars() {
            if needs_escape(c) {
                write!(out, "\\u{:04x}", u32::from(c))?;
            } else {
                write!(out, "{c}")?;
            }
        }
        Ok(())
    }
}

fn needs_escape(c: char) -> bool {
    matches!(
        c,
        // Delete, and the C1 control codes.
        '\u{7F}'..='\u{9F}'
            // The marks that set the direction of text.
            | '\u{61C}' | '\u{200E}'..='\u{200F}'
            // The line and paragraph separators, and the direction overrides.
            | '\u{2028}'..='\u{202E}'
            // The direction isolates, and the obsolete formatting characters after them.
            | '\u{2066}'..='\u{206F}'
    )
}
