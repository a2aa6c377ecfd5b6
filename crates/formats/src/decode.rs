//! Bytes to text. Every reader comes through here.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::error::Error;
use crate::foreign;

/// A file's text, with `\n` line ends.
pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    /// What its reader should be told.
    pub(crate) notes: Vec<String>,
}

/// Decodes UTF-8, UTF-16 or Windows-1252 to composed text with `\n` line ends and plain spaces.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    Ok(Decoded::new(bytes)?.tidy().text)
}

impl<'a> Decoded<'a> {
    /// Leaves spaces and accents alone, as formats that carry prose need.
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked_encoding(bytes), 0));
        let (bytes, mut notes) = (&bytes[mark..], Vec::new());
        let mut text = match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
            Some(text) => text,
            None if encoding == UTF_8 && !is_cut_short(bytes) => {
                notes.push("it is not UTF-8, and was read as Windows-1252; if letters look wrong, save it as UTF-8".to_owned());
                eight_bit_text(bytes).into()
            }
            None => {
                let message = format!("this {} file is truncated or damaged", encoding.name());
                return Err(Error::new(message).help("save it again"));
            }
        };
        if memchr::memchr3(0, b'\r', 0x1A, text.as_bytes()).is_some() {
            if text.contains('\0') {
                foreign::refuse_as_text(bytes)?;
                return Err(Error::new("this is a binary file, not text").help(
                    "save it as plain text, in UTF-8; if it is a .puz file, its header is damaged",
                ));
            }
            // DOS ends a file with Ctrl-Z, and converting a Windows file twice leaves CR CR LF.
            text = text.trim_end_matches('\u{1A}').replace("\r\n", "\n").into();
            if text.contains('\r') {
                text = text.replace("\r\n", "\n").replace('\r', "\n").into();
            }
        }
        Ok(Self { text: without_wrapping(text), notes })
    }

    pub(crate) fn tidy(self) -> Self {
        Self { text: tidy(self.text), ..self }
    }
}

/// UTF-16 with no byte-order mark has zeros at every other byte, or a good share of them.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(512)];
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let holds =
        |parity| zeros(parity) >= (head.len() / 8).max(2) && zeros(1 - parity) * 8 < zeros(parity);
    match (holds(0), holds(1)) {
        (true, _) => UTF_16BE,
        (_, true) => UTF_16LE,
        _ => UTF_8,
    }
}

/// Whether text that is plainly UTF-8 ends in the middle of a character.
fn is_cut_short(bytes: &[u8]) -> bool {
    str::from_utf8(bytes)
        .is_err_and(|fault| fault.error_len().is_none() && !bytes[..fault.valid_up_to()].is_ascii())
}

/// UTF-8, with any bytes that are not taken for Windows-1252, as in lists joined from both.
fn eight_bit_text(bytes: &[u8]) -> String {
    let upper_half = Vec::from_iter(0x80..=0xFF);
    let legacy = Vec::from_iter(WINDOWS_1252.decode_without_bom_handling(&upper_half).0.chars());
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| legacy[usize::from(byte - 0x80)]));
    }
    text
}

/// Drops Markdown's fence and Excel's `sep=,`. Their line stays, so that the others keep their numbers.
fn without_wrapping(text: Cow<str>) -> Cow<str> {
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(0));
    if first.starts_with("```") || first.starts_with("sep=") && first.len() == 5 {
        return rest.trim_end().trim_end_matches("```").to_owned().into();
    }
    text
}

/// Makes odd spaces plain, drops invisible characters and composes accents.
pub(crate) fn tidy(text: Cow<str>) -> Cow<str> {
    let bytes = text.as_bytes();
    if encoding_rs::mem::is_ascii(bytes) && memchr::memchr2(0x0B, 0x0C, bytes).is_none() {
        return text;
    }
    let plain = text.chars().filter_map(|c| match c {
        '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{AD}' => None,
        '\u{FE0E}' | '\u{FE0F}' => None,
        '\n' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c),
    });
    let plain: String = plain.collect();
    if unicode_normalization::is_nfc(&plain) { plain.into() } else { plain.nfc().collect() }
}
