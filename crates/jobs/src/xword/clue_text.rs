//! Finding the parts of a clue that depend on the grid: references to other entries, and lengths.

use std::ops::Range;

use core_xword::Direction;

const ACROSS_NAMES: [&str; 5] = ["across", "ac", "horizontal", "horizontalement", "waagerecht"];
const DOWN_NAMES: [&str; 5] = ["down", "dn", "vertical", "verticalement", "senkrecht"];
/// What may stand between the numbers of one list, as in `17-, 23- and 38-Across`.
const LIST_WORDS: [&str; 3] = ["", "and", "or"];
/// The words after which a bare number names an entry, as in `See 5`.
const POINTING_WORDS: [&str; 2] = ["see", "with"];

/// A place where a clue names an entry by its number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reference {
    /// Where the digits are in the clue.
    pub(crate) span: Range<usize>,
    pub(crate) number: usize,
    /// This is `None` if the clue gives only the number.
    pub(crate) direction: Option<Direction>,
    /// Whether it can hardly mean anything else. `38-Across` cannot, but `3D`, `See 5` and the
    /// `4 down` of `count from 4 down to 1` can.
    pub(crate) is_certain: bool,
}

/// The references in a clue, in order.
pub(crate) fn references(clue: &str) -> Vec<Reference> {
    let mut found: Vec<Reference> = Vec::new();
    // The direction comes after the last number of a list, so the numbers are read backwards.
    for span in number_spans(clue).into_iter().rev() {
        let Ok(number) = clue[span.clone()].parse() else { continue };
        let after = &clue[span.end..];
        let list_continues = found
            .last()
            .filter(|next| next.is_certain && is_list_joint(&clue[span.end..next.span.start]));

        let (direction, is_certain) = if let Some(direction) = named_direction(after) {
            (Some(direction), !after.trim_start().starts_with(char::is_lowercase))
        } else if let Some(next) = list_continues {
            (next.direction, true)
        } else if let Some(direction) = initial_direction(after) {
            (Some(direction), false)
        } else if is_pointed_to(&clue[..span.start]) && !after.starts_with(char::is_alphabetic) {
            (None, false)
        } else {
            continue;
        };
        found.push(Reference { span, number, direction, is_certain });
    }
    found.reverse();
    found
}

/// Where the runs of digits are, apart from those that end a word, as in `B52`.
fn number_spans(clue: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (start, _) in clue.match_indices(|c: char| c.is_ascii_digit()) {
        match spans.last_mut() {
            Some(span) if span.end == start => span.end += 1,
            _ => spans.push(start..start + 1),
        }
    }
    spans.retain(|span| !clue[..span.start].ends_with(char::is_alphabetic));
    spans
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}

/// The direction that is named at the start of `text`, after any hyphen or space.
fn named_direction(text: &str) -> Option<Direction> {
    let name = first_word(text.trim_start_matches(['-', '–', '‑', ' '])).to_lowercase();
    if ACROSS_NAMES.contains(&name.as_str()) {
        Some(Direction::Across)
    } else if DOWN_NAMES.contains(&name.as_str()) {
        Some(Direction::Down)
    } else {
        None
    }
}

fn initial_direction(text: &str) -> Option<Direction> {
    match first_word(text.strip_prefix('-').unwrap_or(text)) {
        "A" | "a" => Some(Direction::Across),
        "D" | "d" => Some(Direction::Down),
        _ => None,
    }
}

fn is_list_joint(between: &str) -> bool {
    LIST_WORDS.contains(&between.trim_matches(['-', ',', '/', '&', ' ']))
}

fn is_pointed_to(before: &str) -> bool {
    POINTING_WORDS.iter().any(|word| before.trim().eq_ignore_ascii_case(word))
}

/// The lengths that end a clue, such as `(3,4)`, and how many letters they add up to.
pub(crate) fn enumeration(clue: &str) -> Option<(&str, usize)> {
    /// A longer number is more likely to be a year.
    const MAX_DIGITS: usize = 2;

    let clue = clue.trim_end();
    let written = &clue[clue.rfind('(')?..];
    let lengths = written.strip_prefix('(')?.strip_suffix(')')?;
    let mut total = 0;
    for length in lengths.split([',', '-', ' ', '\'']).filter(|length| !length.is_empty()) {
        total += length.parse::<usize>().ok().filter(|_| length.len() <= MAX_DIGITS)?;
    }
    (total > 0).then_some((written, total))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows each reference as `17A`, with `?` after one that is not certain.
    fn shown(clue: &str) -> String {
        let show = |reference: Reference| {
            let direction = reference.direction.map_or('-', Direction::initial);
            let doubt = if reference.is_certain { "" } else { "?" };
            format!("{}{direction}{doubt}", &clue[reference.span])
        };
        references(clue).into_iter().map(show).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn references_are_found_in_their_usual_forms() {
        assert_eq!(shown("Like a 38-Across, or 4 down"), "38A 4D?");
        assert_eq!(shown("Hint to 17-, 23-, and 38-Across and 5/7-Down"), "17A 23A 38A 5D 7D");
        assert_eq!(shown("See 5"), "5-?");
        assert_eq!(shown("3D movie"), "3D?");
        assert_eq!(shown("B52 down, in 1984 (3,4)"), "");
        assert_eq!(shown("10 Downing Street"), "");
    }

    #[test]
    fn an_enumeration_is_only_small_numbers() {
        assert_eq!(enumeration("Cold van (3-5,3) "), Some(("(3-5,3)", 11)));
        for clue in ["Orwell (1984)", "Pet (2 words)", "Pet ()", "(5) at first"] {
            assert_eq!(enumeration(clue), None, "{clue}");
        }
    }
}
