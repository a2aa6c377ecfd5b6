//! The questions that a constructor asks of a grid.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::branch::Taste;
use super::dictionary::{Dictionary, TooManyLetters, byte_at, chunks_for, set_byte};
use super::improve::{Fill, improve};
use super::layout::{Layout, learn_givens};
use super::lexicon::Lexicon;
use super::propagate::Search;
use super::rules::Rules;
use super::sift::CLASSES;
use crate::budget::Budget;
use crate::explain::conclude;
use crate::grid::Grid;
use crate::outcome::{Ending, Obstacle, Outcome};
use crate::search::{End, Plan, Quota, Relay, Report, explore, shard_tasks};
use crate::slots::Slot;

/// Work spent on naming the slots at fault when no fill exists: if a fill was wanted, or a count.
const THOROUGH_REASON: u64 = 300_000_000;
const QUICK_REASON: u64 = 3_000_000;
/// Work spent on each of the preferred scores.
const PREFERENCE_EFFORT: u64 = 200_000_000;
/// A search for every fill needs scouts only if it goes this long without one.
const SCOUT_FOR_ALL_AFTER: u64 = 20_000_000;

/// What makes a fill acceptable, and which one comes first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Words that score less are left out.
    pub min_score: Option<i32>,
    /// No two entries share a longer run of letters, unless both were given.
    pub max_shared_substring: Option<usize>,
    /// Minimum scores to try for a moment each, in order, before a first fill settles for less.
    pub preferred_scores: Vec<i32>,
    /// Different seeds lead to different first fills. With one above 0, an unsharded search for
    /// every fill leans to good ones first too, and takes longer.
    pub seed: u64,
}

/// One of several disjoint parts of a search, which together make the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    part: usize,
    parts: usize,
}

impl Shard {
    /// Part `part` of `parts`, counted from 1.
    pub fn new(part: usize, parts: usize) -> Option<Self> {
        (1..=parts).contains(&part).then_some(Self { part, parts })
    }
}

/// The scores of a fill's entries.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scores {
    /// Their mean.
    pub mean: f64,
    /// The lowest.
    pub lowest: i32,
}

/// A grid and the dictionary to fill it from.
///
/// No entry appears twice. A finished entry stays even if it is not listed. A slot with some
/// deferred cells must have a word that fits its other cells.
pub struct Filler<'a> {
    grid: &'a Grid,
    slots: Vec<Slot>,
    lexicon: Lexicon,
    layout: Layout,
    options: Options,
}

impl<'a> Filler<'a> {
    /// Prepares the words that the grid can use.
    pub fn new(
        grid: &'a Grid,
        dictionary: Dictionary,
        options: Options,
    ) -> Result<Self, TooManyLetters> {
        let slots = grid.slots();
        let lengths = slots.iter().map(|slot| grid.spots(slot).len()).collect();
        let mut lexicon = Lexicon::new(dictionary, &lengths, options.min_score.unwrap_or(i32::MIN));
        learn_givens(grid, &mut lexicon)?;
        let layout = Layout::new(grid, &slots, &Vec::from_iter(0..slots.len()), &lexicon);
        Ok(Self { grid, slots, lexicon, layout, options })
    }

    /// Finds one fill, leaning to high scores.
    pub fn first(&self, budget: &Budget) -> Outcome<Grid> {
        for &score in &self.options.preferred_scores {
            let mut search = self.eager_search(&self.layout);
            search.require_score(score);
            if let (Some(fill), _) = self.hunt(search, &budget.errand(PREFERENCE_EFFORT)) {
                return Outcome::Solved(fill);
            }
        }
        match self.hunt(self.eager_search(&self.layout), budget) {
            (Some(fill), _) => Outcome::Solved(fill),
            (None, report) => {
                let ending = self.conclude(&report, budget, THOROUGH_REASON);
                ending.map(|()| unreachable!("a search that found no fill is not solved"))
            }
        }
    }

    fn hunt(&self, search: Search, budget: &Budget) -> (Option<Grid>, Report) {
        let found = OnceLock::new();
        let report = explore(search, Plan::whole(true, Some(0)), budget, &|search| {
            let mut grid = self.grid.clone();
            self.draw(&mut grid, |line| search.words(line));
            let _ = found.set(grid);
            ControlFlow::Break(())
        });
        (found.into_inner(), report)
    }

    /// Looks for better-scoring fills than `fill` until the budget is spent, and returns the best.
    ///
    /// # Panics
    ///
    /// If `fill` is not one of this filler's fills.
    pub fn improve(&self, fill: &Grid, budget: &Budget) -> Grid {
        let root = self.eager_search(&self.layout);
        let words = self.layout.lines.iter().enumerate().map(|(index, line)| {
            let spelled = self.pack(fill, &self.slots[line.slot]).expect("a fill of this grid");
            let same = |word: &&[u64]| {
                (0..line.length).all(|at| byte_at(word, at) == byte_at(&spelled.0, at))
            };
            root.words(index).chunks_exact(line.chunks).find(same).expect("a listed word").to_vec()
        });
        let first = Fill(words.collect());
        let best = improve(root, &self.lexicon, first, self.options.seed, budget);
        let mut grid = self.grid.clone();
        self.draw(&mut grid, |line| &best.0[line]);
        grid
    }

