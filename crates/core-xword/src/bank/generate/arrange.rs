//! Laying a list of words out as a compact, connected grid.
//!
//! This is a large neighbourhood search. The words are first placed greedily. Then, in each of many
//! rounds, some are removed and placed again, and the result is kept if it is not much worse. If
//! words are still left out at the end, [`pack`](super::pack) looks harder.

use std::cmp::Reverse;
use std::time::Duration;

use rand::prelude::*;
use rand_pcg::Pcg64;

use super::canvas::Canvas;
use super::generated::{GenerateError, Generated, check_budget};
use super::pack::{Packed, place_more_words};
use super::placement::{Bounds, Layout, Placement, Size};
use crate::alphabet::Alphabet;
use crate::bank::words::WordBank;
use crate::budget::Budget;
use crate::grid::{Cell, Grid, Position};

/// The most words that can be laid out. With more, proving that the solution is unique takes minutes.
pub const MAX_WORDS_TO_LAY_OUT: usize = 500;

/// A layout that was cut short gets this long to be proved unique. The user is waiting by then.
const LAST_PROOF_TIME: Duration = Duration::from_millis(100);
/// The search ends after this many rounds for each word, or sooner if it reaches [`MAX_TRIALS`].
const ROUNDS_PER_WORD: usize = 300;
/// A loose layout gets only this many rounds in all.
const LOOSE_ROUNDS: usize = 3;
/// The most placements that are tried in all.
const MAX_TRIALS: usize = 20_000_000;
/// A long word has millions of placements, so the budget is also checked while they are tried.
const TRIALS_PER_BUDGET_CHECK: usize = 1 << 14;

/// Costs are measured in cells of area. A crossing is worth this many.
const CROSSING_VALUE: f64 = 6.0;
const UNPLACED_WORD_COST: f64 = 1e6;
/// A round may raise the cost by up to this share of the shape's cost, and still be kept.
const TOLERANCE: f64 = 0.02;

/// Makes a fill-in of `words`. `max_size` is the greatest width and height that it may have.
///
/// A word that finds no place is listed in [`Generated::unplaced`].
///
/// # Errors
///
/// Fails if there are more than 500 words, if no word fits, or if the budget runs out.
pub fn lay_out(
    words: &WordBank,
    max_size: Option<(usize, usize)>,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    let made = lay_out_in_time(words, max_size, seed, budget)?;
    if made.was_cut_short { Err(GenerateError::Stopped) } else { Ok(made) }
}

/// Does the same as [`lay_out`], but settles for the best layout so far if `budget` runs out.
///
/// That layout's solution must still be proved unique, which may take a tenth of a second more.
///
/// # Errors
///
/// Fails as [`lay_out`] does, but for lack of time only if that proof takes too long, or if there
/// was no time even for a first layout.
pub fn lay_out_in_time(
    words: &WordBank,
    max_size: Option<(usize, usize)>,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    arrange(words, max_size, seed, Compactness::Tight, budget)
}

/// Does the same as [`lay_out`], but stops at one of the first layouts that it meets.
///
/// The result is less compact, and may leave out more words. But it takes no time, and it differs
/// from seed to seed even for a few words, of which [`lay_out`] always finds the same best layouts.
///
/// # Errors
///
/// Fails as [`lay_out`] does.
pub fn lay_out_loosely(
    words: &WordBank,
    max_size: Option<(usize, usize)>,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    let made = arrange(words, max_size, seed, Compactness::Loose, budget)?;
    if made.was_cut_short { Err(GenerateError::Stopped) } else { Ok(made) }
}

#[derive(Clone, Copy)]
enum Compactness {
    Tight,
    Loose,
}

