//! Suggestions, candidates and the letters left in each cell, compared with the set of all fills.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::sample::Index;

use crate::fill::{Filler, Options, ProofRequest, Standing, Suggestion};
use crate::testing::{Words, every_fill, filler, grid, grids, random_words, seeded};
use crate::{Budget, Outcome, Slot};

/// Short words over three letters, with so few scores that many of them tie.
fn small_dictionaries() -> impl Strategy<Value = Words> {
    prop::collection::btree_map("[ABC]{2,4}", 0..4, 5..40)
}

fn scored_words(suggestions: Vec<Suggestion>) -> Vec<(String, i32)> {
    suggestions.into_iter().map(|suggestion| (suggestion.word, suggestion.score)).collect()
}

fn scores_of(words: &[(String, i32)]) -> Vec<i32> {
    words.iter().map(|&(_, score)| score).collect()
}

/// A slot's candidates, after proving `wanted` of them if the grid has any fill.
fn candidates_after_proving(filler: &Filler, slot: &Slot, wanted: usize) -> Vec<Suggestion> {
    let budget = Budget::new();
    let candidates = filler.candidates(slot, &budget).unwrap();
    let Outcome::Solved(known_fill) = filler.first(&budget) else {
        return candidates;
    };

    let results = Mutex::new(candidates.clone());
    let request = ProofRequest { slot, known_fill: &known_fill, candidates, wanted };
    filler.prove_candidates(request, &budget, &|index, standing| {
        results.lock().unwrap()[index].standing = standing;
    });
    results.into_inner().unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn suggestions_are_the_words_of_all_fills(
        draft in grids("...........###*A", 4),
        words in small_dictionaries(),
        slot_index in any::<Index>(),
        limit in 1..4usize,
    ) {
        let mut slots = draft.slots();
        slots.retain(|slot| !draft.pattern(slot).contains('*') && draft.entry(slot).is_none());
        prop_assume!(!slots.is_empty());
        let slot = slot_index.get(&slots);

        // The expected order is by falling score, and then alphabetical.
        let fills = every_fill(&draft, &draft.slots(), &words, None);
        let possible: BTreeSet<String> = fills.iter().map(|fill| fill.pattern(slot)).collect();
        let mut expected: Vec<(String, i32)> =
            possible.iter().map(|word| (word.clone(), words[word])).collect();
        expected.sort_by_key(|&(_, score)| -score);

        let filler = filler(&draft, &words, Options::default());
        let suggest = |limit| {
            let (suggestions, ending) = filler.suggest(slot, limit, &Budget::new());
            assert_eq!(ending == Outcome::Solved(()), !expected.is_empty());
            assert!(suggestions.iter().all(|word| word.standing == Standing::Proved));
            scored_words(suggestions)
        };
        prop_assert_eq!(&suggest(None), &expected);

        // With a limit, any of the words that tie for a score may be chosen.
        let best = suggest(Some(limit));
        prop_assert!(best.iter().all(|word| expected.contains(word)));
        prop_assert_eq!(scores_of(&best), scores_of(&expected[..limit.min(expected.len())]));
    }

    #[test]
    fn the_letters_left_in_a_cell_include_those_of_every_fill(
        draft in grids("...........###A", 4),
        words in small_dictionaries(),
    ) {
        let fills = every_fill(&draft, &draft.slots(), &words, None);

        match filler(&draft, &words, Options::default()).letters(&Budget::new()) {
            Outcome::Solved(letters_by_cell) => {
                for (at, letters) in letters_by_cell {
                    for fill in &fills {
                        prop_assert!(letters.iter().any(|letter| fill[at].text() == Some(letter)));
                    }
                }
            }
            Outcome::Impossible(_) => prop_assert!(fills.is_empty()),
            Outcome::Stopped(_) => prop_assert!(false, "the search stopped without a limit"),
        }
    }

    #[test]
    fn candidates_are_decided_truly_and_from_the_top(
        draft in grids("...........###A", 4),
        words in small_dictionaries(),
        slot_index in any::<Index>(),
        wanted in 1..5usize,
    ) {
        let slots = draft.slots();
        prop_assume!(!slots.is_empty());
        let slot = slot_index.get(&slots);
        let fills = every_fill(&draft, &slots, &words, None);
        let possible: BTreeSet<String> = fills.iter().map(|fill| fill.pattern(slot)).collect();

        let filler = filler(&draft, &words, Options::default());
        let candidates = candidates_after_proving(&filler, slot, wanted);

        for candidate in &candidates {
            match candidate.standing {
                Standing::Proved => prop_assert!(possible.contains(&candidate.word)),
                Standing::Refuted => prop_assert!(!possible.contains(&candidate.word)),
                Standing::Undecided => {}
            }
        }
        let decided = candidates.iter().take_while(|word| word.standing != Standing::Undecided);
        let proved = decided.filter(|word| word.standing == Standing::Proved).count();
        prop_assert_eq!(proved, wanted.min(possible.len()));
    }
}

#[test]
fn no_verdict_follows_the_one_that_cancels() {
    let draft = grid(".../.../...");
    let slot = &draft.slots()[0];
    let filler = filler(&draft, &random_words(200, 3, 6, 2), Options::default());
    let Outcome::Solved(known_fill) = filler.first(&Budget::new()) else {
        panic!("the grid has fills");
    };
    let candidates = filler.candidates(slot, &Budget::new()).unwrap();
    assert_eq!(candidates[1].standing, Standing::Undecided, "there must be more to decide");

    let cancelled = AtomicBool::new(false);
    let decided = Mutex::new(Vec::new());
    let request = ProofRequest { slot, known_fill: &known_fill, candidates, wanted: usize::MAX };
    let budget = Budget::new().threads(1).interrupted_by(&cancelled);
    filler.prove_candidates(request, &budget, &|index, _| {
        decided.lock().unwrap().push(index);
        cancelled.store(true, Relaxed);
    });

    assert_eq!(decided.into_inner().unwrap(), [0]);
}
