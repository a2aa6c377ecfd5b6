//! Suggesting, replacing, preferring and keeping relatives apart, against every fill.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use core_xword::fill::{Dictionary, Filler, Options, ProofRequest, Standing};
use core_xword::rules::are_related;
use core_xword::{Budget, Cell, Grid, Outcome};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::plain::{every_fill, filler, grid, grids, random_words, seeded};

fn entries(fill: &Grid) -> Vec<String> {
    fill.slots().iter().map(|slot| fill.pattern(slot)).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn suggestions_are_the_words_of_all_fills(
        draft in grids("...........###*A", 4),
        words in prop::collection::btree_map("[ABC]{2,4}", 0..4, 5..40),
        slot in any::<Index>(),
        limit in 1..4usize,
    ) {
        let mut slots = draft.slots();
        slots.retain(|slot| !draft.pattern(slot).contains('*') && draft.entry(slot).is_none());
        prop_assume!(!slots.is_empty());
        let slot = slot.get(&slots);
        let fills = every_fill(&draft, &draft.slots(), &words, None);
        let expected = BTreeSet::from_iter(fills.iter().map(|fill| (-words[&fill.pattern(slot)], fill.pattern(slot))));
        let filler = filler(&draft, &words, Options::default());
        let suggest = |limit| {
            let (found, ending) = filler.suggest(slot, limit, &Budget::new());
            assert_eq!(ending == Outcome::Solved(()), !expected.is_empty());
            assert!(found.iter().all(|word| word.standing == Standing::Proved));
            Vec::from_iter(found.into_iter().map(|word| (-word.score, word.word)))
        };
        prop_assert_eq!(suggest(None), Vec::from_iter(expected.clone()));
        let best = suggest(Some(limit));
        prop_assert!(best.iter().all(|word| expected.contains(word)));
        prop_assert!(best.iter().map(|word| word.0).eq(expected.iter().take(limit).map(|word| word.0)));
    }

    #[test]
    fn a_glance_agrees_with_all_fills(
        draft in grids("...........###A", 4),
        words in prop::collection::btree_map("[ABC]{2,4}", 0..4, 5..40),
        slot in any::<Index>(),
        enough in 1..5usize,
    ) {
        let slots = draft.slots();
        prop_assume!(!slots.is_empty());
        let (slot, fills) = (slot.get(&slots), every_fill(&draft, &slots, &words, None));
        let (filler, budget) = (filler(&draft, &words, Options::default()), Budget::new());
        match filler.letters(&budget) {
            Outcome::Solved(letters) => for (at, left) in letters {
                prop_assert!(fills.iter().all(|fill| left.iter().any(|own| fill[at].text() == Some(own))));
            },
            _ => prop_assert!(fills.is_empty()),
        }

        let truth = |word: &str| match fills.iter().any(|fill| fill.pattern(slot) == word) {
            true => Standing::Proved,
            false => Standing::Refuted,
        };
        let listed = filler.candidates(slot, &budget).unwrap();
        let vetted = Mutex::new(listed.clone());
        if let Outcome::Solved(fill) = filler.first(&budget) {
            let record = |index: usize, standing| vetted.lock().unwrap()[index].standing = standing;
            let request = ProofRequest { slot, known_fill: &fill, candidates: listed, wanted: enough };
            filler.prove_candidates(request, &budget, &record);
        }
        let vetted = vetted.into_inner().unwrap();
        prop_assert!(vetted.iter().all(|word| [Standing::Undecided, truth(&word.word)].contains(&word.standing)));
        let decided = vetted.iter().take_while(|word| word.standing != Standing::Undecided);
        let possible = BTreeSet::from_iter(fills.iter().map(|fill| fill.pattern(slot))).len();
        prop_assert_eq!(decided.filter(|word| word.standing == Standing::Proved).count(), enough.min(possible));
    }

    #[test]
    fn a_replacement_changes_as_few_as_any_fill_does(seed in any::<u64>(), first in any::<Index>(), slot in 0..5usize) {
        let (draft, mut words) = (grid(".../..."), random_words(12, 3, 4, seed));
        words.extend(random_words(14, 2, 4, seed));
        let mut fills = Vec::from_iter(every_fill(&draft, &draft.slots(), &words, None));
        prop_assume!(!fills.is_empty());
        fills.sort_by_key(entries);
        let before = first.get(&fills).clone();
        let (old, slots) = (entries(&before), draft.slots());
        fills.retain(|fill| !entries(fill).contains(&old[slot]));
        let changes = |fill: &Grid| entries(fill).iter().zip(&old).filter(|(new, old)| new != old).count();
        match filler(&before, &words, Options::default()).replace(&[slots[slot]], &[], &Budget::new()) {
            Outcome::Solved(after) => {
                prop_assert!(fills.contains(&after));
                prop_assert_eq!(Some(changes(&after)), fills.iter().map(changes).min());
            }
            outcome => prop_assert!(matches!(outcome, Outcome::Impossible(_)) && fills.is_empty()),
        }
    }
}

