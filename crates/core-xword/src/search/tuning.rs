//! The numbers that the search driver is tuned by.

/// How the driver shares out its time. Amounts of work are in units of roughly a nanosecond.
///
/// No value decides whether an answer is right, only how soon it comes and which comes first.
/// Tests lower them, so that small inputs reach code that otherwise needs a large one.
#[derive(Clone, Copy)]
pub(crate) struct SearchTuning {
    /// The work done on one thread before others join in, when one solution is wanted. It is large,
    /// so that all but the hard searches give the same answer every time.
    pub(crate) single_thread_work_for_one: u64,
    /// The same when every solution is wanted. It is just enough to repay starting the threads.
    pub(crate) single_thread_work_for_all: u64,

    /// The work of one turn. Between turns, a thread looks at the budget and at the other threads.
    pub(crate) work_per_turn: u64,
    /// A thread reports its progress after every turn until it has taken this many. From then on it
    /// reports once in this many turns.
    pub(crate) turns_per_report: u64,

    /// A complete search that is projected to need more work than this is *too long*: nobody is
    /// likely to wait for it.
    pub(crate) too_long_work: f64,
    /// When every solution is wanted, the complete search has to finish in any case. Once it has
    /// covered this share of the tree it is worth continuing, and does not count as too long.
    pub(crate) share_worth_finishing: f64,
    /// How many times more work the complete search usually gets than the restart search.
    pub(crate) complete_search_weight: u64,
    /// How many times more work the restart search gets while the complete search is too long.
    pub(crate) restart_weight: u64,

    /// The subtrees that each shard should get. Many small ones even out the errors in their
    /// estimated sizes.
    pub(crate) subtrees_per_shard: usize,
    /// The limit on the subtrees of all shards together, as each shard has to cut the whole tree.
    pub(crate) max_shard_subtrees: usize,
}

impl SearchTuning {
    pub(crate) const DEFAULT: Self = Self {
        single_thread_work_for_one: 400_000_000,
        single_thread_work_for_all: 10_000_000,

        work_per_turn: 200_000,
        turns_per_report: 32,

        too_long_work: 3e10,
        share_worth_finishing: 0.005,
        complete_search_weight: 4,
        restart_weight: 4,

        subtrees_per_shard: 192,
        max_shard_subtrees: 1 << 16,
    };
}
