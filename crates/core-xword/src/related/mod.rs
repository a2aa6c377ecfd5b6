//! Tells whether two English entries are forms of one word.
//!
//! Each word has a few possible *roots*: the word itself, and what is left when an inflection is
//! undone by the rules of spelling. Two words are related if they share a root. A possible root
//! need not be a real word.
//!
//! A stemmer would not do this job. It joins ANIMAL with ANIME, and it keeps ATE apart from EAT.

mod tables;

use self::tables::{is_comparable, listed_root};

/// The fewest letters in a root. A shorter one is usually an accident, like the BE in BED.
const MIN_ROOT_LENGTH: usize = 3;

/// The endings after which a plural takes -ES and not just -S.
const ENDINGS_BEFORE_ES: [&str; 6] = ["S", "X", "Z", "CH", "SH", "O"];

/// The double letters that a word of one syllable usually ends with before it is inflected.
const USUAL_DOUBLE_ENDINGS: [&str; 4] = ["SS", "LL", "FF", "ZZ"];

/// Returns whether two different English words are forms of one word. Both must be in upper case.
///
/// ```
/// use core_xword::rules::are_related;
///
/// assert!(are_related("SET", "SETS"));
/// assert!(are_related("EATING", "ATE"));
/// assert!(!are_related("CORN", "CORNER"));
/// ```
pub fn are_related(one: &str, other: &str) -> bool {
    let other_roots = roots(other);
    one != other && roots(one).iter().any(|root| other_roots.contains(root))
}

/// Returns an English word in upper case, and then each word that it may be a form of. Some of
/// those may not be real words.
pub fn roots(word: &str) -> Vec<String> {
    let mut roots = vec![word.to_owned()];

    if let Some(root) = listed_root(word) {
        roots.push(root.to_owned());
        // A listed word has no other root: DOES is not taken for a form of DOE. The plurals in -VES
        // are the exception, since LEAVES is a form of LEAVE as well as of LEAF.
        if !word.ends_with("VES") {
            return roots;
        }
    }

    if word.is_ascii() {
        let is_plausible =
            |root: &String| root.len() >= MIN_ROOT_LENGTH && syllable_count(root) > 0;
        roots.extend(regular_roots(word).into_iter().filter(is_plausible));
    }
    roots
}

/// Returns the roots that a regular inflection would turn into `word`, which must be ASCII.
fn regular_roots(word: &str) -> Vec<String> {
    let without = |ending: &str| word.strip_suffix(ending);

    // TRIES comes from TRY, and TIES from TIE.
    if let Some(stem) = without("IES").or(without("IED")) {
        return vec![format!("{stem}Y"), format!("{stem}IE")];
    }

    // EASIER comes from EASY, but TIER does not come from TIE.
    if let Some(stem) = without("IER").or(without("IEST")) {
        return vec![format!("{stem}Y")];
    }

    // SETS comes from SET, and BOXES from BOX.
    if let Some(stem) = without("S")
        && !stem.ends_with('S')
    {
        let mut roots = vec![stem.to_owned()];
        if let Some(shorter_stem) = without("ES")
            && ends_with_any(shorter_stem, &ENDINGS_BEFORE_ES)
        {
            roots.push(shorter_stem.to_owned());
        }
        return roots;
    }

    if let Some(stem) = without("ING") {
        return roots_before_vowel_ending(stem);
    }

    // CARED comes from CARE, but SEED does not come from SEE.
    if let Some(stem) = without("ED")
        && !stem.ends_with('E')
    {
        return roots_before_vowel_ending(stem);
    }

    // TALLER comes from TALL, but CORNER does not come from CORN.
    if let Some(stem) = without("ER").or(without("EST")) {
        let mut roots = roots_before_vowel_ending(stem);
        roots.retain(|root| is_comparable(root));
        return roots;
    }

    Vec::new()
}

/// Returns the roots that are spelled as `stem` before an ending that starts with a vowel.
fn roots_before_vowel_ending(stem: &str) -> Vec<String> {
    if syllable_count(stem) == 0 {
        return Vec::new();
    }

    // The root may have lost a silent E, as CARE does in CARING.
    let mut roots = vec![format!("{stem}E")];

    // It may have doubled its last letter, as STOP does in STOPPED. But PASSED and PALLED come from
    // PASS and PALL more often than from PAS and PAL.
    let (undoubled, last_letter) = stem.split_at(stem.len() - 1);
    let is_usually_double = syllable_count(stem) == 1 && ends_with_any(stem, &USUAL_DOUBLE_ENDINGS);
    if undoubled.ends_with(last_letter) && can_double_last_letter(undoubled) && !is_usually_double {
        roots.push(undoubled.to_owned());
    }

    // It may be unchanged, unless it would have had to double. CAR would have become CARRED, but a
    // longer word need not double, and VISIT becomes VISITED.
    let must_double = can_double_last_letter(stem) && syllable_count(stem) == 1;
    if !must_double {
        roots.push(stem.to_owned());
    }
    roots
}

/// Returns whether a word ends in a single vowel and then a consonant other than W or X.
fn can_double_last_letter(word: &str) -> bool {
    let &[.., third_last, second_last, last] = word.as_bytes() else { return false };

    // The U of QU acts as a consonant, as in QUITTING.
    let has_single_vowel = is_vowel(second_last) && (!is_vowel(third_last) || word.contains("QU"));
    has_single_vowel && !is_vowel(last) && !b"WX".contains(&last)
}

fn ends_with_any(word: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| word.ends_with(ending))
}

fn is_vowel(letter: u8) -> bool {
    b"AEIOUY".contains(&letter)
}

/// Estimates the syllables of a word, by counting its runs of vowels.
fn syllable_count(word: &str) -> usize {
    word.as_bytes()
        .chunk_by(|&letter, &next| is_vowel(letter) == is_vowel(next))
        .filter(|run| is_vowel(run[0]))
        .count()
}

#[cfg(test)]
mod tests {
    use super::are_related;

    /// Reads pairs of words, written as `ONE/OTHER` with white space between the pairs.
    fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
        text.split_whitespace().map(|pair| pair.split_once('/').unwrap())
    }

    #[test]
    fn inflections_of_one_word_are_related() {
        let related = "SET/SETS EAT/EATING EATS/EATING ATE/EATEN CARE/CARED CARES/CARING
            STOP/STOPPED TRY/TRIES TRIED/TRYING TIE/TIED BOX/BOXES HERO/HEROES USE/USED AGE/AGING
            SEE/SEEING ADD/ADDED VISIT/VISITED TALL/TALLER BIG/BIGGEST EASY/EASIER MAN/MEN GO/GOES
            PASS/PASSED QUIT/QUITTING LEAF/LEAVES LEAVE/LEAVES MEAN/MEANS";

        for (one, other) in pairs(related) {
            assert!(are_related(one, other), "{one} and {other}");
            assert!(are_related(other, one), "{other} and {one}");
        }
    }

    #[test]
    fn words_that_only_share_letters_are_not_related() {
        let unrelated = "SET/SET SET/SETTLE CAR/CARED CAR/CARE EAR/EARRING SEE/SEED BE/BED HIS/HISS
            NEW/NEWS CORN/CORNER LET/LETTER FORE/FOREST THE/THING SHE/SHED ANIMAL/ANIME RAT/RATES
            TIE/TIER EVEN/EVENING STAR/STARED ART/START PAS/PASSED PRY/PRIEST";

        for (one, other) in pairs(unrelated) {
            assert!(!are_related(one, other), "{one} and {other}");
            assert!(!are_related(other, one), "{other} and {one}");
        }
    }
}
