//! `stress`, with shell scripts for contestants.

use std::fs;
use std::path::Path;
use std::process::Command;

use rustix::process::Signal;

use crate::{BINARY, Ran, crossbox, run, send_signal, wait_until};

/// In `script`, `$0` is crossbox.
fn command(args: &str, script: &str) -> Command {
    let mut command = crossbox(&format!("stress {args} -- sh -c"));
    command.args([script, BINARY]);
    command
}

fn stress(args: &str, script: &str) -> Ran {
    command(args, script).output().unwrap().into()
}

/// A failure, whose input is valid for the contest.
fn failure(problem: &str, options: &str, script: &str) -> Ran {
    let ran = stress(&format!("{problem} --runs 5 {options}"), script);
    assert_eq!(ran.status, 1, "{script}: {}", ran.stderr);
    assert_eq!(run(&format!("judge {problem} --protocol kattis"), &ran.stdout).status, 42);
    ran
}

#[test]
fn a_right_program_passes() {
    for problem in ["boxed", "xword"] {
        let ran = stress(
            &format!("{problem} --runs 30 --time-limit 60"),
            &format!("\"$0\" solve {problem}"),
        );
        assert_eq!((ran.status, &*ran.stdout), (0, ""), "{}", ran.stderr);
        assert!(ran.stderr.starts_with("passed: "));
    }
}

#[test]
fn a_wrong_answer_is_shrunk_and_explained() {
    let ran = failure("boxed", "", "\"$0\" solve boxed | head -n 2");
    assert!(ran.stdout.starts_with("3\n"), "{}", ran.stdout);
    let (said, right) = ran.stderr.split_once("a right answer:\n").unwrap();
    assert!(said.starts_with("wrong: the chain leaves ") && said.contains("the program printed:"));
    let chain = run("solve boxed", &ran.stdout).stdout;
    assert!(right.replace("  ", "").starts_with(&chain), "{right}");

    // Sorting as text goes wrong at the number 10, for which ten words are needed.
    let ran = failure("xword", "", "\"$0\" solve xword | LC_ALL=C sort");
    let words = ran.stdout.lines().filter(|line| line.starts_with(char::is_alphabetic)).count();
    assert!((10..=16).contains(&words), "{}", ran.stdout);
    assert!(ran.stderr.contains("must come here, not 10 "), "{}", ran.stderr);
}

#[test]
fn each_kind_of_failure_is_named() {
    for (script, start) in [
        ("cat >/dev/null; kill -SEGV $$", "crash: the program was killed by SIGSEGV\n"),
        ("\"$0\" solve boxed; exit 7", "crash: the program exited with status 7\n"),
        ("cat >/dev/null; yes", "endless: "),
        ("true", "unread: the program never read its input"),
        ("cat /dev/stdin >/dev/null", "wrong: the output is empty\n"),
        ("cat >/dev/null; printf '\\033[2J'", "wrong: expected a word, but found `\\x1b[2J`\n"),
    ] {
        let ran = failure("boxed", "--time-limit 60", script);
        assert!(ran.stderr.starts_with(start), "{script}: {}", ran.stderr);
        assert!(!ran.stderr.contains('\x1b') && ran.stderr.len() < 2000);
    }
}

#[test]
fn json_holds_the_whole_failure() {
    let ran = stress("xword --runs 0 --format json", "cat >/dev/null; echo NONE");
    let json: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(
        (ran.status, &json["verdict"], &json["output"]),
        (1, &"wrong".into(), &"NONE".into())
    );
    assert_eq!(run("solve xword", json["input"].as_str().unwrap()).stdout, json["answer"]);
}

#[test]
fn a_program_that_cannot_be_started_is_bad_usage() {
    let ran = run("stress xword --runs 0 -- ./no-such-program", "");
    assert_eq!((ran.status, &*ran.stdout), (2, ""));
    assert!(ran.stderr.starts_with("error: cannot start ./no-such-program"));
}

/// Starts a child, and a grandchild in a session of its own, lists them in `pids`, and hangs.
fn hang_with_family(pids: &Path) -> String {
    let pids = pids.display();
    format!("cat >/dev/null; sleep 60 & a=$!; setsid sleep 60 & echo $$ $a $! >>'{pids}'; wait")
}

fn assert_all_ended(pids: &Path) {
    let pids = fs::read_to_string(pids).unwrap();
    assert!(pids.split_whitespace().count() >= 3);
    for pid in pids.split_whitespace() {
        assert!(!Path::new("/proc").join(pid).exists(), "{pid} is left");
    }
}

#[test]
fn a_hang_leaves_no_process_behind() {
    let scratch = tempfile::tempdir().unwrap();
    let pids = scratch.path().join("pids");
    let ran = failure("boxed", "--time-limit 1", &hang_with_family(&pids));
    assert!(ran.stderr.starts_with("hang: "), "{}", ran.stderr);
    assert_all_ended(&pids);
}

#[test]
fn a_signal_leaves_no_process_behind() {
    for signal in [Signal::INT, Signal::TERM] {
        let scratch = tempfile::tempdir().unwrap();
        let pids = scratch.path().join("pids");
        let child =
            command("xword --runs 0 --time-limit 60", &hang_with_family(&pids)).spawn().unwrap();
        assert!(wait_until(|| fs::read_to_string(&pids).is_ok_and(|pids| pids.ends_with('\n'))));
        send_signal(&child, signal);
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!((ran.status, &*ran.stdout), (130, ""));
        assert_all_ended(&pids);
    }
}
