//! Tests of the house rules.

use crate::rules::{ProblemKind, Rules, Style, Symmetry};
use crate::testing::grid;
use crate::{Direction, Grid, Position};

/// Returns the kinds of problem that a grid has, each once.
fn problem_kinds(rules: Rules, grid: &Grid) -> Vec<ProblemKind> {
    let mut kinds: Vec<ProblemKind> =
        rules.review(grid).iter().map(|problem| problem.kind).collect();
    kinds.dedup();
    kinds
}

#[test]
fn each_broken_rule_is_reported() {
    use ProblemKind::{Asymmetric, Disconnected, Duplicate, Related, Short, Unchecked};
    use Style::{American, British};
    use Symmetry::{Mirror, Rotational};

    for (drawn, style, symmetry, expected) in [
        ("#.../..../..../...#", American, Rotational, &[][..]),
        ("#.../..../..../...#", American, Mirror, &[Asymmetric]),
        ("#...#/...../...../.....", American, Mirror, &[]),
        ("#.../..../..../....", American, Symmetry::None, &[]),
        ("...#.../...#.../...#...", American, Rotational, &[Disconnected]),
        (".../.#./...", American, Rotational, &[Unchecked]),
        (".../.#./...", British, Rotational, &[]),
        ("..../.##./....", British, Rotational, &[Unchecked]),
        ("...../##.##/.....", British, Rotational, &[Unchecked]),
        ("#../.../..#", American, Rotational, &[Short]),
        ("CAT/A#O/TOT", British, Rotational, &[Duplicate]),
        ("SETS/E#../T...", British, Symmetry::None, &[Short, Related]),
    ] {
        let rules = Rules { style, symmetry, ..Rules::default() };
        assert_eq!(problem_kinds(rules, &grid(drawn)), expected, "{drawn}");
    }
}

#[test]
fn bars_must_be_symmetric_too() {
    let mut barred = Grid::new(6, 4).unwrap();

    barred.add_bar(Position::new(0, 2), Direction::Across);
    assert_eq!(problem_kinds(Rules::default(), &barred), [ProblemKind::Asymmetric]);

    barred.add_bar(Position::new(3, 2), Direction::Across);
    assert_eq!(problem_kinds(Rules::default(), &barred), []);
}

#[test]
fn the_usual_word_limit_follows_the_area() {
    let rules = Rules::default();
    assert_eq!(rules.word_limit(15, 15), Some(78));
    assert_eq!(rules.word_limit(21, 21), Some(140));
    assert_eq!(rules.word_limit(16, 15), Some(83));
    assert_eq!(rules.word_limit(11, 11), Some(49));
    assert_eq!(rules.word_limit(10, 10), None);
}

#[test]
fn a_chosen_word_limit_applies_to_a_grid_of_any_size() {
    let rules = Rules { max_words: Some(5), ..Rules::default() };
    assert_eq!(problem_kinds(rules, &grid(".../.../...")), [ProblemKind::TooManyWords]);
}
