//! A package's validators, which are in C++, must give the verdicts that `judge` gives.
//!
//! These tests need `g++`, so they run only with `--ignored`, as `.ci/run` does.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::process::Command;

use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::{Ran, Scratch, crossbox, file_names, root};

/// Only the tests of up to this size are damaged, as each run reads the whole of its test.
const MAX_DAMAGED_BYTES: usize = 3000;
const TRIALS_PER_TEST: usize = 12;

/// Scraps that damage puts into a text.
const SCRAPS: [&[u8]; 19] = [
    b"99999999999999999999",
    b" ",
    b"\n",
    b"\r",
    b"\t",
    b"\x0B",
    b"\0",
    b"\x80",
    b"\xEF\xBB\xBF",
    b"0",
    b"1",
    b"-",
    b",",
    b"A",
    b"D",
    b"e",
    b"<&>",
    b"0,0\n",
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEFGHIJKLMNOPQRSTUVWXYZ",
];

/// A package, with both of its validators compiled for both protocols.
struct Package {
    problem: &'static str,
    scratch: Scratch,
}

impl Package {
    fn new(problem: &'static str) -> Self {
        let scratch = Scratch::new();
        scratch.ok(&format!("generate {problem} --package p --seed 77"), "");
        for (folder, program) in [("input_validators", "validate"), ("output_validators", "check")]
        {
            for (protocol, switch) in [("kattis", "-UTESTLIB"), ("testlib", "-DTESTLIB")] {
                let mut compiler = Command::new("g++");
                compiler.args(["-std=c++14", "-O2", "-Wall", "-Wextra", "-Werror", switch]);
                // This turns an index that is out of range into a failure every time.
                compiler.arg("-D_GLIBCXX_ASSERTIONS");
                compiler.arg(format!("p/{folder}/{program}.cpp"));
                compiler.args(["-o", &format!("{program}-{protocol}")]);
                assert!(compiler.current_dir(scratch.path("")).status().unwrap().success());
            }
        }
        fs::create_dir(scratch.path("feedback")).unwrap();
        Self { problem, scratch }
    }

    /// The input and the answer of each test.
    fn tests(&self) -> Vec<(Vec<u8>, Vec<u8>)> {
        let folder = self.scratch.path("p/data/secret");
        let read = |stem, extension| fs::read(folder.join(format!("{stem}.{extension}"))).unwrap();
        let names = file_names(&folder);
        let stems = names.iter().filter_map(|name| name.strip_suffix(".in"));
        stems.map(|stem| (read(stem, "in"), read(stem, "ans"))).collect()
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.scratch.path(name), bytes).unwrap();
    }

    /// Runs a validator and `judge` alike, and returns the status on which they must agree.
    fn status(&self, program: &str, protocol: &str, arguments: &str, stdin: &str) -> i32 {
        let validator = Command::new(self.scratch.path(&format!("{program}-{protocol}")));
        let judge = crossbox(&format!("judge {} --protocol {protocol}", self.problem));
        let [own, expected] = [validator, judge].map(|mut command| {
            command.args(arguments.split_whitespace()).current_dir(self.scratch.path(""));
            Ran::from(
                command.stdin(File::open(self.scratch.path(stdin)).unwrap()).output().unwrap(),
            )
        });

        let shown = |name| fs::read(self.scratch.path(name)).unwrap().escape_ascii().to_string();
        let (own_reason, reason) = (&own.stderr, &expected.stderr);
        assert_eq!(
            own.status,
            expected.status,
            "{own_reason}{reason}{}\n{}",
            shown("in"),
            shown(stdin)
        );
        assert_eq!(own.stdout, "");
        own.status
    }

    fn validate(&self, input: &[u8]) -> i32 {
        self.write("in", input);
        self.status("validate", "kattis", "", "in");
        self.status("validate", "testlib", "--testset tests --group 1", "in")
    }

    fn check(&self, input: &[u8], answer: &[u8], output: &[u8]) -> i32 {
        self.write("in", input);
        self.write("ans", answer);
        self.write("out", output);
        self.status("check", "kattis", "in ans feedback/ case_sensitive", "out");
        self.status("check", "testlib", "in out --testset tests ans --testCase 1", "out")
    }
}

/// A copy of `text` with one random change, to its bytes or to its lines.
fn damaged(text: &[u8], rng: &mut Pcg64) -> Vec<u8> {
    let mut bytes = text.to_vec();
    let at = rng.random_range(0..bytes.len());
    let mut lines: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let line = rng.random_range(0..lines.len());
    let other_line = rng.random_range(0..lines.len());

    match rng.random_range(0..9) {
        0 => bytes.truncate(at),
        1 => drop(bytes.remove(at)),
        2 => bytes[at] = *text.choose(rng).unwrap(),
        3 => drop(bytes.splice(at..at, SCRAPS.choose(rng).unwrap().iter().copied())),
        4 => drop(bytes.splice(..0, SCRAPS.choose(rng).unwrap().iter().copied())),
        5 => bytes.extend(*SCRAPS.choose(rng).unwrap()),
        6 => {
            lines.swap(line, other_line);
            bytes = lines.concat();
        }
        7 => {
            lines.remove(line);
            bytes = lines.concat();
        }
        _ => {
            lines.insert(line, lines[other_line]);
            bytes = lines.concat();
        }
    }
    bytes
}

