use core_boxed::Board;
use core_xword::Position;
use formats::boxed::{draw_svg, draw_text};
use formats::xword::Sheet;
use insta::assert_snapshot;

use crate::{fixture, read};

#[test]
fn crossword_with_clues() {
    let document = read(fixture("convert/xd-to-ipuz.in"));
    assert_snapshot!(Sheet::puzzle(&document).to_text(false));
    assert_snapshot!(Sheet::puzzle(&document.unsolved()).to_svg());
}

#[test]
fn bars_and_shape() {
    let document = read(fixture("convert/bars-solved.in"));
    assert_snapshot!(Sheet::key(&document).to_text(false));
    assert_snapshot!(Sheet::key(&document).to_svg());
}

#[test]
fn fill_in_with_wide_letters_and_a_problem() {
    let document = read("日..\n##.\n\n日本語\n語学\n");
    let sheet = Sheet::puzzle(&document).marking([Position::new(1, 2)]);
    assert_snapshot!(sheet.to_text(false));
    assert_snapshot!(sheet.to_text(true).replace('\u{1B}', "ESC"));
}

#[test]
fn boxes() {
    let square = Board::new(["RIN", "DSB", "UTK", "MCA"]).unwrap();
    assert_snapshot!(draw_text(&square, &["DRUMSTICKS", "SUBURBAN"], false));
    assert_snapshot!(draw_svg(&square, &["DRUMSTICKS", "SUBURBAN"]));
    assert_snapshot!(draw_text(
        &Board::new(["AB", "CD", "E"]).unwrap(),
        &["ACE", "EAC", "CBD"],
        false
    ));
}
