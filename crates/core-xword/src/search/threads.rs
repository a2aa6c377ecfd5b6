//! Starting threads, but no more than there are cores and memory for.

use std::panic::resume_unwind;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::budget::Budget;

/// A budget may ask for more threads than cores, as they bring more scouts, but only up to this.
const ALWAYS_ALLOWED: usize = 4;
/// The address space that a thread takes before it does anything: a stack and an allocator's arena.
const BYTES_PER_THREAD: usize = 66 << 20;

/// What a thread needs for a design or a fill-in of its own.
pub(crate) const JOB_BYTES: usize = 100 << 20;

/// How many threads to use, if each may come to need `bytes` of its own.
///
/// A failed allocation ends the program, so the room for all of them is asked for first, where a
/// refusal is harmless. It is never touched, so asking costs nothing.
pub(crate) fn thread_count(budget: &Budget, bytes: usize) -> usize {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let wanted = match budget.threads {
        Some(few @ ..=ALWAYS_ALLOWED) => few,
        Some(many) => many.min(cores().max(ALWAYS_ALLOWED)),
        None => cores(),
    };
    let is_room_for = |threads: &usize| {
        let mut room = Vec::<u8>::new();
        let granted = room.try_reserve_exact(threads.saturating_mul(BYTES_PER_THREAD + bytes));
        drop(std::hint::black_box(room));
        granted.is_ok()
    };
    (2..=wanted).rev().find(is_room_for).unwrap_or(1)
}

/// Runs `own` on this thread, and `help` on each of `threads - 1` others, numbered from 1. If one
/// of them panics, that panic goes on here once all have ended.
pub(crate) fn run_on_threads(threads: usize, own: impl FnOnce(), help: impl Fn(u64) + Sync) {
    let help = &help;
    thread::scope(|scope| {
        // A thread that cannot be had only makes the search slower.
        let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || help(number)).ok();
        let helpers = Vec::from_iter((1..threads as u64).filter_map(spawn));
        own();
        helpers
            .into_iter()
            .for_each(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
    });
}

/// A thread's panic goes on once all have ended, so a poisoned lock needs no other answer.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn into_inner<T>(shared: Mutex<T>) -> T {
    shared.into_inner().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_are_limited_by_cores_and_by_memory() {
        let count = |threads, bytes| thread_count(&Budget::new().threads(threads), bytes);
        assert_eq!([count(0, 0), count(1, 0), count(3, 0)], [1, 1, 3]);
        assert!(count(60_000, 0) <= thread::available_parallelism().unwrap().get().max(4));
        assert_eq!(count(4, usize::MAX / 4), 1);
    }
}
