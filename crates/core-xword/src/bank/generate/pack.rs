//! Getting every word into a layout, after placing them one by one has left some out.
//!
//! An exhaustive search comes first, and settles a short list or a tight size either way. It takes
//! each letter in turn, and either crosses it with some word or closes it to all. So it meets each
//! layout exactly once.
//!
//! If that takes too long, a large neighbourhood search follows. Each word has a weight, which
//! rises for every round in which the word is left out. So the awkward words come to be placed first.

use rand::prelude::*;
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use super::generated::{GenerateError, check_budget};
use super::packing_canvas::{Candidate, PackingCanvas};
use super::placement::{Bounds, Layout, Placement, Size};
use crate::budget::Budget;
use crate::grid::{Direction, Position};

/// How many placements the exhaustive search may try. They take about half a second.
const EXHAUSTIVE_TRIALS: u64 = 30_000_000;
/// An exhaustive search that has gone this deep will never finish.
const MAX_DEPTH: usize = 2_000;
/// How many placements the neighbourhood search may try. They take about two seconds.
const NEIGHBOURHOOD_TRIALS: u64 = 150_000_000;
/// How many may be tried to make the crossings that one new word requires.
const REQUIRED_CROSSING_TRIALS: u64 = 600;
/// How much a word's weight rises for each round in which it is left out.
const WEIGHT_STEP: f64 = 0.02;

pub(super) struct Packed {
    pub(super) layout: Layout,
    /// Whether it is proved that no layout of this size has all the words.
    pub(super) cannot_hold_all: bool,
}

/// Returns a layout with more of the words than `layout` has, if one is found. Otherwise it returns
/// `layout` itself.
pub(super) fn place_more_words(
    mut layout: Layout,
    words: &[Vec<u32>],
    max_size: Size,
    seed: u64,
    budget: &Budget,
) -> Packed {
    let linkable = largest_linkable_set(words, max_size.longer_side());
    let mut cannot_hold_all = linkable.len() < words.len();

    if placed_count(&layout) < linkable.len() && !budget.is_spent() {
        let linkable_words: Vec<Vec<u32>> =
            linkable.iter().map(|&word| words[word].clone()).collect();
        let packed = pack(&linkable_words, max_size, seed, budget);
        cannot_hold_all |= packed.cannot_hold_all;
        if placed_count(&packed.layout) > placed_count(&layout) {
            layout.fill(None);
            for (&word, placement) in linkable.iter().zip(packed.layout) {
                layout[word] = placement;
            }
        }
    }
    Packed { layout, cannot_hold_all }
}

fn placed_count(layout: &Layout) -> usize {
    layout.iter().flatten().count()
}

/// The indices of the largest set of words that are connected through shared letters. No layout can
/// have more. Only words of two to `max_length` letters count.
fn largest_linkable_set(words: &[Vec<u32>], max_length: usize) -> Vec<usize> {
    let mut remaining: Vec<usize> =
        (0..words.len()).filter(|&word| (2..=max_length).contains(&words[word].len())).collect();
    let mut largest = Vec::new();

    while let Some(first) = remaining.pop() {
        let mut set = vec![first];
        let mut letters = FxHashSet::<u32>::default();
        let mut next = 0;
        while let Some(&word) = set.get(next) {
            next += 1;
            let count_before = letters.len();
            letters.extend(&words[word]);
            if letters.len() > count_before {
                let shares_letter =
                    |other: &mut usize| words[*other].iter().any(|letter| letters.contains(letter));
                set.extend(remaining.extract_if(.., shares_letter));
            }
        }
        if set.len() >= largest.len() {
            largest = set;
        }
    }
    largest
}

/// Finds a layout with as many of the words as it can. Each word must fit the size by itself.
fn pack(words: &[Vec<u32>], max_size: Size, seed: u64, budget: &Budget) -> Packed {
    let mut packer = Packer {
        words,
        canvas: PackingCanvas::new(words, max_size),
        rng: Pcg64::seed_from_u64(seed),
        best: vec![None; words.len()],
        best_count: 0,
        budget,
    };

    // A cell holds a letter of at most two words.
    let letter_count: usize = words.iter().map(Vec::len).sum();
    let cannot_hold_all =
        letter_count > 2 * max_size.area() || packer.search_exhaustively() == Ok(true);

    let most_possible = if cannot_hold_all { words.len() - 1 } else { words.len() };
    if !budget.is_spent() {
        // If the budget runs out, the best layout so far is the result.
        let _ = packer.search_neighbourhoods(most_possible);
    }
    Packed { layout: packer.best, cannot_hold_all }
}

