//! Checks an answer to a fill-in, or a dictionary fill, against the rules.
//!
//! This module uses no search code, so it is an independent test of what the searches find.

use std::collections::HashMap;

use crate::grid::{Cell, Direction, Grid, Position};
use crate::slots::Slot;

/// One line of an answer: a word, and the slot that it is said to go in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The slot's clue number.
    pub number: usize,
    /// The slot's direction.
    pub direction: Direction,
    /// The word that goes there.
    pub word: String,
}

impl Entry {
    fn is_for(&self, slot: &Slot) -> bool {
        self.number == slot.number && self.direction == slot.direction
    }
}

/// The first thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    slot: Option<usize>,
    message: String,
}

impl Fault {
    /// Returns the index in [`Grid::slots`] of the slot at fault, which is also the index of its
    /// entry. Returns `None` if the answer as a whole is at fault.
    pub fn slot(&self) -> Option<usize> {
        self.slot
    }

    fn in_slot(index: usize, message: String) -> Self {
        Self { slot: Some(index), message }
    }

    fn in_whole_answer(message: String) -> Self {
        Self { slot: None, message }
    }
}

/// Checks that a list of entries solves a fill-in, and returns the filled grid.
///
/// There must be one entry for each slot, in the order of [`Grid::slots`].
///
/// # Errors
///
/// Fails if an entry is missing or out of order, if a word does not fit its slot and the letters
/// there, or if the entries do not use each of `words` exactly as often as it is listed.
pub fn check_entries<'w>(
    puzzle: &Grid,
    words: impl IntoIterator<Item = &'w str>,
    entries: &[Entry],
) -> Result<Grid, Fault> {
    let slots = puzzle.slots();
    let mut unplaced = UnplacedWords::new(words);
    let mut filled = puzzle.clone();

    for (index, entry) in entries.iter().enumerate() {
        let fault = |message| Fault::in_slot(index, message);
        let slot = slot_of_entry(&slots, index, entry).map_err(fault)?;
        unplaced.take(&entry.word, slot).map_err(fault)?;
        write_word(puzzle, &mut filled, slot, &entry.word).map_err(fault)?;
    }

    if let Some(slot) = slots.get(entries.len()) {
        return Err(Fault::in_whole_answer(format!("{slot} is missing")));
    }
    unplaced.check_none_left()?;
    Ok(filled)
}

/// Checks that the grid `answer` solves a fill-in.
///
/// # Errors
///
/// Fails if the answer changes the puzzle's size, blocks or given letters, if a slot is not filled
/// with one letter to a cell, or if it does not use each of `words` exactly as often as it is listed.
pub fn check_grid<'w>(
    puzzle: &Grid,
    words: impl IntoIterator<Item = &'w str>,
    answer: &Grid,
) -> Result<(), Fault> {
    check_puzzle_is_kept(puzzle, answer).map_err(Fault::in_whole_answer)?;

    let mut unplaced = UnplacedWords::new(words);
    for (index, slot) in puzzle.slots().iter().enumerate() {
        let fault = |message| Fault::in_slot(index, message);
        let word = read_word(puzzle, answer, slot).map_err(fault)?;
        unplaced.take(&word, slot).map_err(fault)?;
    }
    unplaced.check_none_left()
}

/// Checks that `answer` is a dictionary fill of `draft`.
///
/// `is_listed` says whether a word is in the dictionary. A word that is already complete in the
/// draft need not be. A slot with a deferred cell is not checked.
///
/// # Errors
///
/// Fails if the answer changes the draft's size, blocks or given letters, if a slot is not filled
/// with one letter to a cell, or if a word is not listed or appears twice.
pub fn check_fill(
    draft: &Grid,
    answer: &Grid,
    is_listed: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    check_puzzle_is_kept(draft, answer).map_err(Fault::in_whole_answer)?;

    let mut slot_of_word = HashMap::new();
    for (index, slot) in draft.slots().into_iter().enumerate() {
        if slot.cells().any(|at| draft[at] == Cell::Deferred) {
            continue;
        }

        let fault = |message| Fault::in_slot(index, message);
        let word = read_word(draft, answer, &slot).map_err(fault)?;
        let is_given = draft.entry(&slot).is_some();
        if !is_given && !is_listed(&word) {
            return Err(fault(format!("{word} at {slot} is not in the word list")));
        }
        if let Some(earlier) = slot_of_word.insert(word.clone(), slot) {
            return Err(fault(format!("{word} is at both {earlier} and {slot}")));
        }
    }
    Ok(())
}

