//! Reading a contestant's output as tokens, in bounded memory whatever it holds.

use std::io::{self, BufRead, Read};

use super::judge::Fault;

/// No token of a right answer is longer than this.
const MAX_TOKEN_BYTES: usize = 40;

/// An output that is read as runs of bytes with white space between them.
pub struct Tokens<'a> {
    output: &'a mut dyn BufRead,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(output: &'a mut dyn BufRead) -> Self {
        Self { output }
    }

    /// The next token. A byte that is not printable ASCII is written as an escape, such as `\x00`.
    pub(super) fn next_token(&mut self) -> Result<Option<String>, Fault> {
        let bytes = self.next_bytes().map_err(|error| Fault::unreadable(&error))?;
        let text = bytes.escape_ascii().to_string();
        match bytes.len() {
            0 => Ok(None),
            1..=MAX_TOKEN_BYTES => Ok(Some(text)),
            _ => Err(Fault::Malformed(format!("`{text}...` is too long to be in an answer"))),
        }
    }

    /// The bytes of the next token, cut off once there are too many. There are none at the end.
    fn next_bytes(&mut self) -> io::Result<Vec<u8>> {
        let mut token = Vec::new();
        for byte in (&mut self.output).bytes() {
            let byte = byte?;
            // This is C's `isspace`, which unlike Rust's includes the vertical tab.
            let is_space = matches!(byte, b' ' | b'\t'..=b'\r');
            if !is_space {
                token.push(byte);
            }
            if (is_space && !token.is_empty()) || token.len() > MAX_TOKEN_BYTES {
                break;
            }
        }
        Ok(token)
    }
}

/// Whether a token can be read as a word. One in lower case can be, although it is always wrong.
pub(super) fn is_word(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_alphabetic())
}
