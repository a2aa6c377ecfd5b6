//! Prepares users' text and numbers to be shown, in messages and in pictures.

mod line_breaking;

use std::fmt::Display;

use unicode_bidi::{BidiClass, bidi_class};

pub(crate) use self::line_breaking::wrap;

/// The most items that [`listed`] shows.
const MAX_LISTED_ITEMS: usize = 12;

/// The most characters that [`listed`] shows of each item.
const MAX_ITEM_CHARS: usize = 80;

/// Puts text on one line, and replaces any character that could control a terminal with `�`.
pub fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}

fn printable_char(c: char) -> char {
    match c {
        '\t' | '\n' | '\r' => ' ',
        // These change the direction of the text that follows them.
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        // These are not characters, and XML forbids them.
        '\u{FFFE}' | '\u{FFFF}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// Makes text [`printable`], and cuts it short with `...` if it has more than `max_chars`
/// characters.
///
/// ```
/// assert_eq!(formats::clipped("crossword", 5), "cross...");
/// ```
pub fn clipped(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((cut, _)) => format!("{}...", printable(&text[..cut])),
        None => printable(text),
    }
}

/// Joins items for a message. If there are many, it shows the first few and counts the others.
///
/// ```
/// assert_eq!(formats::listed(["CAT", "DOG"], ", "), "CAT, DOG");
/// assert!(formats::listed(1..=20, ", ").ends_with("11, 12 and 8 more"));
/// ```
pub fn listed(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut items = items.into_iter();
    let first_few: Vec<String> = items
        .by_ref()
        .take(MAX_LISTED_ITEMS)
        .map(|item| clipped(&item.to_string(), MAX_ITEM_CHARS))
        .collect();
    let shown = first_few.join(separator);

    match items.count() {
        0 => shown,
        others => format!("{shown} and {others} more"),
    }
}

/// Writes a number with an English noun, in the singular or the plural as the number needs.
///
/// ```
/// assert_eq!(formats::counted(1, "word"), "1 word");
/// assert_eq!(formats::counted(2, "entry"), "2 entries");
/// ```
pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 {
        return format!("1 {noun}");
    }

    match noun.strip_suffix('y') {
        // Nouns such as "way" and "key" keep their y.
        Some(stem) if !stem.ends_with(['a', 'e']) => format!("{count} {stem}ies"),
        _ => format!("{count} {noun}s"),
    }
}

/// Whether `c` is a letter of a right-to-left script.
///
/// The digits of such a script do not count, because they run from left to right.
pub(crate) fn is_right_to_left(c: char) -> bool {
    c.is_alphabetic() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}
