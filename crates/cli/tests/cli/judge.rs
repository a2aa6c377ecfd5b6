//! `judge`, as Kattis and testlib call it.

use std::fs::{self, File};
use std::io::Write;

use tempfile::TempDir;

use crate::{Ran, crossbox, root, run};

const CHAIN: &str = "DRUMSTICKS\nSUBURBAN\n";
const ENTRIES: &str = "1,A,ACNE\n2,D,CALVE\n3,D,EVADE\n4,A,PLEAS\n5,A,EVEN\n";
/// Its shortest chain is CAB, then BEHIDFKJGL; CAB, BAC, CAB and that word make a longer one.
const LOOP: &str = "3\nCAB\nBAC\nBEHIDFKJGL\nAEI\nBC\nFG\nJK\nDHL\n";
const LONGER: &str = "CAB BAC CAB BEHIDFKJGL";

fn sample(problem: &str) -> String {
    let file = if problem == "boxed" { "boxed/sample.in" } else { "xword/sample-1.in" };
    fs::read_to_string(root().join("fixtures").join(file)).unwrap()
}

/// A folder with the files `in`, `ans` and `out`, and an empty `feedback`.
struct Test(&'static str, TempDir);

impl Test {
    fn new(problem: &'static str, input: &str, answer: &str, output: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in
            [("in", input.as_bytes()), ("ans", answer.as_bytes()), ("out", output.as_ref())]
        {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        fs::create_dir(folder.path().join("feedback")).unwrap();
        Self(problem, folder)
    }

    fn of_sample(problem: &'static str, output: impl AsRef<[u8]>) -> Self {
        Self::new(
            problem,
            &sample(problem),
            if problem == "boxed" { CHAIN } else { ENTRIES },
            output,
        )
    }

    /// With `out` on standard input.
    fn judge(&self, args: &str) -> Ran {
        let mut command = crossbox(&format!("judge {} {args}", self.0));
        command.current_dir(&self.1).stdin(File::open(self.1.path().join("out")).unwrap());
        let ran = Ran::from(command.output().unwrap());
        assert_eq!(ran.stdout, "", "{args}");
        ran
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.1.path().join(name)).unwrap()
    }

    /// testlib's status and message, once Kattis has been seen to agree.
    fn ruling(&self) -> (i32, String) {
        let testlib = self.judge("--protocol testlib in out ans");
        let prefix =
            ["ok ", "wrong answer ", "wrong output format ", "FAIL "][testlib.status as usize];
        let message = testlib.stderr.strip_prefix(prefix).unwrap();
        let kattis = self.judge("--protocol kattis in ans feedback/");
        assert_eq!(kattis.status, [42, 43, 43, 3][testlib.status as usize]);
        assert_eq!(self.file("feedback/judgemessage.txt"), message);
        (testlib.status, message.trim_end().to_owned())
    }
}

#[test]
fn outputs_are_read_as_tokens() {
    let entries = |from, to| ENTRIES.replacen(from, to, 1).into_bytes();
    let outputs: [(_, Vec<u8>, _); _] = [
        ("boxed", b"\r\n DRUMSTICKS \t SUBURBAN".into(), 0),
        ("boxed", b"drumsticks suburban".into(), 1),
        ("boxed", b"DRUMSTICKS".into(), 1),
        ("boxed", b"SUBURBAN DRUMSTICKS".into(), 1),
        ("boxed", b"DRUMSTICKS SALSA".into(), 1),
        ("boxed", b"DRUMSTICKS SUBURBAN DONE".into(), 2),
        ("boxed", b"2 DRUMSTICKS SUBURBAN".into(), 2),
        ("boxed", b"DRUMSTICKS,SUBURBAN".into(), 2),
        ("boxed", b"DRUMSTICKS SUBURBAN\0".into(), 2),
        ("boxed", b"\x1b[2J\x80\xff".into(), 2),
        ("boxed", b" \n".into(), 2),
        ("boxed", vec![b'A'; 1 << 20], 2),
        ("xword", ENTRIES.replace('\n', " \r\n\n").into(), 0),
        ("xword", entries("ACNE", "acne"), 1),
        ("xword", entries("ACNE", "EVEN"), 1),
        ("xword", entries("1,A", "1,D"), 1),
        ("xword", entries("1,A,ACNE\n2,D,CALVE", "2,D,CALVE\n1,A,ACNE"), 1),
        ("xword", entries("1,A", "01,A"), 2),
        ("xword", entries("1,A", "+1,A"), 2),
        ("xword", entries("1,A", "1,a"), 2),
        ("xword", entries("1,A,", "1, A, "), 2),
        ("xword", entries("1,A", "99999999999999999999999,A"), 2),
        ("xword", entries("5,A,EVEN", ""), 2),
        ("xword", ENTRIES.repeat(2).into(), 2),
        ("xword", Vec::new(), 2),
    ];
    let transcript = outputs.map(|(problem, output, status)| {
        let (found, message) = Test::of_sample(problem, &output).ruling();
        assert_eq!(found, status, "{}: {message}", output.escape_ascii());
        format!("{problem} {status}: {message}")
    });
    insta::assert_snapshot!(transcript.join("\n"));
}

#[test]
fn every_right_answer_is_accepted_and_no_longer_chain() {
    let ring = "5\n0,0\n2,1,4,1\n0,0\n2,1,4,1\n0,0\n6\nAXBXC\nDXEXF\nGXHXI\nAYDYG\nBYEYH\nCYFYI\n";
    let one = "1,A,AXBXC 1,D,AYDYG 2,D,BYEYH 3,D,CYFYI 4,A,DXEXF 5,A,GXHXI";
    let other = "1,A,AYDYG 1,D,AXBXC 2,D,DXEXF 3,D,GXHXI 4,A,BYEYH 5,A,CYFYI";
    assert_eq!(Test::new("xword", ring, one, other).ruling().0, 0);
    assert_eq!(Test::new("xword", ring, other, one).ruling().0, 0);

    let twice = "4\nBEDCA\nBGFIHA\nBKJLA\nACB\nAEI\nBC\nFG\nJK\nDHL\n";
    let one = "BEDCA ACB BGFIHA ACB BKJLA";
    let other = "BKJLA ACB BEDCA ACB BGFIHA";
    assert_eq!(Test::new("boxed", twice, one, other).ruling().0, 0);
    let longer = Test::new("boxed", LOOP, "CAB BEHIDFKJGL", LONGER).ruling();
    assert_eq!(longer, (1, "the chain has 4 words, but 2 words will do".to_owned()));
}

#[test]
fn an_endless_output_is_a_wrong_answer() {
    let test = Test::new("boxed", LOOP, "CAB BEHIDFKJGL", "");
    for piece in ["CAB BAC ", "A"] {
        let mut judge = crossbox("judge boxed --protocol kattis in ans feedback");
        let mut judge = judge.current_dir(&test.1).spawn().unwrap();
        let mut output = judge.stdin.take().unwrap();
        while output.write_all(piece.repeat(1000).as_bytes()).is_ok() {}
        assert_eq!(judge.wait().unwrap().code(), Some(43));
    }
}

#[test]
fn a_bad_test_is_a_judge_error() {
    for (problem, input, answer, output) in [
        ("boxed", LOOP.to_owned(), LONGER, "CAB BEHIDFKJGL"),
        ("boxed", sample("boxed"), "", CHAIN),
        ("boxed", sample("boxed") + "\n", CHAIN, CHAIN),
        ("xword", sample("xword"), CHAIN, ENTRIES),
        ("xword", sample("xword").replace("ACNE", "ACHE\n"), ENTRIES, ""),
    ] {
        assert_eq!(Test::new(problem, &input, answer, output).ruling().0, 3, "{input}");
    }
}

#[test]
fn arguments_are_the_protocol_s_own() {
    let test = Test::of_sample("boxed", CHAIN);
    for (args, status) in [
        ("--protocol kattis in ans feedback case_sensitive float_tolerance 1e-6 --help", 42),
        ("in ans feedback --protocol=kattis", 42),
        ("--protocol kattis in", 3),
        ("--protocol kattis in ans", 3),
        ("--protocol kattis in ans nowhere", 3),
        ("--protocol kattis no.in no.ans nowhere", 3),
        ("--testset tests --protocol testlib in --group 1 out ans", 0),
        ("--protocol testlib in missing ans", 2),
        ("--protocol testlib in feedback ans", 2),
        ("--protocol testlib missing out ans", 3),
        ("--protocol testlib in out missing", 3),
        ("--protocol testlib in out", 3),
        ("--protocol testlib --what in out ans", 3),
        ("--protocol testlib in out ans report -what", 3),
        ("--protocol testlib in out ans report -appes more", 3),
        ("--protocol testlib in out ans nowhere/report", 3),
        ("--protocol other in out ans", 3),
        ("in out ans", 3),
        ("--protocol", 3),
    ] {
        let ran = test.judge(args);
        assert_eq!(ran.status, status, "{args}: {}", ran.stderr);
        assert!(
            status != 3 || args.contains("kattis") || ran.stderr.starts_with("FAIL "),
            "{args}"
        );
    }
    assert_eq!(run("judge sudoku --protocol testlib", "").status, 3);
    assert_eq!(run("judge boxed --protocol testlib no such files", &sample("boxed")).status, 3);

    let flags = "--testset tests --testOverviewLogFileName log.txt --testCase 1 other";
    assert_eq!(run(&format!("judge boxed --protocol testlib {flags}"), &sample("boxed")).status, 0);
    for flags in ["strict max_n 10", "--limit 0.5", "n=3"] {
        assert_eq!(
            run(&format!("judge xword --protocol kattis {flags}"), &sample("xword")).status,
            42
        );
    }
}

#[test]
fn testlib_gets_its_reports_and_skips_a_byte_order_mark() {
    let test = Test::of_sample("boxed", "\u{FEFF}".to_owned() + CHAIN);
    assert_eq!(test.judge("--protocol testlib in out ans report").status, 0);
    assert_eq!(test.file("report"), "the chain has 2 words, and none is shorter");

    let test = Test::of_sample("boxed", "</result>&é");
    for flag in ["-appes", "-APPES"] {
        assert_eq!(
            test.judge(&format!("--protocol testlib in out ans {flag}.xml {flag}")).status,
            2
        );
        assert_eq!(
            test.file(&format!("{flag}.xml")),
            "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"presentation-error\">\
             expected a word, but found `&lt;/result&gt;&amp;\\xc3\\xa9`</result>\n"
        );
    }
}

fn assert_validity(problem: &str, input: &str, is_valid: bool) {
    let kattis = run(&format!("judge {problem} --protocol kattis"), input);
    let testlib = run(&format!("judge {problem} --protocol testlib"), input);
    let expected = if is_valid { (42, 0, false) } else { (43, 3, true) };
    let found = (kattis.status, testlib.status, testlib.stderr.starts_with("FAIL "));
    assert_eq!(found, expected, "{}\n{}", &input[..input.len().min(300)], testlib.stderr);
    assert_eq!(kattis.stdout + &testlib.stdout, "");
}

#[test]
fn an_input_keeps_to_the_exact_layout() {
    for problem in ["boxed", "xword"] {
        let input = sample(problem);
        assert_validity(problem, &input, true);
        for junk in [
            String::new(),
            format!("0{input}"),
            format!("+{input}"),
            format!(" {input}"),
            format!("\n{input}"),
            format!("Title\n{input}"),
            format!("\u{FEFF}{input}"),
            format!("{input}\n"),
            format!("{input}TAIL\n"),
            input.trim_end().to_owned(),
            input.to_lowercase(),
            input.replace('\n', "\r\n"),
            input.replacen('\n', " \n", 1),
            input.replacen('\n', "\n\n", 1),
            input.replace('\n', "\n|\n"),
        ] {
            assert_validity(problem, &junk, false);
        }
    }
    for (from, to) in [
        ("5,1", "05,1"),
        ("5,1", "5,+1"),
        ("0,0", "00,0"),
        ("0,0", "0,0,0,0"),
        ("\n5\n", "\n05\n"),
        ("5,1", "5, 1"),
        ("1,1,3,1", "3,1,1,1"),
    ] {
        assert_validity("xword", &sample("xword").replacen(from, to, 1), false);
    }
    assert_validity("boxed", &LOOP.replace("FG\n", "F G\n"), false);
}

#[test]
fn an_input_keeps_to_the_limits_and_has_an_answer() {
    let with = |words: &[String]| {
        let list: String = words.iter().map(|word| format!("{word}\n")).collect();
        format!("{}\n{list}{}", words.len() + 3, &LOOP[2..])
    };
    let word = |number: u32| -> String {
        format!("{number:05}").bytes().map(|digit| char::from(digit - b'0' + b'M')).collect()
    };
    for (words, is_valid) in [
        (vec!["X".repeat(22)], true),
        (vec!["X".repeat(23)], false),
        (vec!["X".repeat(2)], false),
        (vec!["CAB".to_owned()], false),
        ((3..72_000).map(word).collect(), true),
        ((3..72_001).map(word).collect(), false),
    ] {
        assert_validity("boxed", &with(&words), is_valid);
    }
    assert_validity("boxed", &LOOP.replace("BEHI", "EHI"), false);

    let open = |size: usize| {
        let rows = "0,0\n".repeat(size);
        let words = ("A".repeat(size) + "\n").repeat(2 * size);
        format!("{size}\n{rows}{}\n{words}", 2 * size)
    };
    for (size, is_valid) in [(4, false), (5, true), (15, true), (16, false)] {
        assert_validity("xword", &open(size), is_valid);
    }
    assert_validity("xword", "5\n0,0\n2,3\n2,3\n2,3\n0,0\n4\nAAAAA\nAAAAA\nAAAAA\nAAAAA\n", false);
    assert_validity("xword", &sample("xword").replace("ACNE", "AXNE"), false);
    assert_validity("xword", &sample("xword").replace("ACNE", "ACNES"), false);
}
