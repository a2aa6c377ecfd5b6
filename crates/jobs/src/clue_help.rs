//! What helps a constructor to write the clue for one answer.

use serde::Serialize;

use crate::builtin::{self, Definition};
use crate::clue_archive::{ClueArchive, EarlierClue};

/// The help for one answer. Its JSON has these fields.
#[derive(Clone, Debug, Serialize)]
pub struct ClueHelp {
    /// The answer.
    pub word: String,
    /// Its senses in WordNet, with the commonest first.
    pub definitions: Vec<Definition>,
    /// The clues that it has had, with the most used first.
    pub clues: Vec<EarlierClue>,
}

impl ClueHelp {
    /// Looks an answer up. It must be in upper case, with no spaces.
    pub fn new(answer: &str, archive: &ClueArchive) -> Self {
        Self {
            word: answer.to_owned(),
            definitions: builtin::definitions(answer),
            clues: archive.clues_for(answer),
        }
    }

    /// Whether nothing is known of the answer.
    pub fn is_empty(&self) -> bool {
        self.definitions.is_empty() && self.clues.is_empty()
    }

    /// A line for each definition, such as `cat (noun): feline mammal; also true cat`.
    pub fn definition_lines(&self) -> Vec<String> {
        let line = |Definition { word, part_of_speech, text, synonyms }: &Definition| {
            let mut line = format!("{word} ({part_of_speech}): {text}");
            if !synonyms.is_empty() {
                line += &format!("; also {}", synonyms.join(", "));
            }
            line
        };
        self.definitions.iter().map(line).collect()
    }

    /// A line for each earlier clue, such as `Pet that purrs [3 times, first in clues.csv]`.
    pub fn clue_lines(&self) -> Vec<String> {
        let line = |EarlierClue { clue, count, source }: &EarlierClue| match count {
            1 => format!("{clue} [{source}]"),
            _ => format!("{clue} [{count} times, first in {source}]"),
        };
        self.clues.iter().map(line).collect()
    }
}
