//! What an editor would query in a grid that breaks no rule.

use core_xword::Slot;
use core_xword::fill::Lexicon;
use core_xword::rules::are_related;
use formats::Spelling;
use formats::xword::{Document, Layout};

use super::Problem;
use crate::dictionary::EXCLUDED_SCORE;

/// What is amiss with the words and the clues.
pub(super) fn warnings(document: &Document, lexicon: &Lexicon, spelling: Spelling) -> Vec<Problem> {
    let (grid, mut problems, mut unclued) = (document.grid(), Vec::new(), Vec::new());
    for slot in grid.slots() {
        let clue = document.written_clue(&slot);
        unclued.extend(clue.is_none().then_some(slot));
        let Some(word) = grid.entry(&slot) else { continue };
        if lexicon.score(&word).is_none() {
            let fault = match lexicon.listed_score(&word) {
                Some(EXCLUDED_SCORE) => "is excluded".to_owned(),
                Some(score) => format!("scores {score}, under the minimum"),
                None => "is in no list".to_owned(),
            };
            problems.push(Problem::warning(
                "unlisted",
                &[slot],
                format!("{word} at {slot} {fault}"),
            ));
        }
        if let Some(giveaway) = clue.and_then(|clue| giveaway(clue, &word, spelling)) {
            let message = format!("the clue for {word} at {slot} says {giveaway}");
            problems.push(Problem::warning("answer_in_clue", &[slot], message));
        }
    }
    // A drawn grid has no place for clues, so it lacks none.
    if !unclued.is_empty()
        && !matches!(document.layout(), Layout::Grid | Layout::FillIn | Layout::Contest)
    {
        let is_all = unclued.len() == grid.slots().len();
        let names = Vec::from_iter(unclued.iter().map(Slot::to_string)).join(", ");
        let message =
            if is_all { "no entry has a clue".to_owned() } else { format!("no clue for {names}") };
        let problem = Problem::warning("unclued", &unclued, message);
        problems.push(Problem {
            cells: if is_all { Vec::new() } else { problem.cells.clone() },
            ..problem
        });
    }
    problems
}

/// The words of a clue that together are its answer, or a form of it.
pub(in crate::xword) fn giveaway(clue: &str, answer: &str, spelling: Spelling) -> Option<String> {
    let words =
        clue.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’–—…".contains(c));
    let words =
        Vec::from_iter(words.map(|word| spelling.word(word)).filter(|word| !word.is_empty()));
    for first in 0..words.len() {
        let mut run = String::new();
        for (last, word) in words.iter().enumerate().skip(first) {
            run += word;
            // Short words run together by chance, as `a ten` does into ATEN.
            let is_phrase = last == first || answer.len() > 4 && run.len() > 4;
            if is_phrase && (run == answer || are_related(&run, answer)) {
                return Some(words[first..=last].join(" "));
            }
            if run.len() > answer.len() {
                break;
            }
        }
    }
    None
}
