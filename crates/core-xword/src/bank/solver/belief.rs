//! Guessing each cell's symbol from the whole grid, by loopy belief propagation with decimation.
//!
//! Each undecided slot estimates the probability that it takes each of its word groups. That is
//! the product of two things:
//!
//! - The *message* from each crossing slot, about the symbol that the group would put there.
//! - The group's *availability*, which is low when other slots want it. If the group has one word
//!   left, this is one over the sum of the other slots' *claims*, as in belief propagation on a
//!   matching. If it has several, this is a weight that is scaled until the slots' probabilities
//!   add up to that many words, which is iterative proportional fitting.
//!
//! From its probabilities the slot sends new messages and claims, each with the receiver's own
//! influence divided out. A *sweep* does that once for every slot. After a few sweeps the most
//! certain cells are decided, and the sweeps go on from there. That is decimation.
//!
//! Invariant: messages, claims and weights stay finite and above zero, so dividing by them is safe.
//! The bare numbers that bound them below have no other purpose. Nothing here narrows a domain, so
//! a wrong estimate costs time and nothing else.

use index_vec::{IndexVec, index_vec};
use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::domains::Domains;
use super::model::{LengthBucket, MAX_SYMBOLS, Model};
use crate::bank::tuning::Tuning;
use crate::bits::ones;
use crate::ids::{BucketId, CellId, SlotCellId, SlotId, WordGroupId};
use crate::search::Stopped;

/// A cell's most likely symbol.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: CellId,
    pub(super) symbol: u8,
    pub(super) probability: f32,
}

#[derive(Clone)]
pub(super) struct BeliefPropagation<'m> {
    model: &'m Model<'m>,
    tuning: &'m Tuning,

    /// For each slot's cell and then each symbol, how well that symbol suits the slot, up to 1.
    messages: Vec<f32>,
    /// The odds that the slot would take the group if no other slot wanted it.
    claims: IndexVec<SlotId, IndexVec<WordGroupId, f32>>,
    /// The availability of each group that has several words left.
    weights: IndexVec<BucketId, IndexVec<WordGroupId, f64>>,

    /// The guesses from the latest estimate that are still to be tried, with the best last.
    guesses: Vec<Guess>,
    /// How many sweeps the next estimate takes.
    next_sweeps: u32,
    /// Whether guesses are randomised a little, so that restarts differ.
    is_noisy: bool,
    rng: Pcg64Mcg,

    /// The total of all the slots' failures when a guess was last asked for.
    last_failure_total: u64,
    /// How often that total has risen during this restart.
    contradictions: u32,
}

/// The totals for one group during a sweep, over the slots of its bucket.
#[derive(Clone, Copy)]
struct GroupDemand {
    /// How many of its words no decided slot has taken.
    words_left: f64,
    total_claims: f64,
    total_probability: f64,
}

impl<'m> BeliefPropagation<'m> {
    pub(super) fn new(model: &'m Model<'m>, tuning: &'m Tuning, seed: u64) -> Self {
        let group_count = |bucket: BucketId| model.buckets[bucket].groups.len();
        let claims = model.slots.iter().map(|slot| index_vec![0.0; group_count(slot.bucket)]);
        let weights = model.buckets.indices().map(|bucket| index_vec![0.0; group_count(bucket)]);
        Self {
            model,
            tuning,
            messages: vec![0.0; model.slot_cells.len() * model.symbol_count],
            claims: claims.collect(),
            weights: weights.collect(),
            guesses: Vec::new(),
            next_sweeps: 0,
            is_noisy: false,
            rng: Pcg64Mcg::seed_from_u64(seed),
            last_failure_total: 0,
            contradictions: 0,
        }
    }

    /// Forgets every estimate.
    pub(super) fn begin_restart(&mut self, is_noisy: bool) {
        self.messages.fill(1.0);
        for claims in &mut self.claims {
            claims.raw.fill(self.tuning.first_claim);
        }
        for weights in &mut self.weights {
            weights.raw.fill(1.0);
        }
        self.guesses.clear();
        self.next_sweeps = self.tuning.first_sweeps;
        self.is_noisy = is_noisy;
        self.contradictions = 0;
    }

