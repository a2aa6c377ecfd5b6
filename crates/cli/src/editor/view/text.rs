//! Fits text and lists into the room that there is. The text that comes back is safe to print.

use formats::printable;
use jobs::editor::TextField;
use unicode_width::UnicodeWidthStr;

/// Breaks text into lines of at most `width` columns.
pub(super) fn wrap(text: &str, width: u16) -> Vec<String> {
    let text = printable(text);
    let lines = textwrap::wrap(&text, usize::from(width.max(1)));
    lines.into_iter().map(String::from).collect()
}

/// Cuts text down to at most `width` columns, and ends it with an ellipsis if it was longer.
pub(super) fn clip(text: &str, width: usize) -> String {
    let text = printable(text);
    if text.width() <= width {
        return text;
    }
    if width == 0 {
        return String::new();
    }

    let mut clipped = String::new();
    let mut used = 0;
    for letter in core_xword::letters(&text) {
        used += letter.width();
        if used >= width {
            break;
        }
        clipped.push_str(letter);
    }
    clipped + "…"
}

/// Clips or pads text to exactly `width` columns.
pub(super) fn pad(text: &str, width: usize) -> String {
    let clipped = clip(text, width);
    let padding = " ".repeat(width.saturating_sub(clipped.width()));
    clipped + &padding
}

/// The part of a text field that is on the screen.
pub(super) struct VisibleField {
    pub(super) text: String,
    pub(super) caret_column: usize,
}

/// Returns as much of a field as fits in `width` columns with the caret in view.
pub(super) fn around_caret(field: &TextField, width: usize) -> VisibleField {
    let before = printable(field.before_caret());
    let letters: Vec<&str> = core_xword::letters(&before).collect();

    // Letters are taken backwards from the caret, and one column is left for the caret itself.
    let mut start = letters.len();
    let mut caret_column = 0;
    while start > 0 && caret_column + letters[start - 1].width() < width {
        start -= 1;
        caret_column += letters[start].width();
    }

    let text = letters[start..].concat() + &clip(field.after_caret(), width - caret_column);
    VisibleField { text, caret_column }
}

/// Returns the first of `total` items to show, so that `focus` is in the middle of `visible` items.
pub(super) fn first_visible(focus: usize, visible: usize, total: usize) -> usize {
    focus.saturating_sub(visible / 2).min(total.saturating_sub(visible))
}
