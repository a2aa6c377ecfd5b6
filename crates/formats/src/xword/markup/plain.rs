//! Styled text as plain text that still means the same: `10<sup>2</sup>` is 10², never 102.

use super::piece::{Image, Piece, Style, push_text};

const ON_THE_LINE: &str = "0123456789+-−=()n";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ";
/// These read rightly on the line, as in 1st.
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

pub(super) fn write(pieces: &[Piece]) -> String {
    let mut text = String::new();
    // Where the text of each open style starts.
    let mut starts = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Text(part) => text += part,
            Piece::Image(image) => text += describe(image),
            Piece::Open(_) => starts.push(text.len()),
            Piece::Close(style) => {
                let start = starts.pop().unwrap_or(text.len());
                let moved = match style {
                    Style::Superscript => off_the_line(&text[start..], RAISED, '^'),
                    Style::Subscript => off_the_line(&text[start..], LOWERED, '_'),
                    _ => continue,
                };
                text.replace_range(start.., &moved);
            }
        }
    }
    text
}

/// The pieces with only the styles that `holds` accepts, and words in place of images.
pub(super) fn reduce(pieces: &[Piece], holds: impl Fn(&Style) -> bool) -> Vec<Piece> {
    let mut kept = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Text(text) => push_text(&mut kept, text),
            Piece::Image(image) => push_text(&mut kept, describe(image)),
            Piece::Open(style) | Piece::Close(style) if holds(style) => kept.push(piece.clone()),
            Piece::Open(_) | Piece::Close(_) => {}
        }
    }
    kept
}

fn describe(image: &Image) -> &str {
    if image.alt.is_empty() { "[image]" } else { &image.alt }
}

/// The text in Unicode's small `forms` if it has them all, and otherwise after `sign`.
fn off_the_line(text: &str, forms: &str, sign: char) -> String {
    if ORDINAL_ENDINGS.contains(&text) || !text.contains(char::is_alphanumeric) {
        return text.to_owned();
    }
    let form = |c| forms.chars().nth(ON_THE_LINE.chars().position(|plain| plain == c)?);
    match text.chars().map(form).collect() {
        Some(small) => small,
        None if text.chars().count() == 1 => format!("{sign}{text}"),
        None => format!("{sign}({text})"),
    }
}
