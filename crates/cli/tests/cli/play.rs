//! Writing pages to play. How they then behave is tested in a browser, in `crates/web`.

use crate::{Scratch, ok, run};

const CLUED: &str = "Title: Ring\n\n\nCOW\nA#I\nTEN\n\n\nA1. Moo ~ COW\n";
const BOX: &str = "2\nDRUMSTICKS\nSUBURBAN\nRIN\nMD\nCS\nAB\nUTK\n";

#[test]
fn every_command_writes_the_same_page_for_one_puzzle() {
    let crossword = ok("convert --format html", CLUED);
    for command in ["solve xword", "fill", "check grid --style british --symmetry none"] {
        assert_eq!(run(&format!("{command} --format html"), CLUED).stdout, crossword, "{command}");
    }
    assert_eq!(ok("solve boxed --format html", BOX), ok("check boxed --format html", BOX));
}

#[test]
fn the_answers_cannot_be_read_in_the_source() {
    assert!(!ok("convert --format html", CLUED).contains("COW"));
    assert!(!ok("solve boxed --format html", BOX).contains("SUBURBAN"));
}

#[test]
fn a_puzzle_with_no_solution_gets_no_page() {
    for (command, input) in
        [("convert", "...\n\nFOUR\n"), ("solve boxed", &BOX.replace("SUBURBAN", "SUB"))]
    {
        let ran = run(&format!("{command} --format html"), input);
        assert_eq!((ran.status, ran.stdout.as_str()), (1, ""), "{}", ran.stderr);
    }
}

#[test]
fn a_sunday_crossword_is_small_enough_to_mail() {
    let scratch = Scratch::with("none", "");
    scratch.ok("design --size 21 --key big.xd", "");
    let clued = scratch.ok("convert big.xd --format xd", "");
    let clued = clued.replace(".  ~", ". A clue that is a little longer than most clues are ~");
    for puzzle in [clued, scratch.ok("convert big.xd --format fillin", "")] {
        assert!(ok("convert --format html", &puzzle).len() < 150_000);
    }
}

/// Progress is stored under a page's name for its puzzle, so a release must never change that.
#[test]
fn a_puzzle_keeps_its_name() {
    let id_of = |command, input| {
        formats::play::puzzle_id(ok(command, input).as_bytes()).unwrap().to_owned()
    };
    assert_eq!(id_of("convert --format html", CLUED), "89f8c01e7d21333a");
    assert_eq!(id_of("convert --format html --no-reveal --language fr", CLUED), "89f8c01e7d21333a");
    assert_eq!(id_of("solve boxed --format html", BOX), "1379eafa459c8ce6");
}

#[cfg(target_os = "linux")]
#[test]
fn play_writes_to_a_lasting_place_and_starts_the_browser() {
    use std::fs;
    use std::path::Path;

    let folder = tempfile::tempdir().unwrap();
    let play = |name: &str, text: &str, browser: &str| {
        let input = folder.path().join(name);
        fs::write(&input, text).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_crossbox"));
        command.arg("play").arg(input).env("XDG_DATA_HOME", folder.path()).env("BROWSER", browser);
        let output = command.output().unwrap();
        assert!(output.status.success());
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    };

    let (path, notes) = play("my box.txt", BOX, "true");
    assert!(Path::new(path.trim()).starts_with(folder.path()) && notes.is_empty(), "{path}{notes}");
    assert_eq!(fs::read_to_string(path.trim()).unwrap(), ok("solve boxed --format html", BOX));

    let (path, notes) = play("ring.xd", CLUED, "no-such-browser");
    assert!(notes.contains("no browser could be started"), "{notes}");
    assert_ne!(path, play("ring.xd", &CLUED.replace("Ring", "Other"), "true").0);
}
