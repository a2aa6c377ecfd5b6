//! What to try next in a dictionary fill.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::dictionary::byte_at;
use super::layout::Square;
use super::propagate::{Choice, Search};
use super::sift::{CLASSES, LAST_CLASS};
use crate::search::{Branch, luby, ones};

/// Words read to judge a letter: from each of its two lines, and from each line that crosses them.
const OWN_SAMPLE: usize = 1000;
const CROSSING_SAMPLE: usize = 400;
/// The benefit of the doubt for a letter that a sample may have missed.
const UNSAMPLED: f32 = 0.02;
/// See [`Taste::set_greed`]. Later dives care less for scores, as any fill is better than none.
const GREED: f32 = 6.0;
const GREED_DECAY: f32 = 0.1;
/// Scores that lie closer together than this are not stretched to the full greed.
const LEAST_SCORE_RANGE: f32 = 15.0;
/// The first few letters are left mostly to luck, so that seeds and dives differ.
const BOLD_CHOICES: u32 = 4;
/// The shortest dive, and the share of the failure counts that each dive inherits.
const DIVE_DEAD_ENDS: u64 = 300;
const FAILURE_DECAY: f32 = 0.9;

/// How a search that wants one good fill soon picks its letters. One that wants them all has none.
#[derive(Clone)]
pub(super) struct Taste {
    seed: u64,
    rng: Pcg64Mcg,
    /// How much a word of each quality counts in favour of its letters.
    weights: [f32; CLASSES],
    bold_choices: u32,
    /// Working space: a byte's index, and a factor for each class there.
    factors: Vec<(usize, [f32; CLASSES])>,
}

impl Taste {
    pub(super) fn new(qualities: &[i32], seed: u64) -> Self {
        let mut taste = Self {
            seed,
            rng: Pcg64Mcg::seed_from_u64(seed),
            weights: [1.0; CLASSES],
            bold_choices: BOLD_CHOICES,
            factors: Vec::new(),
        };
        taste.set_greed(qualities, GREED);
        taste
    }

    /// Makes the best words count `2^greed` times as much as the worst.
    pub(super) fn set_greed(&mut self, qualities: &[i32], greed: f32) {
        let (worst, best) = (qualities[0] as f32, qualities[qualities.len() - 1] as f32);
        for (weight, &score) in self.weights.iter_mut().zip(qualities) {
            *weight =
                (greed * (score as f32 - best) / (best - worst).max(LEAST_SCORE_RANGE)).exp2();
        }
    }
}

