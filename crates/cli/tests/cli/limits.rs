//! Time limits, interruptions, closed pipes and oversized input.
//!
//! No test here depends on how fast the machine is. A time limit is either zero, or is set on a
//! search that could never end.

#[cfg(unix)]
use std::io::{BufRead, BufReader};
use std::io::{Read, Write};
use std::time::Duration;

use crate::{ENDLESS_CHAINS, Ran, crossbox, ok, run};

#[test]
fn a_time_limit_means_unknown() {
    let runs = [
        "solve xword fixtures/bench/fillins/lattice-50-k26-s1.txt --time-limit 0",
        "fill fixtures/bench/exhaustive/open-6x7.txt --count --time-limit 0",
        "solve boxed --sides ert-ais-nol-cdp --count --max-words 9 --time-limit 0",
        &format!("{ENDLESS_CHAINS} --time-limit 0.1"),
    ];
    for args in runs {
        let ran = run(args, "");
        assert_eq!(ran.status, 3, "{args}");
        assert!(ran.stderr.starts_with("unknown"), "{args}: {}", ran.stderr);
        assert!(!ran.stderr.contains("no solution"), "{args}: {}", ran.stderr);
    }
}

#[test]
fn an_xd_file_with_too_much_text_is_refused() {
    let clue = "x".repeat(16 << 20);
    let ran = run("convert", &format!("Title: T\n\n\nCAT\n\n\nA1. {clue} ~ CAT\n"));
    assert!(ran.status == 2 && ran.stderr.contains("at most 16 MiB"), "{:.200}", ran.stderr);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [ENDLESS_CHAINS, "fill fixtures/fill/mini.in --all"] {
        let mut child = crossbox(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_found() {
    let mut child = crossbox("fill fixtures/fill/mini.in --all").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    crate::send_signal(&child, rustix::process::Signal::INT);

    // The output is whole grids of five rows, with a blank line between them.
    let line_count = 1 + lines.count();
    assert_eq!(line_count % 6, 5);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn an_endless_pipe_is_refused() {
    let mut child = crossbox("solve boxed").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let words = "WORD\n".repeat(100_000);
    while stdin.write_all(words.as_bytes()).is_ok() {}
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert!(ran.status == 2 && ran.stderr.contains("128 MiB"));
}

#[test]
fn the_largest_grid_is_solved_and_a_larger_one_refused() {
    // Every other row is one slot, and all the words are alike.
    let puzzle = |side: usize| {
        let row = |row: usize| if row.is_multiple_of(2) { "." } else { "#" }.repeat(side) + "\n";
        let grid: String = (0..side).map(row).collect();
        let word = "7".repeat(side) + "\n";
        format!("{grid}\n{}", word.repeat(side.div_ceil(2)))
    };
    assert_eq!(ok("solve xword --count", &puzzle(255)), "1\n");
    let ran = run("solve xword", &puzzle(256));
    assert!(ran.status == 2 && ran.stderr.contains("255"));
}

/// Loading a list never looks at the budget, so the watchdog is likely to be what ends these runs.
/// The result must be the same if it is not.
#[test]
fn a_run_that_is_still_loading_at_its_time_limit_prints_json_all_the_same() {
    let list = "élan vital, 50\n".repeat(4_000_000);
    let runs =
        [("fill fixtures/fill/mini.in", "status"), ("check boxed --sides abc-def", "verdict")];
    for (args, field) in runs {
        let ran = run(&format!("{args} --dict - --time-limit 0 --format json"), &list);
        let json: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
        match ran.status {
            3 => assert_eq!(json[field], "unknown", "{args}"),
            1 => assert_eq!(json[field], "impossible", "{args}"),
            status => panic!("{args}: status {status}, {}", ran.stderr),
        }
    }
}

#[test]
fn lists_that_are_too_large_together_are_refused_unread() {
    let list = tempfile::NamedTempFile::new().unwrap();
    list.as_file().set_len(100 << 20).unwrap();
    let lists = format!(" --dict {}", list.path().display()).repeat(4);
    for command in ["fill fixtures/fill/mini.in", "solve boxed --sides abc-def"] {
        let ran = run(&format!("{command}{lists}"), "");
        assert!(ran.status == 2 && ran.stderr.contains("128 MiB in all"), "{}", ran.stderr);
    }
}

#[test]
fn too_many_words_to_rank_are_refused() {
    let words = "ADA\n".repeat(2_000_001);
    let contest = format!("2000001\n{words}RIN\nMD\nCS\nAB\nUTK\n");
    for (args, input) in [("--sides abc-def --dict -", &words), ("--count --format json", &contest)]
    {
        let ran = run(&format!("solve boxed {args}"), input);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(ran.stderr.contains("2000000 words"), "{}", ran.stderr);
    }
}

#[test]
fn json_of_too_many_values_is_refused() {
    let game = |more: String| {
        format!(
            r#"{{"sides":["AB","CD"],"dictionary":["ACBD"],"more":[{more}0]}} {}"#,
            "[".repeat(500_000)
        )
    };
    for more in ["[[0]],".repeat(200_000), "0,".repeat(2_000_000)] {
        let ran = run("solve boxed", &game(more));
        assert!(ran.status == 2 && ran.stderr.contains("JSON may have at most"), "{}", ran.stderr);
    }
    // Brackets in a string, or after the value, are no lists.
    assert_eq!(ok("solve boxed", &game(format!(r#""\"{}","#, "[".repeat(500_000)))), "ACBD\n");
}

#[test]
fn waiting_for_input_is_not_counted_against_the_time_limit() {
    let mut child = crossbox("solve xword --time-limit 0").spawn().unwrap();
    // The watchdog would have ended the run well within this time, if the clock were running.
    std::thread::sleep(Duration::from_millis(600));
    assert!(child.try_wait().unwrap().is_none());

    drop(child.stdin.take());
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert!(ran.stderr.contains("empty"), "{}", ran.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_aborts_in_one_gibibyte() {
    let open = (".".repeat(255) + "\n").repeat(255);
    let numbers: String = (0..510).map(|number| format!("{number:0255}\n")).collect();
    let digits = format!("{open}\n{numbers}");
    let uncrossed = ("......#".repeat(36) + "###" + "\n" + &"#".repeat(255) + "\n").repeat(127);
    for (args, input, statuses) in [
        ("fill fixtures/bench/exhaustive/open-6x7.txt --count -j 200", "", &[0, 3]),
        ("solve xword", &digits, &[1, 3]),
        ("fill", &open, &[1, 3]),
        ("fill", &uncrossed, &[0, 3]),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, input).unwrap();
        let line = format!("ulimit -v 1048576; exec \"$0\" {args} --time-limit 2");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &line, crate::BINARY]).current_dir(crate::root());
        let ran = Ran::from(shell.stdin(file.reopen().unwrap()).output().unwrap());
        assert!(statuses.contains(&ran.status), "{args}: {} {}", ran.status, ran.stderr);
    }
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = crossbox("check xword fixtures/xword/ring.in");
    assert_eq!(check.stdout(writer).status().unwrap().code(), Some(1));
}
