//! Resizing, shading, italics, the mouse, right-to-left grids, word search and the test solve.

use ratatui_crossterm::crossterm::event::{MouseButton, MouseEventKind};

use super::harness::{TestEditor, open};
use super::{CLUED, RING};

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

/// The column and the row at which a text starts on the screen.
fn place_of(editor: &mut TestEditor, text: &str) -> (u16, u16) {
    let screen = editor.wait().screen();
    let (row, line) =
        screen.lines().enumerate().find(|(_, line)| line.contains(text)).expect(&screen);
    (line[..line.find(text).unwrap()].chars().count() as u16, row as u16)
}

#[test]
fn resizing_keeps_the_top_left_corner_and_can_be_undone() {
    let mut editor = open("a.txt", "CAT\nA#O\nBOW\n");
    assert_eq!(
        editor.press("^x4x2<Enter>").assert_shows("cut off 3 letters").saved_rows(),
        "CAT./A#O."
    );
    assert_eq!(editor.press("^z").saved_rows(), "CAT/A#O/BOW");
    editor.press("^x0<Enter>").assert_shows("give N or WIDTHxHEIGHT");
}

#[test]
fn tab_goes_from_the_title_to_the_author() {
    let mut editor = open("a.xd", CLUED);
    editor.press("^e^t<Tab>^uPat^s");
    assert!(editor.file("a.xd").contains("Author: Pat\n"));
}

#[test]
fn shading_and_italics_are_saved_and_recovered() {
    let mut editor = open("a.xd", CLUED);
    editor.press("%^e of ^lOz^l<Esc>");

    let mut editor = editor.restart();
    editor.press("y^s");
    let file = editor.file("a.xd");
    assert!(file.contains("Pet of {/Oz/}") && file.contains("Special: shaded"), "{file}");
    editor.restart().press("^e").assert_shows("Pet of <i>Oz</i>");
}

#[test]
fn the_clue_page_shows_the_grid_the_meaning_earlier_clues_and_faults() {
    let mut editor = open("a.xd", CLUED);
    editor
        .press("^e")
        .assert_shows("feline")
        .assert_shows("Lap warmer")
        .assert_shows("▏ B ▏ O ▏ W");
    editor.press(" with a bow").assert_shows("uses BOW");
}

#[test]
fn british_style_adds_the_lengths() {
    let mut editor =
        open("a.xd", "Title: T\nCrossbox-Style: british\n\n\nICECREAM\n\n\nA1.  ~ ICECREAM\n");
    editor.press("^eGelato").assert_shows("Gelato (3,5)").press("^s");
    assert!(editor.file("a.xd").contains("Gelato (3,5) ~"));
}

#[test]
fn the_ways_to_replace_an_entry_are_previewed() {
    let mut editor = open("a.txt", "CAT\n");
    editor.press("^l^r").assert_shows("ways for 1 across").assert_shows("▏ Z ▏ I ▏ G");
    editor.press("<Down>").assert_shows("▏ C ▏ A ▏ R");
    assert_eq!(editor.press("<Esc>").saved_rows(), "CAT");
    assert_eq!(editor.press("^r<Down><Enter>").saved_rows(), "CAR");
}

#[test]
fn a_word_that_is_found_can_be_placed() {
    let mut editor = open("a.txt", RING);
    editor.press("/co?<Enter>").assert_shows("3 words");
    assert_eq!(editor.press("<Down><Enter>").saved_rows(), "COB/.#./...");
    editor.press("/^u=xyz<Enter>").assert_shows("no word matches");
}

#[test]
fn the_mouse_moves_marks_blocks_and_chooses() {
    let mut editor = open("a.txt", RING);
    let (column, row) = place_of(&mut editor, "COT ");
    editor.mouse(CLICK, column, row);
    let (column, row) = place_of(&mut editor, "COT ");
    assert_eq!(editor.mouse(CLICK, column, row).saved_rows(), "COT/.#./...");

    let (column, row) = place_of(&mut editor, " O ");
    editor.mouse(CLICK, column, row).mouse(
        MouseEventKind::Drag(MouseButton::Left),
        column + 4,
        row,
    );
    assert_eq!(editor.press("<Del>").saved_rows(), "C../.#./...");
    assert_eq!(
        editor.mouse(MouseEventKind::Down(MouseButton::Right), column, row).saved_rows(),
        "C#./.#./.#."
    );
}

#[test]
fn a_hebrew_grid_runs_from_the_right() {
    let mut editor = open("a.txt", "א..\n");
    editor.press("<Left>ב");
    assert!(editor.screen().replace('\u{200E}', "").contains("▏ ב ▏ א"), "{}", editor.screen());
    assert_eq!(editor.saved_rows(), "אב.");
}

#[test]
fn a_test_solve_has_the_unsaved_work() {
    let mut editor = open("a.xd", CLUED);
    editor.press("^e^t and new<Esc>>").assert_shows("open in your browser");
    assert!(editor.file("played.html").contains("Tiny and new"));
}
