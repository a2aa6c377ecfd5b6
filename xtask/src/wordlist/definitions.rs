//! Short definitions from WordNet, for the entries of the crossword list.
//!
//! A line of the file is one sense: its part of speech, its words, and its definition, with `|`
//! between them. Each word is followed by `:` and this sense's place among that word's senses.

use std::collections::HashSet;
use std::fmt::Write;

use super::classroom::is_unfit;
use super::crossword::{Scores, letters};
use super::wordnet::{Sense, WordNet};

/// A sense is kept if it is among the first so many of some word.
const SENSES_PER_WORD: usize = 3;
/// A longer definition is cut short.
const MAX_DEFINITION_LENGTH: usize = 80;

pub(super) fn text(wordnet: &WordNet, scores: &Scores) -> String {
    let mut text = String::new();
    for sense in wordnet.senses.iter().filter(|sense| !is_unfit(sense)) {
        let mut seen = HashSet::new();
        let mut words = Vec::new();
        for word in &sense.words {
            let entry = letters(word).replace(['_', '-', '.'], "");
            if scores.contains_key(&entry) && seen.insert(entry) {
                words.push((word.replace('_', " "), wordnet.place_of(sense, word)));
            }
        }
        if words.iter().any(|&(_, place)| place <= SENSES_PER_WORD) {
            let words: Vec<String> =
                words.iter().map(|(word, place)| format!("{word}:{place}")).collect();
            let line =
                writeln!(text, "{}|{}|{}", sense.part.initial(), words.join(","), shortened(sense));
            line.expect("writing to a string does not fail");
        }
    }
    text
}

/// The first clause of a definition.
fn shortened(sense: &Sense) -> String {
    let clause = sense.definition.split([';', ':']).next().unwrap_or_default().trim();
    if clause.len() <= MAX_DEFINITION_LENGTH {
        return clause.to_owned();
    }
    let start = &clause[..clause.floor_char_boundary(MAX_DEFINITION_LENGTH)];
    let whole_words = start.rsplit_once(' ').map_or(start, |(before, _)| before);
    format!("{}…", whole_words.trim_end_matches(','))
}
