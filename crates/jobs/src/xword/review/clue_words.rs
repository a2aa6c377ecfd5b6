//! Finds the clues that give away their own answer, or that use another entry of the grid.

use std::collections::HashMap;

use core_xword::Slot;
use core_xword::rules::{Style, are_related};
use formats::Spelling;
use formats::xword::Document;

use super::shared_words::words_of;
use super::{Problem, ProblemKind};
use crate::builtin::{compound_parts, family_of, forms_of, is_small_word};
use crate::xword::clue_text::references;

/// Shorter answers arise by chance where words run together, as `a ten` does into ATEN.
const MIN_PHRASE_LENGTH: usize = 5;
/// The most words of a clue that are run together in search of another entry.
const MAX_WORDS_IN_ENTRY: usize = 5;

/// The warning for a slot whose clue has its answer, or a part or another form of it.
pub(super) fn giveaway(
    document: &Document,
    slot: Slot,
    style: Style,
    spelling: Spelling,
) -> Option<Problem> {
    let clue = document.written_clue(&slot)?;
    let answer = document.grid().entry(&slot)?;
    let said = answer_in_clue(clue, &answer, spelling).or_else(|| {
        part_in_clue(&clue_words(clue, spelling), &words_of(document, &slot, &answer), style)
    })?;
    Some(Problem::new(
        ProblemKind::AnswerInClue,
        &[slot],
        format!("the clue for {answer} at {slot} says {said}"),
    ))
}

/// A warning for each use of another entry in a clue.
pub(super) fn entries_in_clues(document: &Document, spelling: Spelling) -> Vec<Problem> {
    let grid = document.grid();
    let slots = grid.slots();
    let entries: HashMap<String, Slot> =
        slots.iter().filter_map(|&slot| Some((grid.entry(&slot)?, slot))).collect();

    let mut problems = Vec::new();
    for slot in slots {
        let Some(clue) = document.written_clue(&slot) else { continue };
        let words = clue_words(clue, spelling);
        let own = grid.pattern(&slot);
        for (entry, other) in
            entries_in_clue(&words, &entries).into_iter().filter(|(entry, _)| *entry != own)
        {
            let message = format!("the clue for {own} at {slot} uses {entry}, which is at {other}");
            problems.push(Problem::new(ProblemKind::EntryInClue, &[slot, other], message));
        }
    }
    problems
}

/// The words of a clue as they are written, with their apostrophes.
fn written_words(clue: &str) -> impl Iterator<Item = &str> {
    let is_break = |c: char| {
        !is_apostrophe(c) && (c.is_whitespace() || c.is_ascii_punctuation() || "–—…“”".contains(c))
    };
    let words = clue.split(super::PICTURE).flat_map(move |text| text.split(is_break));
    words.map(|word| word.trim_matches(is_apostrophe))
}

fn is_apostrophe(c: char) -> bool {
    c == '\'' || c == '’'
}

/// The word that a written one stands for by itself. The CAT of `cat's` is CAT, but the DON of
/// `don't` is not DON, so a contraction stands for nothing.
fn stem(written: &str) -> &str {
    match written.rsplit_once(is_apostrophe) {
        Some((before, ending)) if ending.eq_ignore_ascii_case("s") => before,
        Some((before, ending)) if is_contraction(before, ending) => "",
        _ => written,
    }
}

/// The [stems](stem) of a clue's words in upper case, apart from the ACROSS of a reference.
fn clue_words(clue: &str, spelling: Spelling) -> Vec<String> {
    let mut words: Vec<String> =
        written_words(clue).map(|word| spelling.word(stem(word))).collect();
    words.retain(|word| !word.is_empty());
    if !references(clue).is_empty() {
        words.retain(|word| !["ACROSS", "DOWN", "SEE"].contains(&word.as_str()));
    }
    words
}