/// Returns the slot of the answer's entry number `index`, which must be slot number `index`.
fn slot_of_entry<'a>(slots: &'a [Slot], index: usize, entry: &Entry) -> Result<&'a Slot, String> {
    if let Some(expected) = slots.get(index)
        && entry.is_for(expected)
    {
        return Ok(expected);
    }

    let name = format!("{} {}", entry.number, entry.direction);
    match slots.iter().position(|slot| entry.is_for(slot)) {
        Some(found) if found < index => Err(format!("{name} is answered twice")),
        Some(_) => Err(format!("{} must come here, not {name}", slots[index])),
        None => Err(format!("the grid has no {name}")),
    }
}

/// Checks that the answer has the same size, blocks and given letters as the puzzle.
fn check_puzzle_is_kept(puzzle: &Grid, answer: &Grid) -> Result<(), String> {
    if puzzle.width() != answer.width() || puzzle.height() != answer.height() {
        let size = |grid: &Grid| format!("{} by {}", grid.height(), grid.width());
        return Err(format!(
            "the answer's grid is {}, and the puzzle's {}",
            size(answer),
            size(puzzle)
        ));
    }

    for at in puzzle.positions() {
        if puzzle[at].is_white() != answer[at].is_white() {
            let expected = if puzzle[at].is_white() { "white" } else { "a block" };
            return Err(format!("{at} is {expected} in the puzzle, but not in the answer"));
        }
        if let Some(given) = puzzle[at].text()
            && puzzle[at] != answer[at]
        {
            return Err(format!("{at} is given as {given}, which the answer changes"));
        }
    }
    Ok(())
}

/// Returns how many letters of a word go in a cell. That is one, unless the puzzle gives a rebus.
fn letters_in_cell(puzzle: &Grid, at: Position) -> usize {
    match puzzle[at].text() {
        Some(given) => puzzle.split().count(given),
        None => 1,
    }
}

/// Returns the answer's word in a slot, after checking that each cell holds the right part of it.
fn read_word(puzzle: &Grid, answer: &Grid, slot: &Slot) -> Result<String, String> {
    let Some(word) = answer.entry(slot) else { return Err(format!("{slot} is not filled")) };

    let mut letters = puzzle.split().letters(&word);
    for at in slot.cells() {
        let expected: String = letters.by_ref().take(letters_in_cell(puzzle, at)).collect();
        let text = answer[at].text().unwrap_or_default();
        if text.is_empty() || text != expected {
            return Err(format!(
                "{at} holds {text}, but a cell holds one letter unless a rebus is given"
            ));
        }
    }

    // The iterator borrows the word, so it has to go before the word is returned.
    drop(letters);
    Ok(word)
}

/// Writes a word in a slot of `filled`, after checking its length and the letters already there.
fn write_word(puzzle: &Grid, filled: &mut Grid, slot: &Slot, word: &str) -> Result<(), String> {
    let word_length = puzzle.split().count(word);
    let slot_length: usize = slot.cells().map(|at| letters_in_cell(puzzle, at)).sum();
    if word_length != slot_length {
        return Err(format!("{word} has {word_length} letters, but {slot} takes {slot_length}"));
    }

    let mut letters = puzzle.split().letters(word);
    for at in slot.cells() {
        let text: String = letters.by_ref().take(letters_in_cell(puzzle, at)).collect();
        if let Some(existing) = filled[at].text()
            && existing != text
        {
            let is_given = puzzle[at].text().is_some();
            let source = if is_given { "the puzzle" } else { "the crossing word" };
            return Err(format!(
                "{word} at {slot} puts {text} at {at}, where {source} has {existing}"
            ));
        }
        filled[at] = Cell::Filled(text);
    }
    Ok(())
}

/// The words of a fill-in that an answer has still to place.
struct UnplacedWords<'w> {
    /// A word stays here when its count reaches 0, which tells it from one that was never listed.
    counts: HashMap<&'w str, usize>,
}

impl<'w> UnplacedWords<'w> {
    fn new(words: impl IntoIterator<Item = &'w str>) -> Self {
        let mut counts = HashMap::new();
        for word in words {
            *counts.entry(word).or_default() += 1;
        }
        Self { counts }
    }

    /// Takes one copy of a word, to be placed in `slot`. Fails if there is none left.
    fn take(&mut self, word: &str, slot: &Slot) -> Result<(), String> {
        match self.counts.get_mut(word) {
            None => Err(format!("{word} at {slot} is not in the word list")),
            Some(0) => Err(format!("{word} at {slot} is used more often than it is listed")),
            Some(count) => {
                *count -= 1;
                Ok(())
            }
        }
    }

    /// Fails if any word is left, and names the first of them in alphabetical order.
    fn check_none_left(&self) -> Result<(), Fault> {
        let left = self.counts.iter().filter(|&(_, &count)| count > 0).map(|(word, _)| word);
        match left.min() {
            Some(word) => Err(Fault::in_whole_answer(format!("{word} is not placed"))),
            None => Ok(()),
        }
    }
}
