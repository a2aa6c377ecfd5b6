//! `words`, beside plain implementations of each kind of search.

use std::collections::BTreeSet;

use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::{Scratch, ok, run};

/// Random phrases over a small alphabet, so that every kind of search has matches.
fn random_phrases() -> Vec<String> {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut by_letters = std::collections::BTreeMap::new();
    for _ in 0..1500 {
        let length = rng.random_range(2..8);
        let text: String =
            (0..length).map(|_| *['A', 'B', 'C', 'D', ' '].choose(&mut rng).unwrap()).collect();
        let phrase = text.split_whitespace().collect::<Vec<_>>().join(" ");
        by_letters.insert(phrase.replace(' ', ""), phrase);
    }
    by_letters.remove("");
    by_letters.into_values().collect()
}

fn matches_pattern(word: &[u8], pattern: &[u8]) -> bool {
    match (pattern, word) {
        ([], _) => word.is_empty(),
        ([b'*', rest @ ..], _) => (0..=word.len()).any(|skip| matches_pattern(&word[skip..], rest)),
        ([item, rest @ ..], [letter, later @ ..]) => {
            (*item == b'?' || item == letter) && matches_pattern(later, rest)
        }
        _ => false,
    }
}

fn sorted(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}

#[test]
fn each_search_finds_what_a_plain_test_accepts() {
    let phrases = random_phrases();
    let scratch = Scratch::with(
        "list.dict",
        &phrases.iter().map(|phrase| format!("{phrase};50\n")).collect::<String>(),
    );
    let check = |options: &str, accepts: &dyn Fn(&str, &str) -> bool| {
        let pairs = phrases.iter().map(|phrase| (phrase.replace(' ', ""), phrase));
        let expected: BTreeSet<String> =
            pairs.filter(|(word, phrase)| accepts(word, phrase)).map(|(word, _)| word).collect();
        let output = scratch.ok(&format!("words --dict list.dict {options}"), "");
        let found: BTreeSet<String> =
            output.lines().map(|line| line.split(';').next().unwrap().to_owned()).collect();
        assert_eq!(found, expected, "{options}");
    };

    for pattern in ["*", "A?C", "*AB*A", "??*D*", "A**B*C?"] {
        check(&format!("'{}'", pattern.to_lowercase()), &|word, _| {
            matches_pattern(word.as_bytes(), pattern.as_bytes())
        });
    }
    check("--anagram 'ca b a'", &|word, _| sorted(word) == b"AABC");
    check("--length 3-4 'a*'", &|word, _| (3..=4).contains(&word.len()) && word.starts_with('A'));
    check(
        r"--regex '(.)\1d$'",
        &|word, _| matches!(word.as_bytes(), [.., one, other, b'D'] if one == other),
    );
    check("--hidden abc", &|_, phrase| {
        ["A BC", "AB C", "A B C"].iter().any(|split| phrase.contains(split))
    });
    check("--sides ab-c-dx", &|word, _| {
        let side = |letter: u8| letter.max(b'B');
        word.len() > 2 && word.as_bytes().windows(2).all(|pair| side(pair[0]) != side(pair[1]))
    });

    let words: BTreeSet<String> = phrases.iter().map(|phrase| phrase.replace(' ', "")).collect();
    for (from, to) in [("AB", "C"), ("", "D"), ("AA", "")] {
        check(&format!("--swap {from}:{to}"), &|word, _| {
            let places = (0..=word.len()).filter(|&at| word[at..].starts_with(from));
            places
                .map(|at| [&word[..at], to, &word[at + from.len()..]].concat())
                .any(|other| words.contains(&other))
        });
    }
}

#[test]
fn the_best_come_first_and_a_later_score_wins() {
    let list = "cot;55\ncat;10\ncit;55\ncut;60\ncat;70\n";
    assert_eq!(ok("words c.t --dict -", list), "CAT;70\nCUT;60\nCOT;55\nCIT;55\n");
    assert_eq!(ok("words --swap a:u --dict -", list), "CAT;70;CUT\n");
    assert_eq!(ok("words --dict - --min-score 56 --exclude cat --limit 5", list), "CUT;60\n");
    assert_eq!(run("words dog --dict -", list).status, 1);
}

#[test]
fn the_built_in_list_knows_where_its_phrases_break() {
    let found = ok("words --hidden ecr --length 8", "");
    assert!(found.contains("ICECREAM;") && !found.contains("DECREASE"), "{found}");
}

#[test]
fn a_faulty_query_is_refused() {
    for query in [
        "--regex '('",
        "--swap ab",
        "--swap a:a",
        "--length 5-3",
        "--anagram ''",
        "'a&b'",
        "--sides a",
    ] {
        assert_eq!(run(&format!("words {query}"), "").status, 2, "{query}");
    }
}

#[test]
fn a_chain_can_be_made_to_have_a_word() {
    let solve = |options: &str| run(&format!("solve boxed --sides rin-dsb-utk-mca {options}"), "");
    let chains = solve("--containing brand --all").stdout;
    assert!(
        chains.contains("DRUMSTICK")
            && chains.lines().all(|chain| chain.split(' ').any(|word| word == "BRAND"))
    );
    assert_eq!(solve("--containing brand --played brand").stdout, "BRAND\nDRUMSTICK\n");
    assert_eq!(solve("--containing zebra").status, 1);
}
