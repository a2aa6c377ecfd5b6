//! Parsing the lines of xd's clue section.

use core_xword::Direction;

/// A line such as `A1. Pet ~ CAT`.
pub(super) struct ClueLine<'a> {
    /// The part before the full stop, such as `A1`.
    pub(super) name: &'a str,
    /// This is `None` for a clue that both directions share, whose name is a bare number.
    pub(super) direction: Option<Direction>,
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// This is empty if the line has no answer.
    pub(super) answer: &'a str,
    /// The other answers that are valid too. They are found only once the grid is known.
    pub(super) other_answers: Vec<&'a str>,
    /// The lines of metadata that name this clue.
    pub(super) metadata: Vec<MetadataLine<'a>>,
}

impl<'a> ClueLine<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let (name, rest) = line.split_once('.')?;
        let (direction, digits) = match name.split_at_checked(1)? {
            ("A" | "a", digits) => (Some(Direction::Across), digits),
            ("D" | "d", digits) => (Some(Direction::Down), digits),
            _ => (None, name),
        };
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        // A number that is too large to hold is just another one that matches no entry.
        let number = digits.parse().unwrap_or(usize::MAX);

        let (text, answer) = split_off_answer(rest);
        Some(Self {
            name,
            direction,
            number,
            text,
            answer,
            other_answers: Vec::new(),
            metadata: Vec::new(),
        })
    }
}

/// Splits a clue from its answer at the last `~` that stands alone. The clue may have others.
pub(super) fn split_off_answer(line: &str) -> (&str, &str) {
    for (tilde, _) in line.rmatch_indices('~') {
        let before = &line[..tilde];
        let after = &line[tilde + 1..];
        if before.ends_with(char::is_whitespace)
            && (after.is_empty() || after.starts_with(char::is_whitespace))
        {
            return (before.trim(), after.trim());
        }
    }
    (line.trim(), "")
}

/// A line such as `A1 ^Hint: purrs`.
pub(super) struct MetadataLine<'a> {
    pub(super) clue_name: &'a str,
    pub(super) key: &'a str,
    pub(super) value: &'a str,
}

impl<'a> MetadataLine<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let (clue_name, rest) = line.split_once('^')?;
        let clue_name = clue_name.trim_end();
        if !clue_name.chars().all(char::is_alphanumeric) {
            return None;
        }
        let (key, value) = rest.split_once(':').unwrap_or((rest, ""));
        Some(Self { clue_name, key: key.trim(), value: value.trim() })
    }

    /// Whether its value is another answer to the clue, as in `A1 ^Alt: COT`.
    pub(super) fn is_alternative_answer(&self) -> bool {
        self.key.to_lowercase().starts_with("alt")
    }
}
