//! Jobs that take several commands, or files.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::{ok, run};

#[test]
fn a_generated_box_has_the_optimum_asked_for() {
    for fewest in 1..=4 {
        let sides = ok(&format!("generate boxed --seed 5 --fewest {fewest}"), "");
        for words in ["", "--common"] {
            assert_eq!(
                ok(&format!("solve boxed --sides {} {words}", sides.trim()), "").lines().count(),
                fewest
            );
        }
    }
}

#[test]
fn a_generated_contest_input_is_strict_and_its_key_is_right() {
    let folder = tempfile::tempdir().unwrap();
    let [input, key] = ["input", "key"].map(|name| folder.path().join(name).display().to_string());
    let words = "planet orbit comet meteor saturn nebula star";
    for (puzzle, options) in [("boxed", "--size 9000 --fewest 5"), ("xword", "--words -")] {
        ok(&format!("generate {puzzle} --format contest {options} -o {input} --key {key}"), words);
        ok(&format!("check {puzzle} --strict {input} {key}"), "");
        ok(&format!("check {puzzle} {input} -"), &ok(&format!("solve {puzzle} {input}"), ""));
    }
}

#[test]
fn filling_a_draft_keeps_its_title_clues_and_circles() {
    let folder = tempfile::tempdir().unwrap();
    let [draft, done] =
        ["draft.puz", "done.puz"].map(|name| folder.path().join(name).display().to_string());
    ok(
        &format!("convert -o {draft}"),
        "Title: Draft\nSpecial: circle\n\n\ncA.\n\n\nA1. Pet ~ CA.\n",
    );
    ok(&format!("fill {draft} --dict - -o {done}"), "CAT\n");
    let finished = ok(&format!("convert {done} --format xd"), "");
    assert_eq!(finished, "Title: Draft\nSpecial: circle\n\n\ncAT\n\n\nA1. Pet ~ CAT\n");
}

#[test]
fn a_failed_run_leaves_an_existing_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("precious.puz");
    fs::write(&path, "precious").unwrap();
    for args in ["convert fixtures/convert/bars-solved.in", "solve xword fixtures/xword/no-slot.in"]
    {
        assert_ne!(run(&format!("{args} -o {}", path.display()), "").status, 0);
        assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn seeds_give_different_fills_and_each_gives_the_same_again() {
    let fill = |seed| ok(&format!("fill fixtures/fill/mini.in --seed {seed}"), "");
    assert_eq!(BTreeSet::from_iter((0..4).map(fill)).len(), 4);
    assert_eq!(fill(2), fill(2));
}

#[test]
fn a_hint_gives_nothing_more_away() {
    let sides = "solve boxed --sides jgh-nvy-eid-orp";
    let answer = run(sides, "");
    assert!(answer.stderr.contains("rare"));
    for format in ["words", "json", "picture"] {
        let hint = run(&format!("{sides} --hint 2 --format {format}"), "");
        let shown = hint.stdout + &hint.stderr;
        assert!(
            answer
                .stdout
                .lines()
                .all(|word| shown.contains(&word[..2]) && !shown.contains(&word[..3]))
        );
    }
}

#[test]
fn json_is_valid_however_a_command_ends() {
    for (args, field, value) in [
        ("solve boxed fixtures/boxed/sample.in", "status", "solved"),
        ("solve boxed fixtures/boxed/missing-letter.in --all", "status", "impossible"),
        ("solve boxed fixtures/boxed/same-letters.in --count", "count", "4"),
        ("check boxed fixtures/boxed/sample.in --chain tic", "verdict", "wrong"),
        ("solve xword fixtures/xword/no-slot.in", "status", "impossible"),
        (
            "solve xword fixtures/bench/fillins/lattice-50-k26-s1.txt --time-limit 0",
            "status",
            "unknown",
        ),
        (
            "check xword fixtures/bench/fillins/lattice-50-k26-s1.txt --time-limit 0",
            "verdict",
            "unknown",
        ),
        ("fill fixtures/fill/mini.in --all --limit 3", "status", "solved"),
        ("convert fixtures/convert/xd-to-ipuz.in", "title", "Tiny & <small>"),
    ] {
        let json: Value =
            serde_json::from_str(&run(&format!("{args} --format json"), "").stdout).unwrap();
        assert_eq!(json[field], value, "{args}");
    }
}

#[test]
fn the_notice_and_completions_come_with_the_binary() {
    let notice = ok("notice", "");
    assert!(notice.contains("Kevin Atkinson") && notice.contains("Princeton University"));
    assert!(ok("completions bash", "").contains("--max-shared-substring"));
}
