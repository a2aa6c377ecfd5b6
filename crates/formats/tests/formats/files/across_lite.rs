use formats::xword::Layout;

use super::{assert_says, rows, text};
use crate::{clues, fixture, read, refusal};

fn tiny() -> String {
    fixture("convert/across-lite-to-xd.in")
}

#[test]
fn version_2_has_circles_rebuses_and_notes() {
    let written = text(&read(tiny()), Layout::Xd);
    assert!(written.starts_with("Title: Tiny\nRebus: 1=AT\nSpecial: circle\n\n\ncAT\nA#H\nBO1\n"));
    assert!(written.ends_with("D2. Not this ~ THAT\n\n\nOne cell holds two letters.\n  <GRID>\n"));
    assert!(!text(&read(tiny().replace("MARK;", "")), Layout::Xd).contains("Special"));
    let symbol = read(tiny().replace("1:AT:A", "1:[75]:Y"));
    assert_eq!(rows(&symbol), "CAT/A#H/BOY");
    assert_says(symbol.remarks(), "Webdings");
}

#[test]
fn version_1_may_be_diagramless_or_without_answers() {
    let file = "<ACROSS PUZZLE>\r\n<SIZE>\r\n3x2\r\n<GRID>\r\nCAT\r\n::O\r\n<ACROSS>\r\n\r\nPet\r\n<DOWN>\r\nUntil\r\n";
    assert_eq!((rows(&read(file)).as_str(), clues(&read(file))), ("CAT/##O", vec!["Pet", "Until"]));
    let blank = read(file.replace("CAT", "XXX").replace(":O", ":X"));
    assert_eq!((rows(&blank).as_str(), clues(&blank)), (".../##.", vec!["Pet", "Until"]));
}

#[test]
fn a_tag_that_is_read_as_text_is_named() {
    assert_says(read(tiny().replace("<SIZE>", "<DATE>\n2020\n<SIZE>")).remarks(), "<DATE>");
    assert_says(read(tiny().replace("<ACROSS>", "<NOTEPAD>\n<ACROSS>")).remarks(), "<ACROSS>");
}

#[test]
fn faults_are_named() {
    let file = tiny();
    for (faulty, cause) in [
        (file.replace("3x3", "3x4"), "4 rows"),
        (file.replace("3x3", "three"), "expected one size"),
        (file.replace("A.H", "A."), "whole row"),
        (file.replace("  Vessel\n", ""), "1 across clue for 2 entries"),
        (file.replace("1:AT:A", "1=AT"), "a rebus such as"),
        (file.replace("<DOWN>", "<ACROSS>"), "twice"),
        (file[..file.find("<DOWN>").unwrap()].to_owned(), "truncated"),
    ] {
        assert!(refusal(&faulty).contains(cause), "{cause}: {}", refusal(faulty));
    }
}
