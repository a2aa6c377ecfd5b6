//! Which English words are really the same word, beyond what the rules of inflection can tell.

use std::collections::HashMap;
use std::sync::LazyLock;

use core_xword::rules::roots;

/// Each line of these files has a word and the word that it goes back to.
type Pairs = LazyLock<HashMap<&'static str, Vec<&'static str>>>;

static SPELLINGS: Pairs = LazyLock::new(|| pairs(include_str!("../../data/spellings.txt")));
static DERIVATIONS: Pairs = LazyLock::new(|| pairs(include_str!("../../data/derivations.txt")));

fn pairs(text: &'static str) -> HashMap<&'static str, Vec<&'static str>> {
    let mut pairs: HashMap<_, Vec<_>> = HashMap::new();
    for (word, source) in text.lines().filter_map(|line| line.split_once(' ')) {
        pairs.entry(word).or_default().push(source);
    }
    pairs
}

/// The word, its possible roots, and their other spellings. For BLONDES these include BLOND.
///
/// Two words are forms of one if their lists have something in common.
pub(crate) fn forms_of(word: &str) -> Vec<String> {
    extended(roots(word), &SPELLINGS)
}

/// The same, together with the words that those are derived from. For TEACHERS these include TEACH.
pub(crate) fn family_of(word: &str) -> Vec<String> {
    extended(forms_of(word), &DERIVATIONS)
}

fn extended(mut words: Vec<String>, pairs: &Pairs) -> Vec<String> {
    let sources = words.iter().filter_map(|word| pairs.get(word.as_str())).flatten();
    let sources: Vec<String> = sources.map(|&source| source.to_owned()).collect();
    words.extend(sources);
    words
}
