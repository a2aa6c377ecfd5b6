//! Stopping promptly, and inputs at the limits. Nothing here is timed: a search that ignored its
//! budget would give another answer, or never end.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use core_xword::bank::{FillIn, WordBank};
use core_xword::fill::Options;
use core_xword::{Budget, Grid, Outcome, Progress};

use crate::plain::{filler, grid, planted, random_words};

static CANCELLED: AtomicBool = AtomicBool::new(true);

fn is_stopped<T>(outcome: Outcome<T>) -> bool {
    matches!(outcome, Outcome::Stopped(_))
}

/// Each of these would be decided by the first propagation, with no search.
#[test]
fn cancelling_stops_a_search_before_its_first_choice() {
    let (budget, puzzle) = (Budget::new().interrupted_by(&CANCELLED), Grid::new(60, 60).unwrap());
    let mut words = planted(&puzzle, 26, 1);
    words[0] = "A".repeat(60);
    let bank = WordBank::from_iter(words);
    assert!(matches!(FillIn::new(&puzzle, &bank).solve(&Budget::new()), Outcome::Impossible(_)));
    assert!(is_stopped(FillIn::new(&puzzle, &bank).solve(&budget)));

    let large = Grid::new(255, 255).unwrap();
    let filler = filler(&large, &random_words(9, 254, 26, 1), Options::default());
    assert!(matches!(filler.first(&Budget::new()), Outcome::Impossible(_)));
    assert!(is_stopped(filler.first(&budget)));
    assert!(is_stopped(filler.count(None, None, &budget).1));
}

#[test]
fn no_visit_follows_the_one_that_cancels() {
    let flag = AtomicBool::new(false);
    let (budget, mut visits) = (Budget::new().threads(1).interrupted_by(&flag), 0);
    let mut cancel = |_: &Grid| {
        visits += 1;
        flag.store(true, Relaxed);
        ControlFlow::Continue(())
    };
    let (draft, words) = (grid("../##/../##/.."), random_words(3, 2, 26, 1));
    assert!(is_stopped(filler(&draft, &words, Options::default()).for_each(
        None,
        &budget,
        &mut cancel
    )));
    flag.store(false, Relaxed);
    assert!(is_stopped(
        FillIn::new(&draft, &WordBank::from_iter(words.keys())).for_each(&budget, &mut cancel)
    ));
    assert_eq!(visits, 2);
}

#[test]
fn cancelling_ends_an_endless_search_within_a_turn() {
    let (draft, words) = (Grid::new(8, 8).unwrap(), random_words(30_000, 8, 12, 1));
    let filler = filler(&draft, &words, Options::default());
    let (flag, reports) = (AtomicBool::new(false), AtomicUsize::new(0));
    let cancel = |_: Progress| flag.store(reports.fetch_add(1, Relaxed) >= 4, Relaxed);
    let budget = Budget::new().threads(1).interrupted_by(&flag).observed_by(&cancel);
    assert!(is_stopped(filler.first(&budget)));
    assert_eq!(reports.load(Relaxed), 5);
}

#[test]
fn a_cancelled_improvement_returns_the_fill_that_it_was_given() {
    let (draft, words) = (grid(".../.../..."), random_words(200, 3, 6, 2));
    let filler = filler(&draft, &words, Options::default());
    let Outcome::Solved(fill) = filler.first(&Budget::new()) else { panic!("it has fills") };
    assert_eq!(filler.improve(&fill, &Budget::new().interrupted_by(&CANCELLED)), fill);
}