/// An answer that is well formed, but in which one word has become another of the input's.
fn with_other_word(answer: &[u8], input: &[u8], rng: &mut Pcg64) -> Vec<u8> {
    let words_of = |text: &[u8]| -> Vec<String> {
        let text = String::from_utf8_lossy(text);
        let words = text.split([',', '\n']).filter(|word| word.len() > 1);
        words.filter(|word| word.starts_with(char::is_alphabetic)).map(str::to_owned).collect()
    };
    let old = words_of(answer).choose(rng).unwrap().clone();
    let new = words_of(input).choose(rng).unwrap().clone();
    String::from_utf8_lossy(answer).replacen(&old, &new, 1).into_bytes()
}

fn compare_with_judge(problem: &'static str) -> Package {
    let package = Package::new(problem);
    let mut rng = Pcg64::seed_from_u64(1);
    let mut input_statuses = BTreeSet::new();
    let mut output_statuses = BTreeSet::new();

    for (input, answer) in package.tests() {
        assert_eq!(package.validate(&input), 0);
        assert_eq!(package.check(&input, &answer, &answer), 0);
        if input.len() > MAX_DAMAGED_BYTES {
            continue;
        }

        let damaged_input = damaged(&input, &mut rng);
        output_statuses.insert(package.check(&damaged_input, &answer, &answer));
        output_statuses.insert(package.check(&input, &damaged(&answer, &mut rng), &answer));
        for _ in 0..TRIALS_PER_TEST {
            input_statuses.insert(package.validate(&damaged(&input, &mut rng)));
            for output in [damaged(&answer, &mut rng), with_other_word(&answer, &input, &mut rng)] {
                let status = package.check(&input, &answer, &output);
                assert_ne!(status, 3, "nothing that a contestant prints is a judge error");
                output_statuses.insert(status);
            }
        }
    }
    assert_eq!(input_statuses, BTreeSet::from([0, 3]));
    assert_eq!(output_statuses, BTreeSet::from([0, 1, 2, 3]));
    package
}

#[test]
#[ignore = "needs g++"]
fn the_boxed_validators_agree_with_judge() {
    let package = compare_with_judge("boxed");

    // The shortest chain is CAB and then the long word. A longer one is wrong, and so is a jury's.
    let input = b"3\nCAB\nBAC\nBEHIDFKJGL\nAEI\nBC\nFG\nJK\nDHL\n";
    let (shortest, longer) = (b"CAB BEHIDFKJGL", b"CAB BAC CAB BEHIDFKJGL");
    assert_eq!(package.check(input, shortest, longer), 1);
    assert_eq!(package.check(input, longer, shortest), 3);
    assert_eq!(package.check(input, shortest, "CAB BAC ".repeat(1000).as_bytes()), 1);

    assert_eq!(package.status("check", "testlib", "in missing ans", "out"), 2);
    assert_eq!(package.status("check", "testlib", "in out ans report -wrong", "out"), 3);
    assert_eq!(package.status("check", "kattis", "in ans missing/", "out"), 3);

    package.write("out", b"<&");
    let mut checker = Command::new(package.scratch.path("check-testlib"));
    checker.args(["in", "out", "ans", "report", "-appes"]).current_dir(package.scratch.path(""));
    assert!(Ran::from(checker.output().unwrap()).stderr.starts_with("wrong output format "));
    assert!(package.scratch.read("report").ends_with(
        "<result outcome = \"presentation-error\">expected a word, but found `&lt;&amp;`</result>\n"
    ));
}

#[test]
#[ignore = "needs g++"]
fn the_xword_validators_agree_with_judge() {
    let package = compare_with_judge("xword");

    // These are of the contest's size, but only a real search tells which has an answer.
    for (name, status) in [("lattice-15-k5-s3", 0), ("lattice-13-k5-s3-broken", 3)] {
        let puzzle = root().join(format!("fixtures/bench/fillins/{name}.txt"));
        let input = crate::ok(&format!("convert '{}' --format contest", puzzle.display()), "");
        // The puzzles are written in digits, and the contest allows only letters.
        let (grid, words) = input.split_at(input.rfind(',').unwrap());
        let mut lines: Vec<String> = words.lines().map(str::to_owned).collect();
        for word in &mut lines[2..] {
            *word = word.bytes().map(|digit| char::from(digit - b'0' + b'A')).collect();
        }
        assert_eq!(package.validate(format!("{grid}{}\n", lines.join("\n")).as_bytes()), status);
    }
}
