//! Breaks text into lines with `textwrap`'s first-fit algorithm.
//!
//! The caller measures the characters, so the same code serves a terminal's columns and a
//! proportional font.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

/// Breaks text into lines no wider than `max_width`, between words where it can.
///
/// The text's own line breaks are kept. `char_width` measures in the same unit as `max_width`.
pub(crate) fn wrap(text: &str, max_width: f64, char_width: impl Fn(char) -> f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let pieces = measure_pieces(paragraph, max_width, &char_width);
        for line in wrap_first_fit(&pieces, &[max_width]) {
            let texts: Vec<&str> = line.iter().map(|piece| piece.text).collect();
            lines.push(texts.join(" "));
        }
    }
    lines
}

/// Cuts a paragraph into its words. A word that is wider than a line is cut into several pieces.
fn measure_pieces(
    paragraph: &str,
    max_width: f64,
    char_width: impl Fn(char) -> f64,
) -> Vec<Piece<'_>> {
    let space_width = char_width(' ');

    let mut pieces = Vec::new();
    for word in paragraph.split_whitespace() {
        let mut start = 0;
        let mut width = 0.0;
        for (offset, c) in word.char_indices() {
            let added_width = char_width(c);
            if width + added_width > max_width && offset > start {
                pieces.push(Piece { text: &word[start..offset], width, space_width });
                start = offset;
                width = 0.0;
            }
            width += added_width;
        }
        pieces.push(Piece { text: &word[start..], width, space_width });
    }
    pieces
}

/// Text that stays together on one line.
#[derive(Debug)]
struct Piece<'a> {
    text: &'a str,
    width: f64,
    /// The width of the space that follows it, unless it ends a line.
    space_width: f64,
}

impl Fragment for Piece<'_> {
    fn width(&self) -> f64 {
        self.width
    }

    fn whitespace_width(&self) -> f64 {
        self.space_width
    }

    /// No hyphen is added where a word is cut.
    fn penalty_width(&self) -> f64 {
        0.0
    }
}
