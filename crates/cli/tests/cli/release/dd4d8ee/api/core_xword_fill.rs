//! The `fill` module of `core-xword`: filling a grid from a dictionary.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use core_xword::fill::{
    Dictionary, Filler, Lexicon, Options, Scores, Shard, Standing, Suggestion, TooManyLetters,
};
use core_xword::{Budget, Ending, Grid, Outcome, Position, Split};

use super::{empty_ring, filled_ring, grid_of, ring_with_given, solution};

fn dictionary(words: &[(&str, i32)]) -> Dictionary {
    let mut dictionary = Dictionary::default();
    dictionary.set_split(Split::Marks);
    for &(word, score) in words {
        assert_eq!(dictionary.insert(word, score), Ok::<(), TooManyLetters>(()));
    }
    dictionary
}

fn ring_dictionary() -> Dictionary {
    dictionary(&[("CAT", 60), ("COW", 50), ("TEN", 40), ("WIN", 30)])
}

fn ring_filler(grid: &Grid) -> Filler<'_> {
    let filler: Result<Filler<'_>, TooManyLetters> =
        Filler::new(grid, ring_dictionary(), Options::default());
    filler.unwrap()
}

#[test]
fn lexicons() {
    let mut dictionary = ring_dictionary();
    dictionary.prefer("WIN");
    let lexicon = Lexicon::new(dictionary, Some(50));

    assert_eq!(lexicon.score("TEN"), None);
    assert_eq!(lexicon.listed_score("TEN"), Some(40_i32));
    assert_eq!(lexicon.score("WIN"), Some(30_i32));
}

#[test]
fn the_first_fill_and_its_scores() {
    let mut options = Options::default();
    options.min_score = Some(1_i32);
    options.max_shared_substring = Some(2_usize);
    options.no_related = true;
    options.preferred_scores = vec![50_i32];
    options.seed = 1_u64;
    options.rejected = vec!["DOG".to_owned()];

    let grid = ring_with_given();
    let lexicon = Lexicon::new(ring_dictionary(), None);
    let filler: Result<Filler<'_>, TooManyLetters> = Filler::with_lexicon(&grid, &lexicon, options);
    let filler = filler.unwrap();
    let fill = solution(filler.first(&Budget::new()));
    assert_eq!(fill, filled_ring());
    assert!(matches!(filler.scores(&fill), Some(Scores { mean: 45.0_f64, lowest: 30_i32, .. })));

    let interrupted = AtomicBool::new(true);
    assert_eq!(filler.improve(&fill, &Budget::new().interrupted_by(&interrupted)), fill);
}

#[test]
fn every_fill() {
    let grid = empty_ring();
    let filler = ring_filler(&grid);
    let budget = Budget::new();

    let whole: Option<Shard> = Shard::new(1_usize, 1_usize);
    assert_eq!(filler.count(whole, Some(9_u64), &budget), (2_u64, Ending::Solved(())));
    assert_eq!(Shard::new(2, 1), None);

    let mut fills = Vec::new();
    let ending: Ending = filler.for_each(whole, &budget, |fill: &Grid| {
        fills.push(fill.clone());
        ControlFlow::Continue(())
    });
    assert_eq!(ending, Outcome::Solved(()));
    assert!(fills.len() == 2 && fills.contains(&filled_ring()));
}

#[test]
fn the_letters_left_for_each_cell() {
    let grid = ring_with_given();
    let letters: BTreeMap<Position, Vec<String>> =
        solution(ring_filler(&grid).letters(&Budget::new()));
    assert_eq!(letters[&Position::new(0, 0)], ["C"]);
}

#[test]
fn suggestions() {
    let grid = empty_ring();
    let (suggestions, ending): (Vec<Suggestion>, Ending) =
        ring_filler(&grid).suggest(&grid.slots()[0], Some(1_usize), &Budget::new());
    assert_eq!(ending, Outcome::Solved(()));

    let [Suggestion { word, score: 60_i32, standing, .. }] = &suggestions[..] else {
        panic!("the best word scores 60: {suggestions:?}");
    };
    assert_eq!(word, &"CAT".to_owned());
    match standing {
        Standing::Proved => {}
        Standing::Refuted | Standing::Undecided => panic!("CAT extends to a fill"),
    }
}

#[test]
fn proving_candidates() {
    let grid = empty_ring();
    let slot = grid.slots()[0];
    let filler = ring_filler(&grid);
    let budget = Budget::new();

    let candidates: Vec<Suggestion> = filler.candidates(&slot, &budget).unwrap();
    assert_eq!(candidates[0].word, "CAT");

    let decided = Mutex::new(Vec::new());
    let observer = |index: usize, standing: Standing| {
        decided.lock().unwrap().push((index, standing));
    };
    filler.vet((&slot, &filled_ring()), (candidates, 2_usize), &budget, &observer);
    assert!(decided.into_inner().unwrap().contains(&(1, Standing::Proved)));
}

#[test]
fn replacing_an_entry() {
    let grid = filled_ring();
    let words = dictionary(&[("CAT", 50), ("COT", 50), ("COW", 50), ("TEN", 50), ("WIN", 50)]);
    let filler = Filler::new(&grid, words, Options::default()).unwrap();

    let unwanted = [grid.slots()[0]];
    let kept = [Position::new(2, 2)];
    let replaced = filler.replace(&unwanted, &kept, &Budget::new());
    assert_eq!(replaced, Outcome::Solved(grid_of(&["COT", "O#E", "WIN"])));
}
