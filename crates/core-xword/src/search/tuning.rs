//! The driver's tuning. Amounts of work are in units of roughly a nanosecond.

crate::tuning::tuning! {
    /// Work done on one thread before others join in, when one solution is wanted. It is long, so
    /// that all but hard searches give the same answer every time.
    single_thread_work_for_one: u64 = 400_000_000,
    /// The same when every solution is wanted: enough to repay starting the threads.
    single_thread_work_for_all: u64 = 10_000_000,
    /// The work of one turn, after which a thread looks at the budget and at the other threads.
    work_per_turn: u64 = 200_000,
    /// Progress is pooled after each of this many first turns, and then once in so many.
    turns_per_report: u64 = 32,
    /// A walk that is projected to need more work than this is unlikely to be waited for.
    hopeless: f64 = 3e10,
    /// But one that has to be finished, and has covered this share, is worth going on with.
    well_begun: f64 = 0.005,
    /// How many times more work goes to the walk than to the scout, and the reverse once it is hopeless.
    favour: u64 = 4,
    restart_weight: u64 = 4,
    /// Many small pieces to a shard even out the errors in their estimated sizes.
    pieces_per_shard: usize = 192,
    /// Every shard cuts the whole tree, so the pieces of all of them are kept to this many.
    max_pieces: usize = 1 << 16,
}

pub(crate) type SearchTuning = Tuning;
