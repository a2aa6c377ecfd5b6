use formats::xword::Layout;
use serde_json::json;

use super::{TINY, as_ipuz, assert_says, lost, rows, text, through, tiny_ipuz};
use crate::{clues, fixture, read, refusal};

#[test]
fn a_clue_may_have_tildes_and_no_break_spaces() {
    assert_eq!(clues(&read(TINY.replace("Pet ~ ", "~5 kg ~ pet\u{A0}~\u{A0}")))[0], "~5 kg ~ pet");
}

#[test]
fn sections_may_have_headings_in_any_order_and_unknown_ones_are_named() {
    let document = read(
        "## Clues\nA2. Pet ~ CAT\n\n## Plan\nx\n## GRID\n##.\n## Metadata\nTitle: Odd\n## Grid\nCAT\n",
    );
    assert_eq!((document.title(), rows(&document).as_str()), ("Odd", "##./CAT"));
    assert_eq!(clues(&document), ["", "Pet"]);
    assert_says(document.remarks(), "`## Plan` is not read");
}

#[test]
fn design_and_start_give_bars_circles_shading_and_givens() {
    let file = fixture("convert/xd-with-design.in");
    let document = read(&file);
    assert_eq!((document.remarks(), document.warnings()), (&[][..], &[][..]));
    assert_eq!(clues(&document), ["Near", "Refusal", "Bovine"]);
    let expected = json!([
        { "cell": 1, "style": { "shapebg": "circle" }, "value": "A" },
        { "cell": 0, "style": { "color": "FFCC00" } },
        { "cell": 2, "style": { "highlight": true, "barred": "L" } },
        3,
    ]);
    assert_eq!(as_ipuz(&document)["puzzle"][0], expected);
    assert_eq!(as_ipuz(&through(&document, Layout::Xd)), as_ipuz(&document));

    assert!(refusal(file.replace("OYB.", "OYB")).contains("whole row of the xd file's design"));
    assert!(refusal(file.replace("O { background", "O background")).contains("expected a rule"));
    assert_says(read(file.replace("OYB.", "OYBZ")).warnings(), "no rule for these characters");
    assert_says(read(file.replace("A...", "Q...")).warnings(), "row 1, column 1 is A, not Q");
    assert!(
        lost(&read(file.replace("circle", "circle; blink: true")), Layout::Xd)
            .contains("`blink: true`")
    );
}

#[test]
fn a_design_may_follow_positional_sections() {
    let design = "## Design\n<style>O { background: circle }</style>\n...\n.#.\n..O\n";
    for before in ["\n", "\n\n", "\n\nA note\n"] {
        let document = read(format!("{TINY}{before}{design}"));
        assert_eq!(as_ipuz(&document)["puzzle"][2][2]["style"]["shapebg"], "circle");
    }
}

#[test]
fn headings_are_written_only_when_needed() {
    assert_eq!(text(&read(TINY), Layout::Xd), TINY);
    let circle = json!({ "cell": 1, "style": { "shapebg": "circle" } });
    let both = json!({ "cell": 1, "style": { "shapebg": "circle", "highlight": true } });
    let given = json!({ "cell": 1, "value": "C" });
    let puzzle = |first| json!([[first, 0, 2], [0, "#", 0], [3, 0, 0]]);
    for fields in [
        json!({ "puzzle": puzzle(circle), "solution": [] }),
        json!({ "puzzle": puzzle(both) }),
        json!({ "puzzle": puzzle(given) }),
    ] {
        let document = read(tiny_ipuz(fields));
        assert!(text(&document, Layout::Xd).starts_with("## Metadata\n\ntitle:\n"));
        assert_eq!(lost(&document, Layout::Xd), "");
        assert_eq!(as_ipuz(&through(&document, Layout::Xd)), as_ipuz(&document));
    }
}

#[test]
fn comments_may_stand_before_any_line() {
    let lines: Vec<&str> = TINY.lines().collect();
    for comment in ["<!-- one -->", "<!-- one\n\n\n## Clues\ntwo -->"] {
        for at in (0..lines.len()).filter(|&at| !lines[at].is_empty()) {
            let document = read([&lines[..at], &[comment], &lines[at..]].concat().join("\n"));
            assert_eq!(
                (text(&document, Layout::Xd), lost(&document, Layout::Xd)),
                (TINY.into(), "the comments".into())
            );
        }
    }
    assert!(refusal(TINY.replace("A3.", "<!-- A3.")).contains("never ends"));
}

