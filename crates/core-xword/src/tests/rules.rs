use core_xword::rules::{Kind, Rules, Style, Symmetry};
use core_xword::{Direction, Position};

use crate::plain::grid;

fn kinds(rules: Rules, grid: &core_xword::Grid) -> Vec<Kind> {
    let mut kinds = Vec::from_iter(rules.review(grid).iter().map(|problem| problem.kind));
    kinds.dedup();
    kinds
}

#[test]
fn each_broken_rule_is_named() {
    use Kind::*;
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
        let mut rules = Rules::default();
        (rules.style, rules.symmetry) = (style, symmetry);
        assert_eq!(kinds(rules, &grid(drawn)), expected, "{drawn}");
    }
}

#[test]
fn bars_count_for_symmetry() {
    let mut barred = grid(&["......"; 4].join("/"));
    barred.add_bar(Position::new(0, 2), Direction::Across);
    assert_eq!(kinds(Rules::default(), &barred), [Kind::Asymmetric]);
    barred.add_bar(Position::new(3, 2), Direction::Across);
    assert_eq!(kinds(Rules::default(), &barred), []);
}

#[test]
fn the_word_limit_follows_the_area() {
    let mut rules = Rules::default();
    let limits =
        [(15, 15), (21, 21), (16, 15), (11, 11), (10, 10)].map(|(w, h)| rules.word_limit(w, h));
    assert_eq!(limits, [Some(78), Some(140), Some(83), Some(49), None]);
    rules.max_words = Some(5);
    assert_eq!(kinds(rules, &grid(".../.../...")), [Kind::TooManyWords]);
}
