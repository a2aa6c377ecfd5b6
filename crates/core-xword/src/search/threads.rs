//! Starting threads.

/// Runs `own` on this thread, and `help` on each of `threads - 1` others, numbered from 1.
pub(crate) fn with_helpers(threads: usize, own: impl FnOnce(), help: impl Fn(u64) + Sync) {
    std::thread::scope(|scope| {
        for number in 1..threads as u64 {
            let help = &help;
            // A thread that cannot be had only makes the search slower.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || help(number));
        }
        own();
    });
}
