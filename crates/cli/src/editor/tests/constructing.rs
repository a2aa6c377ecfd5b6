//! What the keys do to the grid, the words and the clues.

use formats::xword::{Layout, write};

use super::harness::{Options, USUAL, open, open_with};
use super::memory::{PERSONAL_LIST, parse};
use super::{CLUED, RING, WORDS};

#[test]
fn replacing_again_does_not_bring_the_first_word_back() {
    let options = Options { words: Some("CAT;60\nCOW;50\nTEN;40\n"), ..USUAL };
    let mut editor = open_with("g.txt", "...\n", options);
    assert_eq!(editor.press("^f").saved_rows(), "CAT");
    assert_eq!(editor.press("^r<Enter>").saved_rows(), "COW");
    assert_eq!(editor.press("^r<Enter>").saved_rows(), "TEN");
}

#[test]
fn the_basic_keys_do_what_the_manual_says() {
    let cases = [
        ("ab", "#AB./..../...#"),
        ("abcd", "#ABD/..../...#"),
        ("<Up><Left><Left><Right><Right><Right><Right><Right>a", "#..A/..../...#"),
        (" ab", "#A../.B../...#"),
        ("<Tab>a<Tab><Tab>b", "#B../A.../...#"),
        ("<BackTab>a", "#.../A.../...#"),
        ("<Down>#", "#.../.##./...#"),
        ("<Left>.a", "A.../..../...."),
        ("<Left>a", "A.../..../...."),
        ("ab^z^z^z^y", "#A../..../...#"),
        ("ab<Bksp><Bksp>c", "#C../..../...#"),
        ("|<Down>_", "#.|.=./..=../..|.#"),
        ("+he art<Enter>e\u{301}", "#(HEART)É./..../...#"),
        ("abc<Down>de*<Up><Left><Del>", "#A../..../...#"),
    ];
    for (keys, rows) in cases {
        let mut editor = open("g.txt", "#...\n....\n...#\n");
        assert_eq!(editor.press_quickly(keys).saved_rows(), rows, "{keys}");
    }
}

#[test]
fn pasted_text_is_never_a_command() {
    let mut editor = open("g.txt", RING);
    editor.app.handle_paste("c.a# t!s".to_owned());
    editor.assert_shows("no room for S");
    assert_eq!(editor.saved_rows(), "CAT/.#./...");
}

#[test]
fn the_verdict_follows_each_edit() {
    let mut editor = open("g.txt", RING);
    editor.wait().assert_shows(" fillable");
    editor.press_quickly("z").assert_shows(" thinking");
    editor.wait().assert_shows(" impossible");
    editor.press("^z").assert_shows(" fillable");

    // An entry that is in no list is accepted only while it is whole.
    editor.press("cxt").assert_shows(" fillable");
    editor.press("<Bksp>").assert_shows(" impossible");
}

#[test]
fn enter_places_the_chosen_word_and_passes_over_those_that_are_struck_out() {
    assert_eq!(open("g.txt", RING).press("<Enter>").saved_rows(), "CAT/.#./...");
    assert_eq!(open("g.txt", RING).press_quickly("<Tab><Tab>c<Enter>").saved_rows(), "C../A#./T..");

    let mut editor = open("g.txt", RING);
    editor.press("]]]").press_quickly("<Enter>").assert_shows(" fillable");
    assert_eq!(editor.saved_rows(), "COB/.#./...");
}

#[test]
fn bans_and_scores_are_kept_in_the_personal_list_and_can_be_undone() {
    let mut editor = open("g.txt", RING);
    editor.press("!").assert_shows("CAT is banned").press("=99<Enter>");
    assert_eq!(editor.file(PERSONAL_LIST), "CAT;-1\nCAB;99\n");

    let later_screen = editor.restart().wait().assert_shows(" 99").screen();
    assert!(!later_screen.contains("CAT"));

    assert_eq!(editor.press("^z").file(PERSONAL_LIST), "CAT;-1\n");
    assert_eq!(editor.press("^z").assert_shows("CAT").file(PERSONAL_LIST), "");
}