    /// The best guess at an undecided cell.
    ///
    /// There is none just after a contradiction, or once this restart has met several. The cells'
    /// counts of failures are then the better guide.
    pub(super) fn next_guess(&mut self, domains: &mut Domains) -> Result<Option<Guess>, Stopped> {
        let failure_total = domains.failures.iter().sum();
        if failure_total != self.last_failure_total {
            self.last_failure_total = failure_total;
            self.contradictions += 1;
            return Ok(None);
        }
        if self.contradictions > self.tuning.max_contradictions {
            return Ok(None);
        }

        while let Some(guess) = self.guesses.pop() {
            let is_still_possible = domains.symbols(guess.cell) & (1 << guess.symbol) != 0;
            if is_still_possible && !domains.is_decided(guess.cell) {
                return Ok(Some(guess));
            }
        }

        let sweeps = std::mem::replace(&mut self.next_sweeps, self.tuning.later_sweeps);
        for _ in 0..sweeps {
            for bucket in self.model.buckets.indices() {
                self.sweep(domains, bucket)?;
            }
        }
        self.make_guesses(domains);
        Ok(self.guesses.pop())
    }

    /// Updates the messages and claims of each undecided slot in a bucket, and then its weights.
    fn sweep(&mut self, domains: &mut Domains, bucket: BucketId) -> Result<(), Stopped> {
        let info = &self.model.buckets[bucket];
        let mut demands = self.demands(domains, info);
        domains.meter.work += 10 * info.slots.len() as u64;

        // These three run in parallel, with an item for each group of the current slot.
        let mut groups = Vec::new();
        let mut availabilities = Vec::new();
        let mut probabilities = Vec::new();
        for &slot in &info.slots {
            if domains.sizes[slot] == 1 {
                continue;
            }
            groups.clear();
            groups.extend(domains.groups(slot));
            availabilities.clear();
            availabilities.extend(groups.iter().map(|&group| {
                let demand = demands[group];
                if demand.words_left == 1.0 {
                    let other_claims = demand.total_claims - f64::from(self.claims[slot][group]);
                    1.0 / other_claims.max(1e-9)
                } else {
                    self.weights[bucket][group]
                }
            }));

            probabilities.clone_from(&availabilities);
            self.receive_messages(domains, slot, &groups, &mut probabilities);
            self.send_messages(domains, slot, &groups, &probabilities);
            for (&group, &probability, &availability) in
                itertools::izip!(&groups, &probabilities, &availabilities)
            {
                let rise = self.update_claim(slot, group, probability, availability);
                demands[group].total_claims += rise;
                demands[group].total_probability += probability;
            }
            domains.meter.work += 8 * groups.len() as u64;
            domains.meter.check()?;
        }

        for (weight, demand) in self.weights[bucket].iter_mut().zip(demands) {
            if demand.total_probability > 0.0 {
                let correction = (demand.words_left / demand.total_probability).clamp(0.1, 10.0);
                *weight = (*weight * correction).clamp(1e-30, 1e30);
            }
        }
        Ok(())
    }

    /// Each group's words left and total claims. No probabilities have been added up yet.
    fn demands(
        &self,
        domains: &Domains,
        bucket: &LengthBucket,
    ) -> IndexVec<WordGroupId, GroupDemand> {
        let mut demands = IndexVec::with_capacity(bucket.groups.len());
        for words in &bucket.groups {
            let words_left = words.len() as f64;
            demands.push(GroupDemand { words_left, total_claims: 0.0, total_probability: 0.0 });
        }

        for &slot in &bucket.slots {
            let is_decided = domains.sizes[slot] == 1;
            // `for_each` runs this nested iterator as two plain loops, which `for` does not.
            domains.groups(slot).for_each(|group| {
                let demand: &mut GroupDemand = &mut demands[group];
                if is_decided {
                    demand.words_left -= 1.0;
                } else {
                    demand.total_claims += f64::from(self.claims[slot][group]);
                }
            });
        }
        demands
    }

    /// The message that a slot sends through one of its cells, with a value for each symbol.
    fn message(&self, from: SlotCellId) -> &[f32] {
        &self.messages[from.index() * self.model.symbol_count..][..self.model.symbol_count]
    }

