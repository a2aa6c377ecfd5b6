//! Time limits, interruptions, closed pipes and oversized input.

use std::io::{BufRead, BufReader, Read, Write};

use crate::{Ran, crossbox, ok, run};

const ENDLESS_CHAINS: &str = "solve boxed --sides ert-ais-nol-cdp --all --max-words 9";

#[test]
fn a_time_limit_means_unknown() {
    for args in [
        "solve xword fixtures/bench/fillins/lattice-50-k26-s1.txt",
        "fill fixtures/bench/exhaustive/open-6x7.txt --count",
        "solve boxed --sides ert-ais-nol-cdp --count --max-words 9",
    ] {
        let ran = run(&format!("{args} --time-limit 0.1"), "");
        assert_eq!(ran.status, 3, "{args}");
        assert!(
            ran.stderr.starts_with("unknown") && !ran.stderr.contains("no solution"),
            "{}",
            ran.stderr
        );
    }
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
    let kill = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    // Whole grids of five rows, with a blank line between them.
    assert_eq!((1 + lines.count()) % 6, 5);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn an_endless_pipe_is_refused() {
    let mut child = crossbox("solve boxed").spawn().unwrap();
    let (mut stdin, words) = (child.stdin.take().unwrap(), "WORD\n".repeat(100_000));
    while stdin.write_all(words.as_bytes()).is_ok() {}
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert!(ran.status == 2 && ran.stderr.contains("128 MiB"));
}

#[test]
fn the_largest_grid_is_solved_and_a_larger_one_refused() {
    let puzzle = |side: usize| {
        let rows = (0..side).map(|row| if row % 2 == 0 { "." } else { "#" }.repeat(side) + "\n");
        String::from_iter(rows) + "\n" + &("7".repeat(side) + "\n").repeat(side.div_ceil(2))
    };
    assert_eq!(ok("solve xword --count", &puzzle(255)), "1\n");
    let ran = run("solve xword", &puzzle(256));
    assert!(ran.status == 2 && ran.stderr.contains("255"));
}

/// Nothing in loading a list looks at the clock, and this one takes seconds.
#[test]
fn a_time_limit_covers_loading() {
    let list = "élan vital, 50\n".repeat(4_000_000);
    for (args, field) in [
        ("fill fixtures/fill/mini.in", r#""status": "unknown""#),
        ("check boxed --sides abc-def", r#""verdict": "unknown""#),
    ] {
        let ran = run(&format!("{args} --dict - --time-limit 0 --format json"), &list);
        assert!(ran.status == 3 && ran.stderr.starts_with("unknown"), "{args}: {}", ran.stderr);
        assert!(ran.stdout.contains(field) && !ran.stdout.contains("solutions"), "{}", ran.stdout);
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
    let mut child = crossbox("solve xword --time-limit 1").spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(1500));
    let puzzle = std::fs::read(crate::root().join("fixtures/bench/fillins/lattice-50-k26-s1.txt"));
    let sent = std::time::Instant::now();
    child.stdin.take().unwrap().write_all(&puzzle.unwrap()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
    assert!(sent.elapsed().as_secs() >= 1);
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_aborts_in_one_gibibyte() {
    let open = (".".repeat(255) + "\n").repeat(255);
    let digits = open.clone() + "\n" + &String::from_iter((0..510).map(|n| format!("{n:0255}\n")));
    let uncrossed = ("......#".repeat(36) + "###" + "\n" + &"#".repeat(255) + "\n").repeat(127);
    for (args, input, statuses) in [
        ("fill fixtures/bench/exhaustive/open-6x7.txt --count -j 200", "", &[3][..]),
        ("solve xword", &digits, &[1, 3]),
        ("fill", &open, &[1]),
        ("fill", &uncrossed, &[0, 3]),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, input).unwrap();
        let line = format!("ulimit -v 1048576; exec \"$0\" {args} --time-limit 2");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_crossbox")]).current_dir(crate::root());
        let ran = Ran::from(shell.stdin(file.reopen().unwrap()).output().unwrap());
        assert!(statuses.contains(&ran.status), "{args}: {} {}", ran.status, ran.stderr);
    }
}

/// Past 256 KiB, a file is read into other memory than a pipe is.
#[test]
fn a_large_file_reads_as_it_does_from_a_pipe() {
    let contest = ok("generate boxed --format contest --size 60000", "");
    assert!(contest.len() > 256 << 10);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &contest).unwrap();
    let named = ok(&format!("solve boxed --strict {}", file.path().display()), "");
    assert_eq!(named, ok("solve boxed", &contest));
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = crossbox("check xword fixtures/xword/ring.in");
    assert_eq!(check.stdout(writer).status().unwrap().code(), Some(1));
}
