//! Finding a small input on which a contestant's program fails.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::judge::{self, Fault};
use super::shrink::shrink;
use super::{Case, stream};

/// How many random inputs are made beforehand, so that the smallest can come first.
const SORTED_RANDOMS: usize = 1000;
/// Shrinking may take as long as this many of the program's quickest runs, within these bounds.
const SHRINK_RUNS: u32 = 500;
const SHRINK_TIME: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(30)];
/// While a hang is shrunk, a run is given this much longer than the slowest that has ended.
const HANG_MARGIN: Duration = Duration::from_millis(100);

pub struct Settings {
    pub seed: u64,
    /// How many random inputs to try, beside the traps.
    pub runs: u64,
    /// For each run.
    pub time_limit: Duration,
}

/// The contestant's program.
pub trait Program {
    fn run(&mut self, input: &str, time_limit: Duration) -> Result<Run>;
}

/// What a program did with one input.
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
    pub has_read: bool,
    pub took: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// How, such as `exited with status 1`.
    Crashed(String),
    OutOfTime,
    /// It was stopped on printing far more than any answer.
    Flooded,
    /// The user stopped the test, so nothing is known.
    Interrupted,
}

pub enum Stage {
    Testing { passed: u64, of: u64 },
    Shrinking,
}

pub enum Finding {
    /// The program was right on this many inputs, which is all of them.
    Passed(u64),
    /// The same, but the rest were not tried.
    Interrupted(u64),
    Failed(Box<Failure>),
}

pub struct Failure {
    pub input: String,
    pub run: Run,
    /// The rule that the output breaks, if the program finished.
    pub fault: Option<Fault>,
    pub answer: String,
    /// How many inputs were passed before the first failure.
    pub passed: u64,
    /// The aim of the trap that first failed, unless that was a random input.
    pub aim: Option<&'static str>,
}

/// Runs the program on the traps and on random inputs, small ones first, and shrinks the first
/// on which it fails.
pub fn stress<C: Case>(
    settings: &Settings,
    program: &mut dyn Program,
    observe: &dyn Fn(Stage),
) -> Result<Finding> {
    let mut tester = Tester { program, quickest: None, slowest: Duration::ZERO };
    let total = settings.runs + C::TRAPS.len() as u64;
    for (passed, (case, aim)) in (0..).zip(inputs::<C>(settings)) {
        observe(Stage::Testing { passed, of: total });
        let trial = tester.try_on(case, settings.time_limit)?;
        if trial.run.ending == Ending::Interrupted {
            return Ok(Finding::Interrupted(passed));
        }
        if trial.has_failed() {
            observe(Stage::Shrinking);
            let Trial { case, run, fault } = tester.smallest(trial, settings.time_limit);
            let (input, answer) = (case.text(), case.answer().map_err(|why| anyhow!(why))?);
            let failure = Failure { input, run, fault, answer, passed, aim };
            return Ok(Finding::Failed(Box::new(failure)));
        }
    }
    Ok(Finding::Passed(total))
}

/// Each input, with its aim if it is a trap. The small traps and the first random inputs come by
/// size. The rest are made only when they are reached.
fn inputs<C: Case>(
    &Settings { seed, runs, .. }: &Settings,
) -> impl Iterator<Item = (C, Option<&'static str>)> {
    let traps = move |are_large| {
        let traps = C::TRAPS.iter().filter(move |trap| trap.is_large == are_large);
        traps.map(move |trap| (trap.case(seed), Some(trap.aim)))
    };
    let mut rng = stream(seed, "stress");
    let mut randoms = (0..runs).map(move |_| (C::random(&mut rng), None));
    let mut small = Vec::from_iter(traps(false).chain(randoms.by_ref().take(SORTED_RANDOMS)));
    small.sort_by_cached_key(|(case, _)| case.text().len());
    small.into_iter().chain(traps(true)).chain(randoms)
}

struct Trial<C> {
    case: C,
    run: Run,
    fault: Option<Fault>,
}

impl<C> Trial<C> {
    fn has_failed(&self) -> bool {
        self.run.ending != Ending::Finished || self.fault.is_some()
    }

    /// Shrinking keeps to one kind of failure, so as not to wander from one bug to another.
    fn fails_like(&self, other: &Self) -> bool {
        self.has_failed() && discriminant(&self.run.ending) == discriminant(&other.run.ending)
    }
}

/// A program, and how long its finished runs have taken.
struct Tester<'a> {
    program: &'a mut dyn Program,
    quickest: Option<Duration>,
    slowest: Duration,
}

impl Tester<'_> {
    fn try_on<C: Case>(&mut self, case: C, time_limit: Duration) -> Result<Trial<C>> {
        let run = self.program.run(&case.text(), time_limit)?;
        let mut fault = None;
        if run.ending == Ending::Finished {
            self.quickest = Some(self.quickest.map_or(run.took, |known| known.min(run.took)));
            self.slowest = self.slowest.max(run.took);
            fault = judge::check(&case, &run.output[..]).err();
        }
        Ok(Trial { case, run, fault })
    }

    /// Waiting out the whole limit at each step would allow few steps. So runs get a shorter
    /// one, and a shrunk hang counts only if it then outlasts the real limit too.
    fn smallest<C: Case>(&mut self, first: Trial<C>, time_limit: Duration) -> Trial<C> {
        let is_hang = first.run.ending == Ending::OutOfTime;
        let usual = if is_hang { self.slowest } else { self.slowest.max(first.run.took) };
        let short_limit = time_limit.min(2 * usual + HANG_MARGIN);
        let [least, most] = SHRINK_TIME;
        let allowance = (self.quickest.unwrap_or_default() * SHRINK_RUNS).clamp(least, most);

        let mut smallest = None;
        shrink(first.case.clone(), Instant::now() + allowance, &mut |case| {
            let trial = self.try_on(case.clone(), short_limit).ok();
            let trial = trial.filter(|trial| trial.run.ending != Ending::Interrupted)?;
            let fails = trial.fails_like(&first);
            if fails {
                smallest = Some(trial);
            }
            Some(fails)
        });
        if is_hang && short_limit < time_limit {
            smallest = smallest.and_then(|trial| self.try_on(trial.case, time_limit).ok());
        }
        smallest.filter(|trial| trial.fails_like(&first)).unwrap_or(first)
    }
}
