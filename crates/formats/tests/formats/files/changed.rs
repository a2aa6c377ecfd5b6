//! A clue lasts only as long as the answer that it was written for.

use formats::xword::{Document, Layout, grid_json};
use serde_json::json;

use super::{RICH_FILES, TINY, as_ipuz, assert_says, lost, through, tiny_ipuz};
use crate::{clues, read};

fn filled(draft: &Document, rows: &str) -> Document {
    draft.solved(read(rows.replace('/', "\n")).grid().clone())
}

#[test]
fn a_draft_remembers_the_answers_that_its_clues_name() {
    let draft = read("Title: T\n\n\nC..\n\n\nA1. Feline ~ CAT\n");
    assert!(lost(&draft, Layout::Puz).contains("answers that are not in the grid"));
    for layout in RICH_FILES {
        let draft = through(&draft, layout);
        let same = filled(&draft, "CAT");
        let other = filled(&draft, "CAM");
        assert_eq!((clues(&same), same.remarks()), (vec!["Feline"], &[][..]));
        assert_eq!(clues(&other), [""]);
        assert_says(other.remarks(), "1 across, written for CAT");
        assert_eq!(grid_json(other.grid(), &draft)["entries"][0].get("clue"), None);
        assert_eq!(grid_json(same.grid(), &draft)["entries"][0]["clue"], "Feline");
    }
}

#[test]
fn a_clue_with_no_answer_lasts_while_its_letters_do() {
    let draft = read("Title: T\n\n\nC..\n\n\nA1. Animal ~ C..\n");
    assert_eq!(clues(&filled(&draft, "COW")), ["Animal"]);
    assert_eq!(clues(&filled(&draft, "DOG")), [""]);
    assert_eq!(clues(&filled(&filled(&draft, "COW"), "CAT")), [""]);
}

#[test]
fn answers_are_remembered_while_cells_are_empty_and_never_written() {
    let finished = read(TINY);
    for emptied in
        [finished.to_fill_in(None).unwrap(), finished.unsolved(), filled(&finished, ".../.#./...")]
    {
        assert!(!as_ipuz(&emptied).to_string().contains("CAT"));
        assert_eq!(clues(&filled(&emptied, "CAT/A#O/BOW")), clues(&finished));
        assert_eq!(clues(&filled(&emptied, "COT/A#O/BOW")), ["", "Taxi", "Haul", "Knot"]);
    }
}

#[test]
fn what_rested_on_changed_letters_leaves_an_ipuz_file() {
    let document = read(tiny_ipuz(json!({
        "checksum": ["salt", "0123"],
        "zones": [],
        "solution": [["C", "A", "T"], ["A", "#", "O"], ["B", ["O", "A"], "W"]],
        "clues": {
            "Across": [{ "number": 3, "clue": "Knot", "answer": "bow" }],
            "Down": [[1, "Taxi"], { "number": 2, "clue": "Rope", "numbers": [2, 3] }],
            "Zones": [{ "clue": "Middle", "cells": [[2, 3]] }, { "clue": "Top", "cells": [[2, 1]] }],
        },
    })));
    let changed = filled(&document, "CAT/A#O/BEW");
    assert_says(
        changed.remarks(),
        "2 down, written for TOWBOW; 3 across, written for BOW; 1 clue in other lists",
    );
    let written = as_ipuz(&changed);
    let texts = |list: &str| {
        let clues = written["clues"][list].as_array().unwrap();
        clues.iter().map(|clue| clue["clue"].as_str().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(texts("Across"), ["", ""]);
    assert_eq!(texts("Down"), ["Taxi", ""]);
    assert_eq!(texts("Zones"), ["Top"]);
    assert_eq!(written["solution"][2], json!(["B", "E", "W"]));
    assert_eq!((written.get("checksum"), written.get("zones")), (None, Some(&json!([]))));
}
