//! Runs the built binary over `fixtures/`, whose README describes the files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::project::{build, entries, root};
use crate::verify;

/// Each folder of cases, and the command that a case with no `.args` file runs on its input.
const FOLDERS: [(&str, &str); 4] =
    [("boxed", "solve boxed"), ("xword", "solve xword"), ("fill", "fill"), ("convert", "convert")];

/// Run the built binary over fixtures/
#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Run only the cases whose names hold this, such as `xword/` or `sample`
    filter: Option<String>,
    /// Rewrite the expected output; read the diff before committing it
    #[arg(long)]
    bless: bool,
}

struct Case {
    name: String,
    /// The path without an extension.
    stem: PathBuf,
    args: Vec<String>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let binary = build("dev")?;
    let mut cases = find_cases()?;
    cases.retain(|case| options.filter.as_ref().is_none_or(|filter| case.name.contains(filter)));
    ensure!(!cases.is_empty(), "no fixture matches");
    let mut failed = 0;
    for case in &cases {
        if let Err(error) = case.run(&binary, options.bless) {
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
    let mut cases: Vec<Case> = Vec::new();
    for (folder, command) in FOLDERS {
        for path in entries(&root().join("fixtures").join(folder))? {
            let stem = path.with_extension("");
            let own_name = stem.file_name().context("a file has a name")?.to_string_lossy();
            let line = match path.extension().and_then(|extension| extension.to_str()) {
                Some("args") => fs::read_to_string(&path)?,
                Some("in") if !path.with_extension("args").exists() => {
                    format!("{command} {own_name}.in")
                }
                Some("out")
                    if !["in", "args"].iter().any(|kind| path.with_extension(kind).exists()) =>
                {
                    bail!("{} belongs to no case", path.display())
                }
                _ => continue,
            };
            let args = shlex::split(&line)
                .with_context(|| format!("bad quoting in {}", path.display()))?;
            cases.push(Case { name: format!("{folder}/{own_name}"), stem, args });
        }
    }
    Ok(cases)
}

impl Case {
    fn run(&self, binary: &Path, bless: bool) -> Result<()> {
        let folder = self.stem.parent().context("a case is in a folder")?;
        let mut command = Command::new(binary);
        let output = command
            .args(&self.args)
            .current_dir(folder)
            .stdin(Stdio::null())
            .env("NO_COLOR", "1")
            .output()?;
        let status = output.status.code().context("killed by a signal")?;
        let answer = String::from_utf8_lossy(&output.stdout).into_owned();
        ensure!(status != 2 || answer.is_empty(), "bad input must leave standard output empty");
        if status == 0 {
            self.verify(folder, &answer).context("the checker refuses the answer")?;
        }

        let mut actual = answer;
        if status != 0 || !output.stderr.is_empty() {
            actual += &format!("--- exit {status}\n{}", String::from_utf8_lossy(&output.stderr));
        }
        let path = self.stem.with_extension("out");
        if bless {
            return Ok(fs::write(path, actual)?);
        }
        let expected =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let diff = similar::TextDiff::from_lines(&expected, &actual);
        ensure!(
            expected == actual,
            "the output differs\n{}",
            diff.unified_diff().header("expected", "actual")
        );
        Ok(())
    }

    /// Judges the answer of a plain `solve` or `fill`, so that a wrong one can never be blessed.
    fn verify(&self, folder: &Path, answer: &str) -> Result<()> {
        match Vec::from_iter(self.args.iter().map(String::as_str))[..] {
            ["solve", "boxed", input] => verify::chain(&folder.join(input), answer).map(drop),
            ["solve", "xword", input] => verify::fill_in(&folder.join(input), answer),
            ["fill", grid, "--dict", list] => {
                verify::fill(&folder.join(grid), &verify::scores(&folder.join(list))?, answer)
                    .map(drop)
            }
            _ => Ok(()),
        }
    }
}