/// Whether two parts with an apostrophe between them are like `don't` or `we've`, and not like
/// `o'clock` or `ne'er-do-well`.
fn is_contraction(before: &str, ending: &str) -> bool {
    const ENDINGS: [&str; 6] = ["t", "d", "m", "ll", "re", "ve"];
    !before.is_empty() && ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// The word or words in a clue that spell its answer, or an inflected form of it.
pub(in crate::xword) fn answer_in_clue(
    clue: &str,
    answer: &str,
    spelling: Spelling,
) -> Option<String> {
    let is_answer = |text: &str| text == answer || are_related(text, answer);
    let written: Vec<&str> =
        written_words(clue).filter(|word| !spelling.word(word).is_empty()).collect();
    let words: Vec<String> = written.iter().map(|word| spelling.word(word)).collect();

    for first in 0..words.len() {
        // French writes `l'eau`, so either side of an apostrophe may be the answer, as may the whole.
        let stem = stem(written[first]);
        let parts = stem.split(is_apostrophe).chain([stem, written[first]]);
        let mut readings = parts.map(|part| spelling.word(part));
        if let Some(word) = readings.find(|word| !word.is_empty() && is_answer(word)) {
            return Some(word);
        }

        let mut joined = words[first].clone();
        for last in first + 1..words.len() {
            if joined.len() > answer.len() {
                break;
            }
            joined += &words[last];
            if answer.len().min(joined.len()) >= MIN_PHRASE_LENGTH && is_answer(&joined) {
                return Some(words[first..=last].join(" "));
            }
        }
    }
    None
}

/// A word of a clue that is in the family of one of the answer's words, or is half of one.
///
/// A cryptic clue plays on the halves of words on purpose, so those do not count in British style.
fn part_in_clue(clue_words: &[String], answer_words: &[String], style: Style) -> Option<String> {
    let halves = |word: &String| match style {
        Style::British => Vec::new(),
        _ => compound_parts(word)
            .into_iter()
            .filter(|part| !is_small_word(part))
            .flat_map(forms_of)
            .collect(),
    };
    let answer_words = answer_words.iter().filter(|word| !is_small_word(word));
    let family: Vec<String> = answer_words.clone().flat_map(|word| family_of(word)).collect();
    let answer_halves: Vec<String> = answer_words.flat_map(halves).collect();

    let gives_away = |word: &&String| {
        family_of(word).iter().chain(&halves(word)).any(|form| family.contains(form))
            || forms_of(word).iter().any(|form| answer_halves.contains(form))
    };
    clue_words
        .iter()
        .filter(|word| word.len() > 2 && !is_small_word(word))
        .find(gives_away)
        .cloned()
}

/// The entries that a word of a clue spells, or a run of its words.
fn entries_in_clue(words: &[String], entries: &HashMap<String, Slot>) -> Vec<(String, Slot)> {
    let mut found = Vec::new();
    for first in 0..words.len() {
        for count in 1..=MAX_WORDS_IN_ENTRY.min(words.len() - first) {
            let run = &words[first..first + count];
            let joined = run.concat();
            let is_significant =
                !run.iter().all(|word| word.chars().count() < 3 || is_small_word(word))
                    && (count == 1 || joined.len() >= MIN_PHRASE_LENGTH);
            if is_significant
                && let Some(&slot) = entries.get(&joined)
                && found.iter().all(|(known, _)| *known != joined)
            {
                found.push((joined, slot));
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_no_word_of_its_clue() {
        let said = |clue| answer_in_clue(clue, "IMAGE", Spelling::default());
        assert_eq!(said("Likeness [image]"), None);
        assert_eq!(said("Mirror image"), Some("IMAGE".to_owned()));
    }

    #[test]
    fn an_apostrophe_neither_makes_an_answer_nor_hides_one() {
        let said = |clue, answer| answer_in_clue(clue, answer, Spelling::default());
        assert_eq!(said("Don't forget to put on", "DON"), None);
        assert_eq!(said("The cat's whiskers", "CAT"), Some("CAT".to_owned()));
        assert_eq!(said("Source de l’eau", "EAU"), Some("EAU".to_owned()));
        assert_eq!(said("Six o'clock", "OCLOCK"), Some("OCLOCK".to_owned()));
        assert_eq!(said("You shouldn't have", "SHOULDNT"), Some("SHOULDNT".to_owned()));
        assert_eq!(said("“It's a deal!”", "ITSADEAL"), Some("ITS A DEAL".to_owned()));
    }

    #[test]
    fn a_contraction_is_no_word_and_a_possessive_is_its_stem() {
        let words = clue_words("Don't feed the cat's dish at six o'clock", Spelling::default());
        assert_eq!(words, ["FEED", "THE", "CAT", "DISH", "AT", "SIX", "OCLOCK"]);
    }
}
