use std::collections::HashSet;

use super::domains::Domains;
use super::matching::Matching;
use super::model::Model;
use super::propagate::propagate;
use crate::bank::{FillIn, WordBank};
use crate::testing::{every_placing, grid, planted};
use crate::{Budget, Cell};

/// Where nothing crosses, the matching is the only rule, so it must leave nothing to search for.
#[test]
fn the_matching_keeps_exactly_the_words_of_some_solution() {
    let blank = grid(&[".../###"; 6].join("/"));
    let slots = blank.slots();
    let mut removed_groups = 0;

    for seed in 0..200 {
        // Each slot is given one letter of its planted word.
        let words = planted(&blank, 2, seed);
        let mut puzzle = blank.clone();
        for (index, (slot, word)) in slots.iter().zip(&words).enumerate() {
            let given = (index + seed as usize / (index + 1)) % 3;
            puzzle[slot.start.ahead(slot.direction, given)] =
                Cell::Filled(word[given..=given].into());
        }
        let bank = WordBank::from_iter(words);
        let model = Model::new(&FillIn::new(&puzzle, &bank));

        let mut domains = Domains::new(&model, usize::MAX, &Budget::new());
        domains.reset().unwrap();
        let size_before: u32 = domains.sizes.iter().sum();
        assert_eq!(propagate::<false>(&mut domains, &mut Matching::new(&model)), Ok(true));
        removed_groups += size_before - domains.sizes.iter().sum::<u32>();

        let solutions = every_placing(&puzzle, &slots, &bank.iter().collect::<Vec<_>>());
        for (id, slot) in model.slots.indices().zip(&slots) {
            let kept_words = domains.groups(id).flat_map(|group| &model.buckets[0].groups[group]);
            let kept: HashSet<String> = kept_words.map(|word| word.to_string()).collect();
            let used: HashSet<String> = solutions.iter().map(|grid| grid.pattern(slot)).collect();
            assert_eq!(kept, used, "seed {seed}, {slot}");
        }
    }
    assert!(removed_groups > 100, "the matching had too little to do");
}
