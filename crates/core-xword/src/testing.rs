//! Small puzzles, and plain backtracking to solve them by. The crate's own tests share this file.

use std::collections::{BTreeMap, HashSet};

use crate::fill::{Dictionary, Filler, Options};
use crate::{Cell, Direction, Grid, Slot};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::prelude::*;
use rand_pcg::Pcg64;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Rows are separated by `/`.
pub(crate) fn grid(drawn: &str) -> Grid {
    let rows: Vec<Vec<char>> = drawn.split('/').map(|row| row.chars().collect()).collect();
    let mut grid = Grid::new(rows[0].len(), rows.len()).unwrap();
    for at in grid.positions() {
        grid[at] = match rows[at.row][at.column] {
            '#' => Cell::Block,
            '.' => Cell::Open,
            '*' => Cell::Deferred,
            letter => Cell::Filled(letter.into()),
        };
    }
    grid
}

/// Small grids made of the characters in `cells`, some with a bar.
pub(crate) fn grids(cells: &'static str, most: usize) -> impl Strategy<Value = Grid> {
    let cell = prop::sample::select(cells.chars().collect::<Vec<_>>());
    let drawn = (2..=most, 1..=most).prop_flat_map(move |(width, height)| {
        let row = prop::collection::vec(cell.clone(), width).prop_map(String::from_iter);
        prop::collection::vec(row, height)
    });
    (drawn, 0..60usize).prop_map(|(rows, bar)| {
        let mut grid = grid(&rows.join("/"));
        if let Some(at) = grid.positions().nth(bar / 2) {
            grid.add_bar(at, Direction::BOTH[bar % 2]);
        }
        grid
    })
}

/// `grid` with `word` in `slot`, if it fits. Deferred cells take any letter and stay empty.
pub(crate) fn with_word(grid: &Grid, slot: &Slot, word: &str) -> Option<Grid> {
    let mut grid = grid.clone();
    let mut rest = word;
    for at in slot.cells() {
        let letter =
            grid[at].text().map(str::to_owned).or(rest.chars().next().map(String::from))?;
        rest = rest.strip_prefix(&letter)?;
        if grid[at] == Cell::Open {
            grid[at] = Cell::Filled(letter);
        }
    }
    rest.is_empty().then_some(grid)
}

/// Every way to put some of `words` into all of `slots`.
pub(crate) fn every_placing(grid: &Grid, slots: &[Slot], words: &[&str]) -> HashSet<Grid> {
    let Some((slot, later)) = slots.split_first() else { return HashSet::from([grid.clone()]) };
    let mut solutions = HashSet::new();
    for (index, word) in words.iter().enumerate().filter(|(at, word)| !words[..*at].contains(word))
    {
        if let Some(grid) = with_word(grid, slot, word) {
            solutions.extend(every_placing(
                &grid,
                later,
                &[&words[..index], &words[index + 1..]].concat(),
            ));
        }
    }
    solutions
}

/// The words of a random fill of `puzzle` over `symbols` letters.
pub(crate) fn planted(puzzle: &Grid, symbols: u32, seed: u64) -> Vec<String> {
    let (mut key, mut rng) = (puzzle.clone(), Pcg64::seed_from_u64(seed));
    for at in puzzle.positions().filter(|&at| puzzle[at] == Cell::Open) {
        let first = if symbols > 26 { '一' } else { 'A' };
        let letter = char::from_u32(first as u32 + rng.random_range(0..symbols)).unwrap();
        key[at] = Cell::Filled(letter.into());
    }
    key.slots().iter().map(|slot| key.pattern(slot)).collect()
}

pub(crate) type Words = BTreeMap<String, i32>;

/// Every fill of `slots`, by trying each word in each.
pub(crate) fn every_fill(
    draft: &Grid,
    slots: &[Slot],
    words: &Words,
    shared: Option<usize>,
) -> HashSet<Grid> {
    let mut fills = HashSet::from([draft.clone()]);
    let unfinished = |slot: &&Slot| {
        draft.entry(slot).is_none() && slot.cells().any(|at| draft[at] != Cell::Deferred)
    };
    for slot in slots.iter().filter(unfinished) {
        let longer = fills
            .iter()
            .flat_map(|grid| words.keys().filter_map(|word| with_word(grid, slot, word)));
        fills = longer.collect();
    }
    fills.retain(|fill| {
        let entries: Vec<(bool, Vec<char>)> = (slots.iter())
            .filter_map(|slot| {
                Some((draft.entry(slot).is_some(), fill.entry(slot)?.chars().collect()))
            })
            .collect();
        let echo = |a: &[char], b: &[char], most| {
            a.windows(most + 1).any(|run| b.windows(most + 1).any(|other| run == other))
        };
        entries.iter().enumerate().all(|(index, (a_given, a))| {
            entries[..index].iter().all(|(b_given, b)| {
                a != b && (*a_given && *b_given || !shared.is_some_and(|most| echo(a, b, most)))
            })
        })
    });
    fills
}

pub(crate) fn filler<'a>(draft: &'a Grid, words: &Words, options: Options) -> Filler<'a> {
    let mut dictionary = Dictionary::default();
    // The first scores must be overridden.
    words.keys().for_each(|word| dictionary.insert(word, 50).unwrap());
    words.iter().for_each(|(word, &score)| dictionary.insert(word, score).unwrap());
    Filler::new(draft, dictionary, options).unwrap()
}

pub(crate) fn random_words(count: usize, length: usize, letters: u8, seed: u64) -> Words {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut entry = |_| {
        let word = (0..length).map(|_| char::from(b'A' + rng.random_range(0..letters))).collect();
        (word, rng.random_range(0..100))
    };
    (0..count).map(&mut entry).collect()
}
