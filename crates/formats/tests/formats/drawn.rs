//! Drawn grids that could be misread. In the cases, `/` ends a line.

use formats::xword::{self, Answer, Layout, ReadOptions, read_answer, write_grid};

use crate::write;

/// The grid as it is written back, its words, and its notes; or the error.
fn reading(text: &str, blocks: &str) -> Result<(String, String), String> {
    let mut options = ReadOptions::default();
    options.blocks = blocks.to_owned();
    let text = text.replace('/', "\n") + "\n";
    let document = xword::read(text.as_bytes(), &options).map_err(|error| error.to_string())?;
    let layout = if document.words().is_some() { Layout::FillIn } else { Layout::Grid };
    let written = String::from_utf8(write(&document, layout)).unwrap();
    Ok((written.trim_end().replace('\n', "/"), document.remarks().join("; ")))
}

#[test]
fn each_line_is_a_row_a_word_or_named_in_a_note() {
    for (text, expected, note) in [
        ("HEART/EMBER/...../...../.....", "HEART/EMBER/...../...../.....", ""),
        ("heart/ember/abuse/...../.....", "HEART/EMBER/ABUSE/...../.....", ""),
        ("My mini/first draft//.../...", ".../...", "first draft"),
        ("MINI//..../....", "..../....", "MINI"),
        ("Sunday//CAT/O#E/WIN", "CAT/O#E/WIN", "Sunday"),
        ("Sunday//CAT/ONO/WIN", "CAT/ONO/WIN", "Sunday"),
        ("SÜß/É#Ñ", "SÜß/É#Ñ", ""),
        (".../##.//CAT/TO/DOWN", ".../##.//CAT/TO", "DOWN"),
        (".../##.//# mine/CAT/TO", ".../##.//CAT/TO", "# mine"),
        (".../##.//word,clue/cat,A pet/to,Towards", ".../##.//CAT/TO", "A pet"),
        ("A.M./CAT//.../##.", ".../##.//AM/CAT", ""),
        ("C.T//.#.//...", "C.T/.#./...", ""),
        ("...../...../...../.....//HEART/.....", "...../...../...../...../HEART/.....", "line 5"),
        ("CAT/TO//.../.", ".../.##//CAT/TO", ""),
        (".. ../.....", "..#../.....", "blocks"),
        ("  .../   .../  ...", ".../.../...", ""),
        (". . ./. # .//1. CAT/2. CO/3. TO", ".../.#.//CAT/CO/TO", ""),
        (
            "Pets,,,/,,,/,A,,/,#,,/,,,/,,,/CAT,COW,TEN,WIN",
            ".A./.#./...//CAT/COW/TEN/WIN",
            "padding",
        ),
        ("Pets,,/,,/,#,", ".../.#.", "line 2"),
        ("...,,/\"##.\",//007/70", ".../##.//007/70", ""),
        ("1 . ./2 . #/3 . .", "1../2.#/3..", "numbers the rows"),
        ("007", "007", ""),
        ("1/2/3", "1/2/3", ""),
    ] {
        let (found, notes) = reading(text, "").unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(found, expected, "{text}");
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text}: {notes}");
    }
}

#[test]
fn what_cannot_be_explained_is_pointed_at() {
    for (text, blocks, expected) in [
        ("My mini/first draft//..../..../.../....", "", "line 6: the rows of the grid differ"),
        ("A/title of/three lines//..../.../....", "", "line 6: the rows of the grid differ"),
        (". . ./. ./. . .", "", "line 2: the rows of the grid differ"),
        ("...../...../HEAR/EMBER", "", "line 3: the rows of the grid differ"),
        ("HEART/EMBER//...../.....", "", "line 1: these lines could be rows"),
        (".../.#./...//.../.#./...", "", "line 5: this could be more of the grid"),
        ("..../....//#../CAT", "", "line 4: this looks like a row"),
        ("   /** //CAT/TO", "*", "a space could be an empty cell"),
        ("# #/   /# #", "", "a space could be an empty cell"),
    ] {
        let error = reading(text, blocks).expect_err(text);
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn a_pipe_is_a_bar_unless_it_parts_every_pair_or_is_the_block() {
    for (text, blocks, expected) in [
        ("...|.", "", "...|."),
        (". .= . | ./. . . .", "", "..=.|./...."),
        (".,.=|,./.,.,.", "", "..=|./..."),
        (".|.|./.../.|.|.", "", ".|.|./.../.|.|."),
        (".||./.||.", "", ".||./.||."),
        (".|.|./.|#|.", "", ".../.#."),
        ("| . | . |/| . | # |", "", "../.#"),
        ("|/../|/.#/|", "", "../.#"),
        ("..|./|...", "|", "..#./#..."),
        ("..=./=...", "=", "..#./#..."),
    ] {
        assert_eq!(reading(text, blocks).map(|(grid, _)| grid).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn an_answer_of_digits_is_a_grid() {
    for text in ["007", "12\n34\n", "5\n7\n"] {
        let Ok(Answer::Grid(grid)) = read_answer(text.as_bytes(), &ReadOptions::default()) else {
            panic!("{text}")
        };
        assert_eq!(write_grid(&grid).trim(), text.trim());
    }
}
