//! What an editor would query in the words and clues of a grid, though it breaks no rule.

use core_xword::Slot;
use core_xword::fill::Lexicon;
use core_xword::rules::are_related;
use formats::Spelling;
use formats::xword::{Document, Layout};

use super::{Problem, ProblemKind};
use crate::dictionary::EXCLUDED_SCORE;
use crate::xword::drafting::describe_stale_clue;

/// Shorter answers arise by chance where words run together, as `a ten` does into ATEN.
const MIN_PHRASE_LENGTH: usize = 5;

/// All the warnings for a document.
pub(super) fn find(document: &Document, lexicon: &Lexicon, spelling: Spelling) -> Vec<Problem> {
    let mut problems = Vec::new();
    for slot in document.grid().slots() {
        let Some(word) = document.grid().entry(&slot) else { continue };
        if !document.decisions().theme.contains(&word) {
            problems.extend(unlisted(&word, slot, lexicon));
        }
        if let Some(clue) = document.written_clue(&slot)
            && let Some(said) = answer_in_clue(clue, &word, spelling)
        {
            let message = format!("the clue for {word} at {slot} says {said}");
            problems.push(Problem::new(ProblemKind::AnswerInClue, &[slot], message));
        }
    }
    for (slot, staleness) in document.stale_clues() {
        let message = describe_stale_clue(document.grid(), &slot, staleness);
        problems.push(Problem::new(ProblemKind::StaleClue, &[slot], message));
    }
    problems.extend(unclued(document));
    problems
}

/// The warning for a word that a fill would not have been allowed to use.
fn unlisted(word: &str, slot: Slot, lexicon: &Lexicon) -> Option<Problem> {
    if lexicon.score(word).is_some() {
        return None;
    }
    let fault = match lexicon.listed_score(word) {
        Some(EXCLUDED_SCORE) => "is excluded".to_owned(),
        Some(score) => format!("scores {score}, under the minimum"),
        None => "is in no list".to_owned(),
    };
    Some(Problem::new(ProblemKind::Unlisted, &[slot], format!("{word} at {slot} {fault}")))
}

/// One warning for all the entries that have no clue.
fn unclued(document: &Document) -> Option<Problem> {
    // A drawn grid has no place for clues, so it lacks none.
    if matches!(document.layout(), Layout::Grid | Layout::FillIn | Layout::Contest) {
        return None;
    }
    let slots = document.grid().slots();
    let unclued: Vec<Slot> =
        slots.iter().copied().filter(|slot| document.written_clue(slot).is_none()).collect();
    if unclued.is_empty() {
        return None;
    }

    let mut problem = Problem::new(ProblemKind::Unclued, &unclued, String::new());
    if unclued.len() == slots.len() {
        problem.message = "no entry has a clue".to_owned();
        // Marking the whole grid would hide the other problems.
        problem.cells.clear();
    } else {
        problem.message = format!("no clue for {}", problem.slots.join(", "));
    }
    Some(problem)
}

/// The word or words in a clue that spell its answer, or another form of it.
pub(in crate::xword) fn answer_in_clue(
    clue: &str,
    answer: &str,
    spelling: Spelling,
) -> Option<String> {
    let is_break = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’–—…".contains(c);
    let words: Vec<String> = clue
        .split(is_break)
        .map(|word| spelling.word(word))
        .filter(|word| !word.is_empty())
        .collect();

    for first in 0..words.len() {
        let mut joined = String::new();
        for last in first..words.len() {
            joined += &words[last];
            let is_one_word = last == first;
            let is_long = answer.len().min(joined.len()) >= MIN_PHRASE_LENGTH;
            if (is_one_word || is_long) && (joined == answer || are_related(&joined, answer)) {
                return Some(words[first..=last].join(" "));
            }
            if joined.len() > answer.len() {
                break;
            }
        }
    }
    None
}
