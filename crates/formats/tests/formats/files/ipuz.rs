use formats::xword::Layout;
use serde_json::json;

use super::{as_ipuz, assert_says, lost, rows, through, tiny_ipuz};
use crate::{clues, read, refusal};

const TINY_CLUES: [&str; 4] = ["Pet", "Taxi", "Haul", "Knot"];

#[test]
fn blocks_come_from_either_grid() {
    let kind = json!(["http://ipuz.org/crossword/diagramless#1"]);
    for labels in
        [json!([[0, 0, 0], [0, 0, 0], [0, 0, 0]]), json!([[1, 2, 3], [4, 0, 0], [5, 0, 0]])]
    {
        let document = read(tiny_ipuz(json!({ "kind": kind, "puzzle": labels })));
        assert_eq!(
            (rows(&document).as_str(), clues(&document)),
            ("CAT/A#O/BOW", TINY_CLUES.into())
        );
        assert_eq!(as_ipuz(&document)["kind"], kind);
    }
    let solution = json!([["C", "A", "T"], ["A", null, "O"], ["B", "O", "W"]]);
    assert_eq!(rows(&read(tiny_ipuz(json!({ "solution": solution })))), "CAT/A#O/BOW");
}

#[test]
fn clues_are_placed_by_cells_then_number_then_label() {
    for origin in [0, 1] {
        let cells = |cells: [[usize; 2]; 3]| cells.map(|pair| pair.map(|index| index + origin));
        let document = read(tiny_ipuz(json!({ "clues": {
            "Across": [
                { "clue": "Knot", "number": 1, "cells": cells([[0, 2], [1, 2], [2, 2]]) },
                { "clue": "Pet", "cells": cells([[0, 0], [1, 0], [2, 0]]) },
            ],
            "Down": [{ "clue": "Haul", "label": "2" }, { "clue": "Taxi", "label": "1/3" }],
        }})));
        assert_eq!((clues(&document), document.warnings()), (TINY_CLUES.into(), &[][..]));
        assert_eq!(clues(&through(&document, Layout::Ipuz)), TINY_CLUES);
    }
    let bare = json!({ "Across": ["Pet", "Knot"], "Down": ["Taxi"] });
    let document = read(tiny_ipuz(json!({ "clues": bare })));
    assert_eq!(clues(&document), ["Pet", "", "", "Knot"]);
    assert_says(document.warnings(), "1 clue: `Taxi`");
    let odd = read(tiny_ipuz(json!({ "clues": { "Across": ["Pet", "Knot"], "Down": "]" } })));
    assert_says(odd.warnings(), "`Down` is left out");
}

#[test]
fn a_clue_in_another_list_finds_its_entry_and_stays_in_that_list() {
    let list = json!([{ "clue": "Knot", "cells": [[1, 3], [2, 3], [3, 3]] }]);
    let document = read(tiny_ipuz(json!({ "clues": { "Clues": list } })));
    assert_eq!(
        (clues(&document), lost(&document, Layout::Xd)),
        (vec!["", "", "", "Knot"], "".into())
    );
    let written = &as_ipuz(&document)["clues"];
    assert_eq!(written["Clues"], list);
    assert_eq!(
        written["Across"],
        json!([{ "number": 1, "clue": "", "cells": [[1, 1], [2, 1], [3, 1]] }])
    );
}

