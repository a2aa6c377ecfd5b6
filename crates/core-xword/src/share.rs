//! Running many small searches side by side.

use std::ops::Range;
use std::sync::Mutex;

use crate::budget::{Budget, Progress};
use crate::search::{JOB_BYTES, lock, run_on_threads, thread_count};

impl Budget<'_> {
    /// Runs a job for each number, and returns the results in order. Each has one thread, unless it
    /// is the only job.
    pub fn share_out<T: Send>(
        &self,
        numbers: Range<usize>,
        job: impl Fn(usize, &Budget) -> T + Sync,
    ) -> Vec<T> {
        if numbers.len() == 1 {
            return vec![job(numbers.start, self)];
        }
        let (count, state) = (numbers.len(), Mutex::new((numbers, Vec::new())));
        let next = || lock(&state).0.next();
        let work = |_| {
            while let Some(number) = next() {
                let result = job(number, &self.subsearch(self.work));
                let results = &mut lock(&state).1;
                results.push((number, result));
                let progress = Progress {
                    covered: results.len() as f64 / count as f64,
                    found: results.len() as u64,
                };
                self.observer.inspect(|observer| observer(progress));
            }
        };
        run_on_threads(thread_count(self, JOB_BYTES).min(count), || work(0), work);
        let mut results = std::mem::take(&mut lock(&state).1);
        results.sort_by_key(|&(number, _)| number);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
