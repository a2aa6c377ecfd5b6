//! Guessing each cell's symbol from the whole grid: loopy belief propagation (sum-product), with
//! decimation.
//!
//! Each undecided slot estimates its *chance* of taking each of its kinds, as the product of:
//!
//! - the *message* that each crossing slot sends about the symbol that the kind would put there;
//! - the kind's *offer*, which is low when other slots want it. For a kind's last word it is one
//!   over the sum of the others' *claims*, as in belief propagation on a matching. For a kind with
//!   several words left it is a weight, scaled until the slots' chances add up to that many
//!   (iterative proportional fitting).
//!
//! From its chances the slot sends new messages and claims, each with the receiver's own influence
//! divided out. A *sweep* does that once for every slot. After a few sweeps the surest cells are
//! decided, and the sweeps go on from there: that is decimation.
//!
//! Invariant: messages, claims and weights stay finite and above zero, so dividing by them is safe;
//! the bare bounds below serve only that. Nothing here narrows a domain. It orders a scout's
//! choices, so a wrong estimate costs time and nothing else.

use index_vec::{IndexVec, index_vec};
use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::domains::Domains;
use super::model::{Model, Shelf};
use super::tuning::Tuning;
use crate::bits::ones;
use crate::ids::{BucketId, CellId, SlotCellId, SlotId, WordGroupId};
use crate::search::Stopped;

/// A cell's likeliest symbol, and how likely that is.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: CellId,
    pub(super) symbol: u8,
    pub(super) sureness: f32,
}

#[derive(Clone)]
pub(super) struct Belief<'m> {
    model: &'m Model<'m>,
    tuning: &'m Tuning,
    /// For each lane and then each symbol, how well it suits the lane's slot: at most 1.
    messages: Vec<f32>,
    /// The odds that the slot would take the kind if no other slot wanted it.
    claims: IndexVec<SlotId, IndexVec<WordGroupId, f32>>,
    /// The offer of each kind with several words left.
    weights: IndexVec<BucketId, IndexVec<WordGroupId, f64>>,
    /// The guesses of the latest estimate that are still to be tried, the surest last.
    agenda: Vec<Guess>,
    sweeps_due: u32,
    /// Whether to blur the guesses, so that dives differ.
    is_noisy: bool,
    rng: Pcg64Mcg,
    /// The failures of all slots at the last choice, and how often that has risen in this dive.
    failures_seen: u64,
    setbacks: u32,
}

/// Totals for one kind, over the slots of its shelf, during a sweep.
#[derive(Clone, Copy)]
struct Interest {
    /// Its words that no decided slot has taken.
    words_left: f64,
    claims: f64,
    chances: f64,
}

impl<'m> Belief<'m> {
    pub(super) fn new(model: &'m Model<'m>, tuning: &'m Tuning, scout: u64) -> Self {
        let kinds = |shelf: BucketId| model.shelves[shelf].kinds.len();
        Self {
            model,
            tuning,
            messages: vec![0.0; model.lanes.len() * model.symbols],
            claims: model.slots.iter().map(|slot| index_vec![0.0; kinds(slot.shelf)]).collect(),
            weights: model.shelves.indices().map(|shelf| index_vec![0.0; kinds(shelf)]).collect(),
            agenda: Vec::new(),
            sweeps_due: 0,
            is_noisy: false,
            rng: Pcg64Mcg::seed_from_u64(scout),
            failures_seen: 0,
            setbacks: 0,
        }
    }

    /// Forgets every estimate.
    pub(super) fn begin_restart(&mut self, is_noisy: bool) {
        self.messages.fill(1.0);
        self.claims.iter_mut().for_each(|claims| claims.raw.fill(self.tuning.first_claim));
        self.weights.iter_mut().for_each(|weights| weights.raw.fill(1.0));
        self.agenda.clear();
        (self.sweeps_due, self.is_noisy, self.setbacks) = (self.tuning.first_sweeps, is_noisy, 0);
    }

