use formats::xword::Layout;
use serde_json::json;
use zip::CompressionMethod::{Deflated, Stored};

use super::{TINY, as_ipuz, assert_says, lost, rows, text, through, zipped};
use crate::{clues, fixture, read, refusal};

fn tiny() -> String {
    fixture("convert/jpz-to-xd.in")
}

#[test]
fn plain_and_zipped_files_open_alike() {
    let file = tiny();
    assert_eq!(text(&read(&file), Layout::Xd), TINY);
    for method in [Stored, Deflated] {
        let members = [
            ("__MACOSX/._p", &b"\0\x05"[..]),
            ("cover.png", b"\x89PNG\0"),
            ("any name", file.as_bytes()),
        ];
        let document = read(zipped(&members, method));
        assert_eq!(text(&document, Layout::Xd), TINY);
        assert_says(document.remarks(), "only `any name` is read");
    }
    let whole = zipped(&[("p.xml", file.as_bytes())], Deflated);
    assert!(refusal(&whole[..whole.len() - 30]).contains("zip archive"));
}

#[test]
fn roots_prefixes_and_encodings_vary() {
    let file = tiny().replace("Pet", "Кот");
    let bare =
        &file[file.find("<rectangular").unwrap()..file.find("</crossword-compiler").unwrap()];
    let prefixed = bare.replace("</", "\0").replace('<', "<p:").replace('\0', "</p:");
    let declared = file.replace("UTF-8", "windows-1251");
    let wide = format!("\u{FEFF}{}", file.replace("UTF-8", "UTF-16"));
    for bytes in [
        bare.into(),
        prefixed.into(),
        file.replace("crossword-compiler", "crossword-compiler-applet")
            .replace('\n', "\r\n")
            .into(),
        encoding_rs::WINDOWS_1251.encode(&declared).0.into_owned(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let document = read(bytes);
        assert_eq!(
            (clues(&document), document.remarks()),
            (vec!["Кот", "Taxi", "Haul", "Knot"], &[][..])
        );
    }
}

#[test]
fn text_is_read_as_real_files_have_it() {
    for (written, meant) in [
        ("R&B&nbsp;&amp; &#233;&lt;i&gt;", "R&B\u{A0}& é<i>"),
        ("\n  <span>One </span>\n  <i>two</i>\n  <span>!</span>\n", "One two!"),
        ("<b>One</b> <i>two</i>", "One two"),
        ("\n  <b>One</b>\n  <i>two</i>\n", "One two"),
        ("One\n    two<br>three<!-- four -->", "One two\nthree"),
        ("<![CDATA[1 < 2]]>", "1 < 2"),
        ("10<sup>2</sup><unknown>!</unknown>", "10²!"),
    ] {
        assert_eq!(clues(&read(tiny().replace("Pet", written)))[0], meant);
    }
}

#[test]
fn cells_have_types_givens_bars_and_colours() {
    let document = read(
        r##"<rectangular-puzzle><crossword><grid width="5" height="2">
        <cell x="1" y="1" solution="A" hint="true" solve-state="A" top-right-number="9"/>
        <cell x="2" y="1" solution="TT" right-bar="true" background-color="#ffcc00"/>
        <cell x="3" y="1" type="clue" solution="N"/><cell x="4" y="1" solve-state="Q" blink="yes"/>
        <cell x="5" y="1" type="clue"><clue word="1">Refusal</clue></cell><cell x="1" y="2" type="void"/>
        </grid><word id="1" x="3-4" y="1"/></crossword></rectangular-puzzle>"##,
    );
    let first_row = json!([
        { "cell": 1, "style": { "mark": { "TR": "9" } }, "value": "A" },
        { "cell": 0, "style": { "color": "FFCC00" } },
        { "cell": 2, "style": { "barred": "L" }, "value": "N" },
        0,
        "#",
    ]);
    let puzzle = json!([first_row, [null, null, null, null, null]]);
    assert_eq!(as_ipuz(&document)["puzzle"], puzzle);
    assert_eq!(as_ipuz(&through(&document, Layout::Jpz))["puzzle"], puzzle);
    assert_eq!(
        (rows(&document).as_str(), clues(&document)),
        ("A(TT)N.#/#####", vec!["", "Refusal"])
    );
    assert_says(document.warnings(), "read as a block: row 1, column 5");
    assert_eq!(lost(&document, Layout::Jpz), "the player's progress, the cells' `blink`");
}

#[test]
fn clues_go_by_their_words_and_stubs_by_their_lists() {
    let file = tiny()
        .replace(
            r#"<word id="4" x="3" y="1-3"/>"#,
            r#"<word id="4" x="3" y="1-3" solution="tow-bow"><cells x="1-3" y="3"/></word>"#,
        )
        .replace(r#"number="2">Haul"#, r#"number="2/3" format="3-3">Haul"#)
        .replace(r#"word="2" number="3">Knot"#, r#"word="4" number="3" is-link="1">See 2"#)
        .replace("Down", "Verticales");
    let document = read(file);
    assert!(document.warnings().is_empty());
    let linked = json!({ "number": 2, "clue": "Haul", "enumeration": "3-3", "answer": "tow-bow", "label": "2/3", "numbers": [2, 3] });
    let via_ipuz = through(&document, Layout::Ipuz);
    for document in [through(&document, Layout::Jpz), through(&via_ipuz, Layout::Jpz), document] {
        assert_eq!(clues(&document), ["Pet", "Taxi", "Haul", "See 2"]);
        assert_eq!(as_ipuz(&document)["clues"]["Down"][1], linked);
        assert_eq!(as_ipuz(&document)["showenumerations"], true);
    }
}

#[test]
fn clues_that_belong_to_no_entry_are_given_to_none() {
    let fake = read(tiny().replacen("<clues>", r#"<clues fake="true">"#, 1));
    assert_eq!(clues(&fake), ["", "Taxi", "Haul", ""]);
    assert_says(fake.remarks(), "2 clues under `Across`");
    assert_eq!(as_ipuz(&fake)["clues"]["Clues:Across"][1]["clue"], "Knot");

    let backwards = read(tiny().replace(r#"x="1-3" y="1""#, r#"x="3-1" y="1""#));
    assert_eq!(clues(&backwards)[0], "");
    assert_says(backwards.warnings(), "1 clue: 1 across");
    assert!(lost(&backwards, Layout::Xd).contains("1 clue with no across or down entry"));
}

#[test]
fn unknown_elements_and_missing_cells_are_named() {
    let file = tiny();
    assert_says(read(file.replacen("</clues>", "<aside/></clues>", 1)).remarks(), "`aside`");
    assert_says(read(file.replace(r#"width="3""#, r#"width="4""#)).remarks(), "row 1, column 4");
}

#[test]
fn faults_are_named() {
    let file = tiny();
    for (faulty, cause) in [
        (
            file.replace("<crossword>", "<acrostic>").replace("</crossword>", "</acrostic>"),
            "`acrostic`",
        ),
        (file[..file.find("<clues>").unwrap()].to_owned(), "truncated"),
        (file.replace("</grid>", ""), "not valid XML"),
        (file.replace(r#"x="2" y="2""#, r#"x="4" y="2""#), "from 1 to 3"),
        (file.replace(r#"x="2" y="2""#, r#"x="1" y="1""#), "listed twice"),
        (file.replace(r#"width="3""#, r#"width="300""#), "255"),
    ] {
        assert!(refusal(&faulty).contains(cause), "{cause}: {}", refusal(faulty));
    }
}

#[test]
fn size_is_bounded_and_entities_are_not_expanded() {
    let file = tiny();
    assert!(refusal(file.replace("Pet", &"<a>".repeat(100))).contains("64 deep"));
    assert!(refusal(file.replace("Pet", &"<a/>".repeat(2_000_000))).contains("at most 2000000"));

    // The central directory states the size, 24 bytes into its entry.
    let mut large = zipped(&[("p.xml", file.as_bytes())], Deflated);
    let entry = large.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    large[entry + 24..][..4].copy_from_slice(&(129u32 << 20).to_le_bytes());
    assert!(refusal(large).contains("128 MiB"));

    let defined = r#"<!DOCTYPE c [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><crossword-compiler "#;
    let document = read(file.replace("<crossword-compiler ", defined).replace("Pet", "&b;"));
    assert_eq!(clues(&document)[0], "&b;");
    assert_says(document.warnings(), "entities");
}
