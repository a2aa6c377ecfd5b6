use formats::xword::{Layout, write_grid};

use super::{TINY, lost, rows};
use crate::{clues, fixture, read, refusal, write};

/// Builds a 3×3 .puz with its own checksum code, so as not to trust the writer's.
fn puz(version: &[u8; 3], state: u8, solution: &[u8; 9], notes: &str) -> Vec<u8> {
    let sum = |bytes: &[u8]| {
        bytes.iter().fold(0u16, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
    };
    let shape = [3, 3, 4, 0, 1, 0, state, 0];
    let progress = solution.map(|cell| if b".:".contains(&cell) { cell } else { b'-' });
    let counted_notes =
        if notes.is_empty() || version < b"1.3" { String::new() } else { format!("{notes}\0") };
    let text = format!("Tiny\0PetTaxiHaulKnot{counted_notes}");
    let parts = [&shape[..], solution, &progress, text.as_bytes()];
    let sums = parts.map(|part| sum(part).to_le_bytes());
    let masked: Vec<u8> = (0..8).map(|at| sums[at % 4][at / 4] ^ b"ICHEATED"[at]).collect();
    let strings = format!("Tiny\0\0\0Pet\0Taxi\0Haul\0Knot\0{notes}\0");
    let file_sum = sum(&parts.concat()).to_le_bytes();
    [
        &file_sum[..],
        b"ACROSS&DOWN\0",
        &sums[0],
        &masked,
        version,
        &[0; 17],
        &shape,
        solution,
        &progress,
        strings.as_bytes(),
    ]
    .concat()
}

#[test]
fn a_written_puz_has_exactly_the_documented_bytes() {
    let circle = b"GEXT\x09\0\0\x80\x80\0\0\0\0\0\0\0\0\0";
    let written = write(&read(TINY), Layout::Puz);
    assert_eq!(written, [&puz(b"1.3", 0, b"CATA.OBOW", "")[..], circle].concat());
    assert_eq!(written[..2], [0x96, 0xFD]);
}

#[test]
fn colons_are_blocks_and_each_clue_keeps_its_entry() {
    let document = read(puz(b"1.3", 0, b"CATA:OBOW", ""));
    assert_eq!(write_grid(document.grid()), "CAT\nA#O\nBOW\n");
    assert_eq!(clues(&document), ["Pet", "Taxi", "Haul", "Knot"]);
}

#[test]
fn notes_count_in_the_checksums_from_version_1_3() {
    for version in [b"1.2", b"1.3", b"1.4", b"2.0"] {
        let file = [b"junk", &puz(version, 0, b"CATA.OBOW", "A note")[..], b"\r\n"].concat();
        assert!(write(&read(file), Layout::Xd).ends_with(b"\n\nA note\n"));
    }
}

#[test]
fn scrambled_or_absent_letters_are_never_answers() {
    for (state, remark) in [(4, "scrambled"), (2, "no solution")] {
        let document = read(puz(b"1.3", state, b"XQZJ.KVWY", ""));
        assert_eq!(write_grid(document.grid()), "...\n.#.\n...\n");
        assert_eq!(clues(&document), ["Pet", "Taxi", "Haul", "Knot"]);
        assert!(document.remarks()[0].contains(remark));
    }
}

#[test]
fn damage_to_a_puz_is_named() {
    let file = write(&read(fixture("convert/xd-to-ipuz.in")), Layout::Puz);
    assert!(refusal(&file[..60]).contains("truncated"));
    assert!(refusal(&file[..file.len() - 3]).contains("truncated"));
    let mut blocked = file.clone();
    blocked[0x35] = b'.';
    assert!(refusal(&blocked).contains("4 clues for 3 entries"));
}

#[test]
fn a_curly_apostrophe_makes_version_2() {
    let file = write(&read(TINY.replace("Pet", "Felix’s kind")), Layout::Puz);
    assert_eq!(&file[0x18..0x1B], b"2.0");
    assert_eq!(clues(&read(file))[0], "Felix’s kind");
}

#[test]
fn a_whole_file_with_a_wrong_checksum_opens_with_a_warning() {
    let sound = write(&read(TINY), Layout::Puz);
    assert!(read(&sound).warnings().is_empty());
    // Those of the file, the header, the masked ones, and that of the circles.
    for at in [0x00, 0x0E, 0x10, 0x17, sound.len() - 12] {
        let mut file = sound.clone();
        file[at] ^= 1;
        let document = read(&file);
        assert!(document.warnings()[0].contains("checksum"), "{at}");
        assert_eq!(write(&document, Layout::Puz), sound);
        assert!(refusal(&file[..0x50]).contains("truncated"));
    }
}

#[test]
fn only_a_grid_without_answers_is_marked_as_having_none() {
    assert_eq!(write(&read("...\n.#.\n...\n"), Layout::Puz)[0x32], 2);
    let draft = write(&read("C..\n.#.\n...\n"), Layout::Puz);
    assert_eq!((draft[0x32], rows(&read(draft))), (0, "C../.#./...".to_owned()));
}

#[test]
fn symbols_are_answers() {
    let document = read(puz(b"1.3", 0, b"?&TA.O7- ", ""));
    assert_eq!(
        document.grid().cells()[..2].iter().filter_map(|cell| cell.text()).collect::<String>(),
        "?&"
    );
    assert_eq!(document.grid().pattern(&document.grid().slots()[3]), "7..");
}

#[test]
fn what_is_not_read_is_named() {
    let file = [&puz(b"1.3", 0, b"CATA.OBOW", "")[..], b"ZZZZ\0\0\0\0\0and then some"].concat();
    assert_eq!(
        lost(&read(file), Layout::Puz),
        "the sections `ZZZZ`, the stray bytes around the puzzle"
    );
}
