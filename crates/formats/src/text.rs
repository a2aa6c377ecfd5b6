//! Showing users' text and numbers, in messages and pictures.

use std::fmt::Display;

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_bidi::{BidiClass, bidi_class};

/// How many items a message names, and how many characters of each.
const MAX_NAMED: usize = 12;
const MAX_NAME: usize = 80;

/// The text on one line, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let shown = text.chars().map(|c| match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}' => '\u{FFFD}',
        _ if c.is_control() => '\u{FFFD}',
        _ => c,
    });
    shown.collect()
}

/// The same, cut short with an ellipsis if it has more than `most` characters.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", printable(&text[..cut])),
        None => printable(text),
    }
}

/// `a; b; c`, or the first few and how many more there are.
pub fn listed(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut items = items.into_iter();
    let named = items.by_ref().take(MAX_NAMED).map(|item| clipped(&item.to_string(), MAX_NAME));
    let named = Vec::from_iter(named).join(separator);
    match items.count() {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}

/// `1 word` or `2 words`.
pub fn counted(count: usize, noun: &str) -> String {
    match (count, noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) if !stem.ends_with(['a', 'e']) => format!("{count} {stem}ies"),
        _ => format!("{count} {noun}s"),
    }
}

/// Whether it is a letter of a right-to-left script. Their digits run from left to right.
pub(crate) fn is_right_to_left(c: char) -> bool {
    c.is_alphabetic() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

/// Text that is not broken, measured in the caller's unit, and the gap after it.
#[derive(Debug)]
struct Piece<'a> {
    text: &'a str,
    width: f64,
    gap: f64,
}

impl Fragment for Piece<'_> {
    fn width(&self) -> f64 {
        self.width
    }

    fn whitespace_width(&self) -> f64 {
        self.gap
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Breaks text into lines no wider than `room`, between words where it can.
pub(crate) fn wrap(text: &str, room: f64, width: impl Fn(char) -> f64) -> Vec<String> {
    let gap = width(' ');
    let break_line = |line: &str| {
        let mut pieces = Vec::new();
        for word in line.split_whitespace() {
            // A word that is wider than a line comes out as several.
            let (mut start, mut used) = (0, 0.0);
            for (at, own) in word.char_indices().map(|(at, c)| (at, width(c))) {
                if used + own > room && at > start {
                    pieces.push(Piece { text: &word[start..at], width: used, gap });
                    (start, used) = (at, 0.0);
                }
                used += own;
            }
            pieces.push(Piece { text: &word[start..], width: used, gap });
        }
        let join = |line: &[Piece]| Vec::from_iter(line.iter().map(|piece| piece.text)).join(" ");
        Vec::from_iter(wrap_first_fit(&pieces, &[room]).into_iter().map(join))
    };
    text.lines().flat_map(break_line).collect()
}
