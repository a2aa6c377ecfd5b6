//! Programs with real mistakes, against the trap tests of many seeds.
//!
//! Each mutant reads an input as text and prints text, and shares no code with the product. It
//! names the trap that is aimed at it, which must catch it for every seed.

mod boxed;
mod xword;

use std::collections::HashSet;
use std::ops::Range;

use jobs::contest::{TestCase, judge};

/// `TRAP_SEEDS=1000 cargo test --release --test traps` tries more.
fn seeds() -> Range<u64> {
    0..std::env::var("TRAP_SEEDS").map_or(10, |seeds| seeds.parse().unwrap())
}

fn input<C: TestCase>(trap: &str, seed: u64) -> String {
    let found = C::TRAPS.iter().find(|known| known.name == trap);
    found.unwrap_or_else(|| panic!("there is no trap {trap}")).case(seed).text()
}

/// Panics if the input is not valid for the contest.
fn is_right<C: TestCase>(input: &str, output: &str) -> bool {
    judge::check(&judge::validate::<C>(input.as_bytes()).unwrap(), output.as_bytes()).is_ok()
}

/// A sound program passes every trap, and no two traps are alike. Large traps get a tenth of the seeds.
fn assert_fair<C: TestCase>(sound: impl Fn(&str) -> String) {
    assert!((30..=60).contains(&C::TRAPS.len()));
    for seed in seeds() {
        let mut seen = HashSet::new();
        for trap in C::TRAPS.iter().filter(|trap| seed % 10 == 0 || !trap.is_large) {
            let input = trap.case(seed).text();
            assert!(is_right::<C>(&input, &sound(&input)), "{}, seed {seed}", trap.name);
            assert!(seen.insert(input), "{} is a repeat, seed {seed}", trap.name);
        }
    }
}

fn assert_caught<C: TestCase>(trap: &str, seeds: Range<u64>, mutant: impl Fn(&str) -> String) {
    for seed in seeds {
        let input = input::<C>(trap, seed);
        assert!(!is_right::<C>(&input, &mutant(&input)), "{trap} misses, seed {seed}:\n{input}");
    }
}
