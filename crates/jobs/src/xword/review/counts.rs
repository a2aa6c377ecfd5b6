//! The counts by which an editor sizes up a grid.

use std::collections::BTreeMap;

use core_xword::{Cell, Direction, Grid, Position};

/// Counts the *cheaters*, which are the blocks that could go without changing the number of entries.
pub(super) fn cheaters(grid: &Grid) -> usize {
    let is_cheater = |&block: &Position| {
        grid[block] == Cell::Block
            && Direction::BOTH
                .iter()
                .map(|&direction| entries_gained(grid, block, direction))
                .sum::<i32>()
                == 0
    };
    grid.positions().filter(is_cheater).count()
}

/// How many more entries would run in one direction if this block were white.
fn entries_gained(grid: &Grid, block: Position, direction: Direction) -> i32 {
    // Two cells make an entry, so there is no need to look further than that.
    let is_joined = |first: Position| {
        grid.is_white(first)
            && grid.is_white(first.ahead(direction, 1))
            && !grid.has_bar(first, direction)
    };
    let before = block.behind(direction).filter(|&cell| grid.is_white(cell));
    let after = Some(block.ahead(direction, 1)).filter(|&cell| grid.is_white(cell));

    let entry_before = before.and_then(|cell| cell.behind(direction)).is_some_and(is_joined);
    let entry_after = after.is_some_and(is_joined);
    i32::from(before.is_some() || after.is_some())
        - i32::from(entry_before)
        - i32::from(entry_after)
}

/// How many times each letter stands in the grid.
pub(super) fn letters(grid: &Grid) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for letter in
        grid.cells().iter().filter_map(Cell::text).flat_map(|text| grid.split().letters(text))
    {
        *counts.entry(letter.to_owned()).or_default() += 1;
    }
    counts
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_cheater_is_a_block_whose_removal_keeps_the_count(blocks in prop::collection::vec(prop::bool::weighted(0.3), 42)) {
            let mut grid = Grid::new(7, 6).unwrap();
            let blocks: Vec<Position> = grid.positions().zip(blocks).filter_map(|(cell, is_block)| is_block.then_some(cell)).collect();
            for &block in &blocks {
                grid[block] = Cell::Block;
            }
            let keeps_count = |&&block: &&Position| {
                let mut without = grid.clone();
                without[block] = Cell::Open;
                without.slots().len() == grid.slots().len()
            };
            prop_assert_eq!(cheaters(&grid), blocks.iter().filter(keeps_count).count());
        }
    }
}