#[test]
fn kept_and_unlisted_entries_stay_and_so_do_empty_cells() {
    let words = [("CAT", 50), ("COT", 50), ("BAT", 50), ("BOW", 50), ("COW", 9), ("TEN", 50)];
    let words = words.map(|(word, score)| (word.to_owned(), score)).into();
    let mut options = Options::default();
    options.min_score = Some(10);
    let replaced = |drawn: &str, kept: &[usize]| {
        let (before, slots) = (grid(drawn), grid(drawn).slots());
        let kept = Vec::from_iter(kept.iter().flat_map(|&index| slots[index].cells()));
        filler(&before, &words, options.clone())
            .replace(&slots[..1], &kept, &Budget::new())
            .map(|fill| entries(&fill))
    };
    // COW scores too little to be chosen, but may stay.
    assert_eq!(
        replaced("CAT/O#./W#.", &[]),
        Outcome::Solved(["COT", "COW", "T.."].map(String::from).into())
    );
    assert_eq!(
        replaced("COT/O##/X##", &[]),
        Outcome::Solved(["CAT", "COX"].map(String::from).into())
    );
    assert!(matches!(replaced("BAT/O##/W##", &[1]), Outcome::Impossible(_)));
}

#[test]
fn no_fill_has_two_forms_of_one_word() {
    let words = ["SET", "SETS", "EAT", "EATS", "ATE", "OAK", "OAKS"]
        .map(|word| (word.to_owned(), 50))
        .into();
    let draft = grid("...#/####/..../####/...#");
    let mut expected = every_fill(&draft, &draft.slots(), &words, None);
    let is_clean =
        |words: Vec<String>| words.iter().all(|a| words.iter().all(|b| !are_related(a, b)));
    expected.retain(|fill| is_clean(entries(fill)));
    let (mut options, mut found) = (Options::default(), HashSet::new());
    options.no_related = true;
    filler(&draft, &words, options).for_each(None, &Budget::new(), |fill| {
        found.insert(fill.clone());
        ControlFlow::Continue(())
    });
    assert_eq!((found.len(), found), (10, expected));
}

#[test]
fn preferred_letters_outweigh_scores_and_the_minimum() {
    let mut dictionary = Dictionary::default();
    for (word, score) in [("CATS", 1), ("DOG", 90), ("DUCK", 90), ("COW", 60), ("DEN", 2)] {
        dictionary.insert(word, score).unwrap();
    }
    ["CATS", "DEN"].into_iter().for_each(|word| dictionary.prefer(word));
    let (draft, mut options) = (grid("..../.###/.###"), Options::default());
    options.min_score = Some(50);
    let filler = Filler::new(&draft, dictionary, options).unwrap();
    let mut worst = draft.clone();
    for (at, letter) in draft.positions().filter(|&at| draft.is_white(at)).zip("DUCKOG".chars()) {
        worst[at] = Cell::Filled(letter.into());
    }
    let best =
        filler.improve(&worst, &Budget::new().until(Instant::now() + Duration::from_millis(500)));
    assert_eq!(entries(&best), ["CATS", "COW"]);
}
