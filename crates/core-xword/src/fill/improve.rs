//! Raising a fill's score by large neighbourhood search: a few slots at a time are freed and
//! refilled. Invariant: the shared best is always a whole fill, and its total never falls.

use std::sync::{Mutex, PoisonError};

use index_vec::{IndexVec, index_vec};
use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::domains::Fill;
use super::model::Model;
use super::packed::byte_at;
use super::propagate::propagate;
use super::space::Search;
use super::taste::Taste;
use crate::budget::Budget;
use crate::ids::SlotId;
use crate::search::{Space, Step, Stopped, Task, Walk, thread_count, with_helpers};

/// Returns the best fill found before the budget runs out, or sooner if none can be better.
pub(super) fn improve(model: &Model, first: Fill, seed: u64, budget: &Budget) -> Fill {
    let mut root = Search::new(model, Some(seed), budget);
    if root.start() != Ok(true) {
        return first;
    }
    let best = Mutex::new((total(model, &first), first));
    let climb = |number: u64| _ = Climber::new(&root, seed ^ number << 40).run(&best, budget);
    with_helpers(thread_count(budget, root.most_bytes()), || climb(0), climb);
    best.into_inner().unwrap_or_else(PoisonError::into_inner).1
}

/// The exact total, where the search sees only each quality's top score.
fn total(model: &Model, fill: &Fill) -> i64 {
    let whole = model.slots.iter().zip(fill).filter(|(slot, _)| !slot.is_partial);
    let scores =
        whole.filter_map(|(slot, word)| model.lexicon.packed_score(word.clone(), slot.length));
    scores.map(i64::from).sum()
}

/// One thread's part. Between refills its search is at the root.
struct Climber<'m> {
    model: &'m Model<'m>,
    walk: Walk<Search<'m>>,
    rng: Pcg64Mcg,
    /// How many slots to free. It grows while refills are refuted, and shrinks when they time out.
    freed: f32,
}

impl<'m> Climber<'m> {
    fn new(root: &Search<'m>, seed: u64) -> Self {
        let (model, mut search) = (root.domains.model, root.clone());
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        search.taste = Some(Taste::new(model, rng.next_u64(), model.tuning.refill_greed));
        Self { model, walk: Walk::new(search), rng, freed: model.tuning.first_freed }
    }

    fn run(&mut self, best: &Mutex<(i64, Fill)>, budget: &Budget) -> Result<(), Stopped> {
        let lock = || best.lock().unwrap_or_else(PoisonError::into_inner);
        while !budget.is_spent() {
            let current = lock().1.clone();
            let could_be_better = |&slot: &SlotId| {
                let possible =
                    self.walk.space.domains.classes(self.model.slots[slot].quality_lane());
                self.quality(&current, slot) < possible.ilog2() as usize
            };
            let weak = Vec::from_iter(current.indices().filter(could_be_better));
            let Some(&focus) = weak.choose(&mut self.rng) else { break };
            if let Some(fill) = self.refill(&current, focus)? {
                let (total, mut best) = (total(self.model, &fill), lock());
                if total >= best.0 {
                    *best = (total, fill);
                }
            }
        }
        Ok(())
    }

    fn quality(&self, fill: &Fill, slot: SlotId) -> usize {
        byte_at(&fill[slot], self.model.slots[slot].length).into()
    }

    /// Looks for a fill that is no worse, with a better word at `focus` and changes only near it.
    /// Equal totals are welcome: they move a weak spot to where it may be easier to mend.
    fn refill(&mut self, current: &Fill, focus: SlotId) -> Result<Option<Fill>, Stopped> {
        let (model, tuning, is_free) = (self.model, &self.model.tuning, self.neighbourhood(focus));
        let score = |slot| i64::from(model.lexicon.qualities[self.quality(current, slot)]);
        let target = Some(current.indices().map(score).sum());
        let better = u32::MAX << (self.quality(current, focus) + 1);

        self.walk.space.target = target;
        let domains = &mut self.walk.space.domains;
        domains.save();
        domains.fade_failures(tuning.refill_memory);
        for slot in current.indices().filter(|&slot| !is_free[slot]) {
            domains.replace_list(slot, &current[slot]);
        }
        domains.narrow(model.slots[focus].quality_lane(), better);
        let step = match propagate(domains, target)? && self.walk.begin(Task::whole())? {
            true => self.walk.advance(u64::MAX, tuning.refill_dead_ends)?,
            false => Step::Finished,
        };
        let fill = (step == Step::Solution).then(|| self.walk.space.domains.fill());
        self.walk.return_to_root()?;
        self.walk.space.restore();

        self.freed = match step {
            Step::Finished => (self.freed * tuning.freed_step).min(current.len() as f32),
            Step::Paused => (self.freed / tuning.freed_step).max(tuning.least_freed),
            Step::Solution => self.freed,
        };
        Ok(fill)
    }

    /// Marks a random connected set of slots around `focus`, favouring those that cross it often.
    fn neighbourhood(&mut self, focus: SlotId) -> IndexVec<SlotId, bool> {
        let model = self.model;
        let (mut is_free, mut border) = (index_vec![false; model.slots.len()], vec![focus]);
        let mut wanted = (self.freed * self.rng.random_range(0.7..1.4)) as usize + 1;
        while wanted > 0 && !border.is_empty() {
            let slot = border.swap_remove(self.rng.random_range(0..border.len()));
            if !std::mem::replace(&mut is_free[slot], true) {
                wanted -= 1;
                let lanes = (0..model.slots[slot].length).map(|byte| model.slots[slot].lane(byte));
                border.extend(lanes.map(|lane| model.slot_of(model.twins[lane])));
            }
        }
        is_free
    }
}
