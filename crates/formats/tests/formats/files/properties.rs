//! Round trips of what only the richer files hold.

use core_xword::{Cell, Direction, Grid};
use formats::xword::Layout;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{FILES, RICH_FILES, as_ipuz, lost, through, tiny_ipuz};
use crate::{clues, read, seeded};

/// HTML in the styles that ipuz, xd and .jpz share.
fn styled() -> impl Strategy<Value = String> {
    let words = "[a-z2é<&]([a-z é<>&\"~.]{0,5}[a-z>])?";
    let words = words.prop_map(|text| html_escape::encode_text(&text).into_owned());
    words.prop_recursive(3, 8, 3, |inner| {
        let tag = prop::sample::select(&["i", "b", "sub", "sup"][..]);
        let gap = prop::sample::select(&["", " ", "<br>"][..]);
        prop_oneof![
            (tag, inner.clone()).prop_map(|(tag, text)| format!("<{tag}>{text}</{tag}>")),
            (inner.clone(), gap, inner).prop_map(|(one, gap, other)| one + gap + &other),
        ]
    })
}

// What can be done to a cell. A random byte chooses any set of these.
const SHADED: u8 = 1;
const CIRCLED: u8 = 2;
const GIVEN: u8 = 4;
const BAR_ON_RIGHT: u8 = 8;
const BAR_BELOW: u8 = 16;

/// An ipuz file. Each cell has its content, and the set of things that are done to it.
fn decorated(width: usize, cells: &[(String, u8)], texts: &[String]) -> String {
    let mut grid = Grid::new(width, cells.len() / width).unwrap();
    let mut puzzle = Vec::new();
    let mut solution = Vec::new();
    for (position, (content, flags)) in grid.positions().zip(cells) {
        let has = |flag: u8| flags & flag != 0;
        let (label, answer) = match content.as_str() {
            "#" => (json!("#"), json!("#")),
            "_" => (Value::Null, Value::Null),
            letters => (json!("."), json!(letters)),
        };
        let is_white = label == ".";
        grid[position] = if is_white { Cell::Open } else { Cell::Block };

        let mut barred = String::new();
        if has(BAR_ON_RIGHT) {
            grid.add_bar(position, Direction::Across);
            barred.push('R');
        }
        if has(BAR_BELOW) {
            grid.add_bar(position, Direction::Down);
            barred.push('B');
        }
        let mut style = json!({ "highlight": has(SHADED) && is_white, "barred": barred });
        if has(CIRCLED) {
            style["shapebg"] = json!("circle");
        }
        let value = has(GIVEN).then_some(&answer);
        puzzle.push(json!({ "cell": label, "style": style, "value": value }));
        solution.push(answer);
    }

    let mut clues = Vec::new();
    for (slot, text) in grid.slots().into_iter().zip(texts.iter().cycle()) {
        let cells: Vec<_> = slot.cells().map(|cell| [cell.column + 1, cell.row + 1]).collect();
        clues.push(json!({ "clue": text, "cells": cells }));
    }
    tiny_ipuz(json!({
        "dimensions": { "width": width, "height": grid.height() },
        "empty": ".",
        "puzzle": puzzle.chunks_exact(width).collect::<Vec<_>>(),
        "solution": solution.chunks_exact(width).collect::<Vec<_>>(),
        "clues": { "Across": clues },
    }))
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn files_keep_bars_givens_shading_and_markup(
        width in 1..6usize,
        mut cells in prop::collection::vec(("[#_.]|[A-Z0-9ÉЖ]|[A-Z]|[A-Z]{2,3}", any::<u8>()), 6..30),
        allowed in any::<u8>(),
        texts in prop::collection::vec(styled(), 1..5),
        layouts in prop::collection::vec(prop::sample::select(&RICH_FILES[..]), 1..4),
    ) {
        for (_, flags) in &mut cells {
            *flags &= allowed;
        }
        let original = read(decorated(width, &cells, &texts));
        prop_assert!(clues(&original).iter().all(|clue| !clue.is_empty()));
        let mut document = original.clone();
        for layout in layouts {
            prop_assert_eq!(lost(&document, layout), "");
            document = through(&document, layout);
            prop_assert_eq!(document.warnings(), &[] as &[String]);
        }
        prop_assert_eq!(as_ipuz(&document), as_ipuz(&original));
    }

    #[test]
    fn any_text_survives_or_a_loss_is_named(
        texts in prop::array::uniform3("x([a{}*/~^@|#!<>&;\\\\\t\0\u{1}\n -]|## Grid|## Start|<!--|]]>| ~ |\n\n){0,8}x"),
        is_given in any::<bool>(),
    ) {
        let [title, notes, clue] = texts.map(|text| html_escape::encode_text(&text).into_owned());
        let first = json!({ "cell": 1, "value": is_given.then_some("C") });
        let original = read(tiny_ipuz(json!({
            "title": title,
            "notes": notes,
            "puzzle": [[first, 0, 2], [0, "#", 0], [3, 0, 0]],
            "clues": { "Across": [[1, clue]] },
        })));
        for layout in FILES {
            let back = through(&original, layout);
            prop_assert_eq!(back.grid(), original.grid());
            let is_whole = lost(&original, layout).is_empty();
            prop_assert!(is_whole || layout != Layout::Ipuz);
            if is_whole {
                prop_assert_eq!(as_ipuz(&back), as_ipuz(&original), "{:?}", layout);
            }
        }
    }
}
