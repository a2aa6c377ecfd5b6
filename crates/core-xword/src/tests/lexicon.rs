//! Looking words up in a lexicon, and sharing one lexicon among grids and threads.

use std::thread;

use crate::fill::{Dictionary, Filler, Lexicon, Options};
use crate::testing::{Words, every_fill, grid, random_words};
use crate::{Budget, Grid, Obstacle, Outcome};

fn lexicon(words: &Words, min_score: Option<i32>) -> Lexicon {
    let mut dictionary = Dictionary::default();
    for (word, &score) in words {
        dictionary.insert(word, score).unwrap();
    }
    Lexicon::new(dictionary, min_score)
}

#[test]
fn a_word_has_its_last_score_if_that_reaches_the_minimum() {
    let mut dictionary = Dictionary::default();
    for (word, score) in [("CAT", 10), ("DOG", 90), ("CAT", 70), ("DOG", 20), ("ÉLÉPHANTS", 50)] {
        dictionary.insert(word, score).unwrap();
    }
    let lexicon = Lexicon::new(dictionary, Some(50));

    assert_eq!(lexicon.score("CAT"), Some(70));
    assert_eq!(lexicon.score("ÉLÉPHANTS"), Some(50));
    assert_eq!(lexicon.score("DOG"), None);
    assert_eq!(lexicon.listed_score("DOG"), Some(20));
    for unlisted in ["ACT", "CATZ", "", "CATCATCATCAT"] {
        assert_eq!(lexicon.score(unlisted), None, "{unlisted:?} is not listed");
    }
}

#[test]
fn threads_share_one_lexicon_and_each_has_its_own_minimum() {
    const LEXICON_MINIMUM: i32 = 10;
    let mut words = random_words(30, 3, 4, 1);
    words.extend(random_words(12, 2, 4, 2));
    let lexicon = lexicon(&words, Some(LEXICON_MINIMUM));

    let check_count = |drawn: &str, min_score: i32| {
        let draft = grid(drawn);
        let mut usable_words = words.clone();
        usable_words.retain(|_, score| *score >= min_score.max(LEXICON_MINIMUM));
        let expected = every_fill(&draft, &draft.slots(), &usable_words, None);

        let options = Options { min_score: Some(min_score), ..Options::default() };
        let filler = Filler::with_lexicon(&draft, &lexicon, options).unwrap();
        let (count, ending) = filler.count(None, None, &Budget::new());
        assert_eq!(count, expected.len() as u64);
        assert_eq!(ending, Outcome::Solved(()));
    };

    thread::scope(|scope| {
        scope.spawn(|| check_count(".../...", 0));
        scope.spawn(|| check_count(".../...", 35));
        scope.spawn(|| check_count("A../.##/.##", 50));
        scope.spawn(|| check_count("../..", 10));
    });
}

#[test]
fn letters_that_only_a_grid_has_do_not_stay_in_the_lexicon() {
    let lexicon = lexicon(&Words::from([("AB".into(), 50)]), None);
    let first_fill = |draft: &Grid| {
        Filler::with_lexicon(draft, &lexicon, Options::default()).unwrap().first(&Budget::new())
    };

    // If the lexicon kept these letters, it would pass its limit of 256.
    for letter in ('一'..).take(300) {
        let in_finished_entry = grid(&format!("{letter}A/#."));
        assert_eq!(first_fill(&in_finished_entry), Outcome::Solved(grid(&format!("{letter}A/#B"))));

        let in_open_slot = grid(&format!("{letter}."));
        let obstacle = Obstacle::NothingFits(in_open_slot.slots()[0]);
        assert_eq!(first_fill(&in_open_slot), Outcome::Impossible(obstacle));
    }
}