    /// Visits each fill once, until `visit` breaks. A shard with no fill ends as impossible.
    pub fn for_each(
        &self,
        shard: Option<Shard>,
        budget: &Budget,
        visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Ending {
        let relay = Relay::new((self.grid.clone(), visit));
        let visit = |search: &Search| {
            relay.pass(|(grid, visit)| {
                self.draw(grid, |line| search.words(line));
                visit(grid)
            })
        };
        self.exhaust(shard, budget, &visit).1
    }

    /// Counts the fills, up to `limit`. A stopped search gives the count so far.
    pub fn count(
        &self,
        shard: Option<Shard>,
        limit: Option<u64>,
        budget: &Budget,
    ) -> (u64, Ending) {
        let quota = Quota::new(limit);
        let (found, ending) = self.exhaust(shard, budget, &|_| quota.take());
        (found.min(limit.unwrap_or(u64::MAX)), ending)
    }

    /// The scores of those entries of `fill` that are complete and usable, if there are any.
    pub fn scores(&self, fill: &Grid) -> Option<Scores> {
        let complete = self.slots.iter().filter(|slot| fill.entry(slot).is_some());
        let packed = complete.filter_map(|slot| self.pack(fill, slot));
        let scores: Vec<i32> =
            packed.filter_map(|(word, length)| self.lexicon.score(&word, length)).collect();
        let mean = scores.iter().map(|&score| f64::from(score)).sum::<f64>() / scores.len() as f64;
        Some(Scores { mean, lowest: *scores.iter().min()? })
    }

    fn exhaust(
        &self,
        shard: Option<Shard>,
        budget: &Budget,
        visit: &(dyn Fn(&Search) -> ControlFlow<()> + Sync),
    ) -> (u64, Ending) {
        let root = match (self.options.seed, shard) {
            (1.., None) => self.eager_search(&self.layout),
            _ => Search::new(&self.layout, self.rules(), None),
        };
        let mut plan = Plan::whole(false, Some(SCOUT_FOR_ALL_AFTER));
        if let Some(Shard { part, parts }) = shard {
            let Some(tasks) = shard_tasks(root.clone(), part - 1, parts, budget) else {
                return (0, Outcome::Stopped(Vec::new()));
            };
            (plan.tasks, plan.scout_after) = (tasks, None);
        }
        let report = explore(root, plan, budget, visit);
        let ending = match (shard, report.end, report.found) {
            // No slot is to blame for an empty shard.
            (Some(_), End::Exhausted, 0) => Outcome::Impossible(Obstacle::Exhausted),
            _ => self.conclude(&report, budget, QUICK_REASON),
        };
        (report.found, ending)
    }

    fn conclude(&self, report: &Report, budget: &Budget, effort: u64) -> Ending {
        conclude(self.grid, &self.slots, report, budget, effort, &|chosen, budget| {
            let layout = Layout::new(self.grid, &self.slots, chosen, &self.lexicon);
            explore(self.eager_search(&layout), Plan::whole(true, Some(0)), budget, &|_| {
                ControlFlow::Break(())
            })
        })
    }

    fn rules(&self) -> Rules<'_> {
        Rules {
            qualities: &self.lexicon.qualities,
            max_shared: self.options.max_shared_substring,
            has_rare: self.lexicon.alphabet.len() > CLASSES,
        }
    }

    fn eager_search<'s>(&'s self, layout: &'s Layout) -> Search<'s> {
        Search::new(
            layout,
            self.rules(),
            Some(Taste::new(&self.lexicon.qualities, self.options.seed)),
        )
    }

    /// Writes each line's word into the open cells.
    fn draw<'w>(&self, grid: &mut Grid, word_of: impl Fn(usize) -> &'w [u64]) {
        for (square, &at) in self.layout.squares.iter().zip(&self.layout.positions) {
            let line = square.lines[0] as usize;
            let index = square.lanes[0] as usize - 8 * self.layout.lines[line].chunk;
            grid[at].write(self.lexicon.alphabet.spell(byte_at(word_of(line), index).into()));
        }
    }

    /// A slot's letters as the search holds them, with zeros for empty cells, and their number.
    fn pack(&self, fill: &Grid, slot: &Slot) -> Option<(Vec<u64>, usize)> {
        let mut symbols = Vec::new();
        for at in slot.cells() {
            match fill[at].text() {
                Some(text) => symbols.extend(
                    self.grid
                        .split()
                        .letters(text)
                        .map(|letter| self.lexicon.alphabet.find(letter)),
                ),
                None => symbols.push(Some(0)),
            }
        }
        let mut word = vec![0; chunks_for(symbols.len())];
        for (index, &symbol) in symbols.iter().enumerate() {
            set_byte(&mut word, index, symbol? as u8);
        }
        Some((word, symbols.len()))
    }
}
