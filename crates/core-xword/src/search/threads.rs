//! Starts threads, but no more than there are cores and memory for.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::budget::Budget;

/// A budget may ask for this many threads even on a machine with fewer cores. They can still help,
/// because each brings a different restart search.
const THREADS_ALWAYS_ALLOWED: usize = 4;

/// The address space that a thread takes before it does anything: a stack and an allocator's arena.
const BYTES_PER_THREAD: usize = 66 << 20;

/// The memory that a thread needs for a whole job of its own, such as a design or a fill-in.
pub(crate) const JOB_BYTES: usize = 100 << 20;

/// How many threads to use, if each may come to need `bytes_each` of its own. It is at least 1.
pub(crate) fn thread_count(budget: &Budget, bytes_each: usize) -> usize {
    // WebAssembly has no threads, and there a test allocation would grow the memory for good.
    if cfg!(target_family = "wasm") {
        return 1;
    }

    let wanted = match budget.max_threads {
        Some(threads) if threads <= THREADS_ALWAYS_ALLOWED => threads,
        Some(threads) => threads.min(core_count().max(THREADS_ALWAYS_ALLOWED)),
        None => core_count(),
    };
    let bytes_per_thread = bytes_each.saturating_add(BYTES_PER_THREAD);
    let has_room_for = |threads: usize| can_allocate(threads.saturating_mul(bytes_per_thread));
    (2..=wanted).rev().find(|&threads| has_room_for(threads)).unwrap_or(1)
}

fn core_count() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Whether the system would grant this much address space.
///
/// An allocation that fails during a search ends the program. So the room is asked for beforehand,
/// where a refusal is harmless. The memory is never touched, so asking costs nothing.
fn can_allocate(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = room.try_reserve_exact(bytes).is_ok();
    // Without this, the optimiser may remove the allocation and assume that it succeeded.
    std::hint::black_box(room);
    is_granted
}

/// Runs `on_this_thread` here, and `on_other_thread` on each of `threads - 1` new threads. Those
/// are given their numbers, from 1. Returns when all have ended.
///
/// A thread that cannot be started is left out, so the work must not depend on how many there are.
///
/// # Panics
///
/// If any of the threads panics, that panic continues here once all have ended.
pub(crate) fn run_on_threads(
    threads: usize,
    on_this_thread: impl FnOnce(),
    on_other_thread: impl Fn(u64) + Sync,
) {
    if threads <= 1 {
        on_this_thread();
        return;
    }

    let on_other_thread = &on_other_thread;
    thread::scope(|scope| {
        let mut handles = Vec::new();
        for number in 1..threads as u64 {
            let task = move || on_other_thread(number);
            if let Ok(handle) = thread::Builder::new().spawn_scoped(scope, task) {
                handles.push(handle);
            }
        }

        on_this_thread();

        // The scope would join them too, but it would replace a thread's panic with its own.
        for handle in handles {
            if let Err(panic) = handle.join() {
                resume_unwind(panic);
            }
        }
    });
}

/// Locks a mutex, even if a thread has panicked while holding it.
///
/// [`run_on_threads`] passes that panic on once all threads have ended, so poisoning needs no
/// handling of its own.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes the value out of a mutex. Like [`lock`], it ignores poisoning.
pub(crate) fn into_inner<T>(shared: Mutex<T>) -> T {
    shared.into_inner().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn threads_granted(wanted: usize, bytes_each: usize) -> usize {
        thread_count(&Budget::new().threads(wanted), bytes_each)
    }

    #[test]
    fn a_few_threads_are_always_granted() {
        assert_eq!(threads_granted(0, 0), 1);
        assert_eq!(threads_granted(1, 0), 1);
        assert_eq!(threads_granted(3, 0), 3);
    }

    #[test]
    fn threads_are_limited_by_cores() {
        let cores = thread::available_parallelism().unwrap().get();
        assert!(threads_granted(60_000, 0) <= cores.max(4));
    }

    #[test]
    fn threads_are_limited_by_memory() {
        assert_eq!(threads_granted(4, usize::MAX / 4), 1);
    }
}
