//! The outcomes of the rounds, taken in order of number whichever ends first.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::round::Design;
use crate::search::{into_inner, lock};

pub(super) struct Ledger {
    book: Mutex<Book>,
    next: AtomicUsize,
    /// Whether the rounds that have been counted are enough.
    is_closed: AtomicBool,
    wanted: usize,
    least_rounds: usize,
}

#[derive(Default)]
struct Book {
    /// The different patterns of the first `counted` rounds.
    designs: Vec<Design>,
    counted: usize,
    /// The outcomes of later rounds, which wait for an earlier one.
    waiting: BTreeMap<usize, Option<Design>>,
}

impl Book {
    fn add(&mut self, design: Option<Design>) {
        let is_new = |new: &Design| self.designs.iter().all(|old| old.pattern != new.pattern);
        self.designs.extend(design.filter(is_new));
    }
}

impl Ledger {
    pub(super) fn new(wanted: usize, least_rounds: usize) -> Self {
        let (book, next, is_closed) = Default::default();
        Self { book, next, is_closed, wanted, least_rounds }
    }

    /// The number of the next round to run.
    pub(super) fn begin(&self) -> Option<usize> {
        self.is_open().then(|| self.next.fetch_add(1, Relaxed))
    }

    pub(super) fn is_open(&self) -> bool {
        !self.is_closed.load(Relaxed)
    }

    /// Returns how many different patterns the counted rounds have found.
    pub(super) fn record(&self, number: usize, design: Option<Design>) -> usize {
        let book = &mut *lock(&self.book);
        book.waiting.insert(number, design);
        while self.is_open()
            && let Some(design) = book.waiting.remove(&book.counted)
        {
            book.add(design);
            book.counted += 1;
            let is_enough = book.designs.len() >= self.wanted && book.counted >= self.least_rounds;
            self.is_closed.store(is_enough, Relaxed);
        }
        book.designs.len()
    }

    /// The best patterns. If time ran out, those of any round will do.
    pub(super) fn into_designs(self) -> Vec<Design> {
        let is_open = self.is_open();
        let mut book = into_inner(self.book);
        if is_open {
            std::mem::take(&mut book.waiting).into_values().for_each(|design| book.add(design));
        }
        book.designs.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        book.designs.truncate(self.wanted);
        book.designs
    }
}
