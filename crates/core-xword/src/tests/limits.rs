//! Stopping promptly, and inputs at the limits.
//!
//! Nothing here is timed. A search that ignored its budget would give another answer, or never end.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::bank::{FillIn, GenerateError, WordBank, lay_out, number_puzzle};
use crate::check::check_fill;
use crate::fill::Options;
use crate::testing::{
    Words, cancelled_budget, filler, grid, planted, random_words, within_reports,
};
use crate::{BigUint, Budget, Cell, Direction, Grid, Outcome, Progress};

fn is_stopped<T>(outcome: Outcome<T>) -> bool {
    matches!(outcome, Outcome::Stopped(_))
}

/// The first propagation would decide each of these puzzles, with no search at all.
#[test]
fn cancelling_stops_a_search_before_its_first_choice() {
    let cancelled = cancelled_budget();

    let puzzle = Grid::new(60, 60).unwrap();
    let mut words = planted(&puzzle, 26, 1);
    words[0] = "A".repeat(60);
    let bank = WordBank::from_iter(words);
    let fill_in = FillIn::new(&puzzle, &bank);
    assert!(matches!(fill_in.solve(&Budget::new()), Outcome::Impossible(_)));
    assert!(is_stopped(fill_in.solve(&cancelled)));

    let draft = Grid::new(255, 255).unwrap();
    let filler = filler(&draft, &random_words(9, 254, 26, 1), Options::default());
    assert!(matches!(filler.first(&Budget::new()), Outcome::Impossible(_)));
    assert!(is_stopped(filler.first(&cancelled)));
    assert!(is_stopped(filler.count(None, None, &cancelled).1));
}

#[test]
fn no_visit_follows_the_one_that_cancels() {
    let draft = grid("../##/../##/..");
    let words = random_words(3, 2, 26, 1);
    let cancelled = AtomicBool::new(false);
    let budget = Budget::new().threads(1).interrupted_by(&cancelled);
    let mut visits = 0;
    let mut visit_and_cancel = |_: &Grid| {
        visits += 1;
        cancelled.store(true, Relaxed);
        ControlFlow::Continue(())
    };

    let filler = filler(&draft, &words, Options::default());
    assert!(is_stopped(filler.for_each(None, &budget, &mut visit_and_cancel)));

    cancelled.store(false, Relaxed);
    let bank = WordBank::from_iter(words.keys());
    assert!(is_stopped(FillIn::new(&draft, &bank).for_each(&budget, &mut visit_and_cancel)));
    assert_eq!(visits, 2, "each search should make one visit");
}

#[test]
fn cancelling_ends_an_endless_search_before_its_next_report() {
    let draft = Grid::new(8, 8).unwrap();
    let filler = filler(&draft, &random_words(30_000, 8, 12, 1), Options::default());
    let cancelled = AtomicBool::new(false);
    let reports = AtomicUsize::new(0);
    let cancel_at_fifth_report = |_: Progress| {
        if reports.fetch_add(1, Relaxed) >= 4 {
            cancelled.store(true, Relaxed);
        }
    };

    let budget =
        Budget::new().threads(1).interrupted_by(&cancelled).observed_by(&cancel_at_fifth_report);
    assert!(is_stopped(filler.first(&budget)));
    assert_eq!(reports.load(Relaxed), 5);
}

#[test]
fn a_cancelled_improvement_returns_the_fill_that_it_was_given() {
    let draft = grid(".../.../...");
    let filler = filler(&draft, &random_words(200, 3, 6, 2), Options::default());
    let Outcome::Solved(fill) = filler.first(&Budget::new()) else { panic!("the draft has fills") };
    assert_eq!(filler.improve(&fill, &cancelled_budget()), fill);
}

/// The largest grid, with up to `max_slots` slots of one length that cross nothing.
fn uncrossed_slots(length: usize, max_slots: usize) -> Grid {
    let side = Grid::MAX_SIDE;
    let mut grid = Grid::new(side, side).unwrap();
    for at in grid.positions() {
        grid[at] = Cell::Block;
    }

    let starts = grid.positions().filter(|at| {
        at.row % 2 == 0 && at.column % (length + 1) == 0 && at.column + length <= side
    });
    for start in starts.take(max_slots) {
        for step in 0..length {
            grid[start.ahead(Direction::Across, step)] = Cell::Open;
        }
    }
    grid
}

#[test]
fn slots_that_cross_nothing_cost_work_in_proportion_to_their_number() {
    let words = random_words(12_000, 4, 26, 1);
    for slot_count in [182, 324, 410, 128 * 51] {
        let draft = uncrossed_slots(4, slot_count);
        let filler = filler(&draft, &words, Options::default());
        let outcome = within_reports(32 + slot_count / 100, |budget| filler.first(budget));
        let Outcome::Solved(fill) = outcome else {
            panic!("{slot_count} slots took too much work")
        };
        assert_eq!(check_fill(&draft, &fill, |word| words.contains_key(word)), Ok(()));
    }
}

