//! Styled text, text that looks like a format's own marks, and dates.

use formats::xword::Layout;
use serde_json::json;

use super::{FILES, RICH_FILES, TINY, as_ipuz, assert_says, lost, rows, text, through, tiny_ipuz};
use crate::{clues, read};

fn with_html_clue(html: &str) -> formats::xword::Document {
    read(tiny_ipuz(json!({ "clues": { "Across": [[1, html]] } })))
}

#[test]
fn plain_text_means_what_the_styled_text_meant() {
    for (html, plain) in [
        ("10<sup>2</sup>", "10²"),
        ("H<sub>2</sub>O", "H₂O"),
        ("e<SUP>i<b>x</b></SUP>", "e^(ix)"),
        ("x<sub>k</sub>, 1<sup>st</sup>", "x_k, 1st"),
        ("<p>One</p> <p>Two<br/>Three</p>", "One\nTwo\nThree"),
        ("<img src=\"a.png\" alt='A &amp; B'>?", "A & B?"),
        ("1 < 2 <word> &nbsp;&bogus;", "1 < 2 <word> \u{A0}&bogus;"),
    ] {
        let document = with_html_clue(html);
        assert_eq!(clues(&document)[0], plain);
        assert_eq!(clues(&through(&document, Layout::Puz))[0], plain);
    }
    assert_eq!(lost(&with_html_clue("10<sup>2</sup>"), Layout::Puz), "the clues' styling");
}

#[test]
fn xd_markup_nests_and_survives_ipuz() {
    for (marked, plain, fits_jpz) in [
        ("H{~2~}O", "H₂O", true),
        ("{*a {/b{^2^}/}*} c", "a b² c", true),
        ("{=Caps=} {_u_} {-s-}", "Caps u s", false),
        ("{@A {/site/}|https://example.org/?a=1&b=2@}", "A site", false),
        ("{#red|#C00|#F88#}", "red", false),
        ("{![a.png|A cat]!} {!![b.png|B|20|10]!}", "A cat B", false),
        ("{*} {/ a {@b@} {!x!} c-}", "{*} {/ a {@b@} {!x!} c-}", true),
        ("{@a|javascript:run()@}", "{@a|javascript:run()@}", true),
    ] {
        let file = TINY.replace("Pet", marked);
        let document = read(&file);
        assert_eq!(clues(&document)[0], plain);
        for layout in RICH_FILES.into_iter().filter(|&layout| fits_jpz || layout != Layout::Jpz) {
            assert_eq!(lost(&document, layout), "");
            assert_eq!(text(&through(&document, layout), Layout::Xd), file);
        }
        assert_eq!(lost(&document, Layout::Jpz).is_empty(), fits_jpz);
        assert_eq!(clues(&through(&document, Layout::Jpz))[0], plain);
    }
}

#[test]
fn text_that_xd_would_misread_is_named() {
    assert!(lost(&with_html_clue("{*not bold*}"), Layout::Xd).contains("braces"));
    assert!(lost(&with_html_clue("a\\b"), Layout::Xd).contains("backslashes"));
    assert!(lost(&with_html_clue("<big>a</big>"), Layout::Xd).contains("styling"));
}

#[test]
fn notes_that_look_like_headings_survive_or_are_named() {
    let notes = "## Grid<br>&lt;!-- x<br><br><br>A1. Odd ~ ONE";
    let document = read(tiny_ipuz(json!({ "notes": notes })));
    for layout in FILES {
        assert_eq!(lost(&document, layout), "");
        assert_eq!(as_ipuz(&through(&document, layout)), as_ipuz(&document));
    }
    let puzzle = json!([[{ "cell": 1, "value": "C" }, 0, 2], [0, "#", 0], [3, 0, 0]]);
    let headed = read(tiny_ipuz(json!({ "notes": notes, "puzzle": puzzle })));
    assert!(lost(&headed, Layout::Xd).contains("lines of the notes"));
    assert_eq!(through(&headed, Layout::Xd).grid(), headed.grid());
}

#[test]
fn a_date_is_converted_when_it_is_clear() {
    let dated = |date: &str| read(format!("Date: {date}\n{TINY}"));
    for date in [
        "2024-12-25",
        "25-12-2024",
        "2024/12/25",
        "12/25/2024",
        "25.12.2024",
        "20241225",
        "Wednesday, December 25th, 2024",
        "25 Dec 2024",
        "2024-12-25T09:00:00Z",
    ] {
        assert_eq!(as_ipuz(&dated(date))["date"], "12/25/2024", "{date}");
        for layout in RICH_FILES {
            assert!(
                text(&through(&dated(date), layout), Layout::Xd).contains("Date: 2024-12-25\n")
            );
        }
    }
    for date in ["01/02/2024", "2023-02-29", "25-12-24", "Christmas", "2024"] {
        assert_eq!(as_ipuz(&dated(date)).get("date"), None);
        assert!(lost(&dated(date), Layout::Ipuz).contains(date));
        assert!(text(&dated(date), Layout::Xd).contains(date));
    }
    assert_eq!(as_ipuz(&dated("Not set")).get("date"), None);
    assert_says(dated("Not set").remarks(), "`Date: Not set`");

    let in_ipuz = |date: &str| text(&read(tiny_ipuz(json!({ "date": date }))), Layout::Xd);
    assert!(in_ipuz("01/02/2024").contains("Date: 2024-01-02"));
    assert!(in_ipuz("25/12/2024").contains("Date: 2024-12-25"));
    assert!(!in_ipuz("Not set").contains("Date"));
}

#[test]
fn odd_text_in_a_cell_survives_or_is_named_as_lost() {
    let with_first = |cell: &str| {
        read(tiny_ipuz(json!({ "solution": [[cell, "A", "T"], ["A", "#", "O"], ["B", "O", "W"]] })))
    };
    for (cell, drawn) in [("(", "([)"), ("A)B", "(A]B)")] {
        assert!(lost(&with_first(cell), Layout::Grid).contains("parentheses"));
        assert_eq!(rows(&through(&with_first(cell), Layout::Grid)), format!("{drawn}AT/A#O/BOW"));
    }
    assert_eq!(rows(&through(&with_first("\u{AD}"), Layout::Grid)), ".AT/A#O/BOW");
    assert_eq!(rows(&read("#QXW2\n.....\n")), "#QXW2/.....");
    let mut padded = crate::write(&with_first("CHZ"), Layout::Puz);
    let end = padded.windows(4).position(|bytes| bytes == b"CHZ;").unwrap() + 2;
    padded[end] = b' ';
    for layout in FILES {
        assert_eq!(rows(&through(&read(&padded), layout)), "(CH)AT/A#O/BOW");
    }
}
