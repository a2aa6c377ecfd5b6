//! The fill-in generators, checked by plain backtracking.

use proptest::prelude::*;

use crate::bank::{Generated, WordBank, lay_out, number_puzzle};
use crate::testing::{every_placing, grids, planted, seeded};
use crate::{Budget, Cell, Grid, Slot};

fn assert_unique_with_no_spare_given(made: &Generated) {
    let words: Vec<&str> = made.words.iter().collect();
    let solutions = |puzzle: &Grid| every_placing(puzzle, &puzzle.slots(), &words);
    assert_eq!(solutions(&made.puzzle), [made.key.clone()].into());

    for at in made.puzzle.positions().filter(|&at| made.puzzle[at].text().is_some()) {
        let mut without_given = made.puzzle.clone();
        without_given[at] = Cell::Open;
        assert!(solutions(&without_given).len() > 1, "the given at {at} is not needed");
    }
}

fn cross(a: &Slot, b: &Slot) -> bool {
    a.cells().any(|at| b.cells().any(|other| other == at))
}

/// Whether every slot can be reached from every other through crossings.
fn is_connected(grid: &Grid) -> bool {
    let mut unreached = grid.slots();
    let mut to_visit: Vec<Slot> = unreached.pop().into_iter().collect();
    while let Some(slot) = to_visit.pop() {
        to_visit.extend(unreached.extract_if(.., |other| cross(&slot, other)));
    }
    unreached.is_empty()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_layout_holds_the_words_and_nothing_else(
        mut words in prop::collection::vec("[A-E]{2,6}", 1..8),
        size in prop::option::of((6..9usize, 3..9usize)),
        seed in any::<u64>(),
    ) {
        // One of these is too short to place, and the other can cross nothing.
        words.extend(["Z".into(), "XY".into()]);
        let bank = WordBank::from_iter(&words);
        let made = lay_out(&bank, size, seed, &Budget::new()).unwrap();

        let mut accounted_for = made.unplaced.clone();
        accounted_for.extend(made.key.slots().iter().map(|slot| made.key.pattern(slot)));
        accounted_for.sort();
        words.sort();
        prop_assert_eq!(accounted_for, words);

        prop_assert!(is_connected(&made.key));
        if let Some((width, height)) = size {
            prop_assert!(made.key.width() <= width && made.key.height() <= height);
        }
        assert_unique_with_no_spare_given(&made);
        prop_assert_eq!(lay_out(&bank, size, seed, &Budget::new()), Ok(made));
    }

    #[test]
    fn the_entries_of_a_small_crossword_all_go_back_into_its_size(
        pattern in grids(".....#", 4),
        seed in any::<u64>(),
    ) {
        prop_assume!(!pattern.has_bars() && !pattern.slots().is_empty() && is_connected(&pattern));
        let words = WordBank::from_iter(planted(&pattern, 9, seed));
        let size = (pattern.width(), pattern.height());

        let made = lay_out(&words, Some(size), seed, &Budget::new()).unwrap();
        prop_assert!(made.unplaced.is_empty());
        prop_assert_eq!(made.words.len(), words.len());
    }

    #[test]
    fn a_number_puzzle_is_symmetric_and_unique(size in (3..9usize, 3..9usize), seed in any::<u64>()) {
        let made = number_puzzle(size, seed, &Budget::new()).unwrap();

        let white_cells = made.key.cells().iter().map(Cell::is_white);
        prop_assert!(white_cells.clone().eq(white_cells.rev()));
        prop_assert!(is_connected(&made.key));
        prop_assert!(made.words.iter().all(|number| number.len() >= 3 && !number.starts_with('0')));
        assert_unique_with_no_spare_given(&made);
    }
}
