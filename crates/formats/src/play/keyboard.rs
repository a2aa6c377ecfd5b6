//! Choosing the keys of the on-screen keyboard.
//!
//! The keyboard is a whole usual layout, so that it does not tell which letters the answers have.

use std::collections::BTreeSet;

use crate::language::Language;

/// A puzzle that needs more keys than its layout and this many others uses the device's keyboard.
const MAX_EXTRA_KEYS: usize = 12;

const QWERTY: &str = "QWERTYUIOP ASDFGHJKL ZXCVBNM";
const AZERTY: &str = "AZERTYUIOP QSDFGHJKLM WXCVBN";
const QWERTZ: &str = "QWERTZUIOP ASDFGHJKL YXCVBNM";
/// Digits, Greek, Cyrillic, Hebrew and Arabic.
const OTHER_LAYOUTS: [&str; 5] = [
    "12345 67890",
    "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ",
    "ЙЦУКЕНГШЩЗХ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮЪ",
    "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
    "ضصثقفغعهخحج شسيبلاتنمكط ذءرىةوزظد",
];

/// The rows of keys for a puzzle whose answers use `alphabet`. There are none if no layout has at
/// least half of those letters.
pub(crate) fn rows(alphabet: &BTreeSet<String>, language: Option<Language>) -> Vec<Vec<String>> {
    let latin = match language.map(|language| language.code) {
        Some("fr") => AZERTY,
        Some("de") => QWERTZ,
        _ => QWERTY,
    };
    let lacking = |layout: &str| -> Vec<String> {
        alphabet.iter().filter(|letter| !layout.contains(letter.as_str())).cloned().collect()
    };
    let layouts = [latin].into_iter().chain(OTHER_LAYOUTS);
    let layout = layouts.min_by_key(|layout| lacking(layout).len()).unwrap_or(latin);

    let extra_keys = lacking(layout);
    if extra_keys.len() > MAX_EXTRA_KEYS || 2 * extra_keys.len() > alphabet.len() {
        return Vec::new();
    }
    let mut rows = vec![extra_keys];
    rows.extend(layout.split(' ').map(|row| row.chars().map(String::from).collect()));
    rows.retain(|row| !row.is_empty());
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layout_follows_the_letters_of_the_answers() {
        for (letters, first_row) in [
            ("", "QWERTYUIOP"),
            ("AÑO", "Ñ"),
            ("1984", "12345"),
            ("ΦΩΣ", "ΕΡΤΥΘΙΟΠ"),
            ("きつね", ""),
        ] {
            let rows = rows(&letters.chars().map(String::from).collect(), None);
            assert_eq!(rows.first().map(|row| row.concat()).unwrap_or_default(), first_row);
        }
    }
}