impl Search<'_> {
    pub(super) fn prepare_dive(&mut self, scout: u64, dive: u64) -> u64 {
        let seed = self.taste.as_ref().map_or(0, |taste| taste.seed);
        let mut taste = Taste::new(self.rules.qualities, seed);
        taste.rng = Pcg64Mcg::seed_from_u64(taste.rng.next_u64() ^ (scout << 40 | dive));
        taste.set_greed(self.rules.qualities, GREED / (1.0 + dive as f32 * GREED_DECAY));
        self.taste = Some(taste);
        self.failures.iter_mut().for_each(|failures| *failures *= FAILURE_DECAY);
        DIVE_DEAD_ENDS * luby(dive)
    }

    #[inline(always)]
    pub(super) fn branch(&mut self) -> Option<Branch<Choice>> {
        let (crossed, uncrossed) = self.layout.squares.split_at(self.layout.crossed);
        self.work += 30 + 2 * crossed.len() as u64;
        let Some(square) = self.tightest(crossed).or_else(|| self.tightest(uncrossed)) else {
            return self.rules.has_rare.then(|| self.rare_letter()).flatten();
        };
        let lane = square.lanes[0];
        let classes = self.lane(lane);
        let class = match self.taste.take() {
            None => classes.trailing_zeros() as usize,
            Some(mut taste) => {
                let class = self.favourite(square, &mut taste);
                self.taste = Some(taste);
                class
            }
        };
        let choice = Choice::Classes { lane, classes: 1 << class };
        Some(Branch { choice, share: 1.0 / f64::from(classes.count_ones()) })
    }

    /// The undecided square with the fewest classes and words. In a hunt for one fill, lines that
    /// have failed often count as shorter; that only slows a walk of the whole tree.
    #[inline(always)]
    fn tightest(&mut self, squares: &[Square]) -> Option<Square> {
        let heed_failures = f32::from(self.taste.is_some());
        for ((room, list), failures) in self.room.iter_mut().zip(&self.lists).zip(&self.failures) {
            *room = list.len as f32 / (1.0 + heed_failures * failures);
        }
        let keys = (0..).zip(squares).map(|(index, square)| {
            let classes = self.lane(square.lanes[0]).count_ones();
            let room = self.room[square.lines[0] as usize] + self.room[square.lines[1] as usize];
            // Positive floats order as their bits do, which keeps this loop free of branches.
            let key = u64::from((room * classes as f32).to_bits()) << 32 | index;
            if classes > 1 { key } else { u64::MAX }
        });
        squares.get(keys.min()? as u32 as usize).copied()
    }

    /// The class with the most and best words on both sides, give or take some noise.
    fn favourite(&mut self, square: Square, taste: &mut Taste) -> usize {
        let [across, down] = square.lanes.map(|lane| self.outlook(lane, taste));
        let is_bold = taste.bold_choices > 0;
        taste.bold_choices = taste.bold_choices.saturating_sub(1);
        let mut luck = || match taste.rng.random::<f32>() {
            draw if is_bold => 1.0 / (draw * draw + f32::EPSILON),
            draw => 1.0 + draw,
        };
        let classes = ones(self.lane(square.lanes[0]));
        let classes = classes.map(|class| (across[class] * down[class] * luck(), class));
        classes.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, class)| class)
    }

    /// Up to `most` of a line's words, evenly spaced.
    fn sample(&self, line: usize, most: usize) -> impl Iterator<Item = &[u64]> {
        let words = self.words(line).chunks_exact(self.layout.lines[line].chunks);
        words.step_by((self.lists[line].len as usize).div_ceil(most))
    }

    /// For each class at `lane`, the weight of the line's words that have it. A word weighs by
    /// its quality, and by how many words of each crossing line would go with it.
    fn outlook(&mut self, lane: u32, taste: &mut Taste) -> [f32; CLASSES] {
        let layout = self.layout;
        let class_at = |word: &[u64], at: usize| usize::from(byte_at(word, at).min(LAST_CLASS));
        let index = layout.line_of[lane as usize / 8] as usize;
        let (first, length) = (8 * layout.lines[index].chunk, layout.lines[index].length);
        let mut work = 0;
        taste.factors.clear();
        taste.factors.push((length, taste.weights));
        for own in (first..first + length).filter(|&own| own != lane as usize) {
            let twin = layout.twin[own] as usize;
            if twin != own && !self.lane(own as u32).is_power_of_two() {
                let other = layout.line_of[twin / 8] as usize;
                let line = &layout.lines[other];
                let mut support = [0.0; CLASSES];
                for word in self.sample(other, CROSSING_SAMPLE) {
                    support[class_at(word, twin - 8 * line.chunk)] +=
                        taste.weights[class_at(word, line.length)];
                    work += 3;
                }
                let most =
                    support.iter().fold(f32::MIN_POSITIVE, |most: f32, &weight| most.max(weight));
                taste.factors.push((own - first, support.map(|weight| weight / most + UNSAMPLED)));
            }
        }
        let mut outlook = [0.0; CLASSES];
        for word in self.sample(index, OWN_SAMPLE) {
            let factors = taste.factors.iter().map(|(at, factor)| factor[class_at(word, *at)]);
            outlook[class_at(word, lane as usize - first)] += factors.product::<f32>();
            work += 2 * taste.factors.len() as u64;
        }
        self.work += work + 40 * taste.factors.len() as u64;
        let most = outlook.iter().fold(f32::MIN_POSITIVE, |most: f32, &weight| most.max(weight));
        outlook.map(|weight| weight / most)
    }

    /// With every class decided, a square whose words still disagree within the shared class.
    fn rare_letter(&self) -> Option<Branch<Choice>> {
        self.layout.squares.iter().find_map(|&Square { lanes, .. }| {
            let mut letters = lanes.into_iter().flat_map(|lane| self.letters_at(lane));
            let (letter, _) = letters.next()?;
            let choice = Choice::Rare { lane: lanes[0], letter };
            letters.any(|(other, _)| other != letter).then_some(Branch { choice, share: 0.5 })
        })
    }
}
