//! The makings of Cross Words tests.
//!
//! Slots are carved out of a black grid, filled with random letters, and read off as the words.
//! That is repeated until the puzzle is quick to search, has one answer, and does what is asked.

use std::ops::RangeInclusive;

use core_xword::{Cell, Direction, Grid, Position, Slot};
use rand::prelude::*;

use super::backtrack::{self, Slip};
use super::{SIZES, WORDS, Xword};
use crate::builtin;
use crate::contest::{Random, retry};

/// Cuts tried for each slot, before a grid is given up.
const CUTS_PER_SLOT: usize = 60;
/// English words are drawn from this many of the commonest.
const VOCABULARY: usize = 10_000;

pub(super) struct Recipe {
    size: usize,
    slots: usize,
    rows: &'static [&'static str],
    lengths: RangeInclusive<usize>,
    alphabet: usize,
    is_dense: bool,
    slip: Option<Slip>,
    is_ambiguous: bool,
}

/// A grid of `size` rows with exactly `slots` slots.
pub(super) fn grid(size: usize, slots: usize) -> Recipe {
    Recipe {
        size,
        slots,
        rows: &[],
        lengths: 3..=size,
        alphabet: 26,
        is_dense: false,
        slip: None,
        is_ambiguous: false,
    }
}

impl Recipe {
    /// Fixes cells of the top rows as black (`#`) or white (`.`). Any other cell is left to chance.
    pub(super) fn rows(self, rows: &'static [&'static str]) -> Self {
        Self { rows, ..self }
    }

    /// The lengths of the slots that are cut. A dense grid may get others.
    pub(super) fn lengths(self, lengths: RangeInclusive<usize>) -> Self {
        Self { lengths, ..self }
    }

    /// With few different letters, many words fit a slot and fail only later.
    pub(super) fn alphabet(self, alphabet: usize) -> Self {
        Self { alphabet, ..self }
    }

    /// Lets slots lie side by side.
    pub(super) fn dense(self) -> Self {
        Self { is_dense: true, ..self }
    }

    pub(super) fn catching(self, slip: Slip) -> Self {
        Self { slip: Some(slip), ..self }
    }

    pub(super) fn ambiguous(self) -> Self {
        Self { is_ambiguous: true, ..self }
    }

    pub(super) fn make(&self, rng: &mut Random) -> Xword {
        self.such_that(rng, |_| true)
    }

    pub(super) fn such_that(&self, rng: &mut Random, is_wanted: fn(&Xword) -> bool) -> Xword {
        retry(|| {
            let case = self.draw(rng).filter(is_wanted)?;
            let answers = backtrack::answers(&case)?;
            let is_kept = (answers.len() > 1) == self.is_ambiguous
                && self.slip.is_none_or(|slip| backtrack::is_caught(&case, slip, &answers[0]));
            is_kept.then_some(case)
        })
    }

    fn draw(&self, rng: &mut Random) -> Option<Xword> {
        let mut key = self.carve(rng, |_, _, _| true)?;
        let mut letters = Vec::from_iter('A'..='Z');
        letters.shuffle(rng);
        for at in key.positions() {
            if key.is_white(at) {
                key[at] = Cell::Filled(letters[rng.random_range(..self.alphabet)].into());
            }
        }
        Some(shuffled(&key, rng))
    }

    fn fixed(&self, at: Position) -> Option<u8> {
        self.rows.get(at.row)?.as_bytes().get(at.column).copied()
    }

    /// Makes straight cuts, each through a white cell, and keeps those that add slots. `finish`
    /// may write in a cut's cells, or refuse it.
    fn carve(
        &self,
        rng: &mut Random,
        finish: impl Fn(&mut Grid, &[Position], &mut Random) -> bool,
    ) -> Option<Grid> {
        let mut grid = Grid::new(self.size, self.size).expect("the size is the contest's");
        grid.positions().for_each(|at| grid[at] = Cell::Block);
        let mut white = Vec::from_iter(grid.positions().filter(|&at| self.fixed(at) == Some(b'.')));
        white.iter().for_each(|&at| grid[at] = Cell::Open);
        let (mut slots, mut letters) = measure(&grid);
        for _ in 0..CUTS_PER_SLOT * self.slots {
            if slots >= self.slots {
                break;
            }
            let Some(cut) = self.cut(white.choose(rng).copied(), rng) else { continue };
            let only_its_own = (slots + 1, letters + cut.len());
            let opened = Vec::from_iter(cut.iter().copied().filter(|&at| !grid.is_white(at)));
            opened.iter().for_each(|&at| grid[at] = Cell::Open);
            let now = measure(&grid);
            let adds_slots = (slots + 1..=self.slots).contains(&now.0);
            if (now == only_its_own || self.is_dense && adds_slots) && finish(&mut grid, &cut, rng)
            {
                (slots, letters) = now;
                white.extend(opened);
            } else {
                opened.iter().for_each(|&at| grid[at] = Cell::Block);
            }
        }
        (slots == self.slots).then_some(grid)
    }

    /// A random line of cells, unless it leaves the grid or meets a cell that must be black.
    fn cut(&self, through: Option<Position>, rng: &mut Random) -> Option<Vec<Position>> {
        let anywhere = Position::new(rng.random_range(..self.size), rng.random_range(..self.size));
        let direction = *Direction::BOTH.choose(rng)?;
        let length = rng.random_range(self.lengths.clone());
        let mut start = through.unwrap_or(anywhere);
        for _ in 0..rng.random_range(..length) {
            start = start.behind(direction)?;
        }
        let is_free =
            |&at: &Position| at.row.max(at.column) < self.size && self.fixed(at) != Some(b'#');
        (0..length).map(|step| Some(start.ahead(direction, step)).filter(is_free)).collect()
    }
}

