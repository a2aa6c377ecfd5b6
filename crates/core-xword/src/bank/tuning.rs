//! The fill-in solver's tuning. Amounts of work are in units of roughly a nanosecond.
//!
//! The givens of a generated puzzle come from searches with a fixed allowance of work. So a change
//! here, or in how work is counted, can change the givens that a seed gives.

crate::tuning::tuning! {
    driver: crate::search::SearchTuning = crate::search::SearchTuning::DEFAULT,
    /// Changes that can be undone; 64 MiB. Earlier states are reached again from the root.
    max_trail: usize = 4_000_000,

    /// Most puzzles are solved within this much work a slot, and never need a scout.
    scout_after_per_slot: u64 = 5_000,
    /// With at most this many slots, scouts wait for the work below instead. On random puzzles,
    /// early scouts hurt more often than they help up to about this size, and the reverse above it.
    /// The margin is slight, and any nearby number would do as well.
    small_puzzle: u64 = 64,
    scout_small_after: u64 = 50_000_000,
    /// Beyond this many pairs of a slot and a kind there are no scouts, as one sweep of belief
    /// propagation would take too much time and memory.
    max_scouted_pairs: usize = 6_000_000,
    /// The dead ends of the shortest dive.
    dive_dead_ends: u64 = 100,
    /// After this many contradictions in a dive, new estimates are not worth their time.
    max_setbacks: u32 = 3,

    /// Sweeps for a dive's first estimate, and for each later one, which starts from the last.
    first_sweeps: u32 = 10,
    later_sweeps: u32 = 2,
    /// The share of its old value that a message or a claim keeps. Without it they oscillate.
    message_damping: f32 = 0.3,
    claim_damping: f32 = 0.5,
    /// Every claim at the start of a dive.
    first_claim: f32 = 1e-3,
    /// No symbol is thought less likely than this, beside the likeliest.
    least_message: f32 = 1e-6,
    /// Between estimates, a scout decides this share of the open cells, or all that are this sure.
    batch: f32 = 0.04,
    certain: f32 = 0.999,

    /// Work spent on a reason for "no solution" in passing, plus one part in so many of the
    /// search's own work.
    quick_reason: u64 = 300_000,
    search_per_reason: u64 = 50,
    /// The same when the verdict is the question.
    thorough_reason: u64 = 1_000_000_000,
    /// Work spent on looking for a mistyped word, in all and on each slot: in passing, and when the
    /// verdict is the question. A puzzle that a person can solve needs less than the first.
    quick_mending: (u64, u64) = (60_000_000, 1_000_000),
    thorough_mending: (u64, u64) = (1_500_000_000, 100_000_000),

    /// A puzzle that takes more work than this to judge gets another given for now.
    given_wanted: u64 = 50_000_000,
    /// A given stays if it takes more work than this to tell whether it is needed. After so many
    /// such, the others get only the work above.
    given_doubted: u64 = 2_000_000_000,
    max_doubts: usize = 2,
}
