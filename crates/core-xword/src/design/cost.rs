//! Measures how much an editor would dislike a pattern.
//!
//! The cost has three parts. They are kept apart because the annealer needs them at different times:
//! the shape is quick to measure, the connections are slow, and the theme never changes during a run.

use super::constraints::Constraints;
use super::pattern::{BlockPattern, Line, Run, runs};
use super::tuning::Tuning;
use crate::grid::Direction;
use crate::rules::{MIN_ENTRY_LENGTH, Style};

/// An entry with more letters than this is unusually long for a British grid.
const MAX_USUAL_BRITISH_LENGTH: usize = 11;
/// The number of rows at the top and at the bottom that theme entries should stay out of.
const EDGE_ROWS: usize = 2;
/// A grid with fewer rows than this has no room to keep its theme entries away from the edges.
const MIN_HEIGHT_TO_AVOID_EDGES: usize = 11;

/// The limits and weights that a pattern is judged by.
#[derive(Clone, Copy)]
pub(super) struct PatternCost {
    pub(super) max_entries: usize,
    /// The most blocks, including the cells around a shaped grid.
    pub(super) max_blocks: usize,
    /// The most entries of three letters.
    pub(super) max_threes: usize,
    /// An across entry of at least this length would be mistaken for a theme entry.
    pub(super) theme_like_length: usize,
    pub(super) tuning: Tuning,
}

/// How many entries of each kind a pattern has.
#[derive(Default)]
struct EntryCounts {
    all: usize,
    three_letter: usize,
    /// The entries that are not given and are longer than [`MAX_USUAL_BRITISH_LENGTH`].
    long: usize,
    /// The entries that are not given and would be mistaken for theme entries.
    theme_like: usize,
    /// The entries that are too short or have too few crossings, plus the pairs of neighbouring
    /// cells that are both uncrossed.
    violations: usize,
}

impl PatternCost {
    /// Returns the sum of all three parts of the cost.
    pub(super) fn total(&self, pattern: &BlockPattern, constraints: &Constraints) -> f32 {
        self.of_shape(pattern, constraints)
            + self.of_connections(pattern, constraints)
            + self.of_theme(constraints)
    }

    /// Returns the cost of a pattern's blocks and entries, and of the rules that they break.
    pub(super) fn of_shape(&self, pattern: &BlockPattern, constraints: &Constraints) -> f32 {
        let tuning = &self.tuning;
        let entries = self.count_entries(pattern, constraints);
        let blocks = pattern.block_count();

        let violations = entries.violations
            + entries.all.saturating_sub(self.max_entries)
            + entries.three_letter.saturating_sub(self.max_threes)
            + blocks.saturating_sub(self.max_blocks);
        let base_cost = tuning.violation_cost * violations as f32
            + tuning.cheater_cost * pattern.cheater_count() as f32;

        match constraints.rules.style {
            Style::American => {
                base_cost
                    + blocks as f32
                    + tuning.three_letter_cost * entries.three_letter as f32
                    + tuning.theme_like_cost * entries.theme_like as f32
            }
            Style::British => {
                let length_cost = tuning.british_three_letter_cost * entries.three_letter as f32
                    + tuning.british_long_entry_cost * entries.long as f32;
                let usual_entries =
                    constraints.cell_count() as f32 / tuning.british_cells_per_entry;
                base_cost
                    + length_cost
                    + tuning.british_block_cost * blocks as f32
                    + tuning.british_entry_count_cost * (entries.all as f32 - usual_entries).abs()
            }
        }
    }

    /// Returns the cost of regions that are cut off, or are joined only by a single cell.
    pub(super) fn of_connections(&self, pattern: &BlockPattern, constraints: &Constraints) -> f32 {
        if !pattern.is_connected() {
            return self.tuning.disconnected_cost;
        }
        match constraints.rules.style {
            Style::American => self.tuning.bottleneck_cost * pattern.bottleneck_count() as f32,
            Style::British => 0.0,
        }
    }

    /// Returns the cost of the rows that the theme entries are in.
    ///
    /// American editors like them to have two or more rows between them, and to be off the edges.
    pub(super) fn of_theme(&self, constraints: &Constraints) -> f32 {
        if constraints.rules.style == Style::British {
            return 0.0;
        }

        let theme_count = constraints.given_entries.len() - constraints.scattered_count;
        let mut rows: Vec<usize> = (constraints.given_entries[..theme_count].iter())
            .filter(|entry| entry.direction == Direction::Across)
            .map(|entry| entry.start.row)
            .collect();
        rows.sort_unstable();

        let distances = rows.windows(2).map(|pair| pair[1] - pair[0]);
        let crowding_cost: f32 =
            distances.filter_map(|distance| self.tuning.theme_crowding_costs.get(distance)).sum();

        let height = constraints.height();
        let is_at_edge = |row: usize| {
            height >= MIN_HEIGHT_TO_AVOID_EDGES && (row < EDGE_ROWS || row >= height - EDGE_ROWS)
        };
        let at_edges = rows.iter().filter(|&&row| is_at_edge(row)).count();

        crowding_cost + self.tuning.theme_at_edge_cost * at_edges as f32
    }

    /// Returns whether a pattern keeps the limits on blocks and on entries of three letters.
    pub(super) fn is_within_limits(
        &self,
        pattern: &BlockPattern,
        constraints: &Constraints,
    ) -> bool {
        pattern.block_count() <= self.max_blocks
            && self.count_entries(pattern, constraints).three_letter <= self.max_threes
    }

    /// Returns whether a pattern has no more blocks and short entries than a published one might.
    pub(super) fn is_usual(&self, pattern: &BlockPattern, constraints: &Constraints) -> bool {
        let share = |count: usize| count as f32 / constraints.cell_count() as f32;
        let threes = self.count_entries(pattern, constraints).three_letter;
        constraints.rules.style == Style::British
            || constraints.height() < MIN_HEIGHT_TO_AVOID_EDGES
            || (share(pattern.block_count()) <= self.tuning.usual_block_share
                && share(threes) <= self.tuning.usual_three_share)
    }

    fn count_entries(&self, pattern: &BlockPattern, constraints: &Constraints) -> EntryCounts {
        let mut counts = EntryCounts::default();
        for direction in Direction::BOTH {
            for line in pattern.lines(direction) {
                let white = pattern.white_cells(line);
                let crossed = pattern.crossed_cells(line);
                let uncrossed = white & !crossed;
                counts.violations += (uncrossed & (uncrossed >> 1)).count_ones() as usize;

                for run in runs(white) {
                    let length = run.length;
                    let crossings = (crossed & run.mask()).count_ones() as usize;
                    let breaks_rule = length < MIN_ENTRY_LENGTH || crossings < length / 2;
                    let is_long = length > MAX_USUAL_BRITISH_LENGTH;
                    let is_theme_like =
                        direction == Direction::Across && length >= self.theme_like_length;

                    counts.all += 1;
                    counts.violations += usize::from(breaks_rule);
                    counts.three_letter += usize::from(length == MIN_ENTRY_LENGTH);
                    if (is_long || is_theme_like) && !starts_given_entry(line, run, constraints) {
                        counts.long += usize::from(is_long);
                        counts.theme_like += usize::from(is_theme_like);
                    }
                }
            }
        }
        counts
    }
}

/// Returns whether a run starts where one of the given entries does.
fn starts_given_entry(line: Line, run: Run, constraints: &Constraints) -> bool {
    let start = line.position(run.start);
    let mut given_entries = constraints.given_entries.iter();
    given_entries.any(|entry| entry.start == start && entry.direction == line.direction)
}
