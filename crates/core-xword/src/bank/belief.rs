//! Belief propagation: an estimate of each crossing's symbol that takes in the whole grid.
//!
//! Slots tell each other how likely each symbol is where they cross, and compete for words. Scouts
//! try the surest symbols first. This only orders the search, so a wrong estimate costs time and
//! nothing else.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::model::Model;
use super::propagate::{Choice, Search};
use crate::search::{Branch, luby, ones};

/// Beyond this many pairs of a slot and a kind, one sweep takes too much time and memory.
const MAX_PAIRS: usize = 6_000_000;
const FIRST_SWEEPS: u32 = 10;
const LATER_SWEEPS: u32 = 2;
/// The share of its old value that a message or a claim keeps. Without it they oscillate.
const MESSAGE_DAMPING: f32 = 0.3;
const CLAIM_DAMPING: f32 = 0.5;
const FIRST_CLAIM: f32 = 1e-3;
/// No symbol that is still possible is thought less likely than this.
const FLOOR: f32 = 1e-6;
/// Between estimates, scouts decide this share of the open crossings, or all that are this sure.
const BATCH: f32 = 0.04;
const CERTAIN: f32 = 0.999;
const DIVE_DEAD_ENDS: u64 = 100;
/// After this many contradictions, new estimates are not worth their time in this dive.
const MAX_SETBACKS: u32 = 3;

#[derive(Clone)]
pub(super) struct Belief {
    /// For each link and symbol, what the link's slot tells the crossing.
    messages: Vec<f32>,
    /// For each slot and kind, the odds that the slot would take the kind if no other wanted it.
    claims: Vec<Vec<f32>>,
    /// For each class and kind with several words left, a weight that is scaled until the kind is
    /// expected that often. A kind's last word goes by the other slots' claims, which is sharper.
    weights: Vec<Vec<f64>>,
    /// Sureness, crossing and symbol from the latest estimate, the surest last.
    agenda: Vec<(f32, u32, u8)>,
    sweeps_due: u32,
    /// Whether to blur the estimate, so that dives differ.
    noisy: bool,
    rng: Pcg64Mcg,
    failures_seen: u64,
    setbacks: u32,
}

/// Totals for each kind of one class, during a sweep.
struct Market {
    words_left: Vec<f64>,
    claimed: Vec<f64>,
    expected: Vec<f64>,
}

impl Belief {
    pub(super) fn is_affordable(model: &Model) -> bool {
        let pairs = model.classes.iter().map(|class| class.slots.len() * class.kinds.len());
        pairs.sum::<usize>() <= MAX_PAIRS
    }

    pub(super) fn new(model: &Model, scout: u64) -> Self {
        let kinds = |class: usize| model.classes[class].kinds.len();
        Self {
            messages: vec![0.0; model.links.len() * model.symbols],
            claims: model.places.iter().map(|place| vec![0.0; kinds(place.class)]).collect(),
            weights: (0..model.classes.len()).map(|class| vec![0.0; kinds(class)]).collect(),
            agenda: Vec::new(),
            sweeps_due: 0,
            noisy: scout > 0,
            rng: Pcg64Mcg::seed_from_u64(scout),
            failures_seen: 0,
            setbacks: 0,
        }
    }

    /// Returns the dead ends that the dive may meet.
    pub(super) fn begin_dive(&mut self, dive: u64) -> u64 {
        self.messages.fill(1.0);
        self.claims.iter_mut().for_each(|claims| claims.fill(FIRST_CLAIM));
        self.weights.iter_mut().for_each(|weights| weights.fill(1.0));
        self.agenda.clear();
        self.sweeps_due = FIRST_SWEEPS;
        self.noisy |= dive > 0;
        self.setbacks = 0;
        DIVE_DEAD_ENDS * luby(dive)
    }

    /// The surest choice. None just after a contradiction, when the failures are the better guide.
    pub(super) fn branch(&mut self, search: &mut Search) -> Option<Branch<Choice>> {
        let failures = search.failures.iter().sum();
        let has_failed = std::mem::replace(&mut self.failures_seen, failures) != failures;
        self.setbacks += u32::from(has_failed);
        if has_failed || self.setbacks > MAX_SETBACKS {
            return None;
        }
        loop {
            while let Some((sureness, crossing, symbol)) = self.agenda.pop() {
                let symbols = search.bits[crossing as usize];
                if !symbols.is_power_of_two() && symbols >> symbol & 1 == 1 {
                    let share = f64::from(sureness.clamp(0.1, 0.9));
                    return Some(Branch { choice: Choice::Symbol { crossing, symbol }, share });
                }
            }
            for _ in 0..std::mem::replace(&mut self.sweeps_due, LATER_SWEEPS) {
                for class in 0..self.weights.len() {
                    search.work += self.sweep(search, class);
                }
            }
            search.work += self.plan(search);
            if self.agenda.is_empty() {
                return None;
            }
        }
    }

