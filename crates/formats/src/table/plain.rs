//! The fast path for the lines that make up nearly all of a long list: `WORD` and `WORD;50`.
//!
//! The fast path does not consult the table's separator. It takes `cat;50` for a word and its score
//! even in a table whose other fields are all words.

use super::TableEntry;
use super::number::Score;

/// A score of this many digits always fits in 32 bits.
const MAX_SCORE_DIGITS: usize = 9;

/// A line of ASCII letters, which may be followed by a separator and a whole number.
pub(super) struct PlainLine<'a> {
    pub(super) entry: TableEntry<'a>,
    /// The length of the line in bytes, without its line feed.
    pub(super) length: usize,
}

impl<'a> PlainLine<'a> {
    /// Reads the first line of `text`, if it is plain and ends with a line feed.
    #[inline(always)]
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        let bytes = text.as_bytes();
        let capitals = count_leading_capitals(bytes);
        let letters = capitals + count_leading(&bytes[capitals..], u8::is_ascii_alphabetic);
        if letters == 0 {
            return None;
        }

        let mut length = letters;
        let score = match &bytes[letters..] {
            [b'\n', ..] => None,
            [b';' | b',' | b'\t', rest @ ..] => {
                let digits = digits_ending_line(rest)?;
                length += 1 + digits.len();
                Some(Score::from(decimal_value(digits)))
            }
            _ => return None,
        };

        let entry = TableEntry {
            word: &text[..letters],
            score,
            clue: None,
            picture: None,
            is_known_capitals: capitals == letters,
        };
        Some(Self { entry, length })
    }
}

/// Looks at 16 bytes at once, because a processor cannot predict where a loop over a word will end.
#[inline(always)]
fn count_leading_capitals(bytes: &[u8]) -> usize {
    const ONES: u128 = u128::MAX / 0xFF;

    let Some(&first_bytes) = bytes.first_chunk() else {
        return count_leading(bytes, u8::is_ascii_uppercase);
    };
    // Each sum has the top bit set in those bytes that reach a certain letter. Only a byte beyond
    // ASCII can carry into the next one, and the count ends at such a byte.
    let packed = u128::from_le_bytes(first_bytes);
    let reaches = |letter: u8| packed.wrapping_add(ONES * u128::from(0x80 - letter));
    let not_capitals = (!reaches(b'A') | reaches(b'Z' + 1) | packed) & (ONES * 0x80);

    let count = (not_capitals.trailing_zeros() / u8::BITS) as usize;
    if count < first_bytes.len() {
        return count;
    }
    count_leading(bytes, u8::is_ascii_uppercase)
}

#[inline(always)]
fn count_leading(bytes: &[u8], is_wanted: impl Fn(&u8) -> bool) -> usize {
    bytes.iter().take_while(|byte| is_wanted(byte)).count()
}

/// The digits at the start of `bytes`, if there are few enough and a line feed follows them.
#[inline(always)]
fn digits_ending_line(bytes: &[u8]) -> Option<&[u8]> {
    let count =
        bytes.iter().take(MAX_SCORE_DIGITS).take_while(|byte| byte.is_ascii_digit()).count();
    let ends_line = bytes.get(count) == Some(&b'\n');
    (count > 0 && ends_line).then_some(&bytes[..count])
}

#[inline(always)]
fn decimal_value(digits: &[u8]) -> u32 {
    digits.iter().fold(0, |value, digit| value * 10 + u32::from(digit - b'0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_are_counted_up_to_any_other_byte() {
        for length in 0..20 {
            for other in (0..=u8::MAX).filter(|byte| !byte.is_ascii_uppercase()) {
                let mut bytes = b"AZMAZMAZMAZMAZMAZMAZMAZM".to_vec();
                bytes[length] = other;
                assert_eq!(count_leading_capitals(&bytes), length, "{other}");
            }
        }
    }
}
