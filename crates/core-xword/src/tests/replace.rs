//! Replacing an entry, compared with the set of all fills.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::fill::Options;
use crate::testing::{Words, every_fill, filler, grid, random_words, seeded};
use crate::{Budget, Grid, Outcome, Position};

fn entries(fill: &Grid) -> Vec<String> {
    fill.slots().iter().map(|slot| fill.pattern(slot)).collect()
}

fn changed_entries(before: &Grid, after: &Grid) -> usize {
    before.slots().iter().filter(|slot| before.pattern(slot) != after.pattern(slot)).count()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_replacement_changes_as_few_entries_as_any_fill_does(
        seed in any::<u64>(),
        fill_index in any::<Index>(),
        slot_index in 0..5usize,
    ) {
        let draft = grid(".../...");
        let mut words = random_words(12, 3, 4, seed);
        words.extend(random_words(14, 2, 4, seed));
        let mut fills = every_fill(&draft, &draft.slots(), &words, None).into_iter().collect::<Vec<_>>();
        prop_assume!(!fills.is_empty());

        // The fills come in no fixed order, and the test must be repeatable.
        fills.sort_by_key(entries);
        let before = fill_index.get(&fills).clone();
        let unwanted = draft.slots()[slot_index];
        let unwanted_word = before.pattern(&unwanted);
        fills.retain(|fill| !entries(fill).contains(&unwanted_word));
        let fewest_changes = fills.iter().map(|fill| changed_entries(&before, fill)).min();

        let filler = filler(&before, &words, Options::default());
        match filler.replacements(&[unwanted], &[], 3, &Budget::new()) {
            Outcome::Solved(ways) => {
                prop_assert!(ways.iter().all(|way| fills.contains(way)));
                prop_assert!((1..ways.len()).all(|index| !ways[..index].contains(&ways[index])));
                prop_assert!(changed_entries(&before, &ways[0]) <= fewest_changes.unwrap() + 1);
            }
            outcome => prop_assert!(matches!(outcome, Outcome::Impossible(_)) && fills.is_empty()),
        }
        match filler.replace(&[unwanted], &[], &Budget::new()) {
            Outcome::Solved(after) => {
                prop_assert!(fills.contains(&after));
                prop_assert_eq!(Some(changed_entries(&before, &after)), fewest_changes);
            }
            Outcome::Impossible(_) => prop_assert!(fills.is_empty()),
            Outcome::Stopped(_) => prop_assert!(false, "the search stopped without a limit"),
        }
    }
}

/// Replaces the top row of a grid from a tiny dictionary, in which COW is below the minimum score.
fn replace_top_row(before: &Grid, kept: &[Position]) -> Outcome<Grid> {
    let scored = [("CAT", 50), ("COT", 50), ("BAT", 50), ("BOW", 50), ("COW", 9), ("TEN", 50)];
    let words = Words::from(scored.map(|(word, score)| (word.to_owned(), score)));
    let options = Options { min_score: Some(10), ..Options::default() };
    filler(before, &words, options).replace(&before.slots()[..1], kept, &Budget::new())
}

#[test]
fn an_entry_below_the_minimum_may_stay_and_empty_cells_stay_empty() {
    let outcome = replace_top_row(&grid("CAT/O#./W#."), &[]);
    assert_eq!(outcome, Outcome::Solved(grid("COT/O#./W#.")));
}

#[test]
fn an_unlisted_entry_stays() {
    let outcome = replace_top_row(&grid("COT/O##/X##"), &[]);
    assert_eq!(outcome, Outcome::Solved(grid("CAT/O##/X##")));
}

#[test]
fn kept_cells_can_make_a_replacement_impossible() {
    let before = grid("BAT/O##/W##");
    let first_column: Vec<Position> = before.slots()[1].cells().collect();
    assert!(matches!(replace_top_row(&before, &first_column), Outcome::Impossible(_)));
}
