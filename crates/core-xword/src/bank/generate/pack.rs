//! Getting every word in, where laying them one by one has left some out.
//!
//! First an exhaustive search, which settles a short list or a tight size either way. Each letter
//! is in turn crossed by some word or closed to all, so each layout is met once. Then a large
//! neighbourhood search, in which a word grows heavier for each round that it spends left out.

use rand::prelude::*;
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use super::generated::{GenerateError, check};
use super::placement::{Bounds, Placement};
use super::weave::{Way, Weave};
use crate::budget::Budget;
use crate::grid::{Direction, Position};

/// Placements to weigh in each search: about half a second, and two.
const EXHAUSTIVE_WEIGHINGS: u64 = 30_000_000;
const NEIGHBOURHOOD_WEIGHINGS: u64 = 150_000_000;
/// A search that has come so many words and letters deep will never come back up.
const MAX_DEPTH: usize = 2_000;
/// What may be spent on covering the strays of one word.
const COVERING_WEIGHINGS: u64 = 600;
/// What a word gains in weight, where it starts at 1, for a round left out.
const IMPATIENCE: f64 = 0.02;

/// Where each word lies, if anywhere.
type Layout = Vec<Option<Placement>>;

/// Looks for a layout with more of the words, if there could be one. Returns whether it is proved
/// that none has them all.
pub(super) fn complete(
    layout: &mut Layout,
    words: &[Vec<u32>],
    max_size: (usize, usize),
    seed: u64,
    budget: &Budget,
) -> Result<bool, GenerateError> {
    let placed = |layout: &Layout| layout.iter().flatten().count();
    let family = largest_family(words, max_size.0.max(max_size.1));
    if placed(layout) < family.len() {
        let spelled = Vec::from_iter(family.iter().map(|&word| words[word].clone()));
        let (packed, is_hopeless) = pack(&spelled, max_size, seed, budget)?;
        if placed(&packed) > placed(layout) {
            layout.fill(None);
            family.iter().zip(packed).for_each(|(&word, placement)| layout[word] = placement);
        }
        return Ok(is_hopeless || family.len() < words.len());
    }
    Ok(family.len() < words.len())
}

/// The most words, of two letters up to `longest`, that are all joined by shared letters.
fn largest_family(words: &[Vec<u32>], longest: usize) -> Vec<usize> {
    let mut left =
        Vec::from_iter((0..words.len()).filter(|&word| (2..=longest).contains(&words[word].len())));
    let mut largest = Vec::new();
    while let Some(first) = left.pop() {
        let (mut family, mut letters, mut next) = (vec![first], FxHashSet::default(), 0);
        while let Some(&word) = family.get(next) {
            next += 1;
            if words[word]
                .iter()
                .fold(false, |is_any_new, &letter| letters.insert(letter) | is_any_new)
            {
                family.extend(
                    left.extract_if(.., |other| {
                        words[*other].iter().any(|own| letters.contains(own))
                    }),
                );
            }
        }
        largest = std::cmp::max_by_key(largest, family, Vec::len);
    }
    largest
}

/// The layout with the most words that was found, and whether it is proved that none has them all.
/// Each word must fit the size by itself.
fn pack(
    words: &[Vec<u32>],
    max_size: (usize, usize),
    seed: u64,
    budget: &Budget,
) -> Result<(Layout, bool), GenerateError> {
    let (weave, rng) = (Weave::new(words, max_size), Pcg64::seed_from_u64(seed));
    let mut packer = Packer { weave, rng, best: vec![None; words.len()], most: 0, budget };
    // A cell holds a letter of at most two words.
    let has_room = words.iter().map(Vec::len).sum::<usize>() <= 2 * max_size.0 * max_size.1;
    let is_hopeless = !has_room || packer.exhaust()?;
    if packer.most + usize::from(is_hopeless) < words.len() {
        packer.improve(words.len() - usize::from(is_hopeless))?;
    }
    Ok((packer.best, is_hopeless))
}

struct Packer<'a> {
    weave: Weave<'a>,
    rng: Pcg64,
    best: Layout,
    most: usize,
    budget: &'a Budget<'a>,
}

