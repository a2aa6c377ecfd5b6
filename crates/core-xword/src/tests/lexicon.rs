use core_xword::fill::{Dictionary, Filler, Lexicon, Options};
use core_xword::{Budget, Cell, Obstacle, Outcome, Position};

use crate::plain::{Words, every_fill, grid, random_words};

fn lexicon(words: &Words, min_score: Option<i32>) -> Lexicon {
    let mut dictionary = Dictionary::default();
    words.iter().for_each(|(word, &score)| dictionary.insert(word, score).unwrap());
    Lexicon::new(dictionary, min_score)
}

#[test]
fn a_word_has_its_last_score_if_that_is_enough() {
    let mut dictionary = Dictionary::default();
    for (word, score) in [("CAT", 10), ("DOG", 90), ("CAT", 70), ("DOG", 20), ("ÉLÉPHANTS", 50)] {
        dictionary.insert(word, score).unwrap();
    }
    let lexicon = Lexicon::new(dictionary, Some(50));
    let scores = ["CAT", "DOG", "ÉLÉPHANTS", "ACT", "CATZ", "", "CATCATCATCAT"]
        .map(|word| lexicon.score(word));
    assert_eq!(scores, [Some(70), None, Some(50), None, None, None, None]);
}

#[test]
fn searches_on_several_threads_share_one_lexicon_with_their_own_minimum() {
    let mut words = random_words(30, 3, 4, 1);
    words.extend(random_words(12, 2, 4, 2));
    let lexicon = lexicon(&words, Some(10));
    std::thread::scope(|scope| {
        for (drawn, min_score) in
            [(".../...", 0), (".../...", 35), ("A../.##/.##", 50), ("../..", 10)]
        {
            let (lexicon, mut words) = (&lexicon, words.clone());
            scope.spawn(move || {
                let (draft, mut options) = (grid(drawn), Options::default());
                options.min_score = Some(min_score);
                words.retain(|_, score| *score >= min_score.max(10));
                let expected = every_fill(&draft, &draft.slots(), &words, None).len() as u64;
                let filler = Filler::with_lexicon(&draft, lexicon, options).unwrap();
                assert_eq!(
                    filler.count(None, None, &Budget::new()),
                    (expected, Outcome::Solved(()))
                );
            });
        }
    });
}

#[test]
fn letters_that_only_a_grid_has_leave_the_lexicon_as_it_was() {
    let lexicon = lexicon(&Words::from([("AB".into(), 50)]), None);
    // Had it learnt these, it would run out of room for letters.
    for letter in ('一'..).take(300) {
        let mut draft = grid("?A/#.");
        draft[Position::new(0, 0)] = Cell::Filled(letter.into());
        let first = |draft| {
            Filler::with_lexicon(draft, &lexicon, Options::default()).unwrap().first(&Budget::new())
        };
        assert_eq!(first(&draft), Outcome::Solved(grid(&format!("{letter}A/#B"))));
        let unfinished = grid(&format!("{letter}."));
        assert_eq!(
            first(&unfinished),
            Outcome::Impossible(Obstacle::NothingFits(unfinished.slots()[0]))
        );
    }
}