#[test]
fn an_answer_that_the_grid_contradicts_is_a_warning() {
    for (file, fault) in [
        (TINY.replace("~ CAT", "~ DOG"), "1 across is CAT, not DOG"),
        (TINY.replace("~ TOW", "~ TOWN"), "2 down is TOW, not TOWN"),
        (TINY.replace("BOW\n\n\n", "..X\n\n\n"), "3 across is ..X, not BOW"),
    ] {
        assert_says(read(file).warnings(), fault);
    }
    for answer in ["cat", "C-AT", "C AT", "CÂT", ""] {
        assert!(read(TINY.replace("~ CAT", &format!("~ {answer}"))).warnings().is_empty());
    }
}

#[test]
fn clues_with_no_entry_and_repeated_keys_are_warnings() {
    let document =
        read(format!("title: Old\n{TINY}A9. Lost ~ X\nA1. Again ~ CAT\nZ1. Zigzag ~ CW\n"));
    assert_says(document.warnings(), "3 clues: Z1, A9, A1");
    assert_says(document.warnings(), "`Title: Old`");
    assert_eq!((document.title(), clues(&document)[0]), ("Tiny", "Pet"));
}

#[test]
fn a_cell_with_several_answers_is_read_as_the_first() {
    let keyed = "Rebus: 1=C 1=B\n\n\n1AT\n\n\nA1. Animal ~ CAT\n";
    let starred = "Title: Old\n\n\n*AT\n\n\nA1. Animal ~ CAT\nA1 ^alt: BAT\n";
    for document in [read(keyed), read(starred)] {
        assert_eq!(rows(&document), "CAT");
        assert_says(document.remarks(), "is C, and also accepts B");
        assert!(text(&document, Layout::Xd).contains("Rebus: 1=C 1=B\n"));
        assert_eq!(as_ipuz(&document)["solution"][0][0], json!(["C", "B"]));
        assert!(lost(&document, Layout::Puz).contains("alternative answers"));
    }
}

#[test]
fn word_breaks_and_the_metadata_of_clues_come_back() {
    let file =
        "Title: T\nSplitcharacter: |\n\n\nICEAGE\n\n\nA1. Cold spell ~ ICE|AGE\nA1 ^Hint: long\n";
    let document = read(file);
    assert!(document.warnings().is_empty());
    assert_eq!(
        (text(&document, Layout::Xd), lost(&document, Layout::Xd)),
        (file.into(), "".into())
    );
    assert_eq!(as_ipuz(&document)["clues"]["Across"][0]["answer"], "ICE AGE");
    assert_eq!(lost(&document, Layout::Ipuz), "the clues' own metadata");
}

#[test]
fn a_lower_case_key_is_circled_only_under_special() {
    let file = "Rebus: a=AT\n\n\nCa\n\n\nA1. Pet ~ CAT\n";
    assert_eq!(as_ipuz(&read(file))["puzzle"], json!([[1, 0]]));
    let special = as_ipuz(&read(format!("Special: circle\n{file}")));
    assert_eq!(special["puzzle"][0][1]["style"]["shapebg"], "circle");
}

#[test]
fn dots_are_blocks_where_most_clues_say_so() {
    let document = read(fixture("convert/dots-as-blocks.in") + "D7. Stray ~ X\n");
    assert_eq!(rows(&document), "CAT/A#O/BOW");
    assert_says(document.remarks(), "dots are read as blocks");
}

#[test]
fn without_clues_it_is_xd_only_if_that_explains_the_grid() {
    for (drawn, meant) in [
        ("---/-+-/---", ".../.#./..."),
        ("___/_#_/___", ".../.#./..."),
        ("C__/_#_/___", "C../.#./..."),
    ] {
        let document = read(format!("Title: My grid\n\n\n{}\n", drawn.replace('/', "\n")));
        assert_eq!((document.layout(), rows(&document).as_str()), (Layout::Grid, meant));
    }
    let shaped = read("Title: My grid\n\n\n_H_\nCAT\n_T_\n");
    assert_eq!((shaped.layout(), shaped.title()), (Layout::Xd, "My grid"));
    assert_says(shaped.remarks(), "`_` is a cell outside the puzzle");
}

#[test]
fn a_rebus_is_of_bounded_length() {
    let file = format!("Rebus: 1={}\n\n\n11\n", "A".repeat(256));
    assert!(refusal(file).contains("at most 255 bytes"));
}
