//! The protocol of testlib, which Polygon and Codeforces use.
//!
//! A checker is passed `INPUT OUTPUT ANSWER`. A file for its report may follow, and then `-appes` to
//! have that report in XML.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use anyhow::{Result, bail};
use jobs::contest::TestCase;
use jobs::contest::judge::{self, Fault};

use super::{JUDGE_ERROR, Ruling, is_flag, is_input_valid, names_files, read_test, write_report};
use crate::run::Run;
use crate::status::Status;

/// The options of testlib that take a value. None of them changes a verdict here.
const OPTIONS_WITH_VALUES: [&str; 6] = [
    "--testset",
    "--group",
    "--testOverviewLogFileName",
    "--testMarkupFileName",
    "--testCase",
    "--testCaseFileName",
];
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// How testlib expresses one kind of ruling.
struct Terms {
    status: Status,
    /// How the message on standard error begins.
    prefix: &'static str,
    /// The `outcome` of the XML report.
    outcome: &'static str,
}

impl Terms {
    fn of(ruling: &Ruling) -> Self {
        let (status, prefix, outcome) = match ruling {
            Ruling::Right(_) => (Status::Exact(0), "ok", "accepted"),
            Ruling::Faulty(Fault::Wrong(_)) => (Status::Exact(1), "wrong answer", "wrong-answer"),
            Ruling::Faulty(Fault::Malformed(_)) => {
                (Status::Exact(2), "wrong output format", "presentation-error")
            }
            Ruling::JudgeError(_) => (JUDGE_ERROR, "FAIL", "fail"),
        };
        Self { status, prefix, outcome }
    }
}

pub(super) fn judge<C: TestCase>(run: &Run, arguments: &[&Path]) -> Status {
    let arguments = without_options(arguments);
    // testlib passes a validator no bare words. So three of them are files, even if none exists.
    let bare_words = arguments.iter().filter(|argument| !is_flag(argument)).count();
    if bare_words < 3 && !names_files(&arguments) {
        return if is_input_valid::<C>(run, "FAIL ") { Status::Exact(0) } else { JUDGE_ERROR };
    }

    let ruling = check_output::<C>(run, &arguments).unwrap_or_else(Ruling::JudgeError);
    let terms = Terms::of(&ruling);
    let _ = writeln!(io::stderr(), "{} {}", terms.prefix, ruling.message());
    terms.status
}

/// Drops each of the [`OPTIONS_WITH_VALUES`], together with its value.
fn without_options<'a>(mut arguments: &[&'a Path]) -> Vec<&'a Path> {
    let is_option =
        |argument: &Path| OPTIONS_WITH_VALUES.iter().any(|option| argument == Path::new(option));
    let mut kept = Vec::new();
    loop {
        match arguments {
            [] => return kept,
            [option, _value, rest @ ..] if is_option(option) => arguments = rest,
            [other, rest @ ..] => {
                kept.push(*other);
                arguments = rest;
            }
        }
    }
}

/// Judges the output, and writes the report if one is wanted.
fn check_output<C: TestCase>(run: &Run, arguments: &[&Path]) -> Result<Ruling> {
    const USAGE: &str = "expected INPUT OUTPUT ANSWER [REPORT [-appes]], or no files";
    let [input, output, answer, report_arguments @ ..] = arguments else { bail!(USAGE) };
    let wants_xml = match report_arguments {
        [] | [_] => false,
        [_, flag] if matches!(flag.to_str(), Some("-appes" | "-APPES")) => true,
        _ => bail!(USAGE),
    };

    let ruling = match read_test::<C>(run, input, answer) {
        Ok(case) => match open_output(output) {
            Ok(output) => judge::check(&case, output).into(),
            Err(error) => Ruling::Faulty(Fault::unreadable(&error)),
        },
        Err(error) => Ruling::JudgeError(error),
    };
    if let Some(path) = report_arguments.first() {
        write_report(path, &if wants_xml { xml_report(&ruling) } else { ruling.message() })?;
    }
    Ok(ruling)
}

/// Opens the contestant's output. Like testlib, this skips a byte order mark.
fn open_output(path: &Path) -> io::Result<impl BufRead> {
    let mut output = BufReader::new(File::open(path)?);
    if output.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        output.consume(BYTE_ORDER_MARK.len());
    }
    Ok(output)
}

/// The report in XML. It is all ASCII, so it is right in the encoding that testlib declares.
fn xml_report(ruling: &Ruling) -> String {
    let mut text = String::new();
    for c in ruling.message().chars() {
        match c {
            '&' => text += "&amp;",
            '<' => text += "&lt;",
            '>' => text += "&gt;",
            '"' => text += "&quot;",
            ' '..='~' => text.push(c),
            _ => text += &format!("&#{};", u32::from(c)),
        }
    }
    let outcome = Terms::of(ruling).outcome;
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?>\
         <result outcome = \"{outcome}\">{text}</result>\n"
    )
}
