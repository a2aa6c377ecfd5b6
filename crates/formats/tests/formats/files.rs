use formats::xword::{self, Layout, write_grid};

use crate::{clues, fixture, read, refusal, write};

const TINY: &str = "Title: Tiny\nSpecial: circle\n\n\ncAT\nA#O\nBOW\n\n\n\
    A1. Pet ~ CAT\nA3. Knot ~ BOW\n\nD1. Taxi ~ CAB\nD2. Haul ~ TOW\n";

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
    let mut file = write(&read(fixture("convert/xd-to-ipuz.in")), Layout::Puz);
    assert!(refusal(&file[..60]).contains("truncated"));
    assert!(refusal(&file[..file.len() - 3]).contains("truncated"));
    file[0x34] ^= 1;
    assert!(refusal(&file).contains("checksum"));
}

#[test]
fn a_curly_apostrophe_makes_version_2() {
    let file = write(&read(TINY.replace("Pet", "Felix’s kind")), Layout::Puz);
    assert_eq!(&file[0x18..0x1B], b"2.0");
    assert_eq!(clues(&read(file))[0], "Felix’s kind");
}

#[test]
fn equal_answers_keep_their_own_clues() {
    let mut document = read(
        "Title: Twins\n\n\nAT\nTO\n\n\nA1. One ~ AT\nA3. Two ~ TO\n\nD1. Three ~ AT\nD2. Four ~ TO\n",
    );
    for layout in [Layout::Puz, Layout::Ipuz, Layout::Xd] {
        document = read(write(&document, layout));
        assert_eq!(clues(&document), ["One", "Three", "Four", "Two"]);
    }
}

#[test]
fn bars_and_shapes_survive_ipuz_and_are_refused_elsewhere() {
    let document = read(format!("ipuz({})", fixture("convert/bars-solved.in")));
    assert_eq!(read(write(&document, Layout::Ipuz)), document);
    for layout in [Layout::Puz, Layout::Xd] {
        assert!(xword::write(&document, layout).unwrap_err().to_string().contains("bars"));
    }
}

#[test]
fn linked_clues_are_written_as_strict_readers_accept_them() {
    let linked = r#"{"number":1,"label":"1/2","continued":[{"direction":"Across","number":"2"}],"clue":"Near"}"#;
    let document = read(fixture("convert/bars-solved.in").replace(r#"[1, "Near"]"#, linked));
    let written = xword::write(&document, Layout::Ipuz).unwrap();
    assert!(
        String::from_utf8(written.bytes)
            .unwrap()
            .contains(r#"{"number":1,"clue":"Near","references":["2"]}"#)
    );
    assert_eq!(written.lost, ["the labels and directions of linked clues"]);
}

#[test]
fn an_xd_clue_may_have_tildes_and_no_break_spaces() {
    assert_eq!(clues(&read(TINY.replace("Pet ~ ", "~5 kg ~ pet\u{A0}~\u{A0}")))[0], "~5 kg ~ pet");
}

#[test]
fn xd_sections_may_have_headings_in_any_order() {
    let text =
        "## Clues\nA1. Pet ~ CAT\n\n## Design\nx\n## GRID\n##.\nCAT\n## Metadata\nTitle: Odd\n";
    let document = read(text.replace("A1", "A2"));
    assert_eq!((document.title(), write_grid(document.grid()).as_str()), ("Odd", "##.\nCAT\n"));
    assert_eq!(clues(&document), ["", "Pet"]);
}
