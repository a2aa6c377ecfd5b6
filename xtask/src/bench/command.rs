//! Running and timing one command once.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait_timeout::ChildExt;

use crate::project::read_text;

/// The exit status of a run that found an answer.
pub(super) const FOUND: i32 = 0;
/// The exit status of a run that proved that there is no answer.
pub(super) const IMPOSSIBLE: i32 = 1;
/// The exit status of a run that stopped at its own time limit.
const UNKNOWN: i32 = 3;

/// The values that replace `{name}` in a command's words.
#[derive(Default)]
pub(super) struct Placeholders(BTreeMap<&'static str, String>);

impl Placeholders {
    /// Sets `{input}`. That file also becomes the command's standard input.
    pub(super) fn input(path: &Path) -> Self {
        Self::default().with_path("input", path)
    }

    pub(super) fn with(mut self, name: &'static str, value: String) -> Self {
        self.0.insert(name, value);
        self
    }

    pub(super) fn with_path(self, name: &'static str, path: &Path) -> Self {
        self.with(name, path.to_string_lossy().into_owned())
    }

    fn fill_in(&self, word: &str) -> String {
        let mut word = word.to_owned();
        for (name, value) in &self.0 {
            word = word.replace(&format!("{{{name}}}"), value);
        }
        word
    }
}

pub(super) struct TimedCommand {
    /// The program, and then its arguments.
    words: Vec<String>,
    stdin: Option<PathBuf>,
    folder: PathBuf,
    /// Whether a crash is an error. A peer's crash only counts as giving no answer.
    must_not_fail: bool,
    /// The same command with an earlier binary, which is timed whenever this one is.
    pub(super) baseline: Option<Box<TimedCommand>>,
}

impl TimedCommand {
    pub(super) fn new(words: &[String], placeholders: &Placeholders, folder: &Path) -> Self {
        Self {
            words: words.iter().map(|word| placeholders.fill_in(word)).collect(),
            stdin: placeholders.0.get("input").map(PathBuf::from),
            folder: folder.to_owned(),
            must_not_fail: false,
            baseline: None,
        }
    }

    pub(super) fn must_not_fail(self) -> Self {
        Self { must_not_fail: true, ..self }
    }

    pub(super) fn with_baseline(self, baseline: Option<Self>) -> Self {
        Self { baseline: baseline.map(Box::new), ..self }
    }

    /// Runs the command once, and then its baseline once.
    pub(super) fn run_with_baseline(&self, limit: Duration) -> Result<Timing> {
        let mut timing = self.run(limit)?;
        if let Some(baseline) = &self.baseline {
            timing.baseline = Some(Box::new(baseline.run(limit)?));
        }
        Ok(timing)
    }

    /// Runs the command once, and kills it if it is still running after `limit`.
    pub(super) fn run(&self, limit: Duration) -> Result<Timing> {
        // Files take the output, as a pipe would block a command that prints much.
        let stdout_path = self.folder.join("stdout");
        let stderr_path = self.folder.join("stderr");
        let stdin = match &self.stdin {
            Some(path) => Stdio::from(File::open(path)?),
            None => Stdio::null(),
        };
        let program = &self.words[0];
        let mut command = Command::new(program);
        command.args(&self.words[1..]).current_dir(&self.folder).stdin(stdin);
        command.stdout(File::create(&stdout_path)?).stderr(File::create(&stderr_path)?);

        let started = Instant::now();
        let mut child = command.spawn().with_context(|| format!("cannot start {program}"))?;
        let status = child.wait_timeout(limit)?;
        let seconds = started.elapsed().as_secs_f64();
        if status.is_none() {
            child.kill()?;
            child.wait()?;
        }

        let stderr = read_text(&stderr_path)?;
        if self.must_not_fail
            && let Some(status) = status
        {
            let ended_well = matches!(status.code(), Some(FOUND | IMPOSSIBLE | UNKNOWN));
            ensure!(ended_well, "{} failed: {stderr}", self.words.join(" "));
        }
        Ok(Timing {
            seconds,
            status: status.and_then(|status| status.code()),
            stdout: read_text(&stdout_path)?,
            stderr,
            baseline: None,
        })
    }
}

/// What one run took and printed.
pub(super) struct Timing {
    pub(super) seconds: f64,
    /// `None` if it was killed.
    pub(super) status: Option<i32>,
    pub(super) stdout: String,
    pub(super) stderr: String,
    pub(super) baseline: Option<Box<Timing>>,
}

impl Timing {
    /// The time, if the run found an answer.
    pub(super) fn seconds_to_find(&self) -> Option<f64> {
        (self.status == Some(FOUND)).then_some(self.seconds)
    }

    /// The time, if the run found an answer or proved that there is none.
    pub(super) fn seconds_to_verdict(&self) -> Option<f64> {
        matches!(self.status, Some(FOUND | IMPOSSIBLE)).then_some(self.seconds)
    }

    /// The number that follows the last `label` in what the run printed.
    pub(super) fn number_after(&self, label: &str) -> Option<f64> {
        number_after(&self.stderr, label).or(number_after(&self.stdout, label))
    }
}

/// The number that follows the last `label` in a text.
pub(super) fn number_after(text: &str, label: &str) -> Option<f64> {
    let (_, after) = text.rsplit_once(label)?;
    after.split_whitespace().next()?.parse().ok()
}
