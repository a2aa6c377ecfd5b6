//! The slips that people make at a keyboard. Each is either understood or named.

use crate::{Scratch, ok, run};

const GRID: &str = "...\n##.\n##.\n";
const BOX: &str = "--sides rin-dsb-utk-mca";

#[test]
fn progress_may_be_typed_as_a_solver_would() {
    let puzzle = format!("{GRID}\nCAT\nTEN\n");
    let verdict =
        |typed| Scratch::with("mine", typed).run("check xword --progress mine", &puzzle).stdout;

    for typed in ["1,A,CAT", "1A CAT", "1 across cat", "1A,CAT", "1 A CAT", "1-Across: Cat\r\n"] {
        assert_eq!(verdict(typed), "right: so far, with 2 cells to go\n", "{typed}");
    }
    assert_eq!(verdict("1a cat\n\n2. Down - ten\n"), "right: every word is in its place\n");
    assert_eq!(verdict("1A CAT, 2D TEN"), "right: every word is in its place\n");
    assert!(verdict("1A TEN").starts_with("wrong"));
}

#[test]
fn a_slip_in_typed_progress_is_pointed_to() {
    for (typed, said) in [
        ("1A CAT\n2D T EN\n", "mine:2:"),
        ("1A C AT\n2D TEN\n", "mine:1:"),
        ("My answers\n1A CAT\n", "expected an entry"),
        ("1A ICE CREAM\n", "expected an entry"),
        ("1A TEN\n2,D,TEN\n", "if that title is an entry"),
    ] {
        let puzzle = format!("{GRID}\nCAT\nTEN\n");
        let ran = Scratch::with("mine", typed).run("check xword --progress mine", &puzzle);
        assert!(ran.stderr.contains(said), "{typed}: {}", ran.stderr);
    }
}

#[test]
fn a_row_of_digits_and_letters_is_not_an_entry() {
    assert_eq!(ok("convert --format grid", "1A.23\n"), "1A.23\n");
}

#[test]
fn a_title_that_reads_like_an_entry_is_still_a_title() {
    assert_eq!(ok("solve xword", &format!("5 A Day\n\n{GRID}\nCAT\nTEN\n")), "CAT\n##E\n##N\n");
}

#[test]
fn a_partly_filled_answer_is_pointed_to_progress() {
    let scratch = Scratch::with("mine", "CAT\n##.\n##.\n");
    let ran = scratch.run("check xword - mine", &format!("{GRID}\nCAT\nTEN\n"));
    assert!(ran.status == 1 && ran.stderr.contains("--progress"), "{}", ran.stderr);
}

#[test]
fn an_unlisted_starter_word_and_a_repeated_word_are_named() {
    let starter = run("solve xword", "CAT\n##.\n##.\n\nTEN\n").stderr;
    assert!(starter.contains("CAT is written in the grid, and must be in the list"), "{starter}");

    let repeated = run("solve xword", &format!("{GRID}\nCAT\nTEN\nCAT\n")).stderr;
    assert!(repeated.contains("CAT is listed more than once"), "{repeated}");
}

#[test]
fn an_unusual_box_or_played_word_brings_a_note() {
    for (args, note) in [
        ("--sides r,i,n,d,s,b,u,t,k,m,c,a", "each letter is read as a side"),
        ("--sides rin-dsb-uta", "three sides"),
        (&format!("{BOX} --played dubrak"), "DUBRAK is not among the words in use"),
        (&format!("{BOX} --played brand, drum"), "`drum` is left over"),
    ] {
        let said = run(&format!("solve boxed {args}"), "").stderr;
        assert!(said.contains(note), "{args}: {said}");
    }
}

#[test]
fn the_words_of_a_box_are_those_that_solve_it() {
    let listed = ok(&format!("words {BOX}"), "");
    let words: Vec<&str> = listed.lines().filter_map(|line| line.split(';').next()).collect();

    for word in ok(&format!("solve boxed {BOX} --all"), "").split_whitespace() {
        assert!(words.contains(&word), "{word}");
    }
    assert!(!words.contains(&"CUBA") && ok("words cuba", "").starts_with("CUBA;"));
    assert!(ok(&format!("words {BOX} --hidden ms"), "").lines().count() > 1);
}

#[test]
fn a_lists_likely_heading_is_named() {
    let says_heading = |name, list| {
        let ran = Scratch::with(name, list).run(&format!("generate xword --words {name}"), "");
        ran.stderr.contains("if it is a heading")
    };

    assert!(says_heading("list.txt", "Kitchen Things\n\nspoon\nkettle\n"));
    assert!(says_heading("10-fruit.csv", "Fruit\npear\napple\ngrape\n"));
    assert!(says_heading("fruit.txt", "Fruit\npear\napple\n"));
    assert!(!says_heading("list.txt", "fork\n\nspoon\n\nkettle\n"));
    assert!(!says_heading("list.txt", "# Kitchen Things\n\nfork\nspoon\nkettle\n"));
}

#[test]
fn the_scores_of_a_fill_say_what_they_leave_out() {
    let scratch = Scratch::with("words", "CAT;20\nTEN;70\n");
    let said = scratch.run("fill --dict words --min-score 60", "CAT\n##.\n##.\n").stderr;
    assert!(said.contains("lowest 70, not counting 1 entry"), "{said}");
}

#[test]
fn a_quoted_command_is_not_taken_for_a_source_file() {
    let mut command = crate::crossbox("stress xword --");
    let said = crate::run_command(command.arg("python3 solution.py"), "").stderr;
    assert!(said.contains("leave out the quotes"), "{said}");
}

#[test]
fn a_chain_in_lower_case_is_told_so() {
    let scratch = Scratch::with("in", "2\nDRUMSTICKS\nSUBURBAN\nRIN\nMD\nCS\nAB\nUTK\n");
    scratch.ok("solve boxed in -o ans", "");
    let ran = scratch.run("judge boxed --protocol domjudge in ans .", "drumsticks\nsuburban\n");
    assert!(ran.status == 43 && ran.stderr.contains("not in capitals"), "{}", ran.stderr);
}
