//! Word lists and languages, through each command that takes them.

use std::fs;

use crate::{ok, run};

/// Runs `args` with `{}` standing for a file that holds `list`.
fn with_list(args: &str, list: &str, stdin: &str) -> crate::Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, list).unwrap();
    run(&args.replace("{}", &file.path().display().to_string()), stdin)
}

#[test]
fn the_minimum_score_applies_to_rescaled_scores() {
    let ran = with_list("fill --dict {} --min-score 50 --all", "cat,0.9\ndog,0.1\n", "...\n");
    assert!(ran.stdout == "CAT\n" && ran.stderr.contains("rescaled"), "{}", ran.stderr);
}

#[test]
fn lists_lie_over_the_built_in_one_or_take_words_from_it() {
    assert_eq!(with_list("fill --dict {} --with-builtin", "zzq", "ZZ.\n##.\n##.\n##.\n").status, 0);
    assert_eq!(with_list("fill --dict {}", "zzq", "ZZ.\n##.\n##.\n##.\n").status, 1);
    assert_eq!(with_list("fill --exclude-from {}", "Jigsaw;3\n", "JIGSA.\n").status, 1);
    let sides = "solve boxed --sides rin-dsb-utk-mca";
    assert_eq!(
        with_list(&format!("{sides} --dict {{}} --with-builtin"), "drumstickban", "").stdout,
        "DRUMSTICKBAN\n"
    );
    assert!(
        !with_list(&format!("{sides} --exclude-from {{}}"), "band", "").stdout.contains("BAND\n")
    );
}

#[test]
fn a_list_with_clues_makes_a_clued_crossword() {
    let list = "otter,River swimmer\nsea-cow,Gentle grazer\n";
    let puzzle = ok("generate xword --words - --title Zoo", list);
    assert!(
        puzzle.starts_with("Title: Zoo") && puzzle.contains("River swimmer ~ OTTER"),
        "{puzzle}"
    );
    let picture = ok("generate xword --words - --format picture", list);
    assert!(picture.contains("Gentle grazer (3-3)") && !picture.contains(" O "), "{picture}");
}

#[test]
fn a_language_decides_what_crosses() {
    let layout = |options: &str, words| {
        run(&format!("generate xword --words - --format entries {options}"), words)
    };
    assert_eq!(layout("--language tr", "şimşek\nşık\n").stdout.matches(['İ', 'I']).count(), 2);
    assert!(layout("--language tr", "iş\nıt\n").stderr.contains("left out"));
    assert!(!layout("", "iş\nıt\n").stderr.contains("left out"));
    assert_eq!(ok("solve xword --language de --fold-accents", ".......\n\ngröße\n"), "GROESSE\n");
    assert_eq!(ok("solve xword --language hi", "..\n\nक्षमा\n"), "क्षमा\n");
    assert_eq!(with_list("fill --language hi --dict {}", "क्षमा", "..\n").stdout, "क्षमा\n");
}

#[test]
fn a_header_over_a_column_that_is_still_empty_is_no_words() {
    let made = crate::ok("generate xword --words -", "word,clue\notter,\ndelta,\n");
    assert!(made.ends_with("\n\nDELTA\nOTTER\n"), "{made}");
}

#[test]
fn a_workbook_given_as_a_list_is_named() {
    let ran = crate::run("fill fixtures/fill/mini.in --dict -", "PK\x03\x04\x14\0xl/workbook.xml");
    assert!(ran.status == 2 && ran.stderr.contains(".xlsx"), "{}", ran.stderr);
}

#[test]
fn a_player_is_told_what_an_option_did_to_the_list() {
    let said = run("solve boxed --sides rin-dsb-utk-mca --exclude band,brandd", "").stderr;
    assert!(
        said.contains("BRANDD is excluded, but it is not among") && !said.contains(" BAND "),
        "{said}"
    );
    let ran = run("check boxed --sides rin-dsb-utk-mca --common --chain dunks,strabismic", "");
    assert!(
        ran.status == 1 && ran.stdout.contains("only common words are allowed"),
        "{}",
        ran.stdout
    );
}
