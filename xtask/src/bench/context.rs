//! What every suite works with: the binaries, the inputs, the word list and a scratch folder.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::command::{Placeholders, TimedCommand};
use super::table::{Comparison, name};
use super::{Options, workloads};
use crate::project::{build, has_extension, paths_in, root};

pub(super) struct Bench<'a> {
    pub(super) options: &'a Options,
    pub(super) binary: PathBuf,
    baseline: Option<PathBuf>,
    scratch: tempfile::TempDir,
}

impl<'a> Bench<'a> {
    pub(super) fn new(options: &'a Options) -> Result<Self> {
        let baseline = options.baseline.as_deref().map(find).transpose()?;
        let binary = match &options.binary {
            Some(path) => find(path)?,
            None => build("release")?,
        };
        Ok(Self { options, binary, baseline, scratch: tempfile::tempdir()? })
    }

    /// The folder in which commands run, as some peers leave files behind.
    pub(super) fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    pub(super) fn has_baseline(&self) -> bool {
        self.baseline.is_some()
    }

    /// The time allowed for one run.
    pub(super) fn limit(&self, usual_seconds: u64) -> Duration {
        Duration::from_secs(self.options.time_limit.unwrap_or(usual_seconds))
    }

    /// The files to time: those of `--inputs`, or else those of `own_folder`. Word lists and the
    /// files that `--only` does not match are left out.
    pub(super) fn inputs(&self, own_folder: &Path) -> Result<Vec<PathBuf>> {
        let folder = find(self.options.inputs.as_deref().unwrap_or(own_folder))?;
        let mut inputs = paths_in(&folder)?;
        inputs.retain(|input| !has_extension(input, "dict"));
        if let Some(only) = &self.options.only {
            inputs.retain(|input| name(input).contains(only));
        }
        ensure!(!inputs.is_empty(), "no input to time in {}", folder.display());
        Ok(inputs)
    }

    /// The grids to fill. `own_name` is a folder of `fixtures/bench`.
    pub(super) fn grids(&self, own_name: &str) -> Result<Vec<PathBuf>> {
        let grids = self.inputs(&own_workload(own_name))?;
        if self.options.fresh.is_none() {
            return Ok(grids);
        }
        grids.iter().map(|grid| workloads::mirrored_grid(grid, self.scratch())).collect()
    }

    /// The word list of `--dict`, if there is one. With `--fresh`, it is a sample of that list.
    pub(super) fn given_dictionary(&self) -> Result<Option<PathBuf>> {
        match &self.options.dict {
            Some(path) => self.sampled_if_fresh(find(path)?).map(Some),
            None => Ok(None),
        }
    }

    /// The word list of `--dict`, or else a file of the common built-in words.
    pub(super) fn dictionary(&self) -> Result<PathBuf> {
        match self.given_dictionary()? {
            Some(path) => Ok(path),
            None => self.sampled_if_fresh(workloads::common_words(self.scratch())?),
        }
    }

    fn sampled_if_fresh(&self, list: PathBuf) -> Result<PathBuf> {
        match self.options.fresh {
            Some(seed) => workloads::sampled_list(&list, seed, self.scratch()),
            None => Ok(list),
        }
    }

    /// A `crossbox` command, which is timed with the baseline's binary too if there is one.
    /// `arguments` is split at spaces before its placeholders are filled in.
    pub(super) fn crossbox(&self, arguments: &str, placeholders: &Placeholders) -> TimedCommand {
        let command = |binary: &Path| {
            let mut words = vec![binary.to_string_lossy().into_owned()];
            words.extend(arguments.split_whitespace().map(str::to_owned));
            TimedCommand::new(&words, placeholders, self.scratch()).must_not_fail()
        };
        command(&self.binary).with_baseline(self.baseline.as_deref().map(command))
    }

    /// The command of `--peer`, if there is one.
    pub(super) fn peer(&self, placeholders: &Placeholders) -> Result<Option<TimedCommand>> {
        let Some(command_line) = &self.options.peer else {
            return Ok(None);
        };
        let mut words = shlex::split(command_line).context("bad quoting in --peer")?;
        ensure!(!words.is_empty(), "the peer's command is empty");
        // The peer runs in the scratch folder, where a relative path would name nothing.
        for word in &mut words {
            if word.contains('/') && Path::new(word).exists() {
                *word = std::path::absolute(&*word)?.to_string_lossy().into_owned();
            }
        }
        Ok(Some(TimedCommand::new(&words, placeholders, self.scratch())))
    }

    /// Prints the heading of a table of timings.
    pub(super) fn comparison(&self, title: &str, more_columns: &[&str]) -> Comparison {
        Comparison::start(title, more_columns, self.has_baseline())
    }
}

/// The path of a workload that is stored in the repository.
pub(super) fn own_workload(name: &str) -> PathBuf {
    root().join("fixtures/bench").join(name)
}

fn find(path: &Path) -> Result<PathBuf> {
    path.canonicalize().with_context(|| format!("cannot find {}", path.display()))
}
