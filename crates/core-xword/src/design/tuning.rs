//! The numbers that tune the designer.
//!
//! Costs are measured in blocks: a cost of 1.0 is as bad as one more block in an American grid.

use super::anneal::Schedule;

crate::tuning::tuning! {
    // What an editor dislikes.

    /// The extra cost of a *cheater*, which is a block that does not change the number of entries.
    cheater_cost: f32 = 0.8,
    /// The cost of an entry of three letters in an American grid.
    three_letter_cost: f32 = 0.5,
    /// The cost of a cell that is the only link between two regions.
    bottleneck_cost: f32 = 4.0,
    /// The cost of an across entry that is long enough to be mistaken for a theme entry.
    theme_like_cost: f32 = 1.5,
    /// The cost of two theme entries that are in the same row, in neighbouring rows, or have just
    /// one row between them.
    theme_crowding_costs: [f32; 3] = [3.0, 8.0, 1.0],
    /// The cost of a theme entry near the top or bottom edge.
    theme_at_edge_cost: f32 = 3.0,
    /// The cost of a pattern whose white cells are not all connected.
    disconnected_cost: f32 = 40.0,
    /// The cost of each other broken rule, and of each entry or block over a limit.
    violation_cost: f32 = 5.0,

    /// A usual pattern has at most this share of blocks, which is 42 in a grid of 15 by 15.
    usual_block_share: f32 = 0.187,
    /// It has at most this many entries of three letters for each cell, which is 24 in that grid.
    usual_three_share: f32 = 0.107,

    // Entries that may go anywhere.

    /// The cost of each block that a place for such an entry needs.
    scatter_block_cost: f32 = 0.5,
    /// The cost of each letter that is beside the entry.
    touching_cost: f32 = 2.0,
    /// The most random cost that is added to each place, so that the choice varies.
    scatter_noise: f32 = 1.5,
    /// A design should have one optional entry for this many cells.
    cells_per_optional_entry: usize = 19,
    /// They are added in rounds. Each round draws this many places.
    draws_per_optional_round: usize = 200,
    /// It tries this many of the best.
    tries_per_optional_round: usize = 4,
    /// It tries to fill each of those this many times.
    fills_per_optional_entry: usize = 4,
    /// The designer settles for what it has when this many rounds have failed.
    failed_optional_rounds: usize = 30,

    // British grids.

    /// A usual British grid has one entry for this many cells.
    british_cells_per_entry: f32 = 7.5,
    /// The cost of each entry more or fewer than that.
    british_entry_count_cost: f32 = 1.5,
    /// The cost of a block, which matters little in a British grid.
    british_block_cost: f32 = 0.3,
    /// The cost of an entry of three letters, which is rare in a British grid.
    british_three_letter_cost: f32 = 2.5,
    /// The cost of a very long entry, which is rare too.
    british_long_entry_cost: f32 = 2.5,
    /// The chance that the lattice's entries start in the second row and not the first. The same
    /// chance applies to the columns.
    lattice_offset_chance: f64 = 0.15,

    // The difficulty of filling. The `difficulty` module defines surplus and shortfall.

    /// The surplus that each open cell should have.
    target_surplus: f32 = 0.55,
    /// The weight of a slot's squared shortfall.
    shortfall_cost: f32 = 0.3,
    /// Each attempt adds this share to that weight, because a plain pattern is better than none.
    shortfall_growth: f32 = 0.1,
    /// The number of attempts after which that growth starts again from nothing.
    shortfall_cycle: usize = 20,
    /// The cost of a slot that no word fits, or of a cell where no two words agree.
    dead_end_cost: f32 = 12.0,
    /// What a failed fill adds to the target surplus in the slot that failed most.
    failure_target_increase: f32 = 0.3,
    /// Repairs concentrate on the slots that failed more than this share as often as the worst one.
    failure_focus_share: f32 = 0.3,

    // Starting points.

    /// The number of starting points that an attempt anneals briefly.
    starts_per_attempt: usize = 5,
    /// The number of random placements of the theme that each starting point is chosen from.
    draws_per_start: usize = 6,
    /// The most random cost that is added to each of those, so that the choice varies.
    start_noise: f32 = 6.0,
    /// A theme entry may stray from its ideal row by a *leeway*. This is the least that is drawn.
    min_leeway: f32 = 0.5,
    /// The most leeway that is drawn in the first attempt, in rows.
    max_leeway: f32 = 1.5,
    /// The rows that each attempt adds to that.
    leeway_growth: f32 = 0.125,
    /// When several patterns are wanted, one attempt in this many gets some random blocks.
    variety_period: usize = 3,

    // Annealing.

    /// The brief run that compares starting points.
    trial_schedule: Schedule = Schedule { moves_per_cell: 8, start_temperature: 2.5 },
    /// The main run, from the best starting point.
    main_schedule: Schedule = Schedule { moves_per_cell: 40, start_temperature: 2.5 },
    /// The run after a failed fill. It starts cooler, so that it keeps most of the pattern.
    repair_schedule: Schedule = Schedule { moves_per_cell: 12, start_temperature: 1.2 },
    /// The temperature at the end of every run.
    end_temperature: f32 = 0.3,
    /// The chance that a move is made near the slots where the latest fill failed.
    near_failure_chance: f64 = 0.7,
    /// The chance that a move starts by removing a block.
    removal_chance: f64 = 0.7,
    /// The chance, in each direction, that the blocks in line with that one are removed too.
    whole_line_chance: f64 = 0.6,
    /// The chance that a block is added close to the place of the move, and not anywhere.
    close_block_chance: f64 = 0.85,

    // Attempts.

    /// The most times that an attempt tries to fill its pattern, and repairs it if that fails.
    fills_per_attempt: usize = 8,
    /// The work that each of those fills may take, for each cell of the grid.
    fill_work_per_cell: u64 = 150_000,
    /// The best pattern is chosen from at least this many attempts.
    min_attempts: usize = 6,
    /// A pattern that is not usual is accepted only after this many attempts, which try other rows
    /// for the theme.
    attempts_for_usual: usize = 36,
    /// The number of first attempts that keep the theme entries in their order, and use only words
    /// with the preferred scores.
    strict_attempts: usize = 12,
}

impl Tuning {
    /// The tuning for a fill-in. It takes the first pattern that can be filled. Its word list is
    /// short, so it gives more weight to patterns that are easy to fill.
    pub(super) const FILL_IN: Self = Self {
        min_attempts: 1,
        attempts_for_usual: 0,
        starts_per_attempt: 1,
        shortfall_cost: 0.6,
        three_letter_cost: 0.9,
        ..Self::DEFAULT
    };
}
