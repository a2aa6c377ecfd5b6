//! Stopping promptly, and inputs at the limits. Nothing here is timed: a search that ignored its
//! budget would give another answer, or never end.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use core_xword::bank::{FillIn, GenerateError, WordBank, lay_out, number_puzzle};
use core_xword::check::check_fill;
use core_xword::fill::Options;
use core_xword::{BigUint, Budget, Cell, Direction, Grid, Outcome, Progress};

use crate::plain::{Words, cancelled_budget, filler, grid, planted, random_words, within_reports};

fn is_stopped<T>(outcome: Outcome<T>) -> bool {
    matches!(outcome, Outcome::Stopped(_))
}

/// Each of these would be decided by the first propagation, with no search.
#[test]
fn cancelling_stops_a_search_before_its_first_choice() {
    let (budget, puzzle) = (cancelled_budget(), Grid::new(60, 60).unwrap());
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
    assert_eq!(filler.improve(&fill, &cancelled_budget()), fill);
}

/// The largest grid, with as many slots of `length` as fit without crossing, or `most`.
fn uncrossed(length: usize, most: usize) -> Grid {
    let mut grid = Grid::new(255, 255).unwrap();
    let starts = grid
        .positions()
        .filter(|at| at.row % 2 == 0 && at.column % (length + 1) == 0 && at.column + length <= 255);
    grid.positions().for_each(|at| grid[at] = Cell::Block);
    for start in starts.take(most) {
        (0..length).for_each(|step| grid[start.ahead(Direction::Across, step)] = Cell::Open);
    }
    grid
}

#[test]
fn slots_that_cross_nothing_cost_work_in_proportion_to_their_number() {
    let words = random_words(12_000, 4, 26, 1);
    for slots in [182, 324, 410, 128 * 51] {
        let draft = uncrossed(4, slots);
        let filler = filler(&draft, &words, Options::default());
        let outcome = within_reports(32 + slots / 100, |budget| filler.first(budget));
        let Outcome::Solved(fill) = outcome else { panic!("{slots} slots took too long") };
        assert_eq!(check_fill(&draft, &fill, |word| words.contains_key(word)), Ok(()));
    }
}

#[test]
fn slots_that_cross_nothing_can_take_every_word_but_no_more() {
    // The second alphabet has letters that share a class.
    for first in ['A', '一'] {
        let letter = |number: usize| char::from_u32(first as u32 + number as u32).unwrap();
        let letters = if first == 'A' { 20 } else { 60 };
        let word =
            |n: usize| String::from_iter([n % letters, n / letters, n * n % letters].map(letter));
        let words = Words::from_iter((0..400).map(|number| (word(number), number as i32 % 7)));
        let first_fill = |draft: &Grid| {
            within_reports(200, |budget| filler(draft, &words, Options::default()).first(budget))
        };
        assert!(matches!(first_fill(&uncrossed(3, 400)), Outcome::Solved(_)));
        assert!(matches!(first_fill(&uncrossed(3, 401)), Outcome::Impossible(_)));

        // One more slot begins with the first letter than words do.
        let mut draft = uncrossed(3, 400 / letters + 2);
        let wanted = words.keys().filter(|word| word.starts_with(first)).count() + 1;
        draft.slots()[..wanted]
            .iter()
            .for_each(|slot| draft[slot.start] = Cell::Filled(first.into()));
        assert!(matches!(first_fill(&draft), Outcome::Impossible(_)));
    }
}

#[test]
fn generating_obeys_the_budget_from_its_first_step() {
    let budget = cancelled_budget();
    // Nothing fits here, which only a whole first round would find out.
    let words = WordBank::from_iter(random_words(500, 200, 2, 1).keys());
    assert_eq!(lay_out(&words, Some((9, 9)), 0, &budget), Err(GenerateError::Stopped));
    assert_eq!(lay_out(&words, None, 0, &budget), Err(GenerateError::Stopped));
    assert_eq!(number_puzzle((50, 50), 0, &budget), Err(GenerateError::Stopped));
}

#[test]
fn a_huge_count_is_exact() {
    let puzzle = uncrossed(2, 10_000);
    let bank = WordBank::from_iter((0..10_000).map(|number| if number < 3 { "AB" } else { "CD" }));
    let count = FillIn::new(&puzzle, &bank).count(None, &Budget::new()).0;
    assert_eq!(count, BigUint::from(10_000u64 * 9_999 * 9_998 / 6));
}

#[test]
fn a_fill_in_is_too_large_only_with_very_many_different_words_of_one_length() {
    let mut puzzle = Grid::new(255, 255).unwrap();
    for at in puzzle.positions().filter(|at| (at.row + at.column) % 3 == 0) {
        puzzle[at] = Cell::Block;
    }
    let is_allowed = |symbols| {
        FillIn::new(&puzzle, &WordBank::from_iter(planted(&puzzle, symbols, 1)))
            .check_size()
            .is_ok()
    };
    assert_eq!([26, 5000].map(is_allowed), [true, false]);
}

#[test]
fn a_panic_in_a_visitor_reaches_the_caller_from_any_thread() {
    let (draft, words) = (Grid::new(5, 5).unwrap(), random_words(3000, 5, 6, 1));
    let (filler, caller) = (filler(&draft, &words, Options::default()), thread::current().id());
    for panics_on_caller in [true, false] {
        let mut has_helper = false;
        let visit = |_: &Grid| {
            let is_caller = thread::current().id() == caller;
            has_helper |= !is_caller;
            assert!(!has_helper || is_caller != panics_on_caller, "the visitor's own");
            ControlFlow::Continue(())
        };
        let search = AssertUnwindSafe(|| filler.for_each(None, &Budget::new().threads(3), visit));
        assert_eq!(catch_unwind(search).unwrap_err().downcast_ref(), Some(&"the visitor's own"));
    }
}

#[test]
fn a_panic_on_one_thread_does_not_leave_the_others_waiting_for_its_task() {
    let (draft, words) = (Grid::new(5, 5).unwrap(), random_words(3000, 5, 6, 1));
    let (filler, caller) = (filler(&draft, &words, Options::default()), thread::current().id());
    let has_panicked = AtomicBool::new(false);
    let observer = |progress: core_xword::Progress| {
        let is_due = thread::current().id() != caller || progress.covered > 0.9;
        assert!(!is_due || has_panicked.swap(true, Relaxed), "the observer's own");
    };
    let budget = Budget::new().threads(2).observed_by(&observer);
    let search = AssertUnwindSafe(|| filler.count(None, None, &budget));
    assert_eq!(catch_unwind(search).unwrap_err().downcast_ref(), Some(&"the observer's own"));
}
