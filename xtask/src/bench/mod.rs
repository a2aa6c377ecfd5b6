//! Whole-process timings beside a peer. Every answer that is timed is also verified.

mod boxed;
mod builtin;
mod construct;
#[cfg(unix)]
mod editor;
mod fill;
mod fill_ins;
mod long_fills;
#[cfg(unix)]
mod pty;
mod table;
mod timing;
mod workloads;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use self::table::Table;
use self::timing::Run;
use crate::project::{build, entries};

/// Time the release binary, beside a peer or another build if one is given
#[derive(clap::Args)]
#[command(after_help = "docs/performance.md has the command for each published figure.")]
pub(crate) struct Options {
    /// What to time [default: the first six, on their own workloads]
    suite: Option<Suite>,
    /// A folder of inputs or, for `design`, a file, in place of the suite's own
    #[arg(long, value_name = "FOLDER", requires = "suite")]
    inputs: Option<PathBuf>,
    /// Run only the inputs whose names hold this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// A peer's command. `{input}`, `{sized}` (the grid under a line `rows columns`), `{sides}` and
    /// `{dict}` are filled in, and the input is on its standard input too
    #[arg(long, value_name = "COMMAND", requires = "suite")]
    peer: Option<String>,
    /// Another crossbox binary, to time with the same arguments
    #[arg(long, value_name = "PATH")]
    baseline: Option<PathBuf>,
    /// A crossbox binary that is already built [default: a release build of this tree]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// The word list for the suites that fill a grid [default: the built-in list, or its common words]
    #[arg(long, value_name = "FILE")]
    dict: Option<PathBuf>,
    /// For `builtin`: a constructor's list, to count the entries that it has too
    #[arg(long, value_name = "FILE")]
    judge: Option<PathBuf>,
    /// Seconds allowed for one run [default: 5 for `xword` and `design`, 20 for `hard`, 120 for `count`,
    /// otherwise 10]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Suite {
    /// Contest inputs of 72,000 words
    Boxed,
    /// From sides to the first answer; the inputs are the game's JSON files
    Sides,
    /// A newspaper-size fill-in, beside `crossbox --version`
    Newspaper,
    /// Hard fill-ins
    Xword,
    /// The first dictionary fill
    Fill,
    /// Every dictionary fill, on one thread and on two
    Count,
    /// The mean score after `--min-score 30 --improve 1`
    Quality,
    /// One hard fill, or the proof that there is none, with five seeds on two threads
    Hard,
    /// The total score after `--improve` has had the time limit
    Total,
    /// Design round each theme of a file, then suggest and replace
    Design,
    /// Fills from the built-in list at `--min-score 50`, judged by another list
    Builtin,
    /// From a key in the editor to the screen, and to the verdict
    #[cfg(unix)]
    Edit,
}

struct Bench<'a> {
    options: &'a Options,
    binary: PathBuf,
    baseline: Option<PathBuf>,
    scratch: tempfile::TempDir,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let find = |path: &PathBuf| {
        path.canonicalize().with_context(|| format!("cannot find {}", path.display()))
    };
    let baseline = options.baseline.as_ref().map(find).transpose()?;
    let binary = options.binary.as_ref().map_or_else(|| build("release"), find)?;
    let bench = Bench { options, binary, baseline, scratch: tempfile::tempdir()? };
    let all =
        vec![Suite::Boxed, Suite::Sides, Suite::Newspaper, Suite::Xword, Suite::Fill, Suite::Count];
    options.suite.map_or(all, |suite| vec![suite]).into_iter().try_for_each(|suite| match suite {
        Suite::Boxed => boxed::contest(&bench),
        Suite::Sides => boxed::sides(&bench),
        Suite::Newspaper => fill_ins::newspaper(&bench),
        Suite::Xword => fill_ins::hard(&bench),
        Suite::Fill => fill::first(&bench),
        Suite::Count => fill::count(&bench),
        Suite::Hard => long_fills::verdicts(&bench),
        Suite::Total => long_fills::totals(&bench),
        Suite::Design => construct::design(&bench),
        Suite::Quality => fill::quality(&bench),
        #[cfg(unix)]
        Suite::Edit => editor::keystrokes(&bench),
        Suite::Builtin => builtin::coverage(&bench),
    })
}

impl Bench<'_> {
    /// The files in `--inputs`, or else in the folder that `own` makes, less any word lists.
    fn inputs(&self, own: impl FnOnce() -> Result<PathBuf>) -> Result<Vec<PathBuf>> {
        let folder =
            self.options.inputs.as_ref().map_or_else(own, |folder| Ok(folder.canonicalize()?))?;
        let mut inputs = entries(&folder)?;
        inputs.retain(|input| {
            input.extension().is_none_or(|extension| extension != "dict")
                && self.options.only.as_ref().is_none_or(|only| table::name(input).contains(only))
        });
        anyhow::ensure!(!inputs.is_empty(), "no input to time in {}", folder.display());
        Ok(inputs)
    }

    fn limit(&self, usual_seconds: u64) -> Duration {
        Duration::from_secs(self.options.time_limit.unwrap_or(usual_seconds))
    }

    /// `crossbox`, with `args` split at spaces and then `{name}` replaced as in `fields`.
    fn ours(&self, args: &str, fields: &[(&str, String)]) -> Result<Run> {
        let run = |binary: &PathBuf| {
            let program = binary.to_string_lossy().into_owned();
            let words = [program].into_iter().chain(args.split(' ').map(str::to_owned));
            Run::new(words, fields, self.scratch.path())
        };
        Ok(run(&self.binary)?.beside(self.baseline.as_ref().map(run).transpose()?))
    }

    fn table(&self, title: &str, more: &[&str]) -> Table {
        Table::new(title, more, self.baseline.is_some())
    }

    fn peer(&self, fields: &[(&str, String)]) -> Result<Option<Run>> {
        let Some(command) = &self.options.peer else { return Ok(None) };
        let words =
            shlex::split(command).ok_or_else(|| anyhow::anyhow!("bad quoting in --peer"))?;
        // The peer runs in a scratch folder, as some leave files behind.
        let absolute =
            |word: String| match word.contains('/') && std::path::Path::new(&word).exists() {
                true => std::path::absolute(&word)
                    .map_or(word, |path| path.to_string_lossy().into_owned()),
                false => word,
            };
        Run::new(words.into_iter().map(absolute), fields, self.scratch.path()).map(Some)
    }
}

fn field(name: &'static str, path: &std::path::Path) -> (&'static str, String) {
    (name, path.to_string_lossy().into_owned())
}
