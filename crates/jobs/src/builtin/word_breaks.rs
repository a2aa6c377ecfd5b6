//! Finds the words within an English entry.
//!
//! The built-in list knows where its own phrases break. Any other entry is cut into familiar words
//! by dynamic programming, so that the words are as few and as familiar as they can be.

use super::crossword::look_up;
use super::index_format::BREAKS;
use super::relatives::forms_of;

/// The words that are too slight to count as shared, or as giving an answer away.
#[rustfmt::skip]
const SMALL_WORDS: [&str; 82] = [
    "A", "I", "AM", "AN", "AS", "AT", "BE", "BY", "DO", "GO", "HE", "IF", "IM", "IN", "IS", "IT", "ME",
    "MY", "NO", "OF", "OH", "ON", "OR", "SO", "TO", "US", "WE",
    "ALL", "AND", "ANY", "ARE", "BUT", "CAN", "DID", "ETC", "FOR", "GET", "GOT", "HAD", "HAS", "HER",
    "HIM", "HIS", "HOW", "ITS", "MAY", "NOR", "NOT", "ONE", "OUR", "PER", "SAY", "SHE", "THE", "TOO",
    "VIA", "WAS", "WHO", "WHY", "YET", "YOU",
    "ABBR", "FROM", "HAVE", "INTO", "LIKE", "ONES", "SOME", "THAN", "THAT", "THEM", "THEY", "THIS",
    "WERE", "WHAT", "WHEN", "WITH", "YOUR",
    "MIGHT", "THEIR", "WHERE", "WHICH",
];

/// The only other word of under three letters that an entry is cut into.
const UP: &str = "UP";
/// An entry is cut only into words that score this much. Short ones fit by chance more often, so
/// they must score more.
const MIN_SCORE: i32 = 55;
const MIN_SCORE_OF_SHORT_WORD: i32 = 75;
/// A listed word that scores less may be a phrase as well, as ATONCE would be.
const MIN_SCORE_OF_SURE_WORD: i32 = 50;
/// What each further word adds to the cost of a cut, besides what its score is short of 100.
const COST_OF_A_WORD: i32 = 40;
/// A listed entry that is shorter than this is taken for one word, whatever its score.
const MIN_LENGTH_OF_UNMARKED_PHRASE: usize = 8;
/// A cut whose words are shorter than this on average has arisen by chance.
const MIN_MEAN_WORD_LENGTH: f64 = 2.5;
/// No entry that is worth cutting is longer.
const MAX_LENGTH: usize = 30;

pub(crate) fn is_small_word(word: &str) -> bool {
    word.len() < 2 || SMALL_WORDS.contains(&word)
}

/// The words of an entry, as far as they can be told. An entry that is one word gives itself.
pub(crate) fn guess_words(entry: &str) -> Vec<&str> {
    match look_up(entry) {
        Some(listed) if listed.phrase.contains(BREAKS) => listed.phrase.split(BREAKS).collect(),
        Some(listed) if listed.score >= MIN_SCORE_OF_SURE_WORD => vec![entry],
        Some(_) if entry.len() < MIN_LENGTH_OF_UNMARKED_PHRASE => vec![entry],
        _ => cheapest_cut(entry).unwrap_or_else(|| vec![entry]),
    }
}

/// The forms of each word of an entry, apart from the small words. Two entries share a word if their
/// lists have something in common.
pub(crate) fn words_within(entry: &str) -> Vec<String> {
    guess_words(entry).into_iter().filter(|word| !is_small_word(word)).flat_map(forms_of).collect()
}

/// The halves of a word that is two familiar ones joined, such as SUNFLOWER. It may be so by chance.
pub(crate) fn compound_parts(word: &str) -> Vec<&str> {
    let is_part = |part: &str| part.len() > 2 && cost_of(part).is_some();
    let cuts = (1..word.len()).filter_map(|middle| word.split_at_checked(middle));
    cuts.filter(|(first, second)| is_part(first) && is_part(second))
        .flat_map(<[&str; 2]>::from)
        .collect()
}

fn cheapest_cut(entry: &str) -> Option<Vec<&str>> {
    if !entry.is_ascii() || entry.len() > MAX_LENGTH {
        return None;
    }

    // For each prefix that can be cut, this has the least cost and where its last word starts.
    let mut best: Vec<Option<(i32, usize)>> = vec![Some((0, 0))];
    for end in 1..=entry.len() {
        let options = (0..end)
            .filter_map(|start| Some((best[start]?.0 + cost_of(&entry[start..end])?, start)));
        best.push(options.min());
    }

    let mut words = Vec::new();
    let mut end = entry.len();
    while end > 0 {
        let (_, start) = best[end]?;
        words.insert(0, &entry[start..end]);
        end = start;
    }

    // A name such as LORENA would otherwise be cut into a word and a stray letter or two.
    let is_stray =
        |word: &&str| matches!(*word, "A" | "I" | "AN" | "AM" | "OR" | "AS" | "HE" | "WE");
    // One letter is added, so that two words of two letters each, such as DO IT, still pass.
    let is_mostly_scraps = ((entry.len() + 1) as f64 / words.len() as f64) < MIN_MEAN_WORD_LENGTH;
    (!is_mostly_scraps && !words.last().is_some_and(is_stray)).then_some(words)
}

/// Returns `None` if an entry should never be cut so as to give this word.
fn cost_of(word: &str) -> Option<i32> {
    // So many phrases end in UP that TAGS UP is likelier than TAG SUP.
    if word == UP {
        return Some(COST_OF_A_WORD / 2);
    }
    if SMALL_WORDS.contains(&word) {
        return Some(COST_OF_A_WORD + 10);
    }
    let min_score = match word.len() {
        0..=2 => return None,
        3 => MIN_SCORE_OF_SHORT_WORD,
        _ => MIN_SCORE,
    };
    let listed =
        look_up(word).filter(|listed| listed.score >= min_score && listed.phrase == word)?;
    Some(COST_OF_A_WORD + 100 - listed.score)
}

#[cfg(test)]
mod tests {
    use super::guess_words;

    #[test]
    fn phrases_are_cut_into_their_words_and_words_are_left_whole() {
        for phrase in [
            "TOP BANANA",
            "TAGS UP",
            "SNAPS UP",
            "PURPLE ELEPHANT",
            "PARTY",
            "CARPET",
            "NOTABLE",
            "XQZT",
            "ÉTÉ",
        ] {
            assert_eq!(guess_words(&phrase.replace(' ', "")).join(" "), phrase);
        }
    }
}
