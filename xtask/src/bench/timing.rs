//! Running and timing one command.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait_timeout::ChildExt;

/// A command is repeated until its runs add up to this many seconds, or this often.
pub(super) const ENOUGH_SECONDS: f64 = 2.0;
const ENOUGH_ROUNDS: usize = 101;

pub(super) struct Run {
    words: Vec<String>,
    stdin: Option<PathBuf>,
    folder: PathBuf,
    /// The same command with another binary, which is timed whenever this one is.
    baseline: Option<Box<Run>>,
    /// Whether it is crossbox, whose crash must not pass for "no answer".
    is_ours: bool,
}

pub(super) struct Timed {
    pub(super) seconds: f64,
    /// None if it was killed at the limit.
    pub(super) status: Option<i32>,
    pub(super) stdout: String,
    pub(super) stderr: String,
    pub(super) baseline: Option<Box<Timed>>,
}

impl Timed {
    /// The time, if it ended with one of these statuses.
    pub(super) fn if_status(&self, statuses: &[i32]) -> Option<f64> {
        self.status.filter(|status| statuses.contains(status)).map(|_| self.seconds)
    }

    /// The time, if it came to a verdict.
    pub(super) fn if_answered(&self) -> Option<f64> {
        self.if_status(&[0, 1])
    }

    /// The first number after `label` in what it printed.
    pub(super) fn number_after(&self, label: &str) -> Option<f64> {
        let after = [&self.stderr, &self.stdout]
            .into_iter()
            .find_map(|text| Some(text.rsplit_once(label)?.1))?;
        after.split_whitespace().next()?.parse().ok()
    }
}

impl Run {
    pub(super) fn new(
        words: impl Iterator<Item = String>,
        fields: &[(&str, String)],
        folder: &Path,
    ) -> Result<Self> {
        let fill = |word: String| {
            fields
                .iter()
                .fold(word, |word, (name, value)| word.replace(&format!("{{{name}}}"), value))
        };
        let words: Vec<String> = words.map(fill).collect();
        ensure!(!words.is_empty(), "the command is empty");
        let stdin = fields.iter().find(|(name, _)| *name == "input").map(|(_, path)| path.into());
        Ok(Self { words, stdin, folder: folder.to_owned(), baseline: None, is_ours: false })
    }

    pub(super) fn beside(self, baseline: Option<Self>) -> Self {
        Self { baseline: baseline.map(Box::new), is_ours: true, ..self }
    }

    pub(super) fn once(&self, limit: Duration) -> Result<Timed> {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| self.folder.join(name));
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&self.folder);
        command.stdin(
            self.stdin.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from),
        );
        command.stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);

        let started = Instant::now();
        let mut child =
            command.spawn().with_context(|| format!("cannot start {}", self.words[0]))?;
        let status = child.wait_timeout(limit)?;
        let seconds = started.elapsed().as_secs_f64();
        if status.is_none() {
            child.kill()?;
            child.wait()?;
        }
        let text =
            |path: &Path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let has_failed = status.is_some_and(|status| !matches!(status.code(), Some(0 | 1 | 3)));
        ensure!(
            !(self.is_ours && has_failed),
            "{} failed: {}",
            self.words.join(" "),
            text(&stderr)?
        );
        Ok(Timed {
            seconds,
            status: status.and_then(|status| status.code()),
            stdout: text(&stdout)?,
            stderr: text(&stderr)?,
            baseline: None,
        })
    }
}

/// Runs the commands in turn, round after round, so that a slow spell hits all alike, and returns
/// each one's median run. A command that has had its share of the time sits later rounds out.
pub(super) fn side_by_side<const N: usize>(
    runs: [Option<&Run>; N],
    limit: Duration,
    enough_seconds: f64,
) -> Result<[Option<Timed>; N]> {
    let pairs = runs.map(|run| [run, run.and_then(|run| run.baseline.as_deref())]);
    let mut timings: [[Vec<Timed>; 2]; N] = std::array::from_fn(|_| Default::default());
    for _ in 0..ENOUGH_ROUNDS {
        for (run, timings) in pairs.as_flattened().iter().zip(timings.as_flattened_mut()) {
            let spent: f64 = timings.iter().map(|timed| timed.seconds).sum();
            if let Some(run) = run.filter(|_| spent < enough_seconds) {
                timings.push(run.once(limit)?);
            }
        }
    }
    Ok(timings.map(|[own, baseline]| {
        Some(Timed { baseline: median(baseline).map(Box::new), ..median(own)? })
    }))
}

fn median(mut timings: Vec<Timed>) -> Option<Timed> {
    timings.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let middle = timings.len() / 2;
    timings.into_iter().nth(middle)
}

/// Times our command beside a peer's, if there is one.
pub(super) fn duel(
    ours: &Run,
    peer: Option<&Run>,
    limit: Duration,
) -> Result<(Timed, Option<Timed>)> {
    let [ours, peer] = side_by_side([Some(ours), peer], limit, ENOUGH_SECONDS)?;
    Ok((ours.context("it ran at least once")?, peer))
}

/// Times a single run, and one of its baseline.
pub(super) fn once_each(run: &Run, limit: Duration) -> Result<Timed> {
    let baseline = run.baseline.as_ref().map(|baseline| baseline.once(limit)).transpose()?;
    Ok(Timed { baseline: baseline.map(Box::new), ..run.once(limit)? })
}
