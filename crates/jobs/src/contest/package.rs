//! A whole problem in Kattis's legacy package format, which DOMjudge also reads.

use rand::prelude::*;

use super::{TestCase, judge, rng_for};
use crate::{Credits, Error, Result};

// A validator is one file of C++, so that any judge can compile it. It has three parts: what all
// validators share, the rules of its problem, and one of the two main programs.
const SHARED_SOURCE: &str = include_str!("../../data/contest/judging.h");
const INPUT_VALIDATOR_MAIN: &str = include_str!("../../data/contest/validate.h");
const OUTPUT_VALIDATOR_MAIN: &str = include_str!("../../data/contest/check.h");

/// DOMjudge needs to be told the time limit. Kattis works its own out from the accepted program.
const TIME_LIMIT_SECONDS: u32 = 1;

/// The parts of a problem's package that are not generated.
pub struct PackageSources {
    /// The problem's name on the command line.
    pub(super) problem: &'static str,
    pub(super) title: &'static str,
    pub(super) statement: &'static str,
    pub(super) samples: &'static [&'static str],
    /// The validators' class `Test`, in C++, which reads an input and judges an output.
    pub(super) rules: &'static str,
    /// The accepted submission, in C++. Its first line is a comment that says what it does.
    pub(super) accepted: &'static str,
    pub(super) faulty_submissions: &'static [FaultySubmission],
}

/// A wrong or slow submission. It is the accepted one, with one piece of code replaced.
pub(super) struct FaultySubmission {
    /// Its path under `submissions/`.
    pub(super) path: &'static str,
    pub(super) comment: &'static str,
    pub(super) right_code: &'static str,
    pub(super) wrong_code: &'static str,
}

/// The files as a zip archive, with no folder around them, as DOMjudge expects.
pub fn zipped(files: &[PackageFile]) -> Vec<u8> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for file in files {
            let options = zip::write::SimpleFileOptions::default().unix_permissions(0o644);
            archive.start_file(&file.path, options)?;
            std::io::Write::write_all(&mut archive, file.text.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().expect("writing to memory does not fail")
}

/// One file of a package.
pub struct PackageFile {
    /// Its path within the package, with `/` between the parts.
    pub path: String,
    /// Its contents.
    pub text: String,
}

/// Makes every file of a package.
///
/// # Errors
///
/// Each test is validated and judged as it is made. This fails if one is faulty, which is a bug.
pub fn package_files<C: TestCase>(seed: u64, credits: &Credits) -> Result<Vec<PackageFile>> {
    let sources = C::SOURCES;
    let mut package = Package { files: Vec::new() };
    package.add_text("problem.yaml", metadata(&sources, credits, seed));
    package.add_text(".timelimit", format!("{TIME_LIMIT_SECONDS}\n"));
    package.add_text("problem_statement/problem.en.tex", statement(&sources, credits));

    for (number, sample) in (1..).zip(sources.samples) {
        package.add_test::<C>(&format!("data/sample/{number}"), sample)?;
    }
    for (number, trap) in (1..).zip(C::TRAPS) {
        let stem = format!("data/secret/{number:02}-{}", trap.name);
        package.add_test::<C>(&stem, &trap.case(seed).text())?;
        package.add_text(&format!("{stem}.desc"), format!("{}\n", trap.aim));
    }

    let validator = |main| [SHARED_SOURCE, sources.rules, main].join("\n");
    package.add_text("input_validators/validate.cpp", validator(INPUT_VALIDATOR_MAIN));
    package.add_text("output_validators/check.cpp", validator(OUTPUT_VALIDATOR_MAIN));

    package.add_text("submissions/accepted/solution.cpp", sources.accepted);
    for submission in sources.faulty_submissions {
        package.add_text(
            &format!("submissions/{}", submission.path),
            submission.source(sources.accepted),
        );
    }
    Ok(package.files)
}

/// The statement, under the setter's own title if there is one.
fn statement(sources: &PackageSources, credits: &Credits) -> String {
    let Some(title) = &credits.title else { return sources.statement.to_owned() };
    let mut name = String::new();
    for character in formats::printable(title).chars() {
        match character {
            '\\' => name += r"\textbackslash{}",
            '~' => name += r"\textasciitilde{}",
            '^' => name += r"\textasciicircum{}",
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => name.extend(['\\', character]),
            _ => name.push(character),
        }
    }
    sources.statement.replacen(sources.title, &name, 1)
}

fn metadata(sources: &PackageSources, credits: &Credits, seed: u64) -> String {
    let bits: u128 = rng_for(seed, sources.problem).random();
    let hex = format!("{bits:032x}");
    // The 4 and the 8 mark a UUID as a random one.
    let uuid =
        format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]);
    // A JSON string is also a YAML string.
    let quoted = |text: &String| formats::json::Value::from(formats::printable(text)).to_string();
    let title = credits.title.as_ref().map_or(sources.title.to_owned(), quoted);
    let ending = match &credits.author {
        Some(author) => format!("author: {}\n# Yours to fill in: license.", quoted(author)),
        None => "# Yours to fill in: license, and rights_owner or author.".to_owned(),
    };
    format!("name: {title}\nuuid: {uuid}\nvalidation: custom\n{ending}\n")
}

impl FaultySubmission {
    fn source(&self, accepted: &str) -> String {
        let (_comment, code) = accepted.split_once('\n').unwrap_or_default();
        assert_eq!(
            code.matches(self.right_code).count(),
            1,
            "{} needs one place to differ",
            self.path
        );
        format!("// {}\n{}", self.comment, code.replace(self.right_code, self.wrong_code))
    }
}

struct Package {
    files: Vec<PackageFile>,
}

impl Package {
    fn add_text(&mut self, path: &str, text: impl Into<String>) {
        self.files.push(PackageFile { path: path.to_owned(), text: text.into() });
    }

    /// Adds an input and its answer, after reading and judging both as the validators will.
    fn add_test<C: TestCase>(&mut self, stem: &str, input: &str) -> Result<()> {
        let invalid =
            |reason: String| Error::refused(format!("the test {stem} came out invalid: {reason}"));
        let case = C::read(input.as_bytes()).map_err(|error| invalid(error.to_string()))?;
        let answer = case.answer().map_err(invalid)?;
        judge::check(&case, answer.as_bytes()).map_err(|fault| invalid(fault.to_string()))?;

        self.add_text(&format!("{stem}.in"), input);
        self.add_text(&format!("{stem}.ans"), answer);
        Ok(())
    }
}
