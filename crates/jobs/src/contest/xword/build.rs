//! Building Cross Words inputs.
//!
//! Slots are cut out of a black grid, filled with random letters, and read off as the words. That is
//! repeated until the puzzle is quick to search, has one answer, and meets its specification.

use std::ops::RangeInclusive;

use core_xword::{Cell, Direction, Grid, Position, Slot};
use rand::prelude::*;
use rand_pcg::Pcg64;

use super::XwordCase;
use super::backtrack::{self, Mistake};
use crate::builtin;
use crate::contest::retry;

/// A grid is given up after this many cuts have been tried for each slot that it needs.
const CUTS_PER_SLOT: usize = 60;
/// English words are drawn from this many of the commonest.
const VOCABULARY_SIZE: usize = 10_000;

/// What a random puzzle must be like.
pub(super) struct PuzzleSpec {
    size: usize,
    slot_count: usize,
    fixed_rows: &'static [&'static str],
    cut_lengths: RangeInclusive<usize>,
    alphabet_size: usize,
    is_dense: bool,
    must_catch: Option<Mistake>,
    is_ambiguous: bool,
}

/// Specifies a grid of `size` rows and columns, with exactly `slot_count` slots.
pub(super) fn grid(size: usize, slot_count: usize) -> PuzzleSpec {
    PuzzleSpec {
        size,
        slot_count,
        fixed_rows: &[],
        cut_lengths: 3..=size,
        alphabet_size: 26,
        is_dense: false,
        must_catch: None,
        is_ambiguous: false,
    }
}

/// How many slots a grid has, and their total length.
#[derive(Clone, Copy, PartialEq)]
struct SlotTotals {
    count: usize,
    length: usize,
}

impl SlotTotals {
    fn of(grid: &Grid) -> Self {
        let slots = grid.slots();
        Self { count: slots.len(), length: slots.iter().map(|slot| slot.length).sum() }
    }
}

impl PuzzleSpec {
    /// Fixes cells of the top rows as black (`#`) or white (`.`). Any other cell is left to chance.
    pub(super) fn rows(self, fixed_rows: &'static [&'static str]) -> Self {
        Self { fixed_rows, ..self }
    }

    /// Sets the lengths of the slots that are cut. A dense grid may get others too.
    pub(super) fn lengths(self, cut_lengths: RangeInclusive<usize>) -> Self {
        Self { cut_lengths, ..self }
    }

    /// Uses only this many different letters. With few, many words fit a slot and fail only later.
    pub(super) fn alphabet(self, alphabet_size: usize) -> Self {
        Self { alphabet_size, ..self }
    }

    /// Lets slots lie side by side.
    pub(super) fn dense(self) -> Self {
        Self { is_dense: true, ..self }
    }

    /// Requires a program with this mistake to fail.
    pub(super) fn catching(self, mistake: Mistake) -> Self {
        Self { must_catch: Some(mistake), ..self }
    }

    /// Requires more than one answer.
    pub(super) fn ambiguous(self) -> Self {
        Self { is_ambiguous: true, ..self }
    }

    pub(super) fn make(&self, rng: &mut Pcg64) -> XwordCase {
        self.make_such_that(rng, |_| true)
    }

    pub(super) fn make_such_that(
        &self,
        rng: &mut Pcg64,
        is_wanted: fn(&XwordCase) -> bool,
    ) -> XwordCase {
        retry(|| {
            let case = self.random_puzzle(rng).filter(is_wanted)?;
            let answers = backtrack::all_answers(&case)?;
            let meets_spec = (answers.len() > 1) == self.is_ambiguous
                && self
                    .must_catch
                    .is_none_or(|mistake| backtrack::catches(&case, mistake, &answers[0]));
            meets_spec.then_some(case)
        })
    }

    /// Makes one puzzle of the right shape, which may have any number of answers.
    fn random_puzzle(&self, rng: &mut Pcg64) -> Option<XwordCase> {
        let mut solution = self.cut_slots(rng, |_, _, _| true)?;
        let mut letters: Vec<char> = ('A'..='Z').collect();
        letters.shuffle(rng);
        for at in solution.positions() {
            if solution.is_white(at) {
                solution[at] = Cell::Filled(letters[rng.random_range(..self.alphabet_size)].into());
            }
        }
        Some(with_shuffled_words(&solution, rng))
    }

    fn is_fixed_as(&self, at: Position, mark: u8) -> bool {
        self.fixed_rows.get(at.row).and_then(|row| row.as_bytes().get(at.column)) == Some(&mark)
    }

    /// Makes straight cuts, each through a cell that is already white, until there are enough slots.
    ///
    /// `accept_cut` is given each cut that would be kept. It may write in its cells, or refuse it.
    fn cut_slots(
        &self,
        rng: &mut Pcg64,
        accept_cut: impl Fn(&mut Grid, &[Position], &mut Pcg64) -> bool,
    ) -> Option<Grid> {
        let mut grid =
            Grid::new(self.size, self.size).expect("the size is within the contest's limits");
        let mut white_cells = Vec::new();
        for at in grid.positions() {
            if self.is_fixed_as(at, b'.') {
                white_cells.push(at);
            } else {
                grid[at] = Cell::Block;
            }
        }

        let mut totals = SlotTotals::of(&grid);
        for _ in 0..CUTS_PER_SLOT * self.slot_count {
            if totals.count >= self.slot_count {
                break;
            }
            let Some(cut) = self.random_cut(white_cells.choose(rng).copied(), rng) else {
                continue;
            };
            let opened: Vec<Position> =
                cut.iter().copied().filter(|&at| !grid.is_white(at)).collect();
            set_cells(&mut grid, &opened, &Cell::Open);

            let new_totals = SlotTotals::of(&grid);
            let is_allowed = if self.is_dense {
                totals.count < new_totals.count && new_totals.count <= self.slot_count
            } else {
                // The cut must be a new slot, and must make or lengthen no other.
                new_totals
                    == SlotTotals { count: totals.count + 1, length: totals.length + cut.len() }
            };
            if is_allowed && accept_cut(&mut grid, &cut, rng) {
                totals = new_totals;
                white_cells.extend(opened);
            } else {
                set_cells(&mut grid, &opened, &Cell::Block);
            }
        }
        (totals.count == self.slot_count).then_some(grid)
    }

    /// A random line of cells through the cell `through`, or anywhere. Returns `None` if the line
    /// leaves the grid, or meets a cell that must be black.
    fn random_cut(&self, through: Option<Position>, rng: &mut Pcg64) -> Option<Vec<Position>> {
        let anywhere = Position::new(rng.random_range(..self.size), rng.random_range(..self.size));
        let direction = *Direction::BOTH.choose(rng)?;
        let length = rng.random_range(self.cut_lengths.clone());
        let mut start = through.unwrap_or(anywhere);
        for _ in 0..rng.random_range(..length) {
            start = start.behind(direction)?;
        }

        let cut: Vec<Position> = (0..length).map(|step| start.ahead(direction, step)).collect();
        let may_be_white =
            |&at: &Position| at.row.max(at.column) < self.size && !self.is_fixed_as(at, b'#');
        cut.iter().all(may_be_white).then_some(cut)
    }
}

