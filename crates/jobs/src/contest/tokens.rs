//! Reading an output as tokens, in bounded memory whatever it holds.

use std::io::{self, BufRead};

/// No token of a right answer is this long.
const LONGEST: usize = 40;

/// What is wrong with an output. The text is printable ASCII, on one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It can be read as an answer, but is not a right one.
    #[error("{0}")]
    Wrong(String),
    /// It is not in the form of an answer, stops short, or goes on after one.
    #[error("{0}")]
    Malformed(String),
}

pub struct Tokens<'a>(pub(super) &'a mut dyn BufRead);

impl Tokens<'_> {
    /// The next token, with bytes that are not printable ASCII written as escapes such as `\x00`.
    pub(super) fn next(&mut self) -> Result<Option<String>, Fault> {
        let token = self
            .bytes()
            .map_err(|error| Fault::Malformed(format!("the output cannot be read: {error}")))?;
        let text = token.escape_ascii().to_string();
        if token.len() > LONGEST {
            return Err(Fault::Malformed(format!("`{text}...` is too long to be in an answer")));
        }
        Ok(Some(text).filter(|text| !text.is_empty()))
    }

    /// The next token, cut off once it is too long. It is empty at the end of the output.
    fn bytes(&mut self) -> io::Result<Vec<u8>> {
        let mut token = Vec::new();
        loop {
            let buffer = self.0.fill_buf()?;
            if buffer.is_empty() {
                return Ok(token);
            }
            for (at, &byte) in buffer.iter().enumerate() {
                let is_space = matches!(byte, b' ' | b'\t'..=b'\r');
                if !is_space {
                    token.push(byte);
                }
                if is_space && !token.is_empty() || token.len() > LONGEST {
                    self.0.consume(at + 1);
                    return Ok(token);
                }
            }
            let length = buffer.len();
            self.0.consume(length);
        }
    }
}

/// Whether a token can be read as a word. One in lower case is readable, but wrong.
pub(super) fn is_word(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_alphabetic())
}