    /// The surest guess at an undecided cell. There is none just after a contradiction, or after
    /// several in this dive, when the cells' failures are the better guide.
    pub(super) fn surest(&mut self, domains: &mut Domains) -> Result<Option<Guess>, Stopped> {
        let failures = domains.failures.iter().sum();
        let has_failed = std::mem::replace(&mut self.failures_seen, failures) != failures;
        self.setbacks += u32::from(has_failed);
        if has_failed || self.setbacks > self.tuning.max_setbacks {
            return Ok(None);
        }
        while let Some(guess @ Guess { cell, symbol, .. }) = self.agenda.pop() {
            if !domains.is_decided(cell) && domains.symbols(cell) >> symbol & 1 == 1 {
                return Ok(Some(guess));
            }
        }
        for _ in 0..std::mem::replace(&mut self.sweeps_due, self.tuning.later_sweeps) {
            self.model.shelves.indices().try_for_each(|shelf| self.sweep(domains, shelf))?;
        }
        self.draw_up_agenda(domains);
        Ok(self.agenda.pop())
    }

    /// Updates the messages and claims of each undecided slot of a shelf, and then its weights.
    fn sweep(&mut self, domains: &mut Domains, shelf: BucketId) -> Result<(), Stopped> {
        let info = &self.model.shelves[shelf];
        let mut interests = self.interests(domains, info);
        domains.meter.work += 10 * info.slots.len() as u64;
        let (mut kinds, mut offers, mut chances) = (Vec::new(), Vec::new(), Vec::new());
        for &slot in &info.slots {
            if domains.sizes[slot] == 1 {
                continue;
            }
            kinds.clear();
            kinds.extend(domains.kinds(slot));
            offers.clear();
            offers.extend(kinds.iter().map(|&kind| match interests[kind] {
                Interest { words_left: 1.0, claims, .. } => {
                    1.0 / (claims - f64::from(self.claims[slot][kind])).max(1e-9)
                }
                _ => self.weights[shelf][kind],
            }));
            chances.clone_from(&offers);
            self.hear_messages(domains, slot, &kinds, &mut chances);
            self.send_messages(domains, slot, &kinds, &chances);
            for ((&kind, &chance), &offer) in kinds.iter().zip(&chances).zip(&offers) {
                interests[kind].claims += self.renew_claim(slot, kind, chance, offer);
                interests[kind].chances += chance;
            }
            domains.meter.work += 8 * kinds.len() as u64;
            domains.meter.check()?;
        }
        for (weight, interest) in self.weights[shelf].iter_mut().zip(interests) {
            if interest.chances > 0.0 {
                let correction = (interest.words_left / interest.chances).clamp(0.1, 10.0);
                *weight = (*weight * correction).clamp(1e-30, 1e30);
            }
        }
        Ok(())
    }

    /// Each kind's words left and claims, with no chances added up yet.
    fn interests(&self, domains: &Domains, shelf: &Shelf) -> IndexVec<WordGroupId, Interest> {
        let unclaimed = |words| Interest { words_left: words as f64, claims: 0.0, chances: 0.0 };
        let mut interests = IndexVec::from_iter(shelf.kinds.iter().map(Vec::len).map(unclaimed));
        for &slot in &shelf.slots {
            domains.kinds(slot).for_each(|kind| match domains.sizes[slot] {
                1 => interests[kind].words_left -= 1.0,
                _ => interests[kind].claims += f64::from(self.claims[slot][kind]),
            });
        }
        interests
    }

    fn message(&self, from: SlotCellId) -> &[f32] {
        &self.messages[from.index() * self.model.symbols..][..self.model.symbols]
    }