fn set_cells(grid: &mut Grid, cells: &[Position], content: &Cell) {
    for &at in cells {
        grid[at] = content.clone();
    }
}

fn with_shuffled_words(solution: &Grid, rng: &mut Pcg64) -> XwordCase {
    let mut case = XwordCase::of_solution(solution);
    case.words.shuffle(rng);
    case
}

/// A puzzle of common English words that has one answer.
pub(super) fn english(size: usize, slot_count: usize, rng: &mut Pcg64) -> XwordCase {
    let mut words_by_length = vec![Vec::new(); size + 1];
    for word in builtin::commonest_first().take(VOCABULARY_SIZE).filter(|word| word.len() <= size) {
        words_by_length[word.len()].push(word);
    }

    let spec = grid(size, slot_count).lengths(3..=8);
    retry(|| {
        let solution = spec.cut_slots(rng, |grid, cut, rng| {
            write_random_word(grid, cut, &words_by_length[cut.len()], rng)
        })?;
        let case = with_shuffled_words(&solution, rng);
        (backtrack::all_answers(&case)?.len() == 1).then_some(case)
    })
}

/// Writes one of `words` into a cut. Returns false if the cut is not a whole slot, or no word fits.
fn write_random_word(grid: &mut Grid, cut: &[Position], words: &[&str], rng: &mut Pcg64) -> bool {
    let is_the_cut = |slot: &Slot| slot.cells().eq(cut.iter().copied());
    let Some(slot) = grid.slots().into_iter().find(is_the_cut) else { return false };
    let pattern = grid.pattern(&slot);
    let fits = |word: &str| {
        word.bytes().zip(pattern.bytes()).all(|(letter, wanted)| wanted == b'.' || wanted == letter)
    };

    // The search starts at a random word, and wraps round.
    let (before, after) = words.split_at(rng.random_range(..=words.len()));
    let Some(word) = after.iter().chain(before).find(|word| fits(word)) else { return false };
    grid.enter(&slot, word);
    true
}

/// Any small puzzle that is quick to search. It may have several answers.
pub(super) fn random(rng: &mut Pcg64) -> XwordCase {
    retry(|| {
        // Taking the smaller of two sizes makes small grids more likely.
        let size = rng.random_range(XwordCase::SIZES).min(rng.random_range(XwordCase::SIZES));
        let cut_lengths = rng.random_range(2..=3)..=rng.random_range(3..=size);
        let alphabet_size = *[2, 3, 4, 8, 26].choose(rng)?;
        let is_dense = rng.random();
        let slot_count = rng.random_range(*XwordCase::WORD_COUNTS.start()..=2 * size);

        let spec = PuzzleSpec { cut_lengths, alphabet_size, is_dense, ..grid(size, slot_count) };
        spec.random_puzzle(rng).filter(|case| backtrack::all_answers(case).is_some())
    })
}
