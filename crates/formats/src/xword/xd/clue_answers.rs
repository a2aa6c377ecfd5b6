//! Telling a clue from its answers, in a line that has several tildes.
//!
//! In version 4 of xd, a clue ends at its first ` ~ `, and each further one brings another valid
//! answer. In older files a clue may have ` ~ ` in its own text. So a part of the line counts as an
//! answer only if it fits the entry. The first answer is normally the one in the grid, so a part
//! before that one must also be very like it.

use core_xword::{Grid, Slot, letters};

use super::clue_line::{ClueLine, split_off_answer};
use crate::spelling::is_cell_character;

/// Moves any answers from the end of the line's text to its list of answers.
///
/// Returns whether a remark after an answer was dropped, as in `CONE (the usual one)`.
pub(super) fn separate(line: &mut ClueLine, slot: &Slot, grid: &Grid) -> bool {
    let length = letters(&grid.pattern(slot)).count();
    let fit = |part| fitting_answer(part, length).or_else(|| fitting_answer(part, slot.length));
    let Some(last) = fit(line.answer) else { return false };

    let mut has_remarks = last != line.answer;
    let in_grid = grid.pattern(slot);
    let mut answers = vec![last];
    while let (text, part) = split_off_answer(line.text)
        && let Some(answer) = fit(part)
        && (!answers.contains(&in_grid.as_str()) || is_variant(part, &in_grid))
    {
        has_remarks |= answer != part;
        answers.insert(0, answer);
        line.text = text;
    }
    line.answer = answers.remove(0);
    line.other_answers = answers;
    has_remarks
}

/// Whether `part` is another word of the same length, with at least half of the same letters.
fn is_variant(part: &str, answer: &str) -> bool {
    let length = letters(answer).count();
    let shared = letters(part).zip(letters(answer)).filter(|(own, other)| own == other).count();
    letters(part).count() == length && shared < length && 2 * shared >= length
}

/// The answer that `part` gives to an entry of this length: all of it, or else its first word.
fn fitting_answer(part: &str, length: usize) -> Option<&str> {
    let fits = |answer: &&str| {
        let cells = letters(answer).filter(|letter| letter.starts_with(is_cell_character));
        cells.count() == length && !answer.contains(|c: char| c.is_lowercase() && c != 'ß')
    };
    [part, part.split_whitespace().next()?].into_iter().find(fits)
}
