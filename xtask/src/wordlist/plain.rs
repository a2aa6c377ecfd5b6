//! The plain words, in tiers: SCOWL's, with WordNet as a second opinion on commonness.
//!
//! Letter Boxed uses just these, so a change here changes the box that a seed gives.

use std::collections::{BTreeMap, HashSet};

use super::patterns::Patterns;
use super::sources::Sources;
use super::wordnet::WordNet;

pub(super) const EXCLUDED: &str = include_str!("../../data/excluded.txt");
/// Two-letter words beyond this size are of use in word games only.
const TWO_LETTERS_UP_TO: u32 = 50;

/// Each word in lower case, with its tier: 10 for the commonest, and 85 for the rarest.
pub(super) type Tiers = BTreeMap<String, u32>;

pub(super) fn tiers(sources: &Sources) -> Tiers {
    let (known, names) = forms_by_case(&sources.wordnet);
    let excluded = Patterns::from_rot13(EXCLUDED);
    let mut tiers = Tiers::new();
    for (word, &size) in &sources.scowl.words {
        let tier = match size {
            _ if known.contains(word) || size <= 20 => size,
            // WordNet has it only with a capital, as word games do not allow.
            _ if names.contains(word) => size.max(70) + 5,
            ..=50 => 55,
            55 | 60 => 65,
            _ => size + 5,
        };
        let shortest = if size <= TWO_LETTERS_UP_TO { 2 } else { 3 };
        if word.len() >= shortest
            && word.bytes().all(|byte| byte.is_ascii_lowercase())
            && !excluded.matches(word)
        {
            tiers.insert(word.clone(), tier);
        }
    }
    tiers
}

/// Returns the words that WordNet has in lower case, and those that it capitalises. Both sets have
/// the words' inflections too.
fn forms_by_case(wordnet: &WordNet) -> (HashSet<String>, HashSet<String>) {
    let mut known: HashSet<String> = wordnet.irregular.values().flatten().cloned().collect();
    let mut names = HashSet::new();
    for sense in &wordnet.senses {
        for word in &sense.words {
            let lower = word.to_ascii_lowercase();
            let forms = if lower == *word { &mut known } else { &mut names };
            forms.extend(sense.part.possible_forms(&lower));
        }
    }
    (known, names)
}
