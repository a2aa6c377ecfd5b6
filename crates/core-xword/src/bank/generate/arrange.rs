//! Laying a list of words out as a compact, connected grid.
//!
//! Words go down greedily. Then, many times over, some are lifted and put down again, and the
//! result is kept if it is not much worse. If that leaves words out, `pack` looks harder.

use rand::prelude::*;
use rand_pcg::Pcg64;

use super::canvas::Canvas;
use super::generated::{GenerateError, Generated, check};
use super::pack::complete;
use super::placement::{Bounds, Placement};
use crate::alphabet::Alphabet;
use crate::bank::words::WordBank;
use crate::budget::Budget;
use crate::grid::{Cell, Grid, Position};

/// With more, proving that the solution is unique takes minutes.
const MAX_WORDS: usize = 500;
/// Rounds end after this many, or once this many placements have been weighed.
const ROUNDS_PER_WORD: usize = 300;
const MAX_WEIGHINGS: usize = 20_000_000;
/// A long word has millions of places, so the budget is looked at among them too.
const WEIGHINGS_PER_LOOK: usize = 1 << 14;
/// Costs, in cells of area.
const CROSSING_WORTH: f64 = 6.0;
const UNPLACED_COST: f64 = 1e6;
/// How much worse a round may be, as a share of the area, and still be kept.
const TOLERANCE: f64 = 0.02;

/// Makes a fill-in of `words`, within `max_size` (width, height) if that is given.
pub fn lay_out(
    words: &WordBank,
    max_size: Option<(usize, usize)>,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, GenerateError> {
    if words.len() > MAX_WORDS {
        return Err(GenerateError::TooManyWords(MAX_WORDS));
    }
    let (mut alphabet, split) = (Alphabet::default(), words.split());
    // A word that is longer than the canvas finds no place, however much longer it is.
    let spelled = words.iter().map(|word| {
        split.letters(word).take(Canvas::SIDE).map(|letter| alphabet.intern(letter)).collect()
    });
    let spelled: Vec<Vec<u32>> = spelled.collect();
    let (width, height) = max_size.unwrap_or((usize::MAX, usize::MAX));
    let max_size = (width.min(Grid::MAX_SIDE), height.min(Grid::MAX_SIDE));
    let mut builder = Builder {
        words: &spelled,
        max_size,
        canvas: Canvas::new(alphabet.len()),
        rng: Pcg64::seed_from_u64(seed),
        weighings: 0,
        budget,
    };
    let mut layout = builder.search()?.placements;
    let is_hopeless = complete(&mut layout, &spelled, max_size, seed, budget)?;

    let bounds =
        layout.iter().zip(&spelled).filter_map(|(at, word)| Some(Bounds::of((*at)?, word.len())));
    let bounds = bounds.reduce(Bounds::with).expect("some word was placed");
    let (origin, (width, height)) = (bounds.first, bounds.size());
    let mut key = Grid::new(width, height).expect("the arrangement keeps to the largest grid");
    key.set_split(split);
    key.positions().for_each(|at| key[at] = Cell::Block);
    let mut unplaced = Vec::new();
    for (word, placement) in words.iter().zip(&layout) {
        let Some(Placement { start, direction }) = *placement else {
            unplaced.push(word.to_owned());
            continue;
        };
        let start = Position::new(start.row - origin.row, start.column - origin.column);
        split
            .letters(word)
            .enumerate()
            .for_each(|(step, letter)| key[start.ahead(direction, step)].write(letter));
    }
    Ok(Generated { is_hopeless, ..Generated::from_key(key, unplaced, budget)? })
}

#[derive(Clone)]
struct Arrangement {
    placements: Vec<Option<Placement>>,
    bounds: Bounds,
    cost: f64,
}

struct Builder<'a> {
    words: &'a [Vec<u32>],
    max_size: (usize, usize),
    canvas: Canvas,
    rng: Pcg64,
    weighings: usize,
    budget: &'a Budget<'a>,
}

/// The area, and more for a shape far from square.
fn bulk(bounds: Bounds) -> f64 {
    let (width, height) = bounds.size();
    (width * height) as f64 + width.abs_diff(height).pow(2) as f64 / 2.0
}

