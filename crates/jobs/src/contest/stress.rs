//! Finding a small input on which a contestant's program fails.

use std::mem::discriminant;
use std::time::Duration;

use core_xword::Budget;
use web_time::Instant;

use super::judge::{self, Fault};
use super::shrink::shrink;
use super::{TestCase, rng_for};
use crate::{Error, Result};

/// This many random inputs are made beforehand, so that the smallest can be tried first.
const SORTED_RANDOM_INPUTS: usize = 1000;

/// Shrinking may take as long as this many of the program's quickest runs, within the two bounds.
const SHRINKING_RUNS: u32 = 500;
const MIN_SHRINKING_TIME: Duration = Duration::from_secs(3);
const MAX_SHRINKING_TIME: Duration = Duration::from_secs(30);
/// While shrinking, a run gets twice as long as the slowest that has finished, and this much more.
const SHRINKING_MARGIN: Duration = Duration::from_millis(100);

/// How to test a program.
pub struct Settings {
    /// Each seed gives its own inputs.
    pub seed: u64,
    /// How many random inputs to try, as well as the traps.
    pub runs: u64,
    /// How long the program may take on one input.
    pub time_limit: Duration,
}

/// The contestant's program, which the front end knows how to run.
pub trait Program {
    /// Runs the program once.
    ///
    /// # Errors
    ///
    /// Fails if the program cannot be started.
    fn run(&mut self, input: &str, time_limit: Duration) -> Result<Execution>;
}

/// What a program did with one input.
pub struct Execution {
    /// How it ended.
    pub ending: Ending,
    /// What it wrote to standard output.
    pub output: Vec<u8>,
    /// The end of what it wrote to standard error.
    pub errors: Vec<u8>,
    /// Whether it read any of its input.
    pub has_read_input: bool,
    /// How long it ran.
    pub duration: Duration,
}

/// How one run of a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It exited normally.
    Finished,
    /// It did not. The text says what happened, as in `exited with status 1`.
    Crashed(String),
    /// It was stopped at the time limit.
    OutOfTime,
    /// It was stopped after printing far more than any answer.
    EndlessOutput,
    /// The user stopped the test, so nothing is known.
    Interrupted,
}

/// How far a test has come.
#[derive(Clone, Copy)]
pub struct Stage {
    /// How many inputs the program has passed.
    pub passed: u64,
    /// How many inputs there are.
    pub total: u64,
    /// Whether it has failed one, which is now being made smaller.
    pub is_shrinking: bool,
}

/// The result of testing a program.
pub enum Finding {
    /// The program was right on all the inputs, of which there were this many.
    Passed(u64),
    /// It was right on this many, and the rest were not tried.
    Interrupted(u64),
    /// It failed.
    Failed(Box<Failure>),
}

/// The smallest input that was found on which a program fails.
pub struct Failure {
    /// The input.
    pub input: String,
    /// What the program did with it.
    pub execution: Execution,
    /// What is wrong with the output, if the program finished.
    pub fault: Option<Fault>,
    /// One right output.
    pub answer: String,
    /// How many inputs the program passed before it first failed.
    pub passed: u64,
    /// The aim of the trap that it first failed, unless that was a random input.
    pub trap_aim: Option<&'static str>,
}

/// Runs the program on the traps and on random inputs, with the small ones first. The first input
/// that it fails is made as small as possible.
///
/// # Errors
///
/// Fails if the program cannot be started.
pub fn stress<C: TestCase>(
    settings: &Settings,
    program: &mut dyn Program,
    budget: &Budget,
    observe: &dyn Fn(Stage),
) -> Result<Finding> {
    let mut tester = Tester { program, quickest: None, slowest: Duration::ZERO };
    let total = settings.runs + C::TRAPS.len() as u64;

    for (passed, input) in (0..).zip(test_inputs::<C>(settings)) {
        observe(Stage { passed, total, is_shrinking: false });
        let trial = tester.try_input(input.case, settings.time_limit)?;
        if trial.execution.ending == Ending::Interrupted {
            return Ok(Finding::Interrupted(passed));
        }
        if trial.has_failed() {
            observe(Stage { passed, total, is_shrinking: true });
            let Trial { case, execution, fault } =
                tester.shrink(trial, settings.time_limit, budget);
            return Ok(Finding::Failed(Box::new(Failure {
                input: case.text(),
                execution,
                fault,
                answer: case.answer().map_err(Error::refused)?,
                passed,
                trap_aim: input.trap_aim,
            })));
        }
    }
    Ok(Finding::Passed(total))
}

