//! The judge systems' protocols: their arguments, files, messages and exit statuses.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use formats::printable;
use jobs::contest::Case;
use jobs::contest::judge::{self, Fault};

use crate::args::contest::{Judge, Protocol};
use crate::{input, report};

/// testlib's `FAIL`. To Kattis, any status but its own two is a judge error.
const FAILURE: u8 = 3;
const KATTIS_GOOD: u8 = 42;
const KATTIS_BAD: u8 = 43;
/// testlib's options that take a value, none of which changes a verdict here.
const TESTLIB_OPTIONS: [&str; 6] = [
    "--testset",
    "--group",
    "--testOverviewLogFileName",
    "--testMarkupFileName",
    "--testCase",
    "--testCaseFileName",
];
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// Why an output is right or wrong, or else what kept it from being judged.
type Ruling = Result<Result<String, Fault>>;

pub(super) fn run<C: Case>(args: &Judge) -> u8 {
    let passed = match args.protocol {
        Protocol::Kattis => Vec::from_iter(args.passed.iter().map(Path::new)),
        Protocol::Testlib => without_testlib_options(&args.passed),
    };
    // testlib passes a validator no bare words, so three are a checker's files, be they missing.
    let is_checker = names_files(&passed)
        || matches!(args.protocol, Protocol::Testlib)
            && passed.iter().filter(|word| !is_flag(word)).count() >= 3;
    match (args.protocol, is_checker) {
        (Protocol::Kattis, false) if is_valid::<C>("") => KATTIS_GOOD,
        (Protocol::Kattis, false) => KATTIS_BAD,
        (Protocol::Kattis, true) => check_for_kattis::<C>(&passed),
        (Protocol::Testlib, false) if is_valid::<C>("FAIL ") => 0,
        (Protocol::Testlib, false) => FAILURE,
        (Protocol::Testlib, true) => check_for_testlib::<C>(&passed),
    }
}

/// The usual status for bad arguments, 2, would tell testlib that the contestant is at fault.
pub(crate) fn refuse_arguments(error: &clap::Error) -> u8 {
    let _ = write!(io::stderr(), "FAIL ");
    let _ = error.print();
    FAILURE
}

fn without_testlib_options(passed: &[OsString]) -> Vec<&Path> {
    let (mut words, mut rest) = (passed.iter(), Vec::new());
    while let Some(word) = words.next() {
        let is_option = TESTLIB_OPTIONS.iter().any(|option| word == option);
        if !is_option || words.next().is_none() {
            rest.push(Path::new(word));
        }
    }
    rest
}

fn is_flag(word: &Path) -> bool {
    let text = word.to_string_lossy();
    text.starts_with('-') || text.contains('=')
}

/// Whether this is a checker's call, be it a faulty one. A validator is passed only flags, but
/// those may be bare words, so a file is known by existing or by being written like a path.
fn names_files(passed: &[&Path]) -> bool {
    let is_file = |word: &&Path| {
        let extension = word.extension().unwrap_or_default().to_string_lossy();
        word.exists()
            || word.to_string_lossy().contains(std::path::is_separator)
            || extension.starts_with(char::is_alphabetic)
    };
    let files = passed.iter().filter(|word| is_file(word)).count();
    // One file after a flag is that flag's value.
    passed.first().is_some_and(|first| files >= if is_flag(first) { 3 } else { 1 })
}

fn is_valid<C: Case>(prefix: &str) -> bool {
    let case =
        input::read(None, "a contest input").and_then(|input| input.parse(judge::validate::<C>));
    if let Err(error) = &case {
        let _ = write!(io::stderr(), "{prefix}");
        report::failure(error);
    }
    case.is_ok()
}

fn read_test<C: Case>(input: &Path, answer: &Path) -> Result<C> {
    let input = input::read(Some(input), "a contest input")?;
    let answer = File::open(answer).with_context(|| format!("cannot read {}", answer.display()))?;
    judge::read_test(&input.bytes, BufReader::new(answer))
}

fn message(ruling: &Ruling) -> String {
    printable(&match ruling {
        Ok(Ok(reason)) => reason.clone(),
        Ok(Err(fault)) => fault.to_string(),
        Err(error) => format!("{error:#}"),
    })
}

fn write_file(path: &Path, text: String) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn check_for_kattis<C: Case>(passed: &[&Path]) -> u8 {
    let ruling = rule_for_kattis::<C>(passed);
    let (status, heading) = match ruling {
        Ok(Ok(_)) => (KATTIS_GOOD, "right"),
        Ok(Err(_)) => (KATTIS_BAD, "wrong"),
        Err(_) => (FAILURE, "judge error"),
    };
    report::say(heading, message(&ruling));
    status
}

fn rule_for_kattis<C: Case>(passed: &[&Path]) -> Ruling {
    let [input, answer, feedback, ..] = passed else {
        return Err(anyhow!("expected INPUT ANSWER FEEDBACK_DIR, or no files"));
    };
    ensure!(feedback.is_dir(), "there is no folder {}", feedback.display());
    let ruling = read_test::<C>(input, answer).map(|case| judge::check(&case, io::stdin().lock()));
    write_file(&feedback.join("judgemessage.txt"), message(&ruling) + "\n")?;
    ruling
}

/// A ruling's exit status, how its message starts, and its outcome in XML.
fn testlib_terms(ruling: &Ruling) -> (u8, &'static str, &'static str) {
    match ruling {
        Ok(Ok(_)) => (0, "ok", "accepted"),
        Ok(Err(Fault::Wrong(_))) => (1, "wrong answer", "wrong-answer"),
        Ok(Err(Fault::Malformed(_))) => (2, "wrong output format", "presentation-error"),
        Err(_) => (FAILURE, "FAIL", "fail"),
    }
}

fn check_for_testlib<C: Case>(passed: &[&Path]) -> u8 {
    let ruling = rule_for_testlib::<C>(passed);
    let (status, prefix, _) = testlib_terms(&ruling);
    let _ = writeln!(io::stderr(), "{prefix} {}", message(&ruling));
    status
}

fn rule_for_testlib<C: Case>(passed: &[&Path]) -> Ruling {
    let usage = || anyhow!("expected INPUT OUTPUT ANSWER [REPORT [-appes]], or no files");
    let [input, output, answer, report @ ..] = passed else { return Err(usage()) };
    let wants_xml = match report {
        [] | [_] => false,
        [_, flag] if matches!(flag.to_str(), Some("-appes" | "-APPES")) => true,
        _ => return Err(usage()),
    };
    let ruling =
        read_test::<C>(input, answer).map(|case| judge::check(&case, open_output(output)?));
    if let Some(path) = report.first() {
        write_file(path, if wants_xml { xml(&ruling) } else { message(&ruling) })?;
    }
    ruling
}

fn open_output(path: &Path) -> Result<impl BufRead, Fault> {
    let open = || {
        let mut output = BufReader::new(File::open(path)?);
        if output.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
            output.consume(BYTE_ORDER_MARK.len());
        }
        Ok(output)
    };
    open()
        .map_err(|error: io::Error| Fault::Malformed(format!("the output cannot be read: {error}")))
}

/// The text is all ASCII, and so is as good in the encoding that testlib declares as in any.
fn xml(ruling: &Ruling) -> String {
    let escape = |c| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        ' '..='~' => c.to_string(),
        _ => format!("&#{};", u32::from(c)),
    };
    let ((.., outcome), text) =
        (testlib_terms(ruling), String::from_iter(message(ruling).chars().map(escape)));
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?>\
         <result outcome = \"{outcome}\">{text}</result>\n"
    )
}