    /// Updates what each undecided slot of a class believes. Returns the work done.
    fn sweep(&mut self, search: &Search, class: usize) -> u64 {
        let slots = &search.model.classes[class].slots;
        let words = search.model.classes[class].kinds.iter().map(|kind| kind.len() as f64);
        let zeros = vec![0.0; words.len()];
        let mut market =
            Market { words_left: words.collect(), claimed: zeros.clone(), expected: zeros };
        for &slot in slots {
            for kind in search.kinds(slot) {
                match search.sizes[slot] {
                    1 => market.words_left[kind] -= 1.0,
                    _ => market.claimed[kind] += f64::from(self.claims[slot][kind]),
                }
            }
        }
        let mut work = 10 * slots.len();
        let (mut kinds, mut offers, mut chances) = (Vec::new(), Vec::new(), Vec::new());
        for &slot in slots.iter().filter(|&&slot| search.sizes[slot] > 1) {
            kinds.clear();
            kinds.extend(search.kinds(slot));
            offers.clear();
            offers.extend(kinds.iter().map(|&kind| match market.words_left[kind] {
                1.0 => 1.0 / (market.claimed[kind] - f64::from(self.claims[slot][kind])).max(1e-9),
                _ => self.weights[class][kind],
            }));
            chances.clone_from(&offers);
            work += 8 * kinds.len() + self.exchange_messages(search, slot, &kinds, &mut chances);
            for ((&kind, &chance), &offer) in kinds.iter().zip(&chances).zip(&offers) {
                let old = self.claims[slot][kind];
                let new = (chance / ((1.0 - chance).max(1e-4) * offer)).clamp(1e-20, 1e6) as f32;
                self.claims[slot][kind] = CLAIM_DAMPING * old + (1.0 - CLAIM_DAMPING) * new;
                market.claimed[kind] += f64::from(self.claims[slot][kind]) - f64::from(old);
                market.expected[kind] += chance;
            }
        }
        for (kind, weight) in self.weights[class].iter_mut().enumerate() {
            if market.expected[kind] > 0.0 {
                let correction = (market.words_left[kind] / market.expected[kind]).clamp(0.1, 10.0);
                *weight = (*weight * correction).clamp(1e-30, 1e30);
            }
        }
        work as u64
    }

    /// Turns the weights of a slot's kinds into probabilities, given what its crossings say, and
    /// answers those crossings. Returns the work done.
    fn exchange_messages(
        &mut self,
        search: &Search,
        slot: usize,
        kinds: &[usize],
        chances: &mut [f64],
    ) -> usize {
        let (model, symbols) = (search.model, search.model.symbols);
        let links = model.places[slot].links.clone().map(|index| (index, model.links[index]));
        let open = links.filter(|(_, link)| !search.bits[link.crossing as usize].is_power_of_two());
        for (_, link) in open.clone() {
            let heard = &self.messages[link.twin as usize * symbols..][..symbols];
            let symbol_of = &model.symbols_of[link.symbols as usize..];
            for (chance, &kind) in chances.iter_mut().zip(kinds) {
                *chance *= f64::from(heard[usize::from(symbol_of[kind])]);
            }
        }
        match chances.iter().sum::<f64>() {
            total if total.is_normal() => chances.iter_mut().for_each(|chance| *chance /= total),
            _ => chances.fill(1.0 / kinds.len() as f64),
        }
        let mut work = 0;
        for (index, link) in open {
            let mut told = [0.0f32; 64];
            let symbol_of = &model.symbols_of[link.symbols as usize..];
            for (&chance, &kind) in chances.iter().zip(kinds) {
                told[usize::from(symbol_of[kind]) % 64] += chance as f32;
            }
            // A crossing must not hear its own opinion back.
            let heard = &self.messages[link.twin as usize * symbols..][..symbols];
            told.iter_mut().zip(heard).for_each(|(told, heard)| *told /= heard);
            let most = told[..symbols].iter().fold(f32::MIN_POSITIVE, |most, &told| most.max(told));
            for (old, told) in self.messages[index * symbols..][..symbols].iter_mut().zip(told) {
                *old = (MESSAGE_DAMPING * *old + (1.0 - MESSAGE_DAMPING) * told / most).max(FLOOR);
            }
            work += 3 * kinds.len() + 6 * symbols + 20;
        }
        work
    }

    /// Puts the surest of the undecided crossings on the agenda. Returns the work done.
    fn plan(&mut self, search: &Search) -> u64 {
        let model = search.model;
        for (crossing, (sides, &possible)) in (0..).zip(model.crossings.iter().zip(&search.bits)) {
            if !possible.is_power_of_two() {
                let [a, b] = sides.map(|link| &self.messages[link as usize * model.symbols..]);
                let (mut total, mut best) = (0.0, (0.0, 0));
                for symbol in ones(possible) {
                    let blur = if self.noisy { 1.0 + self.rng.random::<f32>() } else { 1.0 };
                    let odds = a[symbol] * b[symbol] * blur;
                    total += odds;
                    if odds > best.0 {
                        best = (odds, symbol as u8);
                    }
                }
                self.agenda.push((best.0 / total, crossing, best.1));
            }
        }
        let open = self.agenda.len();
        self.agenda.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let doubtful = self.agenda.partition_point(|&(sureness, ..)| sureness < CERTAIN);
        self.agenda.drain(..doubtful.min(open - (open as f32 * BATCH).ceil() as usize));
        (60 * open + model.crossings.len()) as u64
    }
}
