use core_boxed::Board;
use core_xword::bank::WordBank;
use core_xword::{Cell, Direction, Grid};
use formats::Accents;
use formats::boxed::{self, read_chain, write_chain, write_contest};
use formats::xword::{self, Answer, Document, Layout, ReadOptions, read_answer};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{read, seeded, write};

fn grids(cell: &'static str, square: bool) -> impl Strategy<Value = Grid> {
    (2..7usize, 2..7usize, prop::collection::vec(cell, 49)).prop_map(
        move |(width, height, cells)| {
            let mut grid = Grid::new(width, if square { width } else { height }).unwrap();
            for (at, cell) in grid.positions().zip(cells) {
                grid[at] = match cell.as_str() {
                    "#" => Cell::Block,
                    "." => Cell::Open,
                    _ => Cell::Filled(cell),
                };
            }
            grid
        },
    )
}

/// An ipuz file with a title, a clue for each slot, and circles on some filled cells.
fn ipuz(grid: &Grid, texts: &[String], circles: u64) -> String {
    let cell = |(index, cell): (usize, &Cell)| match cell {
        Cell::Block => json!("#"),
        Cell::Filled(_) if circles >> index & 1 == 1 => {
            json!({ "cell": ":", "style": { "shapebg": "circle" } })
        }
        _ => json!(":"),
    };
    let answer =
        |cell: &Cell| json!(cell.text().unwrap_or(if cell.is_white() { ":" } else { "#" }));
    let rows =
        |cells: Vec<Value>| Value::from_iter(cells.chunks(grid.width()).map(<[Value]>::to_vec));
    let html = |index: usize| html_escape::encode_text(&texts[index % texts.len()]).into_owned();
    let clues = |way: &str| {
        let own = grid
            .slots()
            .into_iter()
            .enumerate()
            .filter(|(_, slot)| slot.direction.to_string() == way);
        Value::from_iter(own.map(|(index, slot)| json!([slot.number, html(index)])))
    };
    let file = json!({
        "kind": ["http://ipuz.org/crossword#1"],
        "title": html(1), "author": html(2), "copyright": texts[0], "notes": html(3),
        "dimensions": { "width": grid.width(), "height": grid.height() },
        "empty": ":",
        "puzzle": rows(grid.cells().iter().enumerate().map(cell).collect()),
        "solution": rows(grid.cells().iter().map(answer).collect()),
        "clues": { "Across": clues("across"), "Down": clues("down") },
    });
    file.to_string()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn boxed_contest_input(
        letters in Just(('A'..='Z').collect::<Vec<_>>()).prop_shuffle(),
        words in prop::collection::btree_set("[A-Z]{3,22}", 1..30),
    ) {
        let board = Board::new(letters[..12].chunks(3).map(String::from_iter)).unwrap();
        let text = write_contest(&board, &words.iter().collect::<Vec<_>>()).unwrap();
        for puzzle in [boxed::read(text.as_bytes(), Accents::Keep), boxed::read_strictly(text.as_bytes())] {
            let puzzle = puzzle.unwrap();
            prop_assert_eq!(puzzle.board(), &board);
            prop_assert!(puzzle.words().split_whitespace().eq(&words));
        }
    }

    #[test]
    fn boxed_answer(chain in prop::collection::vec("[A-ZÑ]{3,9}", 0..9), separator in prop::sample::select(&b"\n "[..])) {
        let mut text = Vec::new();
        write_chain(&mut text, &chain, separator).unwrap();
        let words = read_chain(str::from_utf8(&text).unwrap(), Accents::Keep).unwrap();
        prop_assert_eq!(words.into_iter().map(|word| word.value).collect::<Vec<_>>(), chain);
    }

    #[test]
    fn xword_contest_input(grid in grids("[#.]", true), words in prop::collection::vec("[A-Z0-9]{2,9}", 1..9)) {
        let words = WordBank::from_iter(words);
        let back = read(write(&Document::fill_in(grid.clone(), words.clone()), Layout::Contest));
        prop_assert_eq!((back.grid(), back.words()), (&grid, Some(&words)));
    }

    #[test]
    fn xword_answer(grid in grids("[#A-D7É]", false)) {
        let text = xword::write_entries(&grid);
        let Ok(Answer::Entries(lines, _)) = read_answer(text.as_bytes(), &ReadOptions::default()) else {
            panic!("{text} is a list of entries")
        };
        let found = lines.into_iter().map(|line| (line.value.number, line.value.direction, line.value.word));
        prop_assert!(found.eq(grid.slots().iter().map(|slot| (slot.number, slot.direction, grid.pattern(slot)))));
    }

    #[test]
    fn drawn_grid_and_fill_in(grid in grids("[#.]|[#.AX07Ж漢]|AB", false), words in prop::collection::vec("[A-Z0-9Ж]{2,9}", 1..9)) {
        prop_assert_eq!(read(xword::write_grid(&grid)).grid().clone(), grid.clone());
        let puzzle = Document::fill_in(grid, WordBank::from_iter(words));
        prop_assume!(puzzle.check_marks("").is_ok());
        prop_assert_eq!(read(write(&puzzle, Layout::FillIn)), puzzle);
    }

    #[test]
    fn drawn_bars(mut grid in grids("[#.]|[.AX0]|AB", false), bars in prop_oneof![any::<u128>(), Just(u128::MAX)]) {
        for (index, at) in grid.positions().enumerate() {
            let barred = Direction::BOTH.into_iter().filter(|&way| bars >> (2 * index + way as usize) & 1 == 1);
            barred.for_each(|way| grid.add_bar(at, way));
        }
        let drawn = Document::fill_in(grid.clone(), WordBank::default());
        let back = read(write(&drawn, Layout::Grid));
        prop_assert_eq!((back.grid().cells(), back.grid().slots()), (grid.cells(), grid.slots()));
    }

    #[test]
    fn files_keep_grid_text_and_circles(
        grid in grids("[#A-Z]|[#.A-Z0-9ÉЖ]|[A-Z]{2,4}", false),
        texts in prop::collection::vec("[a-zé<&]([a-z é’漢<>&\"~.:]{0,9}[a-z>])?", 1..9),
        circles in any::<u64>(),
        layouts in prop::collection::vec(prop::sample::select(&[Layout::Puz, Layout::Ipuz, Layout::Xd, Layout::Jpz][..]), 1..4),
    ) {
        let original = read(ipuz(&grid, &texts, circles));
        prop_assert_eq!(original.grid(), &grid);
        prop_assume!(!grid.slots().is_empty());
        let mut document = original.clone();
        for layout in layouts {
            let written = xword::write(&document, layout).unwrap();
            prop_assert_eq!(written.lost, Vec::<String>::new());
            document = read(written.bytes);
        }
        prop_assert_eq!(document.grid(), &grid);
        let as_ipuz = |document| String::from_utf8(write(document, Layout::Ipuz)).unwrap();
        prop_assert_eq!(as_ipuz(&document), as_ipuz(&original));
    }
}
