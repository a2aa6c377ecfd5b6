//! Shares a budget's threads among many small, independent jobs.

use std::ops::Range;
use std::sync::Mutex;

use crate::budget::{Budget, Progress};
use crate::search::{JOB_BYTES, into_inner, lock, run_on_threads, thread_count};

impl Budget<'_> {
    /// Runs `job` once for each of `numbers`, several at a time, and returns the results in order.
    ///
    /// Each job is given a budget of one thread, and the observer is told how many jobs are done.
    /// If there is only one job, it is given this whole budget instead.
    ///
    /// # Panics
    ///
    /// If a job panics, that panic continues here once the other threads have ended.
    pub fn share_out<T: Send>(
        &self,
        numbers: Range<usize>,
        job: impl Fn(usize, &Budget) -> T + Sync,
    ) -> Vec<T> {
        let job_count = numbers.len();
        if job_count == 1 {
            return vec![job(numbers.start, self)];
        }

        let job_budget = self.subsearch(self.work_limit);
        let waiting = Mutex::new(numbers);
        let results = Mutex::new(Vec::new());
        let next_number = || lock(&waiting).next();
        let run_jobs = || {
            while let Some(number) = next_number() {
                let result = job(number, &job_budget);

                // The report is made under the lock, so the observer never sees the count fall.
                let mut results = lock(&results);
                results.push((number, result));
                self.report(Progress::of_count(results.len(), job_count));
            }
        };
        let threads = thread_count(self, JOB_BYTES).min(job_count);
        run_on_threads(threads, run_jobs, |_| run_jobs());

        let mut results = into_inner(results);
        results.sort_by_key(|&(number, _)| number);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