fn arrange(
    words: &WordBank,
    max_size: Option<(usize, usize)>,
    seed: u64,
    compactness: Compactness,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    if words.len() > MAX_WORDS_TO_LAY_OUT {
        return Err(GenerateError::TooManyWords(MAX_WORDS_TO_LAY_OUT));
    }
    let (width, height) = max_size.unwrap_or((Grid::MAX_SIDE, Grid::MAX_SIDE));
    let max_size = Size { width: width.min(Grid::MAX_SIDE), height: height.min(Grid::MAX_SIDE) };

    let mut alphabet = Alphabet::default();
    let mut encoded: Vec<Vec<u32>> = Vec::new();
    for word in words.iter() {
        // A word that is as long as the canvas finds no place, so its other letters do not matter.
        let letters = words.split().letters(word).take(Canvas::SIDE);
        encoded.push(letters.map(|letter| alphabet.intern(letter)).collect());
    }

    let mut arranger = Arranger {
        words: &encoded,
        max_size,
        canvas: Canvas::new(alphabet.len()),
        rng: Pcg64::seed_from_u64(seed),
        trials: 0,
        budget,
    };
    let packed = match compactness {
        Compactness::Tight => {
            let layout = arranger.search(ROUNDS_PER_WORD * words.len())?.layout;
            place_more_words(layout, &encoded, max_size, seed, budget)
        }
        Compactness::Loose => {
            Packed { layout: arranger.search(LOOSE_ROUNDS)?.layout, cannot_hold_all: false }
        }
    };
    let was_cut_short = budget.is_spent();
    let last_budget = Budget::new().threads(1).until(web_time::Instant::now() + LAST_PROOF_TIME);
    let budget = if was_cut_short { &last_budget } else { budget };

    let left_out = words.iter().zip(&packed.layout).filter(|(_, placement)| placement.is_none());
    Ok(Generated {
        unplaced: left_out.map(|(word, _)| word.to_owned()).collect(),
        is_hopeless: packed.cannot_hold_all,
        was_cut_short,
        ..Generated::of_solution(draw(words, &packed.layout), budget)?
    })
}

/// Writes the words that have a place into the smallest grid that holds them.
fn draw(words: &WordBank, layout: &Layout) -> Grid {
    let split = words.split();
    let placed =
        || words.iter().zip(layout).filter_map(|(word, &placement)| Some((word, placement?)));
    let bounds = placed()
        .map(|(word, placement)| Bounds::of_word(placement, split.count(word)))
        .reduce(Bounds::union)
        .expect("some word was placed");

    let Size { width, height } = bounds.size();
    let mut grid = Grid::new(width, height).expect("a layout keeps within the largest grid");
    grid.set_split(split);
    for at in grid.positions() {
        grid[at] = Cell::Block;
    }
    for (word, placement) in placed() {
        for (index, letter) in split.letters(word).enumerate() {
            let at = placement.cell(index);
            grid[Position::new(at.row - bounds.first.row, at.column - bounds.first.column)]
                .write(letter);
        }
    }
    grid
}

#[derive(Clone)]
struct Arrangement {
    layout: Layout,
    bounds: Bounds,
    cost: f64,
}

/// A placement that is legal, and how many words it crosses.
#[derive(Clone, Copy)]
struct Fit {
    placement: Placement,
    crossings: usize,
}

/// The part of an arrangement that is being built.
struct PartialArrangement {
    layout: Layout,
    /// The words that have no place yet, in the order in which to try them.
    waiting: Vec<usize>,
    crossings: usize,
}

struct Arranger<'a> {
    /// The numbers of each word's letters.
    words: &'a [Vec<u32>],
    max_size: Size,
    canvas: Canvas,
    rng: Pcg64,
    /// How many placements have been tried.
    trials: usize,
    budget: &'a Budget<'a>,
}

/// The area of a rectangle, with a penalty for being far from square.
fn shape_cost(bounds: Bounds) -> f64 {
    let size = bounds.size();
    size.area() as f64 + size.width.abs_diff(size.height).pow(2) as f64 / 2.0
}

