//! Timing several commands fairly on a machine whose speed varies.
//!
//! The commands take turns, round after round, so that a slow spell affects them all alike. Each
//! one's result is its median run.

use std::time::Duration;

use anyhow::Result;

use super::command::{TimedCommand, Timing};

/// The usual total of seconds after which a command takes no more turns.
pub(super) const ENOUGH_SECONDS: f64 = 2.0;
const MOST_ROUNDS: usize = 101;

/// The runs of one command so far.
struct Samples<'a> {
    command: &'a TimedCommand,
    timings: Vec<Timing>,
    baseline: Option<Box<Samples<'a>>>,
}

impl<'a> Samples<'a> {
    fn new(command: &'a TimedCommand) -> Self {
        let baseline = command.baseline.as_deref().map(|baseline| Box::new(Self::new(baseline)));
        Self { command, timings: Vec::new(), baseline }
    }

    fn take_turn(&mut self, rounds: &Rounds) -> Result<()> {
        let spent: f64 = self.timings.iter().map(|timing| timing.seconds).sum();
        if spent < rounds.enough_seconds {
            self.timings.push(self.command.run(rounds.limit)?);
        }
        if let Some(baseline) = &mut self.baseline {
            baseline.take_turn(rounds)?;
        }
        Ok(())
    }

    fn median(mut self) -> Timing {
        self.timings.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        let mut median = self.timings.swap_remove(self.timings.len() / 2);
        median.baseline = self.baseline.map(|baseline| Box::new(baseline.median()));
        median
    }
}

/// How long commands are timed for.
pub(super) struct Rounds {
    /// The time allowed for one run.
    pub(super) limit: Duration,
    /// A command takes no more turns once its runs add up to this. It must be above zero.
    pub(super) enough_seconds: f64,
}

/// The median runs of crossbox's commands, and of the peer's if there is one.
pub(super) struct Medians<const N: usize> {
    pub(super) own: [Timing; N],
    pub(super) peer: Option<Timing>,
}

impl Rounds {
    pub(super) fn new(limit: Duration) -> Self {
        Self { limit, enough_seconds: ENOUGH_SECONDS }
    }

    pub(super) fn time<const N: usize>(
        &self,
        own: [&TimedCommand; N],
        peer: Option<&TimedCommand>,
    ) -> Result<Medians<N>> {
        let mut own = own.map(Samples::new);
        let mut peer = peer.map(Samples::new);
        for _ in 0..MOST_ROUNDS {
            for samples in own.iter_mut().chain(&mut peer) {
                samples.take_turn(self)?;
            }
        }
        Ok(Medians { own: own.map(Samples::median), peer: peer.map(Samples::median) })
    }
}
