//! The `boxed` and `page` modules of `formats`: reading, writing and printing Letter Boxed.

use std::io;

use core_boxed::Board;
use formats::boxed::{
    Card, Puzzle, draw_svg, draw_text, read, read_as, read_chain, read_chain_as, read_sides,
    read_sides_as, read_strictly, write_chain, write_contest,
};
use formats::page::{FONT_NOTICE, Pages, Paper, Print};
use formats::{Accents, Error, Located, Spelling};

const CHAIN: [&str; 2] = ["DRUMSTICKS", "SUBURBAN"];

fn sample_board() -> Board {
    Board::new(["RIN", "DSB", "UTK", "MCA"]).unwrap()
}

#[test]
fn sides() {
    assert_eq!(read_sides("rin-dsb-utk-mca", Accents::Keep), Ok::<_, Error>(sample_board()));
    assert_eq!(read_sides_as("rindsbutkmca", Spelling::default()), Ok::<_, Error>(sample_board()));
}

#[test]
fn contest_inputs() -> Result<(), Error> {
    let text: String = write_contest(&sample_board(), &CHAIN)?;
    let bytes = text.as_bytes();
    let puzzles: [Puzzle<'_>; 3] =
        [read(bytes, Accents::Keep)?, read_as(bytes, Spelling::default())?, read_strictly(bytes)?];

    for puzzle in puzzles {
        assert!(puzzle.is_contest());
        assert_eq!(puzzle.board(), &sample_board());
        assert_eq!(puzzle.words().split_whitespace().collect::<Vec<_>>(), CHAIN);
        let remarks: &[String] = puzzle.remarks();
        assert!(remarks.is_empty());
    }
    Ok(())
}

#[test]
fn the_data_of_the_game() {
    let json = br#"{"sides": ["RIN", "DSB", "UTK", "MCA"],
        "dictionary": ["DRUMSTICKS", "SUBURBAN"], "ourSolution": ["DRUMSTICKS", "SUBURBAN"]}"#;
    let puzzle = read(json, Accents::Keep).unwrap();
    let editors: &[String] = puzzle.editors();
    assert_eq!(editors, CHAIN);
}

#[test]
fn chains() {
    let mut out = Vec::new();
    let written: io::Result<()> = write_chain(&mut out, ["tic", "cab"], b' ');
    written.unwrap();
    assert_eq!(out, b"tic cab\n");

    let chain: Result<Vec<Located<String>>, Error> = read_chain("tic cab", Accents::Keep);
    assert_eq!(read_chain_as("tic cab", Spelling::default()), chain);
    let Located { value, span, .. } = chain.unwrap().remove(1);
    assert_eq!(value, "CAB");
    assert_eq!(span, 4_usize..7);
}

#[test]
fn pictures() {
    let has_colour = false;
    let text: String = draw_text(&sample_board(), &CHAIN, has_colour);
    let svg: String = draw_svg(&sample_board(), &CHAIN);
    assert!(text.contains("SUBURBAN"));
    assert!(svg.contains("<svg"));
}

#[test]
fn printed_pages() {
    let mut card = Card::new(&sample_board(), &CHAIN);
    assert_eq!(card.board, sample_board());
    assert_eq!(card.chain, CHAIN.map(String::from).to_vec());
    card.has_unlisted_word = true;

    let mut print = Print::default();
    assert_eq!(print.paper, Paper::A4);
    print.paper = Paper::Letter;
    print.is_large = true;

    let cards = [card.clone()];
    let all_pages: [Pages; 4] = [
        card.puzzle(print),
        card.key(print),
        Card::book(&cards, print),
        Card::book_of_answers(&cards, print),
    ];
    for pages in &all_pages {
        let svg: String = pages.to_svg();
        assert!(svg.contains("<svg"));
    }

    let pdf: Result<Vec<u8>, Error> = all_pages[0].to_pdf();
    assert!(pdf.unwrap().starts_with(b"%PDF"));
    let notice: &'static str = FONT_NOTICE;
    assert!(notice.contains("DejaVu"));
}