#[test]
fn ipuz_keeps_what_it_does_not_understand_and_others_name_it() {
    let file = tiny_ipuz(json!({
        "kind": ["http://ipuz.org/crossword#1", "http://ipuz.org/crossword/crypticcrossword#1"],
        "title": "10<sup>2</sup>",
        "showenumerations": true,
        "answer": "META",
        "zones": [{ "cells": [[1, 1]] }],
        "org.example:flag": { "deep": [1, null] },
        "puzzle": [[{ "cell": "A", "org.example:x": 1 }, 0, 7], [0, "#", 0], [{ "cell": 3, "style": { "mark": { "BL": "x" } } }, 0, 0]],
        "solution": [[["C", "K"], { "value": "A", "Down": "E" }, "T"], ["A", "#", "O"], ["B", "O", "W"]],
        "saved": [["X", 0, 0], [0, "#", 0], [0, 0, 0]],
        "clues": {
            "Across:Horizontales": [{ "number": "A", "clue": "Pet", "answer": "cat", "hints": ["Purrs"] }, [3, "See 7"], [9, "Stray"]],
            "Down": [["A", "Taxi"], { "number": 7, "clue": "Rope", "label": "7/3", "enumeration": "3 3", "continued": [{ "direction": "Across", "number": "3" }] }],
            "Diagonal": [{ "clue": "Corners", "label": "*" }],
            "Clues:Hints": ["Think small"],
        },
    }));
    let document = read(&file);
    assert_eq!(as_ipuz(&document), serde_json::from_str::<serde_json::Value>(&file).unwrap());
    assert_eq!(lost(&document, Layout::Ipuz), "");
    let lost = lost(&document, Layout::Puz);
    for name in [
        "`zones`",
        "`kind`",
        "`org.example:x`",
        "`hints`",
        "3 clues with no",
        "progress",
        "enumerations",
        "links",
        "labels",
        "styling of the title",
        "alternative",
    ] {
        assert!(lost.contains(name), "{name} is not in {lost}");
    }
}

#[test]
fn zero_is_a_digit_wherever_the_other_digits_stand() {
    let file = |solution| {
        let shape = json!({ "width": 3, "height": 2 });
        tiny_ipuz(
            json!({ "dimensions": shape, "puzzle": [[1, 2, 3], [4, 0, 0]], "solution": solution, "clues": {} }),
        )
    };
    let digits = read(file(json!([["A", "B", "C"], ["0", "0", "7"]])));
    assert_eq!(
        (rows(&digits), rows(&through(&digits, Layout::Ipuz))),
        ("ABC/007".into(), "ABC/007".into())
    );
    assert_eq!(rows(&read(file(json!([["A", "B", "C"], ["0", { "value": "7" }, 0]])))), "ABC/07.");
    assert_eq!(rows(&read(file(json!([["A", "B", "C"], ["0", "0", "0"]])))), "ABC/...");
    assert_eq!(rows(&read(file(json!([[1, 2, 3], [4, 0, 0]])))), ".../...");
}

#[test]
fn the_solution_overrules_a_given_value() {
    let puzzle =
        json!([[{ "cell": 1, "value": "X" }, { "value": "a" }, 2], [0, "#", 0], [3, 0, 0]]);
    let document = read(tiny_ipuz(json!({ "puzzle": puzzle })));
    assert_eq!(
        (rows(&document), rows(&document.unsolved())),
        ("CAT/A#O/BOW".into(), ".A./.#./...".into())
    );
    assert_says(document.warnings(), "row 1, column 1 is C, not X");
    assert_eq!(rows(&read(tiny_ipuz(json!({ "puzzle": puzzle, "solution": [] })))), "XA./.#./...");
}

#[test]
fn a_style_in_the_solution_counts() {
    let circled = json!({ "value": "C", "style": "ring" });
    let document = read(tiny_ipuz(json!({
        "styles": { "ring": { "shapebg": "circle" } },
        "solution": [[circled, "A", "T"], ["A", "#", "O"], ["B", "O", "W"]],
    })));
    assert_eq!(as_ipuz(&document)["puzzle"][0][0]["style"], json!({ "shapebg": "circle" }));
}

#[test]
fn what_is_kept_is_of_bounded_size() {
    assert!(refusal(tiny_ipuz(json!({ "x": vec![0; 210_000] }))).contains("200000 more"));
    let clues = json!({ "Across": vec![""; 140_000] });
    assert!(refusal(tiny_ipuz(json!({ "clues": clues }))).contains("130050 clues"));
}

#[test]
fn text_after_the_json_gets_a_note() {
    let file = tiny_ipuz(json!({ "title": "\\\"}" }));
    assert!(read(format!("load({file});\n")).remarks().is_empty());
    assert_says(read(format!("{file}\n\n{file}")).remarks(), "from line 3 on");
    assert!(refusal(&file[..file.len() - 1]).contains("truncated"));
}
