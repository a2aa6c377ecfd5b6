//! Turns the bytes of a file into text. Every reader of a text format starts here.
//!
//! There are two steps. [`Decoded::new`] finds the encoding and makes the line ends uniform.
//! [`normalise`] then removes differences that nobody can see, such as a no-break space in place of
//! a plain one. Formats that carry prose skip the second step, so that clues stay as they were
//! written.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::error::Error;
use crate::foreign;

/// How many bytes at the start of a file are examined for signs of UTF-16.
const SAMPLE_BYTES: usize = 512;

/// Ctrl-Z, with which DOS ends a text file.
const DOS_END_OF_FILE: u8 = 0x1A;
const VERTICAL_TAB: u8 = 0x0B;
const FORM_FEED: u8 = 0x0C;

const MARKDOWN_FENCE: &str = "```";

const NOT_UTF_8_NOTE: &str =
    "it is not UTF-8, and was read as Windows-1252; if letters look wrong, save it as UTF-8";

/// Decodes UTF-8, UTF-16 or Windows-1252.
///
/// The result has `\n` line ends, plain spaces and composed accents.
///
/// # Errors
///
/// Fails if the bytes are not text, or if they are Unicode text that is truncated or damaged.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    Ok(Decoded::new(bytes)?.normalised().text)
}

/// The text of a file.
pub(crate) struct Decoded<'a> {
    /// The text, with `\n` line ends.
    pub(crate) text: Cow<'a, str>,
    /// What the user should be told about the encoding.
    pub(crate) notes: Vec<String>,
}

impl<'a> Decoded<'a> {
    /// Decodes a file, but leaves its spaces and accents as they are.
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let (encoding, bytes) = match Encoding::for_bom(bytes) {
            Some((encoding, mark_length)) => (encoding, &bytes[mark_length..]),
            None => (guess_encoding(bytes), bytes),
        };

        let mut notes = Vec::new();
        let mut text = match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
            Some(text) => text,
            None if encoding == UTF_8 && !is_truncated_utf_8(bytes) => {
                notes.push(NOT_UTF_8_NOTE.to_owned());
                decode_utf_8_and_windows_1252(bytes).into()
            }
            None => {
                let message = format!("this {} file is truncated or damaged", encoding.name());
                return Err(Error::new(message).help("save it again"));
            }
        };

        // Most files have none of these three bytes, and are passed on without being copied.
        if memchr::memchr3(b'\0', b'\r', DOS_END_OF_FILE, text.as_bytes()).is_some() {
            if text.contains('\0') {
                foreign::refuse_as_text(bytes)?;
                return Err(Error::new("this is a binary file, not text").help(
                    "save it as plain text, in UTF-8; if it is a .puz file, its header is damaged",
                ));
            }
            text = with_unix_line_ends(&text).into();
        }

        Ok(Self { text: without_wrapper(text), notes })
    }

    /// Applies [`normalise`] to the text.
    pub(crate) fn normalised(self) -> Self {
        Self { text: normalise(self.text), notes: self.notes }
    }
}

/// Tells UTF-16 from UTF-8 in a file that has no byte-order mark.
///
/// In UTF-16, half of each ASCII character is a zero byte. So the zeros gather at the even offsets
/// or at the odd ones, according to the byte order.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    const MIN_ZEROS: usize = 2;
    const MAX_BYTES_PER_ZERO: usize = 8;
    const MIN_IMBALANCE: usize = 8;

    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let count_zeros_from =
        |first: usize| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let even_zeros = count_zeros_from(0);
    let odd_zeros = count_zeros_from(1);
    let enough_zeros = (sample.len() / MAX_BYTES_PER_ZERO).max(MIN_ZEROS);

    if even_zeros >= enough_zeros && even_zeros > MIN_IMBALANCE * odd_zeros {
        UTF_16BE
    } else if odd_zeros >= enough_zeros && odd_zeros > MIN_IMBALANCE * even_zeros {
        UTF_16LE
    } else {
        UTF_8
    }
}

/// Whether the bytes are UTF-8 that stops in the middle of its last character.
///
/// If everything before that character is ASCII, it is more likely a letter of Windows-1252.
fn is_truncated_utf_8(bytes: &[u8]) -> bool {
    let Err(error) = str::from_utf8(bytes) else {
        return false;
    };
    let is_at_end = error.error_len().is_none();
    is_at_end && !bytes[..error.valid_up_to()].is_ascii()
}

/// Reads as UTF-8 whatever is valid UTF-8, and the other bytes as Windows-1252.
///
/// A word list that was joined from several files can hold both encodings.
fn decode_utf_8_and_windows_1252(bytes: &[u8]) -> String {
    // Decoding all 256 bytes once saves an allocation for each stray byte of the file.
    let all_bytes: Vec<u8> = (0..=u8::MAX).collect();
    let (all_characters, _) = WINDOWS_1252.decode_without_bom_handling(&all_bytes);
    let character_of_byte: Vec<char> = all_characters.chars().collect();

    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| character_of_byte[usize::from(byte)]));
    }
    text
}

/// Turns every kind of line end into `\n`, and drops DOS's end-of-file character.
fn with_unix_line_ends(text: &str) -> String {
    let text = text.trim_end_matches(char::from(DOS_END_OF_FILE)).replace("\r\n", "\n");
    if !text.contains('\r') {
        return text;
    }

    // A file that was converted for Windows twice has CR CR LF, and an old Mac file has CR alone.
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Drops a Markdown code fence around the text, or Excel's `sep=,` line above it.
///
/// The first line is emptied and not removed, so that the other lines keep their numbers.
fn without_wrapper(text: Cow<str>) -> Cow<str> {
    let Some(first_line_end) = text.find('\n') else {
        return text;
    };
    let (first_line, rest) = text.split_at(first_line_end);

    let is_excel_hint = first_line.strip_prefix("sep=").is_some_and(|named| named.len() == 1);
    if first_line.starts_with(MARKDOWN_FENCE) || is_excel_hint {
        return rest.trim_end().trim_end_matches(MARKDOWN_FENCE).to_owned().into();
    }
    text
}

/// Makes unusual spaces and line breaks plain, drops invisible characters, and composes accents.
pub(crate) fn normalise(text: Cow<str>) -> Cow<str> {
    let bytes = text.as_bytes();
    let is_plain_ascii = encoding_rs::mem::is_ascii(bytes)
        && memchr::memchr2(VERTICAL_TAB, FORM_FEED, bytes).is_none();
    if is_plain_ascii {
        return text;
    }

    let plain: String = text.chars().filter_map(plain_equivalent).collect();
    if is_nfc(&plain) { plain.into() } else { plain.nfc().collect() }
}

/// The character that `c` is read as, or `None` if it is invisible.
fn plain_equivalent(c: char) -> Option<char> {
    match c {
        // The byte-order mark, the zero-width space, the word joiner and the soft hyphen.
        '\u{FEFF}' | '\u{200B}' | '\u{2060}' | '\u{AD}' => None,
        // The left-to-right and right-to-left marks.
        '\u{200E}' | '\u{200F}' => None,
        // The selectors that choose between the text and emoji forms of a symbol such as ⬛.
        '\u{FE0E}' | '\u{FE0F}' => None,
        // Unicode's line breaks.
        '\n' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // A tab separates fields, so it must stay a tab.
        '\t' => Some('\t'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}
