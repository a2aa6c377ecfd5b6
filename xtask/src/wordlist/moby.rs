//! The phrases of the Moby Thesaurus, which has many idioms that WordNet lacks.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;

use crate::project::read_text;

pub(super) struct Thesaurus {
    pub(super) headwords: Vec<String>,
    /// Each phrase as it is written, with the numbers of the headwords that it is listed under.
    pub(super) phrases: HashMap<String, Vec<usize>>,
}

impl Thesaurus {
    /// A line is a headword and its synonyms, with commas between them.
    pub(super) fn read(path: &Path) -> Result<Self> {
        let mut headwords = Vec::new();
        let mut phrases: HashMap<String, Vec<usize>> = HashMap::new();
        for (number, line) in read_text(path)?.lines().enumerate() {
            headwords.extend(line.split(',').next().map(str::to_owned));
            for phrase in line.split(',').filter(|term| term.contains([' ', '-'])) {
                phrases.entry(phrase.to_owned()).or_default().push(number);
            }
        }
        Ok(Self { headwords, phrases })
    }
}