/// How many slots there are, and their total length.
fn measure(grid: &Grid) -> (usize, usize) {
    let slots = grid.slots();
    (slots.len(), slots.iter().map(|slot| slot.length).sum())
}

fn shuffled(key: &Grid, rng: &mut Random) -> Xword {
    let mut case = Xword::of_key(key);
    case.words.shuffle(rng);
    case
}

/// A puzzle of common words, with one answer.
pub(super) fn english(size: usize, slots: usize, rng: &mut Random) -> Xword {
    let mut by_length = vec![Vec::new(); size + 1];
    for word in builtin::commonest_first().take(VOCABULARY).filter(|word| word.len() <= size) {
        by_length[word.len()].push(word.as_bytes());
    }
    let recipe = grid(size, slots).lengths(3..=8);
    retry(|| {
        let key =
            recipe.carve(rng, |grid, cut, rng| spell(grid, cut, &by_length[cut.len()], rng))?;
        let case = shuffled(&key, rng);
        (backtrack::answers(&case)?.len() == 1).then_some(case)
    })
}

/// Writes one of `words` in the cut, if that is a whole slot and one fits the letters there.
fn spell(grid: &mut Grid, cut: &[Position], words: &[&[u8]], rng: &mut Random) -> bool {
    let is_cut = |slot: &Slot| slot.cells().eq(cut.iter().copied());
    let Some(slot) = grid.slots().into_iter().find(is_cut) else { return false };
    let pattern = grid.pattern(&slot).into_bytes();
    let fits = |word: &&&[u8]| word.iter().zip(&pattern).all(|(a, b)| a == b || *b == b'.');
    let (before, after) = words.split_at(rng.random_range(..=words.len()));
    let Some(word) = after.iter().chain(before).find(fits) else { return false };
    for (&at, &letter) in cut.iter().zip(*word) {
        grid[at] = Cell::Filled(char::from(letter).into());
    }
    true
}

/// Any small puzzle that is quick to search. It may have several answers.
pub(super) fn random(rng: &mut Random) -> Xword {
    retry(|| {
        let size = rng.random_range(SIZES).min(rng.random_range(SIZES));
        let recipe = Recipe {
            lengths: rng.random_range(2..=3)..=rng.random_range(3..=size),
            alphabet: *[2, 3, 4, 8, 26].choose(rng)?,
            is_dense: rng.random(),
            ..grid(size, rng.random_range(*WORDS.start()..=2 * size))
        };
        recipe.draw(rng).filter(|case| backtrack::answers(case).is_some())
    })
}
