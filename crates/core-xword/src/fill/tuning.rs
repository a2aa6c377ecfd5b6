//! The dictionary fill's tuning. Amounts of work are in units of roughly a nanosecond.

crate::tuning::tuning! {
    /// Backjumping lets even a walk that looks hopeless prove that a corner has no fill.
    driver: crate::search::SearchTuning =
        crate::search::SearchTuning { restart_weight: 1, ..crate::search::SearchTuning::DEFAULT },

    /// How a cell's cost grows with the cells that its slots have open, their failures in a hunt, the
    /// difference between the two, and its classes. Each is a power, where a slot's words have 1.
    open_power: f32 = -4.0,
    failure_power: f32 = -1.5,
    imbalance_power: f32 = 0.5,
    class_power: f32 = 0.5,

    /// Only the latest entries of the queue compete to be sifted next, so that a huge grid stays
    /// linear.
    queue_window: usize = 32,
    /// A sift's fixed cost, in words, and how much sooner a list comes for being stale.
    sift_overhead: f32 = 30.0,
    stale_urgency: f32 = 7.0,
    /// A list is left alone until it is this stale, or a cell of its slot is decided.
    stale_enough: f32 = 0.25,
    /// In a hunt, sifting a list of more words than this seldom repays its cost, so it waits until
    /// one of its cells is down to so few classes.
    long_list: u32 = 200,
    few_classes: u32 = 8,
    /// A list this long is copied only if it has shrunk by a quarter, which saves memory.
    copy_always_below: u32 = 2048,
    /// Once the lists take this many chunks (32 MiB), and so many times the largest stock, only
    /// those that have halved to a few words are copied. The others are sifted anew each time.
    max_stack: usize = 4 << 20,
    stocks_per_stack: usize = 12,
    few_words: u32 = 128,
    /// Words that may be read to merge those that differ only in deferred cells. Later slots keep
    /// them apart, which is slower to search but needs no list of their own.
    max_projected: usize = 2_000_000,
    /// Only the next so many uncrossed cells compete to be decided, so that the time for slots
    /// that cross nothing is in proportion to their number.
    uncrossed_window: usize = 128,
    /// This many slots that draw on the same words are checked for having enough to go round.
    /// With fewer, the search soon finds out.
    crowd: usize = 6,

    /// Words read to judge a letter: from each of its two slots, and from each that crosses them.
    own_sample: usize = 1000,
    crossing_sample: usize = 400,
    /// A hunt's own walk takes samples so many times smaller after this much work. By then it is
    /// likelier to end in a proof than in a fill, and no order of letters shortens a proof.
    proving_after: u64 = 100_000_000,
    proving_thrift: usize = 20,
    /// The sample in an uncrossed cell, where any free word will do.
    uncrossed_sample: usize = 200,
    /// The benefit of the doubt for a letter that a sample may have missed.
    unsampled: f32 = 0.02,
    /// The best words count `2^greed` times as much as the worst in favour of their letters.
    greed: f32 = 6.0,
    /// Dive `n` divides the greed by `1 + n * greed_decay`, as any fill is better than none.
    greed_decay: f32 = 0.1,
    /// Scores that lie closer together than this are not stretched to the full greed.
    least_score_range: f32 = 15.0,
    /// A preferred word counts `2^(greed / 2 + preferred_greed)` times as much as the best other.
    preferred_greed: f32 = 4.0,
    /// The first few letters are left mostly to luck, so that seeds and dives differ.
    bold_choices: u32 = 4,

    /// On a grid with at most this many open cells that is not enough, and fills are dealt to seeds.
    small_grid: usize = 50,
    /// They are listed if there are at most so many, and that takes at most so much work.
    max_dealt: f64 = 2000.0,
    deal_effort: u64 = 100_000_000,
    /// The share of both that a listing may use before it has covered any of the tree.
    deal_advance: f64 = 0.03,
    /// Seeds go round the better half of the listed fills, or round this many if that is more.
    distinct_seeds: usize = 100,
    /// Fills that are not listed are split into so many hands. A hunt meets about that many.
    hands: u64 = 64,

    /// A search for every fill needs scouts only if it goes this long without one.
    scout_for_all_after: u64 = 20_000_000,
    /// The dead ends of a dive, and the share of the failures that it inherits.
    dive_dead_ends: u64 = 700,
    dive_memory: f32 = 0.5,
    /// The least and the most slots that it frees, and the failures that draw it to them first.
    repair_freed: [f32; 2] = [12.0, 80.0],
    repair_focus: f32 = 3.0,
    /// What a cell gains in weight for a dive that leaves it open, and the share of all its gains
    /// that outlasts a dive.
    repair_impatience: f32 = 0.02,
    repair_memory: f32 = 0.99,
    /// Work spent on each of the preferred scores: so much, or on a huge grid so much a slot.
    preference_effort: u64 = 200_000_000,
    preference_effort_per_slot: u64 = 400_000,

    /// A refill's greed, dead ends and share of failures. It can be choosier than a dive, as there is a
    /// fill to fall back on.
    refill_greed: f32 = 20.0,
    refill_dead_ends: u64 = 100,
    refill_memory: f32 = 0.5,
    /// The slot to raise is chosen by its gain, times this power of its number of words.
    raise_power: f32 = -0.2,
    /// What a refill may lose on average, as a share of the most that its weak slot could gain: at the
    /// start of a cooling and at its end. The first takes this much work, and each later one twice as much.
    heat: [f32; 2] = [0.6, 0.05],
    first_cooling: u64 = 50_000_000,
    /// How many slots a refill frees: at first, at least, and the factor by which that adapts.
    first_freed: f32 = 8.0,
    least_freed: f32 = 3.0,
    freed_step: f32 = 1.05,

    /// A proof that a word extends to a fill cares little for scores.
    proof_greed: f32 = 0.0,
    /// The slots freed beyond those that cross the word, in each try that keeps the known fill.
    proof_freed: [usize; 2] = [10, 28],
    /// The dead ends of each such try in the first pass.
    proof_dead_ends: u64 = 100,

    /// Work spent on the fewest changes that replace an entry, and then on taking changes back.
    replace_effort: u64 = 80_000_000,
    /// The most slots that one try frees beyond those that cross it, and its dead ends.
    replace_reach: usize = 60,
    replace_dead_ends: u64 = 200,

    /// Work spent on naming the slots at fault when there is no fill: if one was wanted, or all.
    thorough_reason: u64 = 300_000_000,
    quick_reason: u64 = 3_000_000,
}
