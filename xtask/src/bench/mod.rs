//! Timings of the whole process, beside a peer or an earlier build. Every answer that is timed is
//! also verified.
//!
//! Each module under `suites` times one kind of work and prints a Markdown table.

mod command;
mod context;
mod rounds;
mod suites;
mod table;
mod workloads;

use std::path::PathBuf;

use anyhow::Result;

use self::context::Bench;

/// Time the release binary, beside a peer or another build if one is given
#[derive(clap::Args)]
#[command(after_help = "docs/performance.md has the command for each published figure.")]
pub(crate) struct Options {
    /// What to time [default: the first six suites, on their own workloads]
    suite: Option<Suite>,
    /// A folder of inputs to use in place of the suite's own. For `design` and `app`, it is a file of
    /// themes
    #[arg(long, value_name = "FOLDER", requires = "suite")]
    inputs: Option<PathBuf>,
    /// Run only the inputs whose names contain this text
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// Make new inputs from this seed, to confirm a tuning on inputs that it was not chosen on
    #[arg(long, value_name = "SEED")]
    fresh: Option<u64>,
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
    /// The word list for the suites that fill a grid [default: the built-in list, or its common
    /// words]
    #[arg(long, value_name = "FILE")]
    dict: Option<PathBuf>,
    /// For `builtin`: a constructor's list, to count the entries that it has too
    #[arg(long, value_name = "FILE")]
    judge: Option<PathBuf>,
    /// The seconds allowed for one run [default: 5 for `xword` and `design`, 20 for `hard`, 120
    /// for `count`, otherwise 10]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Suite {
    /// Contest inputs of 72,000 words
    Boxed,
    /// From a box's sides to the first answer. The inputs are the game's JSON files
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
    /// Design a grid for each theme of a file, then suggest and replace words in it
    Design,
    /// Fills from the built-in list at `--min-score 50`, judged by another list
    Builtin,
    /// Fills from the built-in list of grids that have many small regions
    Regions,
    /// Books of 100 graded fill-ins and of 1,000 boxes
    Books,
    /// Word searches, themes chosen from candidates, and a table of five million clues
    Constructing,
    /// The browser app in Chromium: opening, typing, designing, stopping and memory
    App,
    /// The first fill in the app's engine, under Node, beside the native program
    Wasm,
    /// From a key in the editor to the screen, and to the verdict
    #[cfg(unix)]
    Edit,
}

/// The suites that need no data from outside the repository and finish in a few minutes.
const USUAL_SUITES: [Suite; 6] =
    [Suite::Boxed, Suite::Sides, Suite::Newspaper, Suite::Xword, Suite::Fill, Suite::Count];

pub(crate) fn run(options: &Options) -> Result<()> {
    // This suite alone needs no binary, which takes minutes to build.
    if let Some(Suite::App) = options.suite {
        return suites::app::app(options);
    }
    let bench = Bench::new(options)?;
    if let Some(suite) = options.suite {
        return run_suite(suite, &bench);
    }
    for suite in USUAL_SUITES {
        run_suite(suite, &bench)?;
    }
    Ok(())
}

fn run_suite(suite: Suite, bench: &Bench) -> Result<()> {
    match suite {
        Suite::Boxed => suites::boxed::contest(bench),
        Suite::Sides => suites::boxed::sides(bench),
        Suite::Newspaper => suites::fill_ins::newspaper(bench),
        Suite::Xword => suites::fill_ins::hard(bench),
        Suite::Fill => suites::fill::first(bench),
        Suite::Count => suites::fill::count(bench),
        Suite::Quality => suites::fill::quality(bench),
        Suite::Hard => suites::long_fills::verdicts(bench),
        Suite::Total => suites::long_fills::totals(bench),
        Suite::Design => suites::design::themes(bench),
        Suite::App => suites::app::app(bench.options),
        Suite::Wasm => suites::wasm::first_fill(bench),
        Suite::Regions => suites::builtin::regions(bench),
        Suite::Books => suites::books::books(bench),
        Suite::Constructing => suites::constructing::constructing(bench),
        Suite::Builtin => suites::builtin::coverage(bench),
        #[cfg(unix)]
        Suite::Edit => suites::editor::keystrokes(bench),
    }
}
