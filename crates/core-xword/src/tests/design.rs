use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Instant;

use core_xword::check::check_fill;
use core_xword::design::{Brief, Design, Refusal};
use core_xword::fill::{Dictionary, Lexicon, Options};
use core_xword::rules::{Style, Symmetry};
use core_xword::{Budget, Cell, Grid, Position};
use proptest::prelude::*;

use crate::plain::{grid, random_words, seeded};

/// Words of the letters A to D, dense enough that most patterns fill.
static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut dictionary = Dictionary::default();
    for (word, score) in (3..=11).flat_map(|length| random_words(1500, length, 4, 1)) {
        dictionary.insert(&word, score).unwrap();
    }
    Lexicon::new(dictionary, None)
});

fn brief(draft: Grid, theme: &[&str]) -> Brief {
    let mut brief = Brief::new(draft);
    brief.theme = theme.iter().map(|word| word.to_string()).collect();
    brief
}

fn design(brief: &Brief, threads: usize) -> Result<Vec<Design>, Refusal> {
    brief.design(&LEXICON, &Options::default(), &Budget::new().threads(threads))
}

fn assert_meets(brief: &Brief, Design { pattern, fill, .. }: &Design) {
    assert_eq!(brief.rules.review(fill), []);
    assert_eq!(check_fill(pattern, fill, |word| LEXICON.score(word).is_some()), Ok(()));
    let entries = Vec::from_iter(pattern.slots().iter().filter_map(|slot| pattern.entry(slot)));
    assert!(brief.theme.iter().all(|word| entries.contains(word)), "{entries:?}");
    assert!(pattern.positions().all(|at| [&Cell::Open, &pattern[at]].contains(&&brief.draft[at])));
    let blocks = pattern.cells().iter().filter(|cell| !cell.is_white()).count();
    assert!(brief.max_blocks.is_none_or(|most| blocks <= most));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_design_keeps_the_rules_and_is_filled(
        width in 9..=11usize,
        height in 9..=11usize,
        style in prop::sample::select(&[Style::American, Style::British][..]),
        symmetry in prop::sample::select(&[Symmetry::Rotational, Symmetry::Mirror, Symmetry::None][..]),
        has_theme in any::<bool>(),
    ) {
        let theme = ["ABCDDCBAABC", "DDBACABDCAA"].map(|word| &word[..width - 2]);
        let mut brief = brief(Grid::new(width, height).unwrap(), if has_theme { &theme } else { &[] });
        (brief.rules.style, brief.rules.symmetry) = (style, symmetry);
        let designs = design(&brief, 1).unwrap();
        prop_assert_eq!(designs.len(), 1);
        assert_meets(&brief, &designs[0]);
    }
}

#[test]
fn a_draft_stays_and_threads_change_nothing() {
    let mut draft = Grid::new(9, 9).unwrap();
    draft[Position::new(0, 4)] = Cell::Block;
    draft[Position::new(2, 2)] = Cell::Filled("A".into());
    let mut brief = brief(draft, &["ABCDABCDA"]);
    (brief.count, brief.max_blocks) = (3, Some(16));
    let designs = design(&brief, 1).unwrap();
    designs.iter().for_each(|design| assert_meets(&brief, design));
    assert_eq!(HashSet::<&Grid>::from_iter(designs.iter().map(|design| &design.pattern)).len(), 3);
    assert_eq!(design(&brief, 3), Ok(designs));
}

#[test]
fn a_theme_entry_in_the_draft_is_an_entry_and_a_partner() {
    let mut draft = Grid::new(9, 9).unwrap();
    for (column, letter) in "DCBA".chars().enumerate() {
        draft[Position::new(0, column)] = Cell::Filled(letter.into());
    }
    let brief = brief(draft, &["DCBA", "ABBA"]);
    let design = design(&brief, 1).unwrap().remove(0);
    assert_meets(&brief, &design);
    assert_eq!(design.pattern[Position::new(8, 6)].text(), Some("B"));
}

#[test]
fn a_theme_that_cannot_pair_up_names_the_entry_and_a_length() {
    let refusal = |height, theme: &[&str]| {
        design(&brief(Grid::new(11, height).unwrap(), theme), 1).unwrap_err().to_string()
    };
    let message = refusal(11, &["ABCDAB", "DCBADC", "AABBCCDD"]);
    assert!(message.starts_with("AABBCCDD has 8") && message.contains("such as 9"), "{message}");
    let message = refusal(11, &["ABCDABC", "AABBCCDD"]);
    assert!(message.contains("7 letters would pair it with ABCDABC"), "{message}");
    assert!(refusal(10, &["ABCDABC"]).contains("no middle"));
    assert!(refusal(11, &["ABCDABCDABCD"]).contains("3 to 11"));
}

#[test]
fn a_draft_that_cannot_stay_is_refused_and_a_spent_budget_is_not() {
    let refused = |drawn| design(&brief(grid(drawn), &[]), 1).unwrap_err();
    assert!(matches!(refused("#.../..../..../...A"), Refusal::Cell(_)));
    assert!(matches!(refused("A#.../...../...../...../....."), Refusal::Cell(_)));
    assert!(matches!(refused("A..#.../...#.../...#..."), Refusal::Draft(_)));
    let crowded =
        brief(grid("...#.../......./......./...#.../......./......./...#..."), &["ABCDA"]);
    assert!(matches!(design(&crowded, 1), Err(Refusal::Theme(_))));
    let spent = Budget::new().until(Instant::now());
    assert_eq!(
        brief(Grid::new(9, 9).unwrap(), &[]).design(&LEXICON, &Options::default(), &spent),
        Ok(vec![])
    );
}