impl Arranger<'_> {
    /// Returns the best arrangement that it has found when it ends, or when the budget runs out.
    fn search(&mut self, rounds: usize) -> Result<Arrangement, GenerateError> {
        let nothing_placed = vec![None; self.words.len()];
        let mut current = self.build(&nothing_placed)?.ok_or(GenerateError::NothingFits)?;
        let mut best = current.clone();

        for _ in 0..rounds {
            if self.trials > MAX_TRIALS {
                break;
            }
            let kept = self.remove_some_words(&current);
            let allowed_rise = TOLERANCE * shape_cost(current.bounds) * self.rng.random::<f64>();
            // Building fails only when the budget has run out.
            let Ok(next) = check_budget(self.budget).and_then(|()| self.build(&kept)) else {
                break;
            };
            if let Some(next) = next
                && next.cost <= current.cost + allowed_rise
            {
                current = next;
                if current.cost < best.cost {
                    best = current.clone();
                }
            }
        }
        Ok(best)
    }

    /// Removes the words near a random cell, or those on one edge, or now and then all of them.
    fn remove_some_words(&mut self, current: &Arrangement) -> Layout {
        let Bounds { first, last } = current.bounds;
        let row = self.rng.random_range(first.row..=last.row);
        let column = self.rng.random_range(first.column..=last.column);
        let method = self.rng.random_range(0..25);
        let radius = self.rng.random_range(1..4);
        let is_removed = |word: Bounds| match method {
            0 => true,
            1..=2 => word.first.row == first.row,
            3..=4 => word.first.column == first.column,
            5..=6 => word.last.row == last.row,
            7..=8 => word.last.column == last.column,
            _ => word.distance_to(Position::new(row, column)) <= radius,
        };

        let mut kept = current.layout.clone();
        for (placement, word) in kept.iter_mut().zip(self.words) {
            if placement.is_some_and(|placement| is_removed(Bounds::of_word(placement, word.len())))
            {
                *placement = None;
            }
        }
        kept
    }

    /// Places those of the `kept` words that are still connected, and then the others wherever they
    /// fit best. Returns `None` if no word fits at all.
    fn build(&mut self, kept: &Layout) -> Result<Option<Arrangement>, GenerateError> {
        self.canvas.clear();
        let mut waiting: Vec<usize> =
            (0..kept.len()).filter(|&word| self.words[word].len() > 1).collect();
        // Long words are the hardest to place late, so the order is roughly from long to short.
        waiting.shuffle(&mut self.rng);
        let coarseness = self.rng.random_range(1..12);
        waiting.sort_by_key(|&word| Reverse(self.words[word].len() / coarseness));

        let mut partial =
            PartialArrangement { layout: vec![None; kept.len()], waiting, crossings: 0 };
        self.place_waiting(&mut partial, |arranger, word| Ok(arranger.old_fit(word, kept[word])))?;
        self.place_waiting(&mut partial, Self::best_fit)?;

        let Some(bounds) = self.canvas.bounds else { return Ok(None) };
        let cost = UNPLACED_WORD_COST * partial.waiting.len() as f64 + shape_cost(bounds)
            - CROSSING_VALUE * partial.crossings as f64;
        Ok(Some(Arrangement { layout: partial.layout, bounds, cost }))
    }

    /// Places each waiting word where `find_fit` says. One word can make room for another, so this
    /// goes through them again until none is placed.
    fn place_waiting(
        &mut self,
        partial: &mut PartialArrangement,
        find_fit: impl Fn(&mut Self, usize) -> Result<Option<Fit>, GenerateError>,
    ) -> Result<(), GenerateError> {
        loop {
            let count_before = partial.waiting.len();
            for word in std::mem::take(&mut partial.waiting) {
                let Some(fit) = find_fit(self, word)? else {
                    partial.waiting.push(word);
                    continue;
                };
                self.canvas.place(&self.words[word], fit.placement);
                partial.layout[word] = Some(fit.placement);
                partial.crossings += fit.crossings;
            }
            if partial.waiting.len() == count_before {
                return Ok(());
            }
        }
    }

    fn old_fit(&mut self, word: usize, old_placement: Option<Placement>) -> Option<Fit> {
        self.trials += 1;
        self.fit(&self.words[word], old_placement?)
    }

    /// The placement that adds least to the cost, with a little noise.
    fn best_fit(&mut self, word: usize) -> Result<Option<Fit>, GenerateError> {
        check_budget(self.budget)?;
        let word = &self.words[word];
        let mut best = None;
        let mut best_cost = f64::INFINITY;

        for placement in self.canvas.candidates(word) {
            self.trials += 1;
            if self.trials.is_multiple_of(TRIALS_PER_BUDGET_CHECK) {
                check_budget(self.budget)?;
            }
            let Some(fit) = self.fit(word, placement) else { continue };

            let bounds = self.canvas.bounds_with(placement, word.len());
            let noisy_crossings = fit.crossings as f64 + self.rng.random::<f64>();
            let cost = shape_cost(bounds) - CROSSING_VALUE * noisy_crossings;
            if cost < best_cost {
                best_cost = cost;
                best = Some(fit);
            }
        }
        Ok(best)
    }

    /// Checks that a placement is legal, is connected to the other words, and is within the size.
    fn fit(&self, word: &[u32], placement: Placement) -> Option<Fit> {
        if !self.canvas.bounds_with(placement, word.len()).size().fits_within(self.max_size) {
            return None;
        }
        let crossings = self.canvas.count_crossings(word, placement)?;
        let is_first_word = self.canvas.bounds.is_none();
        if crossings > 0 || is_first_word { Some(Fit { placement, crossings }) } else { None }
    }
}
