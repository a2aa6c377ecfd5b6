//! What other programs need of the files that we write, and version 4 of xd.

use core_xword::{Cell, Position};
use formats::page::Print;
use formats::xword::{Document, Layout, Sheet, write_grid};
use serde_json::{Value, json};

use super::tiny_ipuz;
use crate::{clues, read, write};

fn text_of(document: &Document, layout: Layout) -> String {
    String::from_utf8(write(document, layout)).unwrap()
}

/// The ring of CAT, with these `word` and `clue` elements.
fn jpz(words: &str, across: &str, down: &str) -> Document {
    let mut cells = String::new();
    for (index, letter) in "CATA#OBOW".chars().enumerate() {
        let content = match (letter, index) {
            ('#', _) => r#"type="block""#.to_owned(),
            (_, 0 | 2 | 6) => format!(r#"solution="{letter}" number="{}""#, 1 + index.min(4) / 2),
            _ => format!(r#"solution="{letter}""#),
        };
        cells += &format!(r#"<cell x="{}" y="{}" {content}/>"#, index % 3 + 1, index / 3 + 1);
    }
    read(format!(
        r#"<rectangular-puzzle><crossword><grid width="3" height="3">{cells}</grid>{words}
        <clues><title>Across</title>{across}</clues><clues><title>Down</title>{down}</clues>
        </crossword></rectangular-puzzle>"#
    ))
}

/// How many of the clues list their cells, and how many clues there are.
fn count_cells(document: &Document) -> (usize, usize) {
    let file: Value = serde_json::from_str(&text_of(document, Layout::Ipuz)).unwrap();
    let lists = file["clues"].as_object().unwrap().values();
    let clues: Vec<&Value> = lists.flat_map(|list| list.as_array().unwrap()).collect();
    (clues.iter().filter(|clue| clue.get("cells").is_some()).count(), clues.len())
}

#[test]
fn ipuz_has_cells_on_every_clue_or_on_none() {
    let round_the_corner = r#"<word id="1" x="1-3" y="3"><cells x="1" y="1-3"/></word>"#;
    let linked = jpz(round_the_corner, r#"<clue word="1" number="3">Both</clue>"#, "");
    let (with_cells, all) = count_cells(&linked);
    assert!(all == 4 && [0, all].contains(&with_cells), "{with_cells} of {all}");

    let across = json!([{ "clue": "Pet", "cells": [[1, 1], [2, 1], [3, 1]] }]);
    let plain = read(tiny_ipuz(json!({ "clues": { "Across": across } })));
    assert_eq!(count_cells(&plain), (0, 4));

    let diagonal = json!([{ "clue": "Corner", "cells": [[1, 1], [3, 3]] }]);
    let odd = read(tiny_ipuz(json!({ "clues": { "Across": across, "Diagonal": diagonal } })));
    assert_eq!(count_cells(&odd), (5, 5));
}

#[test]
fn a_linked_clue_keeps_its_label() {
    let words = r#"<word id="1" x="1-3" y="1"><cells x="1-3" y="3"/></word>"#;
    let across = r#"<clue word="1" number="1,3" format="3,3">Pet knot</clue>
        <clue word="1" number="3" is-link="1">See 1</clue>"#;
    let document = jpz(words, across, "");

    let written = text_of(&document, Layout::Jpz);
    assert!(written.contains(r#"number="1,3""#) && written.contains(r#"number="3" is-link"#));
    assert!(Sheet::puzzle(&document).picture(Print::default()).to_svg().contains(">1,3<"));
    for layout in [Layout::Puz, Layout::Xd] {
        assert_eq!(clues(&read(write(&document, layout)))[0], "Pet knot (3,3)");
    }
}

#[test]
fn the_clue_of_a_single_cell_is_printed() {
    let words = r#"<word id="1" x="2" y="1"/>"#;
    let document = jpz(words, "", r#"<clue word="1" number="9">First letter</clue>"#);
    assert!(Sheet::puzzle(&document).picture(Print::default()).to_svg().contains("First letter"));
}

#[test]
fn html_in_a_jpz_clue_never_passes_through_raw() {
    let words = r#"<word id="1" x="1-3" y="1"/>"#;
    let clue = r#"<clue word="1" number="1"><b>Pet</b> <font onclick="go()">x</font>
        &lt;script&gt; <img src="javascript:go()" alt="y"/></clue>"#;
    let written = text_of(&jpz(words, clue, ""), Layout::Ipuz);
    assert!(
        written.contains("<b>Pet</b> x &lt;script&gt;") && !written.contains("go()"),
        "{written}"
    );
}

fn xd(grid: &str, clue: &str) -> Document {
    read(format!("Title: T\n\n\n{grid}\n\n\nA1. {clue}\n"))
}

#[test]
fn an_xd_clue_ends_at_its_first_answer() {
    for (line, clue, second_cell) in [
        ("Sugar ___ ~ CONE ~ CANE", "Sugar ___", &["O", "A"][..]),
        ("Sugar ___ ~ CONE (best) ~ CANE", "Sugar ___", &["O", "A"]),
        ("Pine ~ fir thing ~ CONE", "Pine ~ fir thing", &["O"]),
    ] {
        let document = xd("CONE", line);
        assert_eq!(clues(&document), [clue]);
        assert_eq!(document.accepted_answers(Position::new(0, 1)), second_cell, "{line}");
    }
    let slashed = read("Rebus: 1=O/A\n\n\nC1NE\n\n\nA1. Sugar ___ ~ CONE\n");
    assert!(slashed.remarks()[0].contains("two readings"), "{:?}", slashed.remarks());
}

#[test]
fn a_question_mark_in_xd_is_an_open_cell_unless_it_is_a_rebus() {
    assert_eq!(write_grid(xd("C??\n?.?\n???", "Pet ~ C??").grid()), "C..\n.#.\n...\n");
    let rebus = read("Rebus: ?=AT\n\n\nC?\n\n\nA1. Pet ~ CAT\n");
    assert_eq!(rebus.grid()[Position::new(0, 1)], Cell::Filled("AT".to_owned()));
}

#[test]
fn the_markup_and_design_of_version_4_are_read() {
    for (line, text) in [
        (r"One{\\}two \ three", "One\ntwo \\ three"),
        (r"{\{/plain/}\}", "{/plain/}"),
        ("{@Pet | href: https://example.com/a@}", "Pet"),
        ("{%Miaow | src: a.mp3; type: audio%}", "Miaow"),
        ("{@Pet | href: javascript:go()@}", "Pet"),
    ] {
        assert_eq!(clues(&xd("CAT", &format!("{line} ~ CAT"))), [text], "{line}");
    }
    let picture = xd("CAT", "{!A tabby | src: cat.png!} ~ CAT");
    assert!(text_of(&picture, Layout::Ipuz).contains(r#"src=\"cat.png\" alt=\"A tabby\""#));

    let design = "## Design\n\nO X {\n  background: circle\n}\nX { background: shaded }\n\nO.X\n";
    let document = read(format!("## Grid\n\nCAT\n\n{design}"));
    assert_eq!(document.circles().len(), 2);
}

#[test]
fn an_xd_file_may_open_with_a_comment_and_quote_the_games_script() {
    let text = "<!-- mine -->\nTitle: T\n\n\nCAT\n\n\nA1. Not window.gameData = {} ~ CAT\n";
    assert_eq!(read(text).layout(), Layout::Xd);
}