    /// Multiplies the offers of a slot's kinds by what its undecided cells hear from their other
    /// slots, and scales them to add up to 1.
    fn hear_messages(
        &self,
        domains: &Domains,
        slot: SlotId,
        kinds: &[WordGroupId],
        chances: &mut [f64],
    ) {
        let lanes = &self.model.lanes[self.model.slots[slot].lanes.clone()];
        for &lane in lanes.iter().filter(|lane| !domains.is_decided(lane.cell)) {
            let (heard, symbol_of) = (self.message(lane.twin), self.model.symbols_of(lane));
            for (chance, kind) in chances.iter_mut().zip(kinds) {
                *chance *= f64::from(heard[usize::from(symbol_of[kind.index()])]);
            }
        }
        match chances.iter().sum::<f64>() {
            total if total.is_normal() => chances.iter_mut().for_each(|chance| *chance /= total),
            _ => chances.fill(1.0 / kinds.len() as f64),
        }
    }

    /// Tells each undecided cell of a slot the total chance of each symbol there.
    fn send_messages(
        &mut self,
        domains: &mut Domains,
        slot: SlotId,
        kinds: &[WordGroupId],
        chances: &[f64],
    ) {
        let (model, &Tuning { message_damping, least_message, .. }) = (self.model, self.tuning);
        for &lane in &model.lanes[model.slots[slot].lanes.clone()] {
            if domains.is_decided(lane.cell) {
                continue;
            }
            let (mut told, symbol_of) = ([0.0f32; 64], model.symbols_of(lane));
            for (&chance, kind) in chances.iter().zip(kinds) {
                told[usize::from(symbol_of[kind.index()]) % 64] += chance as f32;
            }
            // The other slot must not hear its own opinion back.
            told.iter_mut().zip(self.message(lane.twin)).for_each(|(told, heard)| *told /= heard);
            let told = &told[..model.symbols];
            let most = told.iter().fold(f32::MIN_POSITIVE, |most, &told| most.max(told));
            let own = model.lanes[lane.twin].twin.index() * model.symbols;
            for (old, told) in self.messages[own..].iter_mut().zip(told) {
                let new = message_damping * *old + (1.0 - message_damping) * told / most;
                *old = new.max(least_message);
            }
            domains.meter.work += (3 * kinds.len() + 6 * model.symbols + 20) as u64;
        }
    }

    /// Moves a claim towards the odds of `chance` with the offer divided out. Returns its rise.
    fn renew_claim(&mut self, slot: SlotId, kind: WordGroupId, chance: f64, offer: f64) -> f64 {
        let (claim, damping) = (&mut self.claims[slot][kind], self.tuning.claim_damping);
        let odds = (chance / ((1.0 - chance).max(1e-4) * offer)).clamp(1e-20, 1e6) as f32;
        let old = std::mem::replace(claim, damping * *claim + (1.0 - damping) * odds);
        f64::from(*claim) - f64::from(old)
    }

    /// Guesses at every undecided cell, and keeps a batch of the surest guesses.
    fn draw_up_agenda(&mut self, domains: &mut Domains) {
        for cell in self.model.cells.indices().filter(|&cell| !domains.is_decided(cell)) {
            let (mut total, mut best) = (0.0, (0.0, 0));
            for symbol in ones(domains.symbols(cell)) {
                let blur = if self.is_noisy { 1.0 + self.rng.random::<f32>() } else { 1.0 };
                let [a, b] = self.model.cells[cell].map(|lane| self.message(lane)[symbol]);
                let odds = a * b * blur;
                debug_assert!(odds > 0.0 && odds.is_finite());
                total += odds;
                if odds > best.0 {
                    best = (odds, symbol as u8);
                }
            }
            self.agenda.push(Guess { cell, symbol: best.1, sureness: best.0 / total });
        }
        self.agenda
            .sort_unstable_by(|a, b| a.sureness.total_cmp(&b.sureness).then(a.cell.cmp(&b.cell)));
        let open = self.agenda.len();
        let batch = (open as f32 * self.tuning.batch).ceil() as usize;
        let doubtful = self.agenda.partition_point(|guess| guess.sureness < self.tuning.certain);
        self.agenda.drain(..doubtful.min(open - batch));
        domains.meter.work += (60 * open + self.model.cells.len()) as u64;
    }
}
