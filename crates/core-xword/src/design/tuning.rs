//! The designer's tuning. Costs are in blocks: 1.0 is as bad as one more block.

crate::tuning::tuning! {
    /// What editors dislike: a block that changes no entry count, a three-letter entry, a cell
    /// that a region hangs on, and an across entry as long as a theme entry.
    cheater: f32 = 0.8,
    three_letters: f32 = 0.5,
    bottleneck: f32 = 4.0,
    rival_of_theme: f32 = 1.5,
    /// Theme entries in one row, in neighbouring rows and with one row between; and on an edge.
    crowding: [f32; 3] = [3.0, 8.0, 1.0],
    theme_on_edge: f32 = 3.0,
    /// White cells that are cut off.
    island: f32 = 40.0,
    /// Each broken rule, and each entry or block over a limit.
    fault: f32 = 5.0,

    /// A British grid has one entry for so many cells, and each entry more or fewer costs this.
    lattice_cells_per_word: f32 = 7.5,
    lattice_word: f32 = 1.5,
    /// Its blocks matter little.
    lattice_block: f32 = 0.3,
    /// The chance that its first row, or its first column, lies between entries.
    lattice_offset: f64 = 0.15,
    /// Its entries of three letters, and of over eleven, are rarer.
    lattice_three_letters: f32 = 2.5,
    lattice_long: f32 = 2.5,

    /// The surplus that a cell should have, and the cost of a slot's squared shortfall.
    wanted_surplus: f32 = 0.55,
    shortfall: f32 = 0.3,
    /// Each round adds this share to that cost, in cycles of twenty: any pattern is better than none.
    caution: f32 = 0.1,
    /// The cost of a slot that no word fits, or a cell where no two words agree.
    dead_end: f32 = 12.0,
    /// What a failed fill adds to the surplus wanted in the slots that failed most.
    heat: f32 = 0.3,

    /// Theme placings that a round anneals briefly, and how many are drawn for each.
    sites: usize = 5,
    draws_per_site: usize = 6,
    /// The luck in choosing among those draws, and the rows by which each round lets them stray more.
    site_luck: f32 = 6.0,
    leeway_per_round: f32 = 0.125,
    /// Moves for each cell of the grid: for a brief look, a whole design, and a repair.
    brief_moves: usize = 8,
    full_moves: usize = 40,
    repair_moves: usize = 12,
    /// The chances that a move is near the latest failure, that it rubs blocks out, that it rubs
    /// out a whole bar of them, and that a block it adds is close by.
    near_trouble: f64 = 0.7,
    rub_out: f64 = 0.7,
    whole_bar: f64 = 0.6,
    close_by: f64 = 0.85,
    /// Temperatures: at the start of a design, at the start of a repair, and at the end.
    hot: f32 = 2.5,
    warm: f32 = 1.2,
    cold: f32 = 0.3,
    /// The fills that a round tries, and the work that each may take for each cell.
    fills: usize = 8,
    fill_work: u64 = 150_000,

    /// The best pattern is chosen from at least this many rounds.
    least_rounds: usize = 6,
    /// Rounds that keep the theme entries in their order, and the words to the preferred scores.
    choosy_rounds: usize = 12,
}

impl Tuning {
    /// A fill-in takes the first pattern that fills, and its words are few, so it is cautious.
    pub(super) const FILL_IN: Self =
        Self { least_rounds: 1, sites: 1, shortfall: 0.6, three_letters: 0.9, ..Self::DEFAULT };
}
