//! The `design` module of `core-xword`: placing blocks round theme entries.

use core_xword::design::{Brief, Design, Misfit, Refusal};
use core_xword::fill::{Dictionary, Lexicon, Options, TooManyLetters};
use core_xword::rules::Rules;
use core_xword::{Budget, Grid, Position};

use super::grid_of;

/// The rows and the columns of one 3×3 grid with no blocks.
const WORDS: [&str; 6] = ["COB", "ARE", "TEN", "CAT", "ORE", "BEN"];

fn design(brief: &Brief) -> Result<Vec<Design>, Refusal> {
    let mut dictionary = Dictionary::default();
    for word in WORDS {
        dictionary.insert(word, 50).unwrap();
    }
    brief.design(&Lexicon::new(dictionary, None), &Options::default(), &Budget::new().threads(1))
}

#[test]
fn designing_a_pattern() {
    let draft = grid_of(&["COB", "...", "..."]);
    let mut brief = Brief::new(draft.clone());
    brief.rules = Rules::default();
    brief.max_blocks = Some(0_usize);
    brief.count = 1_usize;

    let designs = design(&brief).unwrap();
    let [Design { pattern, fill, .. }] = &designs[..] else { panic!("one design was asked for") };
    assert_eq!(pattern, &draft);
    assert_eq!(fill, &grid_of(&["COB", "ARE", "TEN"]));
}

#[test]
fn refusals() {
    let mut brief = Brief::for_fill_in(Grid::new(2, 2).unwrap());
    assert_eq!(design(&brief), Err(Refusal::Unsupported));

    brief.draft = Grid::new(3, 3).unwrap();
    brief.theme = vec!["CHATTERBOX".to_owned()];
    let refusal = design(&brief).unwrap_err();
    let Refusal::Theme(misfit) = refusal.clone() else { panic!("the theme entry is too long") };
    assert_eq!(<Refusal as From<Misfit>>::from(misfit), refusal);

    assert_ne!(refusal, Refusal::Cell(Position::new(0, 0)));
    assert_ne!(refusal, Refusal::Draft(String::new()));
    let _: fn(TooManyLetters) -> Refusal = Refusal::Letters;
}