/// Makes 400 different words of three letters, from the alphabet that starts at `first_letter`.
fn four_hundred_words(first_letter: char, alphabet_size: u32) -> Words {
    let letter = |number: u32| char::from_u32(u32::from(first_letter) + number).unwrap();
    let mut words = Words::new();
    for n in 0..400 {
        let numbers = [n % alphabet_size, n / alphabet_size, n * n % alphabet_size];
        words.insert(numbers.into_iter().map(letter).collect(), n as i32 % 7);
    }
    words
}

#[test]
fn slots_that_cross_nothing_can_take_every_word_but_no_more() {
    // The second alphabet is so large that some of its letters share a class.
    for (first_letter, alphabet_size) in [('A', 20), ('一', 60)] {
        let words = four_hundred_words(first_letter, alphabet_size);
        let first_fill = |draft: &Grid| {
            within_reports(200, |budget| filler(draft, &words, Options::default()).first(budget))
        };
        assert!(matches!(first_fill(&uncrossed_slots(3, 400)), Outcome::Solved(_)));
        assert!(matches!(first_fill(&uncrossed_slots(3, 401)), Outcome::Impossible(_)));

        // Here the first letter begins one more slot than it begins words.
        let mut draft = uncrossed_slots(3, 400 / alphabet_size as usize + 2);
        let word_count = words.keys().filter(|word| word.starts_with(first_letter)).count();
        for slot in &draft.slots()[..word_count + 1] {
            draft[slot.start] = Cell::Filled(first_letter.into());
        }
        assert!(matches!(first_fill(&draft), Outcome::Impossible(_)));
    }
}

#[test]
fn generating_obeys_the_budget_from_its_first_step() {
    let budget = cancelled_budget();
    // None of these fits in 9×9, but only a whole first round would find that out.
    let words = WordBank::from_iter(random_words(500, 200, 2, 1).keys());
    assert_eq!(lay_out(&words, Some((9, 9)), 0, &budget), Err(GenerateError::Stopped));
    assert_eq!(lay_out(&words, None, 0, &budget), Err(GenerateError::Stopped));
    assert_eq!(number_puzzle((50, 50), 0, &budget), Err(GenerateError::Stopped));
}

#[test]
fn a_huge_count_is_exact() {
    let puzzle = uncrossed_slots(2, 10_000);
    let bank = WordBank::from_iter((0..10_000).map(|index| if index < 3 { "AB" } else { "CD" }));
    let (count, _) = FillIn::new(&puzzle, &bank).count(None, &Budget::new());
    let ways_to_choose_three = 10_000u64 * 9_999 * 9_998 / 6;
    assert_eq!(count, BigUint::from(ways_to_choose_three));
}

#[test]
fn a_fill_in_is_too_large_only_with_very_many_different_words_of_one_length() {
    let mut puzzle = Grid::new(255, 255).unwrap();
    for at in puzzle.positions().filter(|at| (at.row + at.column) % 3 == 0) {
        puzzle[at] = Cell::Block;
    }
    let check_size = |alphabet_size| {
        let bank = WordBank::from_iter(planted(&puzzle, alphabet_size, 1));
        FillIn::new(&puzzle, &bank).check_size()
    };
    assert!(check_size(26).is_ok());
    assert!(check_size(5000).is_err());
}

#[test]
fn a_panic_in_a_visitor_reaches_the_caller_from_any_thread() {
    let draft = Grid::new(5, 5).unwrap();
    let filler = filler(&draft, &random_words(3000, 5, 6, 1), Options::default());
    let calling_thread = thread::current().id();

    for panics_on_calling_thread in [true, false] {
        let mut has_other_thread_begun = false;
        let visit = |_: &Grid| {
            let is_calling_thread = thread::current().id() == calling_thread;
            has_other_thread_begun |= !is_calling_thread;
            if has_other_thread_begun && is_calling_thread == panics_on_calling_thread {
                panic!("from the visitor");
            }
            ControlFlow::Continue(())
        };
        let search = AssertUnwindSafe(|| filler.for_each(None, &Budget::new().threads(3), visit));
        assert_eq!(catch_unwind(search).unwrap_err().downcast_ref(), Some(&"from the visitor"));
    }
}

#[test]
fn a_panic_on_one_thread_does_not_leave_the_others_waiting_for_its_task() {
    let draft = Grid::new(5, 5).unwrap();
    let filler = filler(&draft, &random_words(3000, 5, 6, 1), Options::default());
    let calling_thread = thread::current().id();
    let has_panicked = AtomicBool::new(false);
    let panic_once = |progress: Progress| {
        let is_due = thread::current().id() != calling_thread || progress.covered > 0.9;
        if is_due && !has_panicked.swap(true, Relaxed) {
            panic!("from the observer");
        }
    };

    let budget = Budget::new().threads(2).observed_by(&panic_once);
    let search = AssertUnwindSafe(|| filler.count(None, None, &budget));
    assert_eq!(catch_unwind(search).unwrap_err().downcast_ref(), Some(&"from the observer"));
}
