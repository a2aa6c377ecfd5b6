//! Spelling words one way, and showing users' text safely.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whether an accented letter is a letter of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accents {
    /// É and E differ.
    #[default]
    Keep,
    /// É is read as E, and ß as SS.
    Fold,
}

impl Accents {
    /// The word in upper case, as the solvers compare it.
    pub fn spell(self, word: &str) -> String {
        if word.is_ascii() {
            return word.to_ascii_uppercase();
        }
        let upper = word.nfc().map(|c| match (c, c.to_uppercase()) {
            ('ẞ', _) => 'ß',
            // A letter that would become two, such as ß, has to stay in its one cell.
            (_, mut upper) if upper.len() == 1 => upper.next().unwrap_or(c),
            _ => c,
        });
        if self == Self::Keep {
            return upper.collect();
        }
        let mut folded = String::new();
        for c in upper.nfd().filter(|c| !('\u{300}'..='\u{36F}').contains(c)) {
            match c {
                'ß' => folded.push_str("SS"),
                'Æ' => folded.push_str("AE"),
                'Œ' => folded.push_str("OE"),
                'Ø' => folded.push('O'),
                'Ł' => folded.push('L'),
                'Đ' => folded.push('D'),
                _ => folded.extend(c.to_uppercase()),
            }
        }
        folded.nfc().collect()
    }
}

/// Whether the character can be part of what a crossword's cell holds.
pub(crate) fn takes_a_cell(c: char) -> bool {
    c.is_alphanumeric() || !c.is_ascii() && is_combining_mark(c)
}

/// Whether the character is written inside entries without taking a cell.
pub(crate) fn is_joiner(c: char) -> bool {
    matches!(
        c,
        ' ' | '-' | '\'' | '.' | '`' | '´' | '‘' | '’' | '\u{2010}'
            ..='\u{2015}' | '\u{200C}' | '\u{200D}'
    )
}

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
