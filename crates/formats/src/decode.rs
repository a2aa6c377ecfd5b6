//! Bytes to text, whatever saved them.

use std::borrow::Cow;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use fearless_simd::{Level, dispatch};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::error::Error;

/// How much of a file is looked at to recognise UTF-16 without a byte-order mark.
const SNIFF: usize = 512;

/// Decodes UTF-8, UTF-16 or Windows-1252 to composed text with `\n` line ends and plain spaces.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    decode_faithfully(bytes).map(tidy)
}

/// As [`decode`], but leaves spaces and accents alone, for formats that carry prose.
pub(crate) fn decode_faithfully(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let text = characters(bytes)?;
    // Markdown's fence and Excel's `sep=,` are not content. Their line stays, so that the others keep their numbers.
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(0));
    if first.starts_with("```") || first.starts_with("sep=") && first.len() == 5 {
        return Ok(rest.trim_end().trim_end_matches("```").to_owned().into());
    }
    Ok(text)
}

fn characters(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if dispatch!(Level::new(), _ => is_plain(bytes)) {
        return from_eight_bits(bytes);
    }
    let text = match *bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            return Err(Error::new("this is UTF-32, which cannot be read").help("save it as UTF-8"));
        }
        [0xFF, 0xFE, ..] => from_utf16(UTF_16LE, bytes)?,
        [0xFE, 0xFF, ..] => from_utf16(UTF_16BE, bytes)?,
        _ if has_zeros_at(bytes, 1) => from_utf16(UTF_16LE, bytes)?,
        _ if has_zeros_at(bytes, 0) => from_utf16(UTF_16BE, bytes)?,
        _ => from_eight_bits(bytes)?,
    };
    // DOS ends a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    let is_binary = |byte: u8| byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1B);
    if let Some(at) = text.bytes().position(is_binary) {
        let line = 1 + text[..at].matches('\n').count();
        let byte = text.as_bytes()[at];
        let message =
            format!("this is a binary file, not text: line {line} holds the byte {byte:#04x}");
        return Err(Error::new(message).help("save the puzzle or list as plain text"));
    }
    Ok(unify_line_ends(text).into())
}

/// Whether the bytes are all printable ASCII, tabs and line feeds.
#[inline(always)]
fn is_plain(bytes: &[u8]) -> bool {
    // With no early exit, the loop is vectorised.
    let mut others = 0;
    for &byte in bytes {
        others |=
            u8::from((byte.wrapping_sub(b' ') > b'~' - b' ') & (byte.wrapping_sub(b'\t') > 1));
    }
    others == 0
}

/// Whether a good share of the bytes at even (0) or odd (1) offsets is zero, and few of the others.
fn has_zeros_at(bytes: &[u8], parity: usize) -> bool {
    let head = &bytes[..bytes.len().min(SNIFF)];
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    zeros(parity) >= (head.len() / 8).max(2) && zeros(1 - parity) * 8 < zeros(parity)
}

fn from_utf16<'a>(
    encoding: &'static encoding_rs::Encoding,
    bytes: &'a [u8],
) -> Result<Cow<'a, str>, Error> {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    let damaged = || Error::new("this UTF-16 file is truncated or damaged").help("save it again");
    text.ok_or_else(damaged)
}

/// UTF-8, with any bytes that are not taken for Windows-1252, as in lists joined from both.
fn from_eight_bits(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    str::from_utf8(bytes).map(Cow::from).or_else(|fault| {
        if fault.error_len().is_none() && !bytes[..fault.valid_up_to()].is_ascii() {
            return Err(Error::new("this file is truncated: it ends in the middle of a character"));
        }
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
        }
        Ok(text.into())
    })
}

fn unify_line_ends(text: &str) -> String {
    let mut unified = String::with_capacity(text.len());
    let mut start = 0;
    for at in memchr::memchr_iter(b'\r', text.as_bytes()) {
        unified.push_str(&text[start..at]);
        start = at + 1;
        // Converting a Windows file a second time leaves CR CR LF.
        if !matches!(text.as_bytes()[start..], [b'\n', ..] | [b'\r', b'\n', ..]) {
            unified.push('\n');
        }
    }
    unified + &text[start..]
}

/// Makes odd spaces plain, drops invisible characters and composes accents.
pub(crate) fn tidy(text: Cow<str>) -> Cow<str> {
    if text.is_ascii() && memchr::memchr2(0x0B, 0x0C, text.as_bytes()).is_none() {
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
    if is_nfc(&plain) { plain.into() } else { plain.nfc().collect() }
}