impl Packer<'_> {
    /// The weave must have no strays.
    fn keep_if_best(&mut self) {
        if self.weave.laid.len() > self.most {
            (self.best, self.most) = (self.weave.placements.clone(), self.weave.laid.len());
        }
    }

    /// Lays a word on an empty weave, unless it is too long to run that way.
    fn begin(&mut self, word: usize, direction: Direction) -> bool {
        let placement = Placement { start: self.weave.centre(), direction };
        self.weave.weigh(word, placement).inspect(|_| self.weave.lay(word, placement)).is_some()
    }

    /// Whether every layout was tried, and none had all the words.
    fn exhaust(&mut self) -> Result<bool, GenerateError> {
        let words = self.weave.words;
        let longest = (0..words.len()).max_by_key(|&word| words[word].len()).unwrap_or(0);
        let mut is_exhausted = true;
        for direction in Direction::BOTH {
            is_exhausted = is_exhausted && (!self.begin(longest, direction) || self.descend(0)?);
            self.weave.lift_to(0);
        }
        Ok(is_exhausted)
    }

    /// Whether all that lies below was tried. It is left untried once every word is in.
    fn descend(&mut self, depth: usize) -> Result<bool, GenerateError> {
        check(self.budget)?;
        self.weave.weighings += 4 * self.weave.laid.len() as u64;
        let stray = self.weave.openings(0).find(|&opening| self.weave.is_stray(opening));
        if stray.is_none() {
            self.keep_if_best();
        }
        if self.most == self.best.len()
            || self.weave.weighings > EXHAUSTIVE_WEIGHINGS
            || depth > MAX_DEPTH
        {
            return Ok(false);
        }
        let Some(opening) = stray.or_else(|| self.weave.openings(0).next()) else {
            return Ok(true);
        };
        let (mut ways, count) = (self.weave.ways_through(opening), self.weave.laid.len());
        ways.shuffle(&mut self.rng);
        for Way { word, placement, .. } in ways {
            self.weave.lay(word, placement);
            let is_exhausted = self.descend(depth + 1)?;
            self.weave.lift_to(count);
            if !is_exhausted {
                return Ok(false);
            }
        }
        if stray.is_some() {
            return Ok(true);
        }
        self.weave.close(opening, true);
        let is_exhausted = self.descend(depth + 1);
        self.weave.close(opening, false);
        is_exhausted
    }

    fn improve(&mut self, enough: usize) -> Result<(), GenerateError> {
        let (until, words) = (self.weave.weighings + NEIGHBOURHOOD_WEIGHINGS, self.weave.words);
        let mut weights = Vec::from_iter(words.iter().map(|word| 1.0 + word.len() as f64 / 4.0));
        let mut current: Layout = vec![None; words.len()];
        while self.most < enough && self.weave.weighings < until {
            check(self.budget)?;
            if self.rebuild(&current) {
                self.grow(&weights)?;
                self.keep_if_best();
                let missing = |layout: &Layout| -> f64 {
                    layout
                        .iter()
                        .zip(&weights)
                        .filter(|(at, _)| at.is_none())
                        .map(|(_, weight)| weight)
                        .sum()
                };
                if missing(&self.weave.placements) <= missing(&current) + self.rng.random::<f64>() {
                    current.clone_from(&self.weave.placements);
                }
            }
            let left_out = weights.iter_mut().zip(&current).filter(|(_, at)| at.is_none());
            left_out.for_each(|(weight, _)| *weight += IMPATIENCE);
            self.weave.weighings += 20 * words.len() as u64;
        }
        Ok(())
    }

    /// Lays down the words of a layout that are clear of a random spot and still hang together.
    /// False if that leaves strays which cannot be covered.
    fn rebuild(&mut self, layout: &Layout) -> bool {
        self.weave.lift_to(0);
        let words = self.weave.words;
        let mut kept =
            Vec::from_iter((0..words.len()).filter_map(|word| Some((word, layout[word]?))));
        if let Some(&(word, Placement { start, direction })) = kept.choose(&mut self.rng) {
            let spot = start.ahead(direction, self.rng.random_range(0..words[word].len()));
            let radius = self.rng.random_range(0..3);
            kept.retain(|&(word, at)| Bounds::of(at, words[word].len()).distance(spot) > radius);
        }
        kept.shuffle(&mut self.rng);
        let Some((first, anchor)) = kept.pop() else {
            let (word, way) = (self.rng.random_range(0..words.len()), self.rng.random_range(0..2));
            return self.begin(word, Direction::BOTH[way]);
        };
        // All is moved so that the first word starts at the centre, or the layout would drift off.
        let centre = self.weave.centre();
        self.weave.lay(first, Placement { start: centre, ..anchor });
        let mut waiting = usize::MAX;
        while kept.len() < std::mem::replace(&mut waiting, kept.len()) {
            kept.retain(|&(word, Placement { start, direction })| {
                let start = Position::new(
                    centre.row + start.row - anchor.start.row,
                    centre.column + start.column - anchor.start.column,
                );
                let placement = Placement { start, direction };
                let is_joined =
                    self.weave.weigh(word, placement).is_some_and(|(crossings, _)| crossings > 0);
                is_joined.then(|| self.weave.lay(word, placement)).is_none()
            });
        }
        self.cover(0, self.weave.weighings + COVERING_WEIGHINGS)
    }

    /// Adds words, the heaviest and best crossed first, until none will go.
    fn grow(&mut self, weights: &[f64]) -> Result<(), GenerateError> {
        loop {
            check(self.budget)?;
            let (openings, count) = (Vec::from_iter(self.weave.openings(0)), self.weave.laid.len());
            let ways = openings.into_iter().flat_map(|opening| self.weave.ways_through(opening));
            let mut merit = |way: &Way| {
                let crossings = way.crossings as f64 + 0.5 * way.strays as f64;
                weights[way.word] * (crossings + self.rng.random::<f64>())
            };
            let mut ways = Vec::from_iter(ways.map(|way| (merit(&way), way)));
            ways.sort_by(|a, b| b.0.total_cmp(&a.0));
            let is_added = |(_, way): (f64, Way)| {
                self.weave.lay(way.word, way.placement);
                let is_covered = self.cover(count, self.weave.weighings + COVERING_WEIGHINGS);
                self.weave.lift_to(if is_covered { usize::MAX } else { count });
                is_covered
            };
            if !ways.into_iter().any(is_added) {
                return Ok(());
            }
        }
    }

    /// Lays words through the strays of the words from the `first` laid on, or else leaves all as it was.
    fn cover(&mut self, first: usize, until: u64) -> bool {
        let Some(stray) = self.weave.openings(first).find(|&own| self.weave.is_stray(own)) else {
            return true;
        };
        let (mut ways, count) = (self.weave.ways_through(stray), self.weave.laid.len());
        ways.shuffle(&mut self.rng);
        ways.into_iter().any(|way| {
            self.weave.lay(way.word, way.placement);
            let is_covered = self.weave.weighings < until && self.cover(first, until);
            self.weave.lift_to(if is_covered { usize::MAX } else { count });
            is_covered
        })
    }
}