#[test]
fn no_fill_changes_a_typed_letter() {
    let mut editor = open("g.txt", RING);
    let first_fill = editor.press("<Right>o^f").saved_rows();
    let second_fill = editor.press("^g").saved_rows();

    assert_ne!(first_fill, second_fill);
    for rows in [first_fill, second_fill] {
        assert_eq!(&rows[1..2], "O");
        assert!(!rows.contains('.'), "{rows}");
    }
    assert_eq!(editor.press("^u").saved_rows(), ".O./.#./...");
}

#[test]
fn a_region_is_filled_alone() {
    let rows = open("g.txt", RING).press("*<End>^f").saved_rows();
    assert!(WORDS.contains(&rows[..3]), "{rows}");
    assert_eq!(&rows[3..], "/.#./...");
}

#[test]
fn an_edit_cancels_a_fill_and_erases_the_filled_entries_that_it_breaks() {
    let mut editor = open("g.txt", RING);
    assert_eq!(editor.press_quickly("^fc").wait().saved_rows(), "C../.#./...");

    let rows = editor.press("^fq").saved_rows();
    assert_eq!(&rows[..4], "CQ./");
    assert!(!rows[4..].contains('.'), "{rows}");
}

#[test]
fn replacing_asks_before_it_changes_typed_letters() {
    let mut editor = open("g.txt", "CAT\nA#O\nBOW\n");
    editor.press("^r<Enter>").assert_shows("Typed letters are in the way");
    assert_eq!(editor.press("n").saved_rows(), "CAT/A#O/BOW");

    editor.press("^r<Enter>y").assert_shows("changed 1 entry: 1 across CAT to C");
    assert_eq!(&editor.saved_rows()[2..], "T/A#O/BOW");
}

#[test]
fn blocks_are_designed_around_what_is_typed() {
    let mut editor = open_with("g.txt", &".........\n".repeat(9), Options { words: None, ..USUAL });
    editor.press_quickly("<Down><Down>qwert^d<Enter>").wait();
    editor.assert_shows("designed").assert_shows(" fillable");

    // A drawn grid cannot say that QWERT is the theme.
    editor.press("^s").assert_shows("theme").press("y");
    let rows = editor.saved_rows();
    assert!(rows.contains("/QWERT#"), "{rows}");
    editor.assert_shows("breaks no rule");
}

/// The lines of an xd file that have a clue.
fn written_clues(xd: &str) -> Vec<&str> {
    xd.lines().filter(|line| line.contains(" ~ ") && !line.contains(".  ~")).collect()
}

#[test]
fn a_clue_follows_its_entry_when_blocks_renumber_the_grid() {
    let mut editor = open("g.xd", "Title: T\n\n\n.....\nCAT#.\n.....\n");
    editor.press_quickly("<Down>^ePet<Esc>^s");
    assert_eq!(written_clues(&editor.file("g.xd")), ["A5. Pet ~ CAT"]);
    editor.press_quickly("<Up>#^s");
    assert_eq!(written_clues(&editor.file("g.xd")), ["A4. Pet ~ CAT"]);
}

#[test]
fn a_clue_is_flagged_while_its_answer_differs() {
    let mut editor = open("g.xd", CLUED);
    editor.press("<Right>o").assert_shows("! clued as CAT");
    editor.press("^e").assert_shows("! was CAT: Pet");
    editor.press("^k").assert_shows("0 flagged");
    editor.press("^z").assert_shows("1 flagged");
    editor.press("<Esc><Right>a^e").assert_shows("0 missing, 0 flagged");
}

#[test]
fn what_the_editor_does_not_show_survives_it() {
    let xd = include_str!("../../../../../fixtures/convert/xd-to-ipuz.in");
    let ipuz = String::from_utf8(write(&parse(xd), Layout::Ipuz).unwrap().bytes).unwrap();
    let with_unknown_field = ipuz.replacen('{', "{\"zones\": [1],", 1);

    let mut editor = open("g.ipuz", &with_unknown_field);
    editor.press_quickly("#^z^s").assert_shows("saved");
    assert_eq!(parse(&editor.file("g.ipuz")), parse(&with_unknown_field));
}
