//! Tests of the designer. Its designs are judged by the house rules and the fill checker.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use crate::check::check_fill;
use crate::design::{Design, DesignError, DesignRequest};
use crate::fill::{Dictionary, Lexicon, Options};
use crate::rules::{Style, Symmetry};
use crate::testing::{grid, random_words, seeded};
use crate::{Budget, Cell, Grid, Position};

const STYLES: &[Style] = &[Style::American, Style::British];
const SYMMETRIES: &[Symmetry] = &[Symmetry::Rotational, Symmetry::Mirror, Symmetry::None];

/// Random words of the letters A to D. There are so many that most patterns can be filled.
static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let words_per_length = 1500;
    let alphabet_size = 4;
    let seed = 1;

    let mut dictionary = Dictionary::default();
    for length in 3..=11 {
        for (word, score) in random_words(words_per_length, length, alphabet_size, seed) {
            dictionary.insert(&word, score).unwrap();
        }
    }
    Lexicon::new(dictionary, None)
});

fn open_grid(width: usize, height: usize) -> Grid {
    Grid::new(width, height).unwrap()
}

fn request(draft: Grid, theme: &[&str]) -> DesignRequest {
    let mut request = DesignRequest::new(draft);
    request.theme = theme.iter().map(|word| word.to_string()).collect();
    request
}

fn design_with(request: &DesignRequest, budget: Budget) -> Result<Vec<Design>, DesignError> {
    request.design(&LEXICON, &Options::default(), &budget)
}

fn design(request: &DesignRequest) -> Result<Vec<Design>, DesignError> {
    design_with(request, Budget::new().threads(1))
}

fn assert_meets_request(design: &Design, request: &DesignRequest) {
    let Design { pattern, fill, .. } = design;
    assert_eq!(request.rules.review(fill), []);
    assert_eq!(check_fill(pattern, fill, |word| LEXICON.score(word).is_some()), Ok(()));

    let entries: Vec<String> =
        pattern.slots().iter().filter_map(|slot| pattern.entry(slot)).collect();
    for word in &request.theme {
        assert!(entries.contains(word), "{word} is not among {entries:?}");
    }

    for at in pattern.positions().filter(|&at| request.draft[at] != Cell::Open) {
        assert_eq!(pattern[at], request.draft[at], "the draft was changed at {at}");
    }

    if let Some(max_blocks) = request.max_blocks {
        let blocks = pattern.cells().iter().filter(|cell| !cell.is_white()).count();
        assert!(blocks <= max_blocks);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_design_keeps_the_rules_and_is_filled(
        width in 9..=11usize,
        height in 9..=11usize,
        style in prop::sample::select(STYLES),
        symmetry in prop::sample::select(SYMMETRIES),
        has_theme in any::<bool>(),
    ) {
        let theme_words = ["ABCDDCBAABC", "DDBACABDCAA"].map(|word| &word[..width - 2]);
        let theme: &[&str] = if has_theme { &theme_words } else { &[] };
        let mut request = request(open_grid(width, height), theme);
        request.rules.style = style;
        request.rules.symmetry = symmetry;

        let designs = design(&request).unwrap();
        prop_assert_eq!(designs.len(), 1);
        assert_meets_request(&designs[0], &request);
    }
}

#[test]
fn several_designs_keep_the_draft_and_are_the_same_on_more_threads() {
    let mut draft = open_grid(9, 9);
    draft[Position::new(0, 4)] = Cell::Block;
    draft[Position::new(2, 2)] = Cell::Filled("A".into());
    let mut request = request(draft, &["ABCDABCDA"]);
    request.count = 3;
    request.max_blocks = Some(16);

    let designs = design(&request).unwrap();
    for design in &designs {
        assert_meets_request(design, &request);
    }
    let patterns: HashSet<&Grid> = designs.iter().map(|design| &design.pattern).collect();
    assert_eq!(patterns.len(), 3);

    assert_eq!(design_with(&request, Budget::new().threads(3)), Ok(designs));
}

#[test]
fn a_limit_that_no_pattern_can_keep_gives_no_design() {
    // Every entry of a 3×3 has three letters, and the words can fill it.
    let mut request = request(open_grid(3, 3), &[]);
    request.max_attempts = Some(3);
    assert_eq!(design(&request).unwrap().len(), 1);

    request.max_threes = Some(5);
    assert_eq!(design(&request), Ok(Vec::new()));
}

#[test]
fn a_theme_entry_in_the_draft_stays_and_its_partner_goes_opposite_it() {
    let mut draft = open_grid(9, 9);
    for (column, letter) in "DCBA".chars().enumerate() {
        draft[Position::new(0, column)] = Cell::Filled(letter.into());
    }
    let request = request(draft, &["DCBA", "ABBA"]);

    let design = design(&request).unwrap().remove(0);
    assert_meets_request(&design, &request);
    let last_cells = (5..9).map(|column| design.pattern[Position::new(8, column)].text());
    assert_eq!(last_cells.collect::<Option<String>>().as_deref(), Some("ABBA"));
}

#[test]
fn the_error_for_a_theme_that_cannot_pair_up_names_the_entry_and_a_length() {
    let error_for = |height, theme: &[&str]| {
        design(&request(open_grid(11, height), theme)).unwrap_err().to_string()
    };

    let message = error_for(11, &["ABCDAB", "DCBADC", "AABBCCDD"]);
    assert!(message.starts_with("AABBCCDD has 8") && message.contains("such as 9"), "{message}");

    let message = error_for(11, &["ABCDABC", "AABBCCDD"]);
    assert!(message.contains("7 letters would pair it with ABCDABC"), "{message}");

    let message = error_for(10, &["ABCDABC"]);
    assert!(message.contains("no middle"), "{message}");

    let message = error_for(11, &["ABCDABCDABCD"]);
    assert!(message.contains("3 to 11"), "{message}");
}

#[test]
fn a_draft_that_cannot_be_kept_is_refused() {
    let error_for = |drawn, theme: &[&str]| design(&request(grid(drawn), theme)).unwrap_err();

    // A letter is opposite a block.
    assert!(matches!(error_for("#.../..../..../...A", &[]), DesignError::Cell(_)));
    // A letter has no room for an across entry.
    assert!(matches!(error_for("A#.../...../...../...../.....", &[]), DesignError::Cell(_)));
    // A letter is cut off from its twin.
    assert!(matches!(error_for("A..#.../...#.../...#...", &[]), DesignError::Draft(_)));

    // A block is in the only place that the theme entry could have.
    let blocked_middle = "...#.../......./......./...#.../......./......./...#...";
    assert!(matches!(error_for(blocked_middle, &["ABCDA"]), DesignError::Theme(_)));
}

#[test]
fn a_spent_budget_gives_no_designs_and_no_error() {
    let cancelled = AtomicBool::new(true);
    let budget = Budget::new().interrupted_by(&cancelled);
    assert_eq!(design_with(&request(open_grid(9, 9), &[]), budget), Ok(Vec::new()));
}
