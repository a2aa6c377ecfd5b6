//! A whole problem in Kattis's legacy package format, which DOMjudge also reads.

use std::borrow::Cow;

use anyhow::{Context, Result, anyhow, ensure};
use rand::prelude::*;

use super::{Case, judge, stream};

const BUILD: &str = include_str!("../../data/contest/build.sh");
const VALIDATE: &str = include_str!("../../data/contest/validate.sh");
const CHECK: &str = include_str!("../../data/contest/check.sh");
/// For DOMjudge. Kattis works its own limit out from the accepted program.
const SECONDS: &str = "1\n";

/// What is written by hand for a problem.
pub struct Kit {
    /// As `crossbox judge` knows it.
    pub(super) problem: &'static str,
    pub(super) title: &'static str,
    pub(super) statement: &'static str,
    pub(super) samples: &'static [&'static str],
    /// C++, whose first line says what it does.
    pub(super) accepted: &'static str,
    pub(super) variants: &'static [Variant],
}

/// A wrong or slow submission: the accepted one, with one piece of it replaced.
pub(super) struct Variant {
    /// Under `submissions/`.
    pub(super) path: &'static str,
    pub(super) comment: &'static str,
    pub(super) right: &'static str,
    pub(super) wrong: &'static str,
}

pub struct File<'a> {
    /// Within the package, with `/` between its parts.
    pub path: String,
    pub bytes: Cow<'a, [u8]>,
    pub is_executable: bool,
}

/// Every file of a package. `binary` is the copy of crossbox that its validators call.
pub fn package<C: Case>(seed: u64, binary: &[u8]) -> Result<Vec<File<'_>>> {
    let (kit, mut files) = (C::KIT, Files(Vec::new()));
    files.text("problem.yaml", metadata(&kit, seed));
    files.text(".timelimit", SECONDS);
    files.text("problem_statement/problem.en.tex", kit.statement);

    for (number, sample) in (1..).zip(kit.samples) {
        files.test::<C>(&format!("data/sample/{number}"), sample)?;
    }
    for (number, trap) in (1..).zip(C::TRAPS) {
        let stem = format!("data/secret/{number:02}-{}", trap.name);
        files.test::<C>(&stem, &trap.case(seed).text())?;
        files.text(&format!("{stem}.desc"), format!("{}\n", trap.aim));
    }

    for (folder, run) in [("input_validators", VALIDATE), ("output_validators", CHECK)] {
        let run = run.replace("PROBLEM", kit.problem).into_bytes();
        files.program(&format!("{folder}/crossbox/build"), BUILD.as_bytes());
        files.program(&format!("{folder}/crossbox/run"), run);
        files.program(&format!("{folder}/crossbox/crossbox"), binary);
    }

    files.text("submissions/accepted/solution.cpp", kit.accepted);
    for variant in kit.variants {
        files.text(&format!("submissions/{}", variant.path), variant.source(kit.accepted)?);
    }
    Ok(files.0)
}

fn metadata(kit: &Kit, seed: u64) -> String {
    let bits: u128 = stream(seed, kit.problem).random();
    let hex = format!("{bits:032x}");
    // The 4 and the 8 mark a UUID as a random one.
    let uuid =
        format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]);
    format!(
        "name: {}\nuuid: {uuid}\nvalidation: custom\n\
         # Yours to fill in: license, and rights_owner or author.\n",
        kit.title
    )
}

impl Variant {
    fn source(&self, accepted: &str) -> Result<String> {
        let (_, code) = accepted.split_once('\n').unwrap_or_default();
        ensure!(code.matches(self.right).count() == 1, "{} has no place to differ", self.path);
        Ok(format!("// {}\n{}", self.comment, code.replace(self.right, self.wrong)))
    }
}

struct Files<'a>(Vec<File<'a>>);

impl<'a> Files<'a> {
    fn text(&mut self, path: &str, text: impl Into<String>) {
        let bytes = text.into().into_bytes().into();
        self.0.push(File { path: path.to_owned(), bytes, is_executable: false });
    }

    fn program(&mut self, path: &str, bytes: impl Into<Cow<'a, [u8]>>) {
        self.0.push(File { path: path.to_owned(), bytes: bytes.into(), is_executable: true });
    }

    /// Adds an input and its answer, having read and judged both as the validators will.
    fn test<C: Case>(&mut self, stem: &str, input: &str) -> Result<()> {
        let broken = || format!("the test {stem} came out invalid");
        let case = C::read(input.as_bytes()).with_context(broken)?;
        let answer = case.answer().map_err(|why| anyhow!(why)).with_context(broken)?;
        judge::check(&case, answer.as_bytes()).with_context(broken)?;
        self.text(&format!("{stem}.in"), input);
        self.text(&format!("{stem}.ans"), answer);
        Ok(())
    }
}
