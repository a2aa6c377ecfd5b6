//! The numbers that the dictionary fill is tuned by.
//!
//! Amounts of work are in units of roughly a nanosecond. Each group of values is headed by the
//! module that explains them.

use crate::search::SearchTuning;

crate::tuning::tuning! {
    /// How the search driver shares out its time. Restarts get less of it than usual, because
    /// backjumping lets even a complete search that looks too long prove that a corner has no fill.
    driver: SearchTuning = SearchTuning { restart_weight: 1, ..SearchTuning::DEFAULT },

    // `solver::model`

    /// How many chunks of words may be read to merge the words that differ only in deferred cells.
    /// Later slots keep such words apart, which is slower to search but needs no table of its own.
    max_merged_chunks: usize = 2_000_000,
    /// A group of at least this many slots that draw on the same words is checked for having enough
    /// words. With fewer slots, the search soon finds that out by itself.
    min_pigeonhole_slots: usize = 6,

    // `solver::queue`

    /// Only this many of the latest entries compete to be filtered next. That keeps the time for a
    /// huge grid linear.
    queue_window: usize = 32,
    /// The fixed cost of filtering a list, as a number of words.
    filter_overhead: f32 = 30.0,
    /// How much sooner a list is filtered for being stale.
    staleness_weight: f32 = 7.0,
    /// A list is left alone until it is this stale, or until a cell of its slot is decided.
    staleness_threshold: f32 = 0.25,
    /// A list of more words than this is *long*. In a guided search, filtering it seldom pays.
    long_list_words: u32 = 200,
    /// A long list waits until one of its cells is down to this many classes.
    few_classes: u32 = 8,

    // `solver::shortcut`

    /// A list of fewer chunks than this is simply filtered, without a look at the indexes.
    min_chunks_for_index: usize = 512,
    /// No index is used until this much work has been done, as an easy fill would not repay one.
    work_before_index: u64 = 5_000_000,
    /// The groups of a cell that allows more classes than this are seldom smaller than the list.
    max_indexed_classes: u32 = 8,
    /// The fixed cost of filtering one group, as a number of chunks.
    group_overhead: usize = 60,
    /// The indexes of one grid's tables may come to this many chunks (64 MiB).
    max_index_chunks: usize = 8 << 20,

    // `solver::propagate`

    /// A filtered list of fewer words than this is always stored. A longer one is stored only if it
    /// has shrunk by a quarter, which saves memory.
    always_store_below: u32 = 2048,
    /// The stack of lists may always grow to this many chunks (32 MiB) before it counts as full.
    stack_chunks: usize = 4 << 20,
    /// It may also grow to this many times the size of the largest table.
    tables_per_stack: usize = 12,
    /// Once the stack is full, a list is stored only if it has halved and has at most this many
    /// words. Other lists are filtered anew each time.
    short_list_words: u32 = 128,

    // `solver::variable_order`. A cell's cost is a product of powers, in which the number of words
    // of each of its slots has the exponent 1. The cheapest cell is decided next.

    /// The exponent of the number of undecided crossings that a slot has.
    open_cells_exponent: f32 = -4.0,
    /// The exponent of a slot's failures, in a guided search.
    failures_exponent: f32 = -1.5,
    /// The exponent of the ratio between the costs of the cell's two slots.
    imbalance_exponent: f32 = 0.5,
    /// The exponent of the number of classes that the cell allows.
    classes_exponent: f32 = 0.5,
    /// Only this many uncrossed cells compete to be decided next. That keeps the time for slots
    /// that cross nothing in proportion to their number.
    uncrossed_window: usize = 128,

    // `solver::value_order`

    /// How many words are sampled from each of a cell's two slots.
    own_sample: usize = 1000,
    /// How many words are sampled from each slot that crosses those two.
    crossing_sample: usize = 400,
    /// How many words are sampled for an uncrossed cell, where any unused word will do.
    uncrossed_sample: usize = 200,
    /// After this much work, the complete search for one fill takes smaller samples. By then it is
    /// more likely to end in a proof than in a fill, and no order of letters shortens a proof.
    small_samples_after: u64 = 100_000_000,
    /// How many times smaller those samples are.
    small_sample_divisor: usize = 20,
    /// With this many words of a length for each slot of it, a sample may as well count the used ones.
    ample_words_per_slot: usize = 75,
    /// The support that every letter is granted, as a sample may have missed its words.
    min_support: f32 = 0.02,
    /// In favour of their letters, the best words count `2^score_bias` times as much as the worst.
    score_bias: f32 = 6.0,
    /// Restart `n` divides the bias by `1 + n * score_bias_decay`, as any fill is better than none.
    score_bias_decay: f32 = 0.1,
    /// Scores that lie closer together than this are not stretched to the full bias.
    min_score_range: f32 = 15.0,
    /// The least familiar words count as if they were this share of the way down to the next score.
    unfamiliar_share_of_gap: f32 = 0.75,
    /// A preferred word counts `2^(score_bias / 2 + preferred_bias)` times as much as the best of
    /// the other words.
    preferred_bias: f32 = 4.0,
    /// This many of the first letters are left mostly to chance, so that seeds differ.
    random_choices: u32 = 4,
    /// The same for a restart, which needs less of that, as it starts from other failures each time.
    restart_random_choices: u32 = 1,

    // `solver::score_bound`

    /// A slot's claim to be given its best band next is its gain, times its number of words to
    /// this power.
    band_choice_exponent: f32 = -0.2,

    // `solver::repair`

    /// How many dead ends one restart may meet.
    restart_dead_ends: u64 = 700,
    /// The share of the failures that a restart inherits.
    restart_failures_kept: f32 = 0.5,
    /// The fewest slots that a restart frees around the cell that it works on.
    repair_min_freed: f32 = 30.0,
    /// The most slots that it frees there.
    repair_max_freed: f32 = 100.0,
    /// The weight that a cell gains for each restart that leaves it undecided.
    repair_weight_gain: f32 = 0.04,
    /// The share of a cell's gains that outlasts a restart.
    repair_gains_kept: f32 = 0.99,

    // `solver::refill`

    /// The share of the failures that one attempt inherits from the one before.
    refill_failures_kept: f32 = 0.5,
    /// The score bias for improving and replacing. It can be high, as a fill is already known.
    refill_score_bias: f32 = 20.0,

    // `first`

    /// Restarts begin only after this much work, as most newspaper grids are filled by then.
    restarts_for_one_after: u64 = 8_000_000,
    /// The least work that is spent on each of the preferred scores.
    preferred_score_work: u64 = 200_000_000,
    /// On a huge grid, this much is spent for each slot instead.
    preferred_score_work_per_slot: u64 = 400_000,
    /// The work spent on naming the slots at fault, when one fill was wanted and there is none.
    explain_work_for_one: u64 = 300_000_000,

    // `enumerate`

    /// A search for every fill begins restarts only if it does this much work without finding one.
    restarts_for_all_after: u64 = 20_000_000,
    /// The work spent on naming the slots at fault, when all fills were wanted and there is none.
    explain_work_for_all: u64 = 3_000_000,

    // `variety`

    /// On a grid with at most this many open cells, chance alone does not make seeds differ enough.
    small_grid_cells: usize = 50,
    /// The fills of a small grid are listed if there are at most this many.
    max_listed_fills: f64 = 2000.0,
    /// The most work for listing them, and again for searching a seed's partition.
    variety_work: u64 = 100_000_000,
    /// The share of those two limits that a listing may use before it has covered any of the tree.
    listing_head_start: f64 = 0.03,
    /// Seeds cycle through the better half of the listed fills, or this many if that is more.
    min_seed_cycle: usize = 100,
    /// Fills that are not listed are split into this many partitions. So a search meets about this
    /// many fills before it finds one that is in its own.
    hash_partitions: u64 = 64,

    // `improve`

    /// How many dead ends one refill may meet.
    improve_dead_ends: u64 = 100,
    /// What a refill may lose on average at the start of a cooling, as a share of the most that the
    /// slot which it works on could gain.
    start_temperature: f32 = 0.6,
    /// The same at the end of a cooling.
    end_temperature: f32 = 0.05,
    /// This share of the time comes last, and is spent only on making the words more familiar.
    familiarity_time_share: f32 = 0.35,
    /// The work of the first cooling. Each later one takes twice as much as the one before.
    first_cooling_work: u64 = 50_000_000,
    /// How many slots a refill frees at first.
    initial_neighbourhood: f32 = 8.0,
    /// That number never shrinks below this.
    min_neighbourhood: f32 = 3.0,
    /// The factor by which it grows or shrinks after a refill that finds nothing.
    neighbourhood_step: f32 = 1.05,

    // `suggest`

    /// The score bias for proving that a word extends to a fill. Any fill will do for that.
    proof_score_bias: f32 = 0.0,
    /// For each attempt that keeps most of the known fill, how many slots are freed besides those
    /// that cross the word.
    proof_neighbourhoods: [usize; 2] = [10, 28],
    /// How many dead ends an attempt may meet in the first pass.
    proof_dead_ends: u64 = 100,

    // `replace`

    /// The work spent on finding the fewest changes, and again on taking changes back.
    replace_work: u64 = 80_000_000,
    /// The limit on the slots that an attempt frees besides those that cross an unwanted entry.
    replace_max_neighbourhood: usize = 60,
    /// How many dead ends one attempt may meet.
    replace_dead_ends: u64 = 200,
}
