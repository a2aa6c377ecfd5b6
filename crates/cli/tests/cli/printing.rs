//! Worksheets, books and manuscripts, as the command makes them.
//!
//! The `formats` crate has the tests of where things are on a page.

use crate::{crossbox, ok, run};

const RIVER_WORDS: &str =
    "word,clue\notter,River mammal\nflood plain,Flat land\ndelta,Fan of land\n";

/// Runs a command that must print a PDF, and returns that.
fn pdf(args: &str) -> Vec<u8> {
    let output = crossbox(args).output().unwrap();
    assert!(output.status.success(), "{args}: {output:?}");
    assert!(output.stdout.starts_with(b"%PDF-"), "{args}: {output:?}");
    output.stdout
}

fn occurrences(pdf: &[u8], text: &str) -> usize {
    String::from_utf8_lossy(pdf).matches(text).count()
}

pub(crate) fn page_count(pdf: &[u8]) -> usize {
    occurrences(pdf, "/MediaBox")
}

/// Returns the size of the smallest type in an SVG, in points.
fn smallest_type(svg: &str) -> f64 {
    let after_each_attribute = svg.split("font-size=\"").skip(1);
    let sizes = after_each_attribute.map(|rest| rest.split('"').next().unwrap().parse().unwrap());
    sizes.reduce(f64::min).expect("the picture has text")
}

#[test]
fn a_worksheet_has_clues_and_lengths_and_no_answers() {
    let sheet = ok("generate xword --words - --title Rivers --format svg", RIVER_WORDS);
    for text in ["Rivers", "Flat land (5,5)", "River mammal"] {
        assert!(sheet.contains(text), "{text} is missing");
    }
    assert!(!sheet.contains("OTTER"));
    assert!(!sheet.contains(">T<"));
}

#[test]
fn a_worksheet_saved_as_text_keeps_its_answers() {
    let crossword = ok("generate xword --words -", RIVER_WORDS);
    assert!(crossword.contains("Flat land (5,5) ~ FLOODPLAIN"), "{crossword}");
}

#[test]
fn a_worksheet_names_a_word_with_no_clue() {
    let notes = run("generate xword --words -", &format!("{RIVER_WORDS}silt,\n")).stderr;
    assert!(notes.contains("there is no clue for SILT"), "{notes}");
}

#[test]
fn a_worksheet_names_a_repeated_word_and_an_answer_in_its_clue() {
    let list = "word,clue\nroot,Anchor\nleaf,A leaf is flat\nroot,Source\nforest,Woods\n";
    let notes = run("generate xword --words -", list).stderr;

    assert!(notes.contains("ROOT is listed more than once"), "{notes}");
    assert!(notes.contains("the clue for LEAF says LEAF"), "{notes}");
    assert!(!notes.contains("FOREST"), "{notes}");
}

#[test]
fn the_size_suggested_for_a_word_left_out_has_room_for_it() {
    let words = "stone\nnotes\nonset\ntones\nsteno\nseton\ntense\n";
    let warning = run("generate xword --words - --size 5", words).stderr;
    let (_, advice) = warning.split_once("with --size ").expect(&warning);
    let size = advice.split(' ').next().unwrap();

    assert_eq!(run(&format!("generate xword --words - --size {size}"), words).stderr, "");
}

#[test]
fn no_word_is_left_out_of_a_grid_that_they_fill_exactly() {
    let word_square = "bat\nore\nwed\nbow\nare\nted\n";
    assert_eq!(run("generate xword --words - --size 3", word_square).stderr, "");
}

#[test]
fn a_book_has_a_page_for_each_puzzle_and_is_the_same_on_any_threads() {
    let command = "generate xword --dense --size 7 --difficulty easy --puzzles 7 --format pdf";
    let book = pdf(&format!("{command} -j 1"));

    // A page holds six answers.
    assert_eq!(page_count(&book), 7 + 2);
    assert_eq!(occurrences(&book, "/FontFile2"), 2);
    assert!(book.len() < 100_000, "{} bytes", book.len());
    assert!(book == pdf(&format!("{command} -j 3")));
}

#[test]
fn a_book_of_boxes_has_a_page_for_each_and_one_of_answers() {
    assert_eq!(page_count(&pdf("generate boxed --puzzles 3 --format pdf")), 3 + 1);
}

#[test]
fn the_paper_is_a4_unless_it_is_letter() {
    let on_a4 = pdf("generate xword --digits --format pdf");
    assert_eq!(occurrences(&on_a4, "0 0 595.28 841.89"), 1);

    let on_letter = pdf("generate xword --digits --format pdf --paper letter");
    assert_eq!(occurrences(&on_letter, "0 0 612 792"), 1);
}

#[test]
fn large_print_sets_16_points_or_more() {
    for command in [
        "convert fixtures/convert/xd-to-ipuz.in --format svg",
        "generate xword --digits --size 7 --format svg",
    ] {
        assert!(smallest_type(&ok(command, "")) < 16.0, "{command}");
        assert!(smallest_type(&ok(&format!("{command} --large-print"), "")) >= 16.0, "{command}");
    }
}

#[test]
fn large_print_puts_fewer_answers_on_a_page() {
    let command = "generate boxed --puzzles 10 --format pdf";
    assert_eq!(page_count(&pdf(command)), 10 + 1);
    assert_eq!(page_count(&pdf(&format!("{command} --large-print"))), 10 + 2);
}

#[test]
fn a_manuscript_has_the_grid_and_then_the_clues() {
    assert_eq!(page_count(&pdf("convert fixtures/convert/xd-to-ipuz.in --format manuscript")), 2);
}

#[test]
fn a_character_that_the_font_lacks_is_named() {
    let ran = run("generate xword --digits --title 数独 --format pdf", "");

    assert_eq!(ran.status, 2);
    assert_eq!(ran.stdout, "");
    assert!(ran.stderr.contains('数'), "{}", ran.stderr);
    assert!(ran.stderr.to_lowercase().contains("svg"), "{}", ran.stderr);
}

#[test]
fn a_page_that_cannot_be_solved_gets_a_warning() {
    let warnings = |clues: &str| {
        let crossword = format!("Title: Pets\n\n\nCAT\n##E\n##N\n\n\n{clues}");
        run("convert --format svg", &crossword).stderr
    };

    assert_eq!(warnings("A1. Pet ~ CAT\nD2. Decade ~ TEN\n"), "");
    assert!(warnings("A1. Pet ~ CAT\nD2. ~ TEN\n").contains("no clue for TEN"));
    assert!(warnings("A1. ~ CAT\nD2. ~ TEN\n").contains("no clues or words"));
}

#[test]
fn each_grade_is_the_one_that_check_reports() {
    for kind in ["--dense --size 9", "--digits"] {
        for grade in ["easy", "medium", "hard"] {
            let puzzle = ok(&format!("generate xword {kind} --difficulty {grade}"), "");
            let verdict = ok("check xword", &puzzle);
            assert!(verdict.ends_with(&format!("difficulty: {grade}\n")), "{kind}: {verdict}");
        }
    }
}

#[test]
fn a_grade_that_the_words_cannot_reach_is_refused() {
    assert_eq!(run("generate xword --words - --difficulty hard", "at tea team").status, 1);
}