    /// Multiplies the probability of each of a slot's groups by the messages from the slots that
    /// cross it, and scales the results so that they add up to 1.
    fn receive_messages(
        &self,
        domains: &Domains,
        slot: SlotId,
        groups: &[WordGroupId],
        probabilities: &mut [f64],
    ) {
        for &slot_cell in self.model.cells_of(slot) {
            if domains.is_decided(slot_cell.cell) {
                continue;
            }
            let incoming = self.message(slot_cell.crossing);
            let symbols = self.model.group_symbols(slot_cell);
            for (probability, group) in probabilities.iter_mut().zip(groups) {
                *probability *= f64::from(incoming[usize::from(symbols[group.index()])]);
            }
        }

        let total: f64 = probabilities.iter().sum();
        if total.is_normal() {
            for probability in probabilities {
                *probability /= total;
            }
        } else {
            probabilities.fill(1.0 / groups.len() as f64);
        }
    }

    /// Sends the total probability of each symbol through each of a slot's undecided cells.
    fn send_messages(
        &mut self,
        domains: &mut Domains,
        slot: SlotId,
        groups: &[WordGroupId],
        probabilities: &[f64],
    ) {
        let model = self.model;
        let &Tuning { message_damping, least_message, .. } = self.tuning;
        for &slot_cell in model.cells_of(slot) {
            if domains.is_decided(slot_cell.cell) {
                continue;
            }
            let symbols = model.group_symbols(slot_cell);
            let mut outgoing = [0.0f32; MAX_SYMBOLS];
            for (&probability, group) in probabilities.iter().zip(groups) {
                // The `%` changes nothing, but it saves a bounds check.
                outgoing[usize::from(symbols[group.index()]) % MAX_SYMBOLS] += probability as f32;
            }
            // The other slot must not get its own message back.
            for (value, incoming) in outgoing.iter_mut().zip(self.message(slot_cell.crossing)) {
                *value /= incoming;
            }

            let outgoing = &outgoing[..model.symbol_count];
            let largest = outgoing.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
            let own_id = model.slot_cells[slot_cell.crossing].crossing;
            let stored = &mut self.messages[own_id.index() * model.symbol_count..];
            for (old, new) in stored.iter_mut().zip(outgoing) {
                let damped = message_damping * *old + (1.0 - message_damping) * new / largest;
                *old = damped.max(least_message);
            }
            domains.meter.work += (3 * groups.len() + 6 * model.symbol_count + 20) as u64;
        }
    }

    /// Moves a claim towards the odds of `probability`, with the group's availability divided out.
    /// Returns how much the claim rose.
    fn update_claim(
        &mut self,
        slot: SlotId,
        group: WordGroupId,
        probability: f64,
        availability: f64,
    ) -> f64 {
        let odds = probability / ((1.0 - probability).max(1e-4) * availability);
        let target = odds.clamp(1e-20, 1e6) as f32;

        let damping = self.tuning.claim_damping;
        let claim = &mut self.claims[slot][group];
        let old = *claim;
        *claim = damping * old + (1.0 - damping) * target;
        f64::from(*claim) - f64::from(old)
    }

    /// Guesses at every undecided cell, and keeps a batch of the best guesses.
    fn make_guesses(&mut self, domains: &mut Domains) {
        for cell in self.model.cells.indices() {
            if !domains.is_decided(cell) {
                let guess = self.guess(cell, domains.symbols(cell));
                self.guesses.push(guess);
            }
        }
        self.guesses.sort_unstable_by(|a, b| {
            a.probability.total_cmp(&b.probability).then(a.cell.cmp(&b.cell))
        });

        let count = self.guesses.len();
        let batch = (count as f32 * self.tuning.batch_share).ceil() as usize;
        let uncertain =
            self.guesses.partition_point(|guess| guess.probability < self.tuning.near_certainty);
        self.guesses.drain(..uncertain.min(count - batch));
        domains.meter.work += (60 * count + self.model.cells.len()) as u64;
    }

    /// Picks the one of a cell's `symbols` that its two slots like best.
    fn guess(&mut self, cell: CellId, symbols: u64) -> Guess {
        let mut total = 0.0;
        let mut best_weight = 0.0;
        let mut best_symbol = 0;
        for symbol in ones(symbols) {
            let noise = if self.is_noisy { 1.0 + self.rng.random::<f32>() } else { 1.0 };
            let [first, second] = self.model.cells[cell].map(|view| self.message(view)[symbol]);
            let weight = first * second * noise;
            debug_assert!(weight > 0.0 && weight.is_finite());

            total += weight;
            if weight > best_weight {
                best_weight = weight;
                best_symbol = symbol as u8;
            }
        }
        Guess { cell, symbol: best_symbol, probability: best_weight / total }
    }
}
