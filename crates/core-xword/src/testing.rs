//! What the tests share: small puzzles, brute-force solvers to compare with, and budgets that do
//! not depend on the clock.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::fill::{Dictionary, Filler, Options};
use crate::{Budget, Cell, Direction, Grid, Progress, Slot};

/// A dictionary for tests: each word with its score.
pub(crate) type Words = BTreeMap<String, i32>;

/// Makes a property test try the same `cases` inputs on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A budget that is spent from the start.
pub(crate) fn cancelled_budget() -> Budget<'static> {
    static CANCELLED: AtomicBool = AtomicBool::new(true);
    Budget::new().interrupted_by(&CANCELLED)
}

/// Runs `search` on one thread, and cancels it once it has reported progress more than
/// `max_reports` times.
///
/// Reports come after fixed amounts of work, so the search stops at the same point on any machine.
pub(crate) fn within_reports<T>(max_reports: usize, search: impl FnOnce(&Budget) -> T) -> T {
    let cancelled = AtomicBool::new(false);
    let reports = AtomicUsize::new(0);
    let count_report = |_: Progress| {
        if reports.fetch_add(1, Relaxed) >= max_reports {
            cancelled.store(true, Relaxed);
        }
    };
    search(&Budget::new().threads(1).interrupted_by(&cancelled).observed_by(&count_report))
}

/// Reads a grid whose rows are separated by `/`. A block is `#`, an open cell is `.`, a deferred
/// cell is `*`, and any other character is a given letter.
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

/// Random grids of up to `max_side` rows and columns, some of which have one bar.
///
/// Each cell is drawn from the characters of `cells`, so repeating a character makes it likelier.
pub(crate) fn grids(cells: &'static str, max_side: usize) -> impl Strategy<Value = Grid> {
    let cell = prop::sample::select(cells.chars().collect::<Vec<_>>());
    let rows = (2..=max_side, 1..=max_side).prop_flat_map(move |(width, height)| {
        let row = prop::collection::vec(cell.clone(), width).prop_map(String::from_iter);
        prop::collection::vec(row, height)
    });
    // This picks a cell and a direction. If the grid has no such cell, it gets no bar.
    let bar = 0..60usize;

    (rows, bar).prop_map(|(rows, bar)| {
        let mut grid = grid(&rows.join("/"));
        if let Some(at) = grid.positions().nth(bar / 2) {
            grid.add_bar(at, Direction::BOTH[bar % 2]);
        }
        grid
    })
}

/// A copy of `grid` with `word` in `slot`, if it fits. Deferred cells take any letter and stay
/// empty.
pub(crate) fn with_word(grid: &Grid, slot: &Slot, word: &str) -> Option<Grid> {
    let mut grid = grid.clone();
    let mut rest = word;
    for at in slot.cells() {
        let text = match grid[at].text() {
            Some(given) => given.to_owned(),
            None => rest.chars().next()?.to_string(),
        };
        rest = rest.strip_prefix(&text)?;
        if grid[at] == Cell::Open {
            grid[at] = Cell::Filled(text);
        }
    }
    rest.is_empty().then_some(grid)
}

/// Every way to fill all of `slots` from `words`, using each listed copy of a word at most once.
pub(crate) fn every_placing(grid: &Grid, slots: &[Slot], words: &[&str]) -> HashSet<Grid> {
    let Some((slot, later_slots)) = slots.split_first() else {
        return HashSet::from([grid.clone()]);
    };

    let mut solutions = HashSet::new();
    for (index, word) in words.iter().enumerate() {
        let is_repeat = words[..index].contains(word);
        if !is_repeat && let Some(grid) = with_word(grid, slot, word) {
            let mut other_words = words.to_vec();
            other_words.remove(index);
            solutions.extend(every_placing(&grid, later_slots, &other_words));
        }
    }
    solutions
}

/// The words of a planted solution: `puzzle` is filled at random from an alphabet of
/// `alphabet_size` letters, and its slots are read off.
pub(crate) fn planted(puzzle: &Grid, alphabet_size: u32, seed: u64) -> Vec<String> {
    let first_letter = if alphabet_size > 26 { '一' } else { 'A' };
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut solution = puzzle.clone();
    for at in puzzle.positions().filter(|&at| puzzle[at] == Cell::Open) {
        let code = u32::from(first_letter) + rng.random_range(0..alphabet_size);
        solution[at] = Cell::Filled(char::from_u32(code).unwrap().into());
    }
    solution.slots().iter().map(|slot| solution.pattern(slot)).collect()
}

/// Every dictionary fill of `slots`, found by trying each word in each slot.
///
/// No entry may repeat. With `max_shared`, no two entries may share a longer run of letters than
/// that, unless the draft gives both.
pub(crate) fn every_fill(
    draft: &Grid,
    slots: &[Slot],
    words: &Words,
    max_shared: Option<usize>,
) -> HashSet<Grid> {
    let mut fills = HashSet::from([draft.clone()]);
    for slot in slots {
        let is_given = draft.entry(slot).is_some();
        let is_deferred = slot.cells().all(|at| draft[at] == Cell::Deferred);
        if !is_given && !is_deferred {
            fills = fills
                .iter()
                .flat_map(|grid| words.keys().filter_map(|word| with_word(grid, slot, word)))
                .collect();
        }
    }
    fills.retain(|fill| has_no_repeats(draft, fill, slots, max_shared));
    fills
}

/// Whether a fill keeps the two rules of [`every_fill`].
fn has_no_repeats(draft: &Grid, fill: &Grid, slots: &[Slot], max_shared: Option<usize>) -> bool {
    let entries: Vec<(&Slot, String)> =
        slots.iter().filter_map(|slot| Some((slot, fill.entry(slot)?))).collect();

    for (index, (slot, word)) in entries.iter().enumerate() {
        for (other_slot, other_word) in &entries[..index] {
            if word == other_word {
                return false;
            }
            if let Some(max_shared) = max_shared
                && (draft.entry(slot).is_none() || draft.entry(other_slot).is_none())
                && share_a_run(word, other_word, max_shared + 1)
            {
                return false;
            }
        }
    }
    true
}

/// Whether some run of `length` letters is in both words.
fn share_a_run(word: &str, other_word: &str, length: usize) -> bool {
    let letters: Vec<char> = word.chars().collect();
    letters.windows(length).any(|run| other_word.contains(&String::from_iter(run)))
}

/// A filler for `draft` whose dictionary is `words`.
pub(crate) fn filler<'a>(draft: &'a Grid, words: &Words, options: Options) -> Filler<'a> {
    let mut dictionary = Dictionary::default();
    // Each word goes in twice, so every test also checks that a later score replaces an earlier one.
    for word in words.keys() {
        dictionary.insert(word, 50).unwrap();
    }
    for (word, &score) in words {
        dictionary.insert(word, score).unwrap();
    }
    Filler::new(draft, dictionary, options).unwrap()
}

/// Up to `count` random words with random scores. A word that is drawn twice is listed once.
pub(crate) fn random_words(count: usize, length: usize, alphabet_size: u8, seed: u64) -> Words {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut words = Words::new();
    for _ in 0..count {
        let letters = (0..length).map(|_| char::from(b'A' + rng.random_range(0..alphabet_size)));
        let word = letters.collect();
        words.insert(word, rng.random_range(0..100));
    }
    words
}