struct Packer<'a> {
    words: &'a [Vec<u32>],
    canvas: PackingCanvas<'a>,
    rng: Pcg64,
    /// The layout with the most words so far, and how many it has.
    best: Layout,
    best_count: usize,
    budget: &'a Budget<'a>,
}

impl Packer<'_> {
    /// Records the canvas if it is the best so far. It must have no required crossings.
    fn keep_if_best(&mut self) {
        if self.canvas.placed_count() > self.best_count {
            self.best = self.canvas.layout.clone();
            self.best_count = self.canvas.placed_count();
        }
    }

    /// Places a word on an empty canvas. Returns false if it is too long to run in this direction.
    fn place_first_word(&mut self, word: usize, direction: Direction) -> bool {
        let placement = Placement { start: self.canvas.centre(), direction };
        let fits = self.canvas.try_placement(word, placement).is_some();
        if fits {
            self.canvas.place(word, placement);
        }
        fits
    }

    /// Returns true if every layout was tried, and none had all the words.
    fn search_exhaustively(&mut self) -> Result<bool, GenerateError> {
        let longest = (0..self.words.len()).max_by_key(|&word| self.words[word].len()).unwrap_or(0);
        for direction in Direction::BOTH {
            if self.place_first_word(longest, direction) {
                let is_exhausted = self.try_all_extensions(0)?;
                self.canvas.truncate(0);
                if !is_exhausted {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Tries every way to add words to the canvas, and leaves it as it was. Returns false if it
    /// stopped early, either at a limit or because all the words were placed.
    fn try_all_extensions(&mut self, depth: usize) -> Result<bool, GenerateError> {
        check_budget(self.budget)?;
        let placed_count = self.canvas.placed_count();
        // Looking through the openings is work too.
        self.canvas.trials += 4 * placed_count as u64;

        let required = self.canvas.first_required_crossing(0);
        if required.is_none() {
            self.keep_if_best();
        }
        let has_all_words = self.best_count == self.words.len();
        if has_all_words || self.canvas.trials > EXHAUSTIVE_TRIALS || depth > MAX_DEPTH {
            return Ok(false);
        }
        let Some(opening) = required.or_else(|| self.canvas.openings().next()) else {
            return Ok(true);
        };

        let mut candidates = self.canvas.candidates_through(opening);
        candidates.shuffle(&mut self.rng);
        for candidate in candidates {
            self.canvas.place(candidate.word, candidate.placement);
            let is_exhausted = self.try_all_extensions(depth + 1)?;
            self.canvas.truncate(placed_count);
            if !is_exhausted {
                return Ok(false);
            }
        }
        if required.is_some() {
            return Ok(true);
        }

        // The one possibility left is that no word crosses here.
        self.canvas.set_closed(opening, true);
        let is_exhausted = self.try_all_extensions(depth + 1);
        self.canvas.set_closed(opening, false);
        is_exhausted
    }

    /// Searches until a layout has `enough` words, or the trials run out.
    fn search_neighbourhoods(&mut self, enough: usize) -> Result<(), GenerateError> {
        let trial_limit = self.canvas.trials + NEIGHBOURHOOD_TRIALS;
        // A long word is harder to place, so it starts heavier.
        let mut weights: Vec<f64> =
            self.words.iter().map(|word| 1.0 + word.len() as f64 / 4.0).collect();
        let mut current: Layout = vec![None; self.words.len()];

        while self.best_count < enough && self.canvas.trials < trial_limit {
            check_budget(self.budget)?;
            if self.restore_most_of(&current) {
                self.add_words_greedily(&weights)?;
                self.keep_if_best();
                let allowed = weight_left_out(&current, &weights) + self.rng.random::<f64>();
                if weight_left_out(&self.canvas.layout, &weights) <= allowed {
                    current.clone_from(&self.canvas.layout);
                }
            }

            for (weight, placement) in weights.iter_mut().zip(&current) {
                if placement.is_none() {
                    *weight += WEIGHT_STEP;
                }
            }
            // A round takes time even if it tries no placement.
            self.canvas.trials += 20 * self.words.len() as u64;
        }
        Ok(())
    }

    /// Clears the canvas, and puts back the words of `layout` that are away from a random cell and
    /// are still connected. Returns false if that requires crossings which cannot be made.
    fn restore_most_of(&mut self, layout: &Layout) -> bool {
        self.canvas.truncate(0);
        let mut kept = self.words_away_from_random_cell(layout);
        kept.shuffle(&mut self.rng);
        let Some((first_word, first_placement)) = kept.pop() else {
            let word = self.rng.random_range(0..self.words.len());
            let direction = Direction::BOTH[self.rng.random_range(0..2)];
            return self.place_first_word(word, direction);
        };

        // Every word is moved so that the first starts at the centre. Otherwise the layout would
        // drift off the canvas over many rounds.
        let centre = self.canvas.centre();
        let recentred = |placement: Placement| {
            let row = centre.row + placement.start.row - first_placement.start.row;
            let column = centre.column + placement.start.column - first_placement.start.column;
            Placement { start: Position::new(row, column), ..placement }
        };
        self.canvas.place(first_word, recentred(first_placement));

        loop {
            let count_before = kept.len();
            for (word, placement) in std::mem::take(&mut kept) {
                match self.canvas.try_placement(word, recentred(placement)) {
                    Some(candidate) if candidate.crossings > 0 => {
                        self.canvas.place(word, candidate.placement);
                    }
                    _ => kept.push((word, placement)),
                }
            }
            if kept.len() == count_before {
                break;
            }
        }
        self.make_required_crossings(0, self.canvas.trials + REQUIRED_CROSSING_TRIALS)
    }

    /// The placed words of a layout, with their placements, except those near one random letter.
    fn words_away_from_random_cell(&mut self, layout: &Layout) -> Vec<(usize, Placement)> {
        let words = self.words;
        let mut placed: Vec<(usize, Placement)> =
            (0..words.len()).filter_map(|word| Some((word, layout[word]?))).collect();
        if let Some(&(word, placement)) = placed.choose(&mut self.rng) {
            let cell = placement.cell(self.rng.random_range(0..words[word].len()));
            let radius = self.rng.random_range(0..3);
            placed.retain(|&(word, placement)| {
                Bounds::of_word(placement, words[word].len()).distance_to(cell) > radius
            });
        }
        placed
    }

    /// Adds words until none will go in, preferring those that are heavy and well crossed.
    fn add_words_greedily(&mut self, weights: &[f64]) -> Result<(), GenerateError> {
        loop {
            check_budget(self.budget)?;
            let mut scored: Vec<(f64, Candidate)> = Vec::new();
            for opening in self.canvas.openings().collect::<Vec<_>>() {
                for candidate in self.canvas.candidates_through(opening) {
                    let crossings =
                        candidate.crossings as f64 + 0.5 * candidate.required_crossings as f64;
                    let score = weights[candidate.word] * (crossings + self.rng.random::<f64>());
                    scored.push((score, candidate));
                }
            }
            scored.sort_by(|(a, _), (b, _)| b.total_cmp(a));

            if !scored.into_iter().any(|(_, candidate)| self.try_to_add(candidate)) {
                return Ok(());
            }
        }
    }

    /// Places a word with the crossings that it requires. If that fails, the canvas is unchanged.
    fn try_to_add(&mut self, candidate: Candidate) -> bool {
        let placed_count = self.canvas.placed_count();
        self.canvas.place(candidate.word, candidate.placement);
        let trial_limit = self.canvas.trials + REQUIRED_CROSSING_TRIALS;
        let is_added = self.make_required_crossings(placed_count, trial_limit);
        if !is_added {
            self.canvas.truncate(placed_count);
        }
        is_added
    }

    /// Places words through the required crossings of all but the `skipped` words that were placed
    /// first. If that fails, the canvas is unchanged.
    fn make_required_crossings(&mut self, skipped: usize, trial_limit: u64) -> bool {
        let Some(opening) = self.canvas.first_required_crossing(skipped) else { return true };
        let placed_count = self.canvas.placed_count();
        let mut candidates = self.canvas.candidates_through(opening);
        candidates.shuffle(&mut self.rng);

        for candidate in candidates {
            self.canvas.place(candidate.word, candidate.placement);
            if self.canvas.trials < trial_limit
                && self.make_required_crossings(skipped, trial_limit)
            {
                return true;
            }
            self.canvas.truncate(placed_count);
        }
        false
    }
}

fn weight_left_out(layout: &Layout, weights: &[f64]) -> f64 {
    let left_out = layout.iter().zip(weights).filter(|(placement, _)| placement.is_none());
    left_out.map(|(_, weight)| weight).sum()
}
