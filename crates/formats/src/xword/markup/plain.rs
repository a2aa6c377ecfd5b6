//! Writing styled text as plain text that still means the same.
//!
//! Most styles can simply be dropped. Superscripts and subscripts cannot, because `10<sup>2</sup>`
//! must become 10² and never 102.

use super::token::{Image, TextStyle, Token};

/// The characters that Unicode has in both a raised and a lowered form.
const SCRIPT_CHARACTERS: &str = "0123456789+-−=()n";
/// These endings read correctly without being raised, as in 1st.
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

/// The plain notation for superscripts or for subscripts.
struct Script {
    /// The form of each of the [`SCRIPT_CHARACTERS`], in the same order.
    forms: &'static str,
    /// The sign that is written before text that has no such form.
    sign: char,
}

const SUPERSCRIPT: Script =
    Script { forms: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", sign: '^' };
const SUBSCRIPT: Script =
    Script { forms: "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ", sign: '_' };

pub(super) fn write(tokens: &[Token]) -> String {
    let mut text = String::new();
    // For each style that is open, this has the offset at which its text starts.
    let mut style_starts = Vec::new();
    for token in tokens {
        match token {
            Token::Text(part) => text += part,
            Token::Image(image) => text += describe(image),
            Token::Open(_) => style_starts.push(text.len()),
            Token::Close(style) => {
                let start = style_starts.pop().unwrap_or(text.len());
                let script = match style {
                    TextStyle::Superscript => SUPERSCRIPT,
                    TextStyle::Subscript => SUBSCRIPT,
                    _ => continue,
                };
                let converted = script.convert(&text[start..]);
                text.replace_range(start.., &converted);
            }
        }
    }
    text
}

/// The words that stand in for an image.
pub(super) fn describe(image: &Image) -> &str {
    if image.alt.is_empty() { "[image]" } else { &image.alt }
}

impl Script {
    /// Uses Unicode's small forms if it has one for every character. Otherwise it uses the sign, as
    /// in `x_k` and `e^(ix)`.
    fn convert(&self, text: &str) -> String {
        if ORDINAL_ENDINGS.contains(&text) || !text.contains(char::is_alphanumeric) {
            return text.to_owned();
        }

        let small_forms: Option<String> = text.chars().map(|c| self.form_of(c)).collect();
        match small_forms {
            Some(small_forms) => small_forms,
            None if text.chars().count() == 1 => format!("{}{text}", self.sign),
            None => format!("{}({text})", self.sign),
        }
    }

    fn form_of(&self, c: char) -> Option<char> {
        let index = SCRIPT_CHARACTERS.chars().position(|plain| plain == c)?;
        self.forms.chars().nth(index)
    }
}