impl Builder<'_> {
    fn search(&mut self) -> Result<Arrangement, GenerateError> {
        let mut current =
            self.build(&vec![None; self.words.len()])?.ok_or(GenerateError::NothingFits)?;
        let mut best = current.clone();
        for _ in 0..ROUNDS_PER_WORD * self.words.len() {
            check(self.budget)?;
            if self.weighings > MAX_WEIGHINGS {
                break;
            }
            let kept = self.lift_some(&current);
            let leeway = TOLERANCE * bulk(current.bounds) * self.rng.random::<f64>();
            if let Some(next) = self.build(&kept)?.filter(|next| next.cost <= current.cost + leeway)
            {
                current = next;
                if current.cost < best.cost {
                    best = current.clone();
                }
            }
        }
        Ok(best)
    }

    /// Lifts the words on one edge, or near one cell, or now and then all of them.
    fn lift_some(&mut self, current: &Arrangement) -> Vec<Option<Placement>> {
        let Bounds { first, last } = current.bounds;
        let row = self.rng.random_range(first.row..=last.row);
        let column = self.rng.random_range(first.column..=last.column);
        let (kind, radius) = (self.rng.random_range(0..25), self.rng.random_range(1..4));
        let is_lifted = |word: Bounds| match kind {
            0 => true,
            1..=2 => word.first.row == first.row,
            3..=4 => word.first.column == first.column,
            5..=6 => word.last.row == last.row,
            7..=8 => word.last.column == last.column,
            _ => word.distance(Position::new(row, column)) <= radius,
        };
        let placed = current.placements.iter().zip(self.words);
        placed.map(|(at, word)| at.filter(|&at| !is_lifted(Bounds::of(at, word.len())))).collect()
    }

    /// Puts down the `kept` words that still hang together, and then the others where they can go.
    fn build(&mut self, kept: &[Option<Placement>]) -> Result<Option<Arrangement>, GenerateError> {
        self.canvas.clear();
        let mut waiting: Vec<usize> =
            (0..kept.len()).filter(|&word| self.words[word].len() > 1).collect();
        waiting.shuffle(&mut self.rng);
        // Long words are the hardest to place late.
        let spread = self.rng.random_range(1..12);
        waiting.sort_by_key(|&word| std::cmp::Reverse(self.words[word].len() / spread));

        let (mut placements, mut crossings) = (vec![None; kept.len()], 0);
        for anywhere in [false, true] {
            loop {
                let before = waiting.len();
                for word in std::mem::take(&mut waiting) {
                    let found = if anywhere {
                        self.best_place(word)?
                    } else {
                        self.old_place(word, kept[word])
                    };
                    let Some((placement, crossed)) = found else {
                        waiting.push(word);
                        continue;
                    };
                    self.canvas.place(&self.words[word], placement);
                    placements[word] = Some(placement);
                    crossings += crossed;
                }
                if waiting.len() == before {
                    break;
                }
            }
        }
        Ok(self.canvas.bounds.map(|bounds| {
            let cost = UNPLACED_COST * waiting.len() as f64 + bulk(bounds)
                - CROSSING_WORTH * crossings as f64;
            Arrangement { placements, bounds, cost }
        }))
    }

    fn old_place(&mut self, word: usize, old: Option<Placement>) -> Option<(Placement, usize)> {
        self.weighings += 1;
        Some((old?, self.weigh(&self.words[word], old?)?))
    }

    /// The crossings of a placement, if it is legal, joined on and within the size.
    fn weigh(&self, word: &[u32], placement: Placement) -> Option<usize> {
        let (width, height) = self.canvas.bounds_with(placement, word.len()).size();
        if width > self.max_size.0 || height > self.max_size.1 {
            return None;
        }
        let crossings = self.canvas.crossings(word, placement)?;
        (crossings > 0 || self.canvas.bounds.is_none()).then_some(crossings)
    }

    fn best_place(&mut self, word: usize) -> Result<Option<(Placement, usize)>, GenerateError> {
        check(self.budget)?;
        let (word, mut best) = (&self.words[word], (f64::INFINITY, None));
        for placement in self.canvas.candidates(word) {
            self.weighings += 1;
            if self.weighings.is_multiple_of(WEIGHINGS_PER_LOOK) {
                check(self.budget)?;
            }
            if let Some(crossings) = self.weigh(word, placement) {
                let bounds = self.canvas.bounds_with(placement, word.len());
                let merit = crossings as f64 + self.rng.random::<f64>();
                let cost = bulk(bounds) - CROSSING_WORTH * merit;
                if cost < best.0 {
                    best = (cost, Some((placement, crossings)));
                }
            }
        }
        Ok(best.1)
    }
}
