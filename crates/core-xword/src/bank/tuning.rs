//! The numbers that tune the fill-in solver. A unit of work is roughly a nanosecond.
//!
//! The givens of a generated puzzle come from searches with a fixed allowance of work. So a change
//! here, or in how work is counted, can change the puzzle that a seed gives.

use crate::search::SearchTuning;

crate::tuning::tuning! {
    driver: SearchTuning = SearchTuning::DEFAULT,
    /// The most changes that can be undone, which take 64 MiB. A state before those is reached
    /// again from the root.
    max_trail: usize = 4_000_000,

    /// Most puzzles are solved within this much work for each slot, and never need a restart.
    work_per_slot_before_restarts: u64 = 5_000,
    /// A puzzle with at most this many slots is small. On random puzzles, early restarts hurt more
    /// often than they help up to about this size. Any nearby number would do as well.
    max_slots_of_small_puzzle: u64 = 64,
    /// A small puzzle gets no restarts until this much work has been done.
    work_before_restarts_if_small: u64 = 50_000_000,
    /// With more pairs of a slot and a word group than this, there are no restarts. One sweep of
    /// belief propagation would take too much time and memory.
    max_pairs_for_restarts: usize = 6_000_000,
    /// How many dead ends the shortest restart may meet.
    restart_dead_ends: u64 = 100,
    /// After this many contradictions in one restart, new estimates are not worth their time.
    max_contradictions: u32 = 3,

    /// How many sweeps of belief propagation make the first estimate of a restart.
    first_sweeps: u32 = 10,
    /// How many make each later estimate, which starts from the one before.
    later_sweeps: u32 = 2,
    /// The share of its old value that a message keeps. Without damping, messages oscillate.
    message_damping: f32 = 0.3,
    /// The same for a claim.
    claim_damping: f32 = 0.5,
    /// The value of every claim at the start of a restart.
    first_claim: f32 = 1e-3,
    /// No symbol is thought less likely than this, relative to the most likely one.
    least_message: f32 = 1e-6,
    /// Between two estimates, a restart decides at least this share of the undecided cells.
    batch_share: f32 = 0.04,
    /// It also decides every cell whose best symbol is this probable.
    near_certainty: f32 = 0.999,

    /// The work that is spent on a reason for "no solution", when a solution was asked for.
    quick_reason_work: u64 = 300_000,
    /// The search's own work, divided by this, is added to that.
    reason_work_divisor: u64 = 50,
    /// The work that is spent on such a reason when a verdict was asked for.
    thorough_reason_work: u64 = 1_000_000_000,

    /// The work of a quick look for a mistyped word. A puzzle that a person can solve needs less.
    quick_correction_work: u64 = 60_000_000,
    /// The most of that work that goes to one slot.
    quick_correction_work_per_slot: u64 = 1_000_000,
    /// The work of a thorough look for a mistyped word.
    thorough_correction_work: u64 = 1_500_000_000,
    /// The most of that work that goes to one slot.
    thorough_correction_work_per_slot: u64 = 100_000_000,

    /// While givens are being added, a puzzle that takes more work than this to judge gets another.
    work_to_add_given: u64 = 50_000_000,
    /// A given stays if it takes more work than this to tell whether it is needed.
    work_to_remove_given: u64 = 2_000_000_000,
    /// After this many givens have stayed in that way, the rest get only `work_to_add_given` each.
    max_slow_givens: usize = 2,
}
