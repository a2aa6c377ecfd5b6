//! Help with clues, and their proofreading.

use serde_json::Value;

use crate::{Scratch, ok, run};

/// A crossword with one entry to a row, from pairs of an answer and its clue.
fn crossword(rows: &[(&str, &str)]) -> String {
    let width = rows.iter().map(|(answer, _)| answer.len()).max().unwrap();
    let grid: Vec<String> = rows.iter().map(|(answer, _)| format!("{answer:#<width$}")).collect();
    let clues = rows
        .iter()
        .enumerate()
        .map(|(index, (answer, clue))| format!("A{}. {clue} ~ {answer}\n", index + 1));
    format!(
        "Title: Rows\n\n\n{}\n\n\n{}",
        grid.join(&format!("\n{}\n", "#".repeat(width))),
        clues.collect::<String>()
    )
}

/// The kinds of the warnings about words and clues.
fn warnings(rows: &[(&str, &str)]) -> Vec<String> {
    let report: Value =
        serde_json::from_str(&run("check grid --format json", &crossword(rows)).stdout).unwrap();
    let kinds = report["problems"]
        .as_array()
        .unwrap()
        .iter()
        .map(|problem| problem["kind"].as_str().unwrap());
    let others = ["asymmetric", "disconnected", "unchecked", "unlisted"];
    kinds.filter(|kind| !others.contains(kind)).map(str::to_owned).collect()
}

#[test]
fn each_kind_of_problem_is_found() {
    let cases: [(&[(&str, &str)], &str); 13] = [
        (&[("TOP", "Peak"), ("TOPBANANA", "Boss")], "shared_word"),
        (&[("TAGSUP", "Touches base"), ("SNAPSUP", "Buys fast")], "shared_word"),
        (&[("BLOND", "Fair"), ("BLONDE", "Light ale")], "shared_word"),
        (&[("OTTER", "River mammal"), ("RIVER", "Stream")], "entry_in_clue"),
        (&[("CONE", "Ice cream holder"), ("ICECREAM", "Gelato")], "entry_in_clue"),
        (&[("CAT", "Pet (3)"), ("PONY", "pet  (4)")], "duplicate_clue"),
        (&[("CAT", "Foe of 7-Across"), ("DOG", "Hound")], "bad_reference"),
        (&[("CAT", "Foe of 2 down"), ("DOG", "Hound")], "bad_reference"),
        (&[("CAT", "See 9"), ("DOG", "Hound")], "bad_reference"),
        (&[("ICECREAM", "Gelato (3,4)")], "bad_enumeration"),
        (&[("ICECREAM", "Creams on a cone")], "answer_in_clue"),
        (&[("TEACHER", "One who teaches")], "answer_in_clue"),
        (&[("SUNFLOWER", "Tall flower")], "answer_in_clue"),
    ];
    for (rows, kind) in cases {
        assert_eq!(warnings(rows), [kind], "{rows:?}");
    }
}

#[test]
fn what_only_looks_like_a_problem_is_let_be() {
    let cases: [&[(&str, &str)]; 8] = [
        &[("PARTY", "Art show opening, say")],
        &[("ART", "Painting"), ("PARTY", "Bash"), ("CARPET", "Rug"), ("PET", "Stroke")],
        &[("THE", "Article"), ("END", "The last part"), ("DON", "Put on"), ("NIX", "Don't allow")],
        &[("ONE", "Count from 9 down to this"), ("IMAX", "3D film format (1971)")],
        &[("RED", "Deception (3,7)"), ("HERRING", "See 1")],
        &[
            ("RED", "With 2-Across, deception (3,7)"),
            ("HERRING", "See 1-Across"),
            ("BAIT", "See 1-Across"),
        ],
        &[("INTHEEND", "Finally"), ("ONTHEWAY", "Coming")],
        &[("IMAGE", "Picture"), ("CAT", "Name this [image]"), ("DOG", "Name this [image]")],
    ];
    for rows in cases {
        assert_eq!(warnings(rows), [""; 0], "{rows:?}");
    }
}

#[test]
fn the_report_counts_threes_cheaters_and_letters() {
    let report: Value =
        serde_json::from_str(&run("check grid --format json", "#AAB\n....\n....\n...#\n").stdout)
            .unwrap();
    assert_eq!((&report["threes"], &report["cheaters"]), (&4.into(), &2.into()));
    assert_eq!(report["letters"], serde_json::json!({ "A": 2, "B": 1 }));
}

#[test]
fn a_word_has_definitions_and_synonyms_even_when_it_is_inflected() {
    let help = ok("clues sofas", "");
    assert!(help.contains("sofa (noun): an upholstered seat") && help.contains("couch"), "{help}");
    assert_eq!(run("clues qzxv", "").status, 1);
}

#[test]
fn a_clue_that_comes_before_its_answer_ends_there() {
    let scratch = Scratch::with("old.csv", "clue, answer\nRiver mammal, QZXV\n");
    let help = scratch.run("clues qzxv --from old.csv", "").stdout;
    assert!(help.contains("River mammal") && !help.contains("mammal,"), "{help}");
}

#[test]
fn earlier_clues_come_from_tables_puzzles_and_folders() {
    let scratch = Scratch::with(
        "all.tsv",
        "pubid\tyear\tanswer\tclue\nx\t1999\tQZXV\t\"Odd\" one\nx\t2000\tqz xv\tTwice\nx\t2001\tCAT\tPet\n",
    );
    std::fs::create_dir_all(scratch.path("mine/2026")).unwrap();
    std::fs::write(scratch.path("mine/2026/a.xd"), crossword(&[("QZXV", "Twice")])).unwrap();
    std::fs::write(scratch.path("mine/b.csv"), "word,clue\nqzxv,With a comma, unquoted\n").unwrap();
    std::fs::write(scratch.path("mine/notes.txt"), "buy milk\n").unwrap();

    let ran = scratch.run("clues qzxv --from all.tsv --from mine --format json", "");
    let help: Value = serde_json::from_str(&ran.stdout).unwrap();
    let clues = help["clues"].as_array().unwrap().iter();
    let clues: Vec<String> =
        clues.map(|clue| format!("{} {}", clue["count"], clue["clue"].as_str().unwrap())).collect();
    assert_eq!(clues, ["2 Twice", "1 \"Odd\" one", "1 With a comma, unquoted"]);
    assert!(ran.stderr.contains("notes.txt"), "{}", ran.stderr);
    assert_eq!(scratch.run("clues qzxv --from mine/notes.txt", "").status, 2);
}

#[test]
fn italics_are_printed() {
    let page = ok("convert --format svg", &crossword(&[("EMMA", "{/Persuasion/} forerunner")]));
    assert!(
        page.contains(r#"font-style="italic">Persuasion </text>"#) && page.contains(">forerunner<"),
        "{page}"
    );
}
