//! Proves or refutes that a word in one slot extends to a whole fill.
//!
//! One fill is known from the start. A word is first tried with most of that fill left in place,
//! which proves most good words at once. Then it is tried by searching the whole grid, which is the
//! only way to refute it.

use std::sync::Mutex;

use super::candidate::Standing;
use super::queue::{CandidateQueue, ProofTask};
use crate::budget::Budget;
use crate::fill::solver::model::Assignment;
use crate::fill::solver::refill::{Attempt, Refiller, keep_words_outside};
use crate::fill::solver::space::{FillSpace, seed_for_thread};
use crate::ids::SlotId;
use crate::search::{Space, Stopped, lock, run_on_threads, thread_count};

/// A limit on dead ends is doubled at most this often, so that it cannot overflow.
const MAX_DOUBLINGS: u32 = 40;

/// A pass searches the whole grid four times, and divides its dead ends by these numbers. Several
/// short searches are more likely to find a fill, and one long search to refute the word.
const WHOLE_GRID_DIVISORS: [u64; 4] = [8, 8, 4, 1];

/// What the threads need to decide the words for one slot.
pub(super) struct Prover<'m> {
    /// The root of every search. It has been started.
    pub(super) root: FillSpace<'m>,
    pub(super) slot: SlotId,
    pub(super) known_fill: Assignment,
    pub(super) seed: u64,
}

impl Prover<'_> {
    /// Decides candidates until the queue's goal is met or the budget is spent.
    pub(super) fn decide(&self, queue: &mut CandidateQueue, budget: &Budget) {
        let queue = Mutex::new(queue);

        // One thread works alone at first, so that all but the long searches are repeatable.
        let driver = &self.root.domains.model.tuning.driver;
        self.run_tasks(&queue, 0, driver.single_thread_work_for_one, budget);

        let run_to_end = |thread: u64| self.run_tasks(&queue, thread, u64::MAX, budget);
        run_on_threads(thread_count(budget, self.root.max_bytes()), || run_to_end(0), run_to_end);
    }

    /// Takes tasks from the queue until there are none left, or until `work_limit` is reached.
    fn run_tasks(
        &self,
        queue: &Mutex<&mut CandidateQueue>,
        thread: u64,
        work_limit: u64,
        budget: &Budget,
    ) {
        let score_bias = self.root.domains.model.tuning.proof_score_bias;
        let mut refiller =
            Refiller::new(&self.root, seed_for_thread(self.seed, thread), score_bias);

        while refiller.work() < work_limit && !budget.is_spent() {
            let Some(task) = lock(queue).next_task() else {
                return;
            };
            let Ok(standing) = self.try_word(&mut refiller, &task) else {
                return;
            };
            lock(queue).finish_task(task.index, standing);
        }
    }

    /// Tries one word, with the effort that its pass allows.
    fn try_word(&self, refiller: &mut Refiller, task: &ProofTask) -> Result<Standing, Stopped> {
        let standing = refiller.with_assumption(
            |domains| domains.set_words(self.slot, &task.word),
            |refiller| {
                if self.can_repair_known_fill(refiller, task.pass)? {
                    return Ok(Standing::Proved);
                }
                search_whole_grid(refiller, task.pass)
            },
        )?;
        Ok(standing.unwrap_or(Standing::Refuted))
    }

    /// Whether a fill is found that differs from the known one only near the slot. The effort
    /// doubles with each pass.
    fn can_repair_known_fill(&self, refiller: &mut Refiller, pass: u32) -> Result<bool, Stopped> {
        let model = refiller.model;
        let max_dead_ends = model.tuning.proof_dead_ends << pass.min(MAX_DOUBLINGS);
        let centre: Vec<SlotId> = model.crossing_slots(self.slot).chain([self.slot]).collect();

        for extra_slots in model.tuning.proof_neighbourhoods {
            let freed = refiller.neighbourhood(&centre, extra_slots);
            let attempt = refiller.attempt(max_dead_ends, |domains| {
                keep_words_outside(domains, &freed, &self.known_fill);
            })?;
            if let Attempt::Filled(_) = attempt {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Searches with every slot free. The effort grows fourfold with each pass.
fn search_whole_grid(refiller: &mut Refiller, pass: u32) -> Result<Standing, Stopped> {
    let max_dead_ends = refiller.model.tuning.proof_dead_ends << (2 * pass).min(MAX_DOUBLINGS);
    for divisor in WHOLE_GRID_DIVISORS {
        match refiller.attempt(max_dead_ends / divisor, |_| {})? {
            Attempt::Filled(_) => return Ok(Standing::Proved),
            Attempt::Refuted => return Ok(Standing::Refuted),
            Attempt::GaveUp => {}
        }
    }
    Ok(Standing::Undecided)
}
