//! The rules, read plainly. No search code is used here, so this is a second opinion on it.

use std::collections::HashMap;

use crate::grid::{Cell, Direction, Grid, Position};
use crate::slots::Slot;

/// One line of an answer: a word and where it claims to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The clue number.
    pub number: usize,
    /// Across or down.
    pub direction: Direction,
    /// The word.
    pub word: String,
}

/// The first thing wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    slot: Option<usize>,
    message: String,
}

impl Fault {
    /// The index of the slot at fault, and so of its entry, if one is.
    pub fn slot(&self) -> Option<usize> {
        self.slot
    }
}

/// Checks that `entries` come in order and solve the fill-in, and returns the filled grid.
pub fn check_entries<'w>(
    puzzle: &Grid,
    words: impl IntoIterator<Item = &'w str>,
    entries: &[Entry],
) -> Result<Grid, Fault> {
    let slots = puzzle.slots();
    let mut supply = Supply::new(words);
    let mut grid = puzzle.clone();
    for (index, entry) in entries.iter().enumerate() {
        let fault = |message| Fault { slot: Some(index), message };
        let claimed = (entry.number, entry.direction);
        let name = format!("{} {}", entry.number, entry.direction);
        let slot = match slots.iter().skip(index).find(|s| (s.number, s.direction) == claimed) {
            Some(slot) if *slot == slots[index] => slot,
            Some(_) => return Err(fault(format!("{} must come here, not {name}", slots[index]))),
            None if slots.iter().any(|slot| (slot.number, slot.direction) == claimed) => {
                return Err(fault(format!("{name} is answered twice")));
            }
            None => return Err(fault(format!("the grid has no {name}"))),
        };
        supply.take(slot, &entry.word).map_err(fault)?;
        write(puzzle, &mut grid, slot, &entry.word).map_err(fault)?;
    }
    if let Some(slot) = slots.get(entries.len()) {
        return Err(Fault { slot: None, message: format!("{slot} is missing") });
    }
    supply.finish().map(|()| grid)
}

/// Checks that the grid `answer` solves the fill-in.
pub fn check_grid<'w>(
    puzzle: &Grid,
    words: impl IntoIterator<Item = &'w str>,
    answer: &Grid,
) -> Result<(), Fault> {
    keeps_puzzle(puzzle, answer)?;
    let mut supply = Supply::new(words);
    for (index, slot) in puzzle.slots().iter().enumerate() {
        let fault = |message| Fault { slot: Some(index), message };
        let word = read(puzzle, answer, slot).map_err(fault)?;
        supply.take(slot, &word).map_err(fault)?;
    }
    supply.finish()
}

/// Checks that `answer` fills `draft` with different words, each of them listed or already there.
/// Slots with a deferred cell are not judged.
pub fn check_fill(
    draft: &Grid,
    answer: &Grid,
    is_listed: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    keeps_puzzle(draft, answer)?;
    let mut seen = HashMap::new();
    for (index, slot) in draft.slots().into_iter().enumerate() {
        let fault = |message| Fault { slot: Some(index), message };
        if slot.cells().any(|at| draft[at] == Cell::Deferred) {
            continue;
        }
        let word = read(draft, answer, &slot).map_err(fault)?;
        if draft.entry(&slot).is_none() && !is_listed(&word) {
            return Err(fault(format!("{word} at {slot} is not in the word list")));
        }
        if let Some(earlier) = seen.insert(word.clone(), slot) {
            return Err(fault(format!("{word} is at both {earlier} and {slot}")));
        }
    }
    Ok(())
}

fn keeps_puzzle(puzzle: &Grid, answer: &Grid) -> Result<(), Fault> {
    let fault = |message| Err(Fault { slot: None, message });
    let size = |grid: &Grid| format!("{} by {}", grid.height(), grid.width());
    if size(puzzle) != size(answer) {
        return fault(format!(
            "the answer's grid is {}, and the puzzle's {}",
            size(answer),
            size(puzzle)
        ));
    }
    for at in puzzle.positions() {
        if puzzle[at].is_white() != answer[at].is_white() {
            let should = if puzzle[at].is_white() { "white" } else { "a block" };
            return fault(format!("{at} is {should} in the puzzle, but not in the answer"));
        }
        if let Some(given) = puzzle[at].text().filter(|_| puzzle[at] != answer[at]) {
            return fault(format!("{at} is given as {given}, which the answer changes"));
        }
    }
    Ok(())
}

/// The answer's word at `slot`. A cell holds one letter of it, unless the puzzle gives a rebus.
fn read(puzzle: &Grid, answer: &Grid, slot: &Slot) -> Result<String, String> {
    let word = answer.entry(slot).ok_or_else(|| format!("{slot} is not filled"))?;
    let mut letters = puzzle.split().letters(&word);
    for at in slot.cells() {
        let room = puzzle[at].text().map_or(1, |given| puzzle.split().count(given));
        let text = answer[at].text().unwrap_or_default();
        if text.is_empty() || text != String::from_iter(letters.by_ref().take(room)) {
            return Err(format!(
                "{at} holds {text}, but a cell holds one letter unless a rebus is given"
            ));
        }
    }
    drop(letters);
    Ok(word)
}

fn write(puzzle: &Grid, grid: &mut Grid, slot: &Slot, word: &str) -> Result<(), String> {
    let split = puzzle.split();
    let room = |at: Position| puzzle[at].text().map_or(1, |given| split.count(given));
    let (has, needs) = (split.count(word), slot.cells().map(room).sum::<usize>());
    if has != needs {
        return Err(format!("{word} has {has} letters, but {slot} takes {needs}"));
    }
    let mut rest = split.letters(word);
    for at in slot.cells() {
        let text: String = rest.by_ref().take(room(at)).collect();
        if let Some(there) = grid[at].text().filter(|&there| there != text) {
            let source =
                if puzzle[at].text().is_some() { "the puzzle" } else { "the crossing word" };
            return Err(format!(
                "{word} at {slot} puts {text} at {at}, where {source} has {there}"
            ));
        }
        grid[at] = Cell::Filled(text);
    }
    Ok(())
}

/// For each word, how often it is listed and how often it has been used.
struct Supply<'w>(HashMap<&'w str, (usize, usize)>);

impl<'w> Supply<'w> {
    fn new(words: impl IntoIterator<Item = &'w str>) -> Self {
        let mut supply: HashMap<_, (usize, usize)> = HashMap::new();
        words.into_iter().for_each(|word| supply.entry(word).or_default().0 += 1);
        Self(supply)
    }

    fn take(&mut self, slot: &Slot, word: &str) -> Result<(), String> {
        match self.0.get_mut(word) {
            None => Err(format!("{word} at {slot} is not in the word list")),
            Some((listed, used)) if used == listed => {
                Err(format!("{word} at {slot} is used more often than it is listed"))
            }
            Some((_, used)) => {
                *used += 1;
                Ok(())
            }
        }
    }

    fn finish(self) -> Result<(), Fault> {
        let unused = self.0.iter().filter(|(_, (listed, used))| used < listed);
        match unused.map(|(word, _)| word).min() {
            Some(word) => Err(Fault { slot: None, message: format!("{word} is not placed") }),
            None => Ok(()),
        }
    }
}
