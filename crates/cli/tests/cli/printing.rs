//! Worksheets, books and manuscripts.

use crate::{crossbox, ok, run};

const CLASS: &str = "word,clue\notter,River mammal\nflood plain,Flat land\ndelta,Fan of land\n";

fn pdf(args: &str) -> Vec<u8> {
    let output = crossbox(args).output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"%PDF-"), "{args}: {output:?}");
    output.stdout
}

fn count(pdf: &[u8], text: &str) -> usize {
    String::from_utf8_lossy(pdf).matches(text).count()
}

fn pages(pdf: &[u8]) -> usize {
    count(pdf, "/MediaBox")
}

#[test]
fn a_worksheet_has_clues_and_lengths_and_no_answers() {
    let sheet = ok("generate xword --words - --title Rivers --format svg", CLASS);
    assert!(["Rivers", "Flat land (5,5)", "River mammal"].iter().all(|text| sheet.contains(text)));
    assert!(!sheet.contains("OTTER") && !sheet.contains(">T<"));
    assert!(ok("generate xword --words -", CLASS).contains("Flat land (5,5) ~ FLOODPLAIN"));
    let unclued = run("generate xword --words -", &format!("{CLASS}silt,\n"));
    assert!(unclued.stderr.contains("there is no clue for SILT"), "{}", unclued.stderr);
}

#[test]
fn a_book_has_a_page_for_each_puzzle_and_is_the_same_on_any_threads() {
    let book = |threads| {
        pdf(&format!(
            "generate xword --dense --size 7 --difficulty easy --puzzles 7 --format pdf -j {threads}"
        ))
    };
    let alone = book(1);
    assert_eq!((pages(&alone), count(&alone, "/FontFile2")), (7 + 2, 2));
    assert!(alone == book(3) && alone.len() < 100_000);
    assert_eq!(pages(&pdf("generate boxed --puzzles 3 --format pdf")), 3 + 1);
}

#[test]
fn the_paper_is_a4_unless_it_is_letter() {
    assert_eq!(count(&pdf("generate xword --digits --format pdf"), "0 0 595.28 841.89"), 1);
    assert_eq!(
        count(&pdf("generate xword --digits --format pdf --paper letter"), "0 0 612 792"),
        1
    );
}

#[test]
fn a_manuscript_has_the_grid_and_then_the_clues() {
    assert_eq!(pages(&pdf("convert fixtures/convert/xd-to-ipuz.in --format manuscript")), 2);
}

#[test]
fn a_character_that_the_font_lacks_is_named() {
    let ran = run("generate xword --digits --title 数独 --format pdf", "");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert!(
        ran.stderr.contains('数') && ran.stderr.to_lowercase().contains("svg"),
        "{}",
        ran.stderr
    );
}

#[test]
fn each_grade_is_the_one_that_check_reports() {
    for kind in ["--dense --size 9", "--digits"] {
        for grade in ["easy", "medium", "hard"] {
            let verdict =
                ok("check xword", &ok(&format!("generate xword {kind} --difficulty {grade}"), ""));
            assert!(verdict.ends_with(&format!("difficulty: {grade}\n")), "{kind}: {verdict}");
        }
    }
    assert_eq!(run("generate xword --words - --difficulty hard", "at tea team").status, 1);
}

#[test]
fn advice_for_a_word_left_out_is_true() {
    let words = "stone\nnotes\nonset\ntones\nsteno\nseton\ntense\n";
    let said = run("generate xword --words - --size 5", words).stderr;
    let size =
        said.split("with --size ").nth(1).and_then(|rest| rest.split(' ').next()).expect(&said);
    assert_eq!(run(&format!("generate xword --words - --size {size}"), words).stderr, "");
    assert_eq!(
        run("generate xword --words - --size 3", "bat\nore\nwed\nbow\nare\nted\n").stderr,
        ""
    );
}

#[test]
fn too_few_different_puzzles_are_no_book() {
    let ran = run("generate xword --words - --puzzles 9 --format pdf", "at\nto\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{}", ran.stderr);
}

#[test]
fn a_page_that_cannot_be_solved_gets_a_warning() {
    let said = |clues: &str| {
        let crossword = format!("Title: Pets\n\n\nCAT\n##E\n##N\n\n\n{clues}");
        run("convert --format svg", &crossword).stderr
    };
    assert_eq!(said("A1. Pet ~ CAT\nD2. Decade ~ TEN\n"), "");
    assert!(said("A1. Pet ~ CAT\nD2. ~ TEN\n").contains("no clue for TEN"));
    assert!(said("A1. ~ CAT\nD2. ~ TEN\n").contains("no clues or words"));
}

#[test]
fn a_worksheet_names_a_repeated_word_and_an_answer_in_its_clue() {
    let list = "word,clue\nroot,Anchor\nleaf,A leaf is flat\nroot,Source\nforest,Woods\n";
    let said = run("generate xword --words -", list).stderr;
    assert!(said.contains("ROOT is listed more than once"), "{said}");
    assert!(said.contains("the clue for LEAF says LEAF") && !said.contains("FOREST"), "{said}");
}
