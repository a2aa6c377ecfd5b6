use core_xword::bank::{Generated, WordBank, lay_out, number_puzzle};
use core_xword::{Budget, Cell, Grid};
use proptest::prelude::*;

use crate::plain::{every_placing, grids, planted, seeded};

fn assert_unique_with_no_spare_given(made: &Generated) {
    let words: Vec<&str> = made.words.iter().collect();
    let solutions = |puzzle: &Grid| every_placing(puzzle, &puzzle.slots(), &words);
    assert_eq!(solutions(&made.puzzle), [made.key.clone()].into());
    for at in made.puzzle.positions().filter(|&at| made.puzzle[at].text().is_some()) {
        let mut looser = made.puzzle.clone();
        looser[at] = Cell::Open;
        assert!(solutions(&looser).len() > 1, "the given at {at} is not needed");
    }
}

fn is_connected(grid: &Grid) -> bool {
    let mut apart = grid.slots();
    let mut joined = Vec::from_iter(apart.pop());
    while let Some(slot) = joined.pop() {
        joined.extend(
            apart.extract_if(.., |other| other.cells().any(|at| slot.cells().any(|own| own == at))),
        );
    }
    apart.is_empty()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_layout_holds_the_words_and_nothing_else(
        mut words in prop::collection::vec("[A-E]{2,6}", 1..8),
        size in prop::option::of((6..9usize, 3..9usize)),
        seed in any::<u64>(),
    ) {
        words.extend(["Z".into(), "XY".into()]);
        let bank = WordBank::from_iter(&words);
        let made = lay_out(&bank, size, seed, &Budget::new()).unwrap();
        let runs = made.key.slots().into_iter().map(|slot| made.key.pattern(&slot));
        let mut accounted: Vec<String> = runs.chain(made.unplaced.clone()).collect();
        accounted.sort();
        words.sort();
        prop_assert_eq!(accounted, words);
        prop_assert!(is_connected(&made.key));
        prop_assert!(size.is_none_or(|(width, height)| made.key.width() <= width && made.key.height() <= height));
        assert_unique_with_no_spare_given(&made);
        prop_assert_eq!(lay_out(&bank, size, seed, &Budget::new()), Ok(made));
    }

    #[test]
    fn the_entries_of_a_small_crossword_all_go_back_into_its_size(pattern in grids(".....#", 4), seed in any::<u64>()) {
        prop_assume!(!pattern.has_bars() && !pattern.slots().is_empty() && is_connected(&pattern));
        let (words, size) = (WordBank::from_iter(planted(&pattern, 9, seed)), (pattern.width(), pattern.height()));
        let made = lay_out(&words, Some(size), seed, &Budget::new()).unwrap();
        prop_assert!(made.unplaced.is_empty() && made.words.len() == words.len());
    }

    #[test]
    fn a_number_puzzle_is_symmetric_and_unique(size in (3..9usize, 3..9usize), seed in any::<u64>()) {
        let made = number_puzzle(size, seed, &Budget::new()).unwrap();
        let white = made.key.cells().iter().map(Cell::is_white);
        prop_assert!(white.clone().eq(white.rev()) && is_connected(&made.key));
        prop_assert!(made.words.iter().all(|number| number.len() >= 3 && !number.starts_with('0')));
        assert_unique_with_no_spare_given(&made);
    }
}
