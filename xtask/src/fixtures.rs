//! Runs the built binary over `fixtures/`, whose README describes the files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::project::{build_as_for_tests, has_extension, paths_in, read_text, root};
use crate::verify;

/// Each folder of cases, and the command that a case with no `.args` file runs on its input.
const FOLDERS: [(&str, &str); 4] =
    [("boxed", "solve boxed"), ("xword", "solve xword"), ("fill", "fill"), ("convert", "convert")];

/// The exit status with which crossbox refuses bad input.
const BAD_INPUT: i32 = 2;

/// Run the built binary over fixtures/
#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Run only the cases whose names contain this text, such as `xword/` or `sample`
    filter: Option<String>,
    /// Rewrite the expected output. Read the diff before you commit it
    #[arg(long)]
    bless: bool,
}

struct Case {
    /// The folder and the file's stem, such as `xword/sample`.
    name: String,
    /// The folder that the command runs in.
    folder: PathBuf,
    args: Vec<String>,
    expected_output: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let binary = build_as_for_tests()?;
    run_with(options, &|| Command::new(&binary))
}

/// Runs the cases with the command that `crossbox` makes, which may start an emulator.
pub(crate) fn run_with(options: &Options, crossbox: &dyn Fn() -> Command) -> Result<()> {
    let mut cases = find_cases()?;
    if let Some(filter) = &options.filter {
        cases.retain(|case| case.name.contains(filter));
    }
    ensure!(!cases.is_empty(), "no fixture matches");

    let mut failed = 0;
    for case in &cases {
        if let Err(error) = case.run(crossbox(), options.bless) {
            println!("FAILED {}: {error:#}", case.name);
            failed += 1;
        }
    }
    println!("fixtures: {} passed, {failed} failed", cases.len() - failed);
    ensure!(
        failed == 0,
        "if a change is meant, run `cargo xtask fixtures --bless` and read the diff"
    );
    Ok(())
}

fn find_cases() -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (folder_name, usual_command) in FOLDERS {
        let folder = root().join("fixtures").join(folder_name);
        for path in paths_in(&folder)? {
            let Some(command_line) = command_line(&path, usual_command)? else {
                continue;
            };
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            cases.push(Case {
                name: format!("{folder_name}/{stem}"),
                folder: folder.clone(),
                args: shlex::split(&command_line)
                    .with_context(|| format!("bad quoting in {}", path.display()))?,
                expected_output: path.with_extension("out"),
            });
        }
    }
    Ok(cases)
}

/// The arguments of the case that this file defines, or `None` if it only belongs to a case.
fn command_line(path: &Path, usual_command: &str) -> Result<Option<String>> {
    let has_args = path.with_extension("args").exists();
    if has_extension(path, "args") {
        return read_text(path).map(Some);
    }
    if has_extension(path, "in") && !has_args {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        return Ok(Some(format!("{usual_command} {file_name}")));
    }
    if has_extension(path, "out") {
        let has_input = path.with_extension("in").exists();
        ensure!(has_args || has_input, "{} belongs to no case", path.display());
    }
    Ok(None)
}

impl Case {
    fn run(&self, crossbox: Command, bless: bool) -> Result<()> {
        let actual = self.transcript(crossbox)?;
        if bless {
            return Ok(fs::write(&self.expected_output, actual)?);
        }
        let expected = read_text(&self.expected_output)?;
        let diff = similar::TextDiff::from_lines(&expected, &actual);
        ensure!(
            expected == actual,
            "the output differs\n{}",
            diff.unified_diff().header("expected", "actual")
        );
        Ok(())
    }

    /// Runs the case and verifies its answer. Returns what its `.out` file should hold.
    fn transcript(&self, mut crossbox: Command) -> Result<String> {
        let output = crossbox
            .args(&self.args)
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .env("NO_COLOR", "1")
            .output()?;
        let status = output.status.code().context("killed by a signal")?;
        let answer = String::from_utf8_lossy(&output.stdout);
        let messages = String::from_utf8_lossy(&output.stderr);

        if status == BAD_INPUT {
            ensure!(answer.is_empty(), "bad input must leave standard output empty");
        }
        if status == 0 {
            self.verify(&answer).context("the checker refuses the answer")?;
        }
        if status == 0 && messages.is_empty() {
            Ok(answer.into_owned())
        } else {
            Ok(format!("{answer}--- exit {status}\n{messages}"))
        }
    }

    /// Judges the answer of a plain `solve` or `fill`, so that a wrong one can never be blessed.
    fn verify(&self, answer: &str) -> Result<()> {
        let args: Vec<&str> = self.args.iter().map(String::as_str).collect();
        match args[..] {
            ["solve", "boxed", input] => {
                verify::chain(&self.folder.join(input), answer)?;
            }
            ["solve", "xword", input] => verify::fill_in(&self.folder.join(input), answer)?,
            ["fill", grid, "--dict", list] => {
                let scores = verify::read_scores(&self.folder.join(list))?;
                verify::fill_scores(&self.folder.join(grid), &scores, answer)?;
            }
            _ => {}
        }
        Ok(())
    }
}
