//! The constructor's path, from a theme to a file.

use std::fs;

use serde_json::Value;

use crate::{Scratch, ok, run};

fn json(args: &str, stdin: &str) -> (i32, Value) {
    let ran = run(&format!("{args} --format json"), stdin);
    (ran.status, serde_json::from_str(&ran.stdout).unwrap())
}

fn kinds(report: &Value) -> Vec<&str> {
    report["problems"]
        .as_array()
        .unwrap()
        .iter()
        .map(|problem| problem["kind"].as_str().unwrap())
        .collect()
}

#[test]
fn a_theme_becomes_a_grid_that_passes_review() {
    let folder = tempfile::tempdir().unwrap();
    let [draft, key, done] = ["draft.xd", "key.txt", "done.puz"]
        .map(|name| folder.path().join(name).display().to_string());
    ok(&format!("design --size 9 --theme 'sea-otters' --title Otters -o {draft} --key {key}"), "");
    let (status, report) = json(&format!("check grid {key}"), "");
    assert_eq!(
        (status, kinds(&report), &report["symmetry"]),
        (0, vec!["unlisted"], &"rotational".into())
    );

    let suggested = ok(&format!("fill {draft} --suggest 1a --limit 3"), "");
    let scores = suggested
        .lines()
        .map(|line| line.split_once(';').unwrap().1.parse::<i32>().unwrap())
        .collect::<Vec<_>>();
    assert!(scores.len() == 3 && scores.iter().rev().is_sorted(), "{suggested}");

    ok(&format!("fill {draft} --no-related -o {done}"), "");
    let before = ok(&format!("convert {done} --format entries"), "");
    let first = before.lines().next().unwrap().rsplit(',').next().unwrap();
    let ran = run(&format!("fill {done} --replace {first} -o {done}"), "");
    assert!(
        ran.status == 0 && ran.stderr.contains(&format!("1 across {first} to")),
        "{}",
        ran.stderr
    );
    let after = ok(&format!("convert {done} --format xd"), "");
    assert!(
        after.starts_with("Title: Otters\n")
            && after.contains("SEAOTTERS")
            && !after.contains(&format!("~ {first}\n"))
    );
}

#[test]
fn a_replaced_entry_loses_its_clue_and_the_others_keep_theirs() {
    let list = tempfile::NamedTempFile::new().unwrap();
    fs::write(&list, "CAT\nCUT\nCOW\nTEN\nWIN\n").unwrap();
    let puzzle = "Title: T\n\n\nCAT\nO#E\nWIN\n\n\nA1. Pet ~ CAT\nA3. Beat ~ WIN\n\nD1. Moo ~ COW\nD2. X ~ TEN\n";
    let done =
        ok(&format!("fill --dict {} --replace 1A --format xd", list.path().display()), puzzle);
    assert_eq!(done, puzzle.replace("Pet", "").replace("CAT", "CUT"));
    assert_eq!(
        run(&format!("fill --dict {} --replace win", list.path().display()), puzzle).status,
        1
    );
    fs::write(&list, "CAT\nCOW\nTOT\nWET\nBAT\nBOW\n").unwrap();
    let args = format!("fill --dict {} --replace cat --exclude cow", list.path().display());
    assert_eq!(ok(&args, "CAT\nO#O\nWET\n"), "BAT\nO#O\nWET\n");
    assert_eq!(run("fill --replace 9D", puzzle).status, 2);
}

#[test]
fn the_report_tells_broken_rules_from_warnings() {
    let puzzle = "Title: T\n\n\nEATS\nA##E\nT##T\n\n\nA1. Eating out ~ EATS\n\nD1. Dine ~ EAT\n";
    let (status, report) = json("check grid", puzzle);
    assert_eq!(
        kinds(&report),
        [
            "asymmetric",
            "unchecked",
            "unchecked",
            "unchecked",
            "related",
            "answer_in_clue",
            "unclued"
        ]
    );
    assert_eq!(
        (status, &report["words"], &report["blocks"], &report["symmetry"]),
        (1, &3.into(), &4.into(), &"mirror".into())
    );
    assert_eq!(report["problems"][6]["slots"], serde_json::json!(["2 down"]));
    let (status, report) = json("check grid --style british --symmetry mirror", "EAT\nA#O\nTOE\n");
    assert_eq!((status, kinds(&report)), (1, vec!["duplicate"; 2]));
}

#[test]
fn time_running_out_is_never_a_verdict() {
    assert_eq!(run("design --time-limit 0.2 --max-blocks 2", "").status, 3);
    let ran = run("design --theme chatterbox,garmentdistrict,karate", "");
    assert!(ran.status == 1 && ran.stderr.contains("10 letters would pair it"), "{}", ran.stderr);
    let open = format!("{}\n", ".".repeat(9)).repeat(9);
    let (status, found) = json("fill --suggest 1A --time-limit 1.5 --min-score 50", &open);
    assert!(status == 3 && found["status"] == "unknown", "{found}");
}

#[test]
fn preferred_words_are_placed() {
    let list = tempfile::NamedTempFile::new().unwrap();
    fs::write(&list, "zoa\nqat\n").unwrap();
    let fill = ok(
        &format!(
            "fill --prefer {} --improve 0.3 --min-score 50 --format entries",
            list.path().display()
        ),
        "...\n###\n...\n",
    );
    assert!(fill.contains("ZOA") && fill.contains("QAT"), "{fill}");
}

#[test]
fn a_fill_can_be_kept_from_sharing_words() {
    let scratch = Scratch::with("words", "TOPBANANA;90\nCHOCOLATE;50\n");
    let fill = |option| {
        scratch.ok(&format!("fill --dict words {option}"), "TOP######\n#########\n.........\n")
    };

    assert!(fill("--no-related").ends_with("TOPBANANA\n"));
    assert!(fill("--no-shared-words").ends_with("CHOCOLATE\n"));
    assert_eq!(
        scratch
            .ok("fill --dict words --no-shared-words --count", "TOP######\n#########\n.........\n"),
        "1\n"
    );
}
