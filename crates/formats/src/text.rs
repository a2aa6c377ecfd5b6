//! Showing users' text and numbers, in messages and pictures.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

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

/// `1 word` or `2 words`.
pub fn counted(count: usize, noun: &str) -> String {
    match (count, noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) if !stem.ends_with(['a', 'e']) => format!("{count} {stem}ies"),
        _ => format!("{count} {noun}s"),
    }
}

/// Whether it is a letter of Hebrew, Arabic or another of the blocks that Unicode sets aside for
/// right-to-left scripts. Their digits run from left to right.
pub(crate) fn is_right_to_left(c: char) -> bool {
    c.is_alphabetic()
        && matches!(u32::from(c), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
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
