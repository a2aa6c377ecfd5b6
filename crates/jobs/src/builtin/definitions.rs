//! Short definitions and synonyms, from WordNet.
//!
//! A line of the file is one sense: its part of speech, its words, and its definition, with `|`
//! between them. Each word is followed by `:` and this sense's place among that word's senses.

use std::collections::HashMap;
use std::sync::LazyLock;

use core_xword::rules::roots;
use serde::Serialize;

static TEXT: &str = include_str!("../../data/definitions.txt");

/// One sense of a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Definition {
    /// The word that is defined. For an inflected form, such as CATS, this is its root.
    pub word: &'static str,
    /// `noun`, `verb`, `adjective` or `adverb`.
    pub part_of_speech: &'static str,
    /// What it means.
    pub text: &'static str,
    /// The other words that have this sense.
    pub synonyms: Vec<&'static str>,
}

/// The senses of an entry with the commonest first, and then those of any word that it is a form of.
pub fn definitions(entry: &str) -> Vec<Definition> {
    /// The lines of each entry's senses.
    static LINES: LazyLock<HashMap<String, Vec<&str>>> = LazyLock::new(|| {
        let mut lines: HashMap<String, Vec<&str>> = HashMap::new();
        for line in TEXT.lines() {
            for (word, _) in words_of(line) {
                lines.entry(letters_of(word)).or_default().push(line);
            }
        }
        lines
    });

    let mut found = Vec::new();
    for root in roots(entry) {
        let lines = LINES.get(&root).into_iter().flatten();
        let mut senses: Vec<(usize, Definition)> =
            lines.filter_map(|line| sense_of(&root, line)).collect();
        senses.sort_by_key(|(place, sense)| (sense.word.starts_with(char::is_uppercase), *place));
        found.extend(
            senses
                .into_iter()
                .map(|(_, sense)| sense)
                .filter(|sense| root == entry || can_inflect(sense, entry)),
        );
    }
    found
}

/// Whether the word of a sense can take the ending that `entry` has. A noun takes no -ED, for one.
fn can_inflect(sense: &Definition, entry: &str) -> bool {
    if entry.ends_with("ED") || entry.ends_with("ING") {
        sense.part_of_speech == "verb"
    } else if entry.ends_with("ER") || entry.ends_with("EST") {
        sense.part_of_speech == "adjective"
    } else {
        matches!(sense.part_of_speech, "noun" | "verb")
    }
}

/// The sense on a line, with its place among the senses of `entry`.
fn sense_of(entry: &str, line: &'static str) -> Option<(usize, Definition)> {
    let (word, place) = words_of(line).find(|(word, _)| letters_of(word) == entry)?;
    let part_of_speech = match line.as_bytes()[0] {
        b'n' => "noun",
        b'v' => "verb",
        b'a' => "adjective",
        _ => "adverb",
    };
    let text = line.splitn(3, '|').last()?;
    let synonyms = words_of(line).map(|(other, _)| other).filter(|&other| other != word).collect();
    Some((place.parse().ok()?, Definition { word, part_of_speech, text, synonyms }))
}

fn words_of(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = line.split('|').nth(1).unwrap_or_default();
    words.split(',').filter_map(|word| word.rsplit_once(':'))
}

fn letters_of(word: &str) -> String {
    word.chars()
        .filter(char::is_ascii_alphabetic)
        .map(|letter| letter.to_ascii_uppercase())
        .collect()
}