struct TestInput<C> {
    case: C,
    trap_aim: Option<&'static str>,
}

/// The small traps and the first random inputs in order of size, then the large traps, and then the
/// other random inputs. Only the first group is made in advance.
fn test_inputs<C: TestCase>(settings: &Settings) -> impl Iterator<Item = TestInput<C>> {
    let seed = settings.seed;
    let traps = move |are_large: bool| {
        let traps = C::TRAPS.iter().filter(move |trap| trap.is_large == are_large);
        traps.map(move |trap| TestInput { case: trap.case(seed), trap_aim: Some(trap.aim) })
    };
    let mut rng = rng_for(seed, "stress");
    let mut random_inputs =
        (0..settings.runs).map(move |_| TestInput { case: C::random(&mut rng), trap_aim: None });

    let mut small_inputs: Vec<TestInput<C>> = traps(false).collect();
    small_inputs.extend(random_inputs.by_ref().take(SORTED_RANDOM_INPUTS));
    small_inputs.sort_by_cached_key(|input| input.case.text().len());
    small_inputs.into_iter().chain(traps(true)).chain(random_inputs)
}

/// One input, and how the program fared on it.
struct Trial<C> {
    case: C,
    execution: Execution,
    fault: Option<Fault>,
}

impl<C> Trial<C> {
    fn has_failed(&self) -> bool {
        self.execution.ending != Ending::Finished || self.fault.is_some()
    }

    /// Shrinking keeps to one kind of failure, so that it does not wander from one bug to another.
    fn fails_like(&self, other: &Self) -> bool {
        self.has_failed()
            && discriminant(&self.execution.ending) == discriminant(&other.execution.ending)
    }
}

/// A program, and how long those of its runs that finished have taken.
struct Tester<'a> {
    program: &'a mut dyn Program,
    quickest: Option<Duration>,
    slowest: Duration,
}

impl Tester<'_> {
    fn try_input<C: TestCase>(&mut self, case: C, time_limit: Duration) -> Result<Trial<C>> {
        let execution = self.program.run(&case.text(), time_limit)?;
        let mut fault = None;
        if execution.ending == Ending::Finished {
            let duration = execution.duration;
            self.quickest = Some(self.quickest.map_or(duration, |quickest| quickest.min(duration)));
            self.slowest = self.slowest.max(duration);
            fault = judge::check(&case, execution.output.as_slice()).err();
        }
        Ok(Trial { case, execution, fault })
    }

    /// Finds the smallest input that fails as `first` does.
    ///
    /// Waiting out the whole time limit at each step would allow few steps. So the runs get a shorter
    /// limit, and a shrunk hang counts only if it then outlasts the real limit too.
    fn shrink<C: TestCase>(
        &mut self,
        first: Trial<C>,
        time_limit: Duration,
        budget: &Budget,
    ) -> Trial<C> {
        let is_hang = first.execution.ending == Ending::OutOfTime;
        let slowest =
            if is_hang { self.slowest } else { self.slowest.max(first.execution.duration) };
        let short_limit = time_limit.min(2 * slowest + SHRINKING_MARGIN);
        let shrinking_time = self.quickest.unwrap_or_default() * SHRINKING_RUNS;
        let deadline =
            Instant::now() + shrinking_time.clamp(MIN_SHRINKING_TIME, MAX_SHRINKING_TIME);

        let mut smallest = None;
        shrink(first.case.clone(), &budget.until(deadline), &mut |case| match self
            .try_input(case.clone(), short_limit)
        {
            Ok(trial) if trial.fails_like(&first) => {
                smallest = Some(trial);
                true
            }
            _ => false,
        });

        let Some(smallest) = smallest else { return first };
        if !is_hang || short_limit == time_limit {
            return smallest;
        }
        match self.try_input(smallest.case, time_limit) {
            Ok(confirmed) if confirmed.fails_like(&first) => confirmed,
            _ => first,
        }
    }
}
