//! The `xword` module of `formats`: reading, changing, writing and printing crosswords.

use std::collections::BTreeSet;

use core_xword::bank::WordBank;
use core_xword::check::Entry;
use core_xword::{Grid, Position};
use formats::json::Value;
use formats::page::{Pages, Print};
use formats::xword::{
    Answer, Document, Layout, ReadOptions, Sheet, WordList, Written, grid_json, read, read_answer,
    read_strictly, read_words, write, write_entries, write_grid,
};
use formats::{Accents, Error, Language, Located, Spelling};

use super::{RING_WORDS, empty_ring, filled_ring, grid_of};

const CORNER: Position = Position { row: 0, column: 0 };

/// A finished crossword with a title and one entry, CAT, whose clue is "Pet".
fn clued_crossword() -> Document {
    let document: Result<Document, Error> =
        read(b"Title: Tiny\n\n\nCAT\n\n\nA1. Pet ~ CAT\n", &ReadOptions::default());
    document.unwrap()
}

#[test]
fn read_options() {
    let turkish: Language = "tr".parse().unwrap();
    let mut options = ReadOptions::default();
    options.blocks = "X".to_owned();
    options.accents = Accents::Keep;
    options.language = Some(turkish);

    assert_eq!(options.spelling(), Spelling::new(Accents::Keep, Some(turkish)));
    assert_eq!(read(b"...\n.X.\n...\n", &options).unwrap().grid().cells(), empty_ring().cells());

    let not_a_contest_input: Result<Document, Error> = read_strictly(b"...\n");
    assert!(not_a_contest_input.is_err());
}

#[test]
fn what_a_document_holds() {
    let document = clued_crossword();
    let slot = document.grid().slots()[0];
    assert_eq!(document.grid(), &grid_of(&["CAT"]));
    assert_eq!(document.layout(), Layout::Xd);
    assert_eq!(document.clue(&slot), Some("Pet"));
    assert_eq!(document.written_clue(&slot), Some("Pet"));
    assert!(document.is_finished() && !document.unsolved().is_finished());

    let messages: [&[String]; 2] = [document.remarks(), document.warnings()];
    assert!(messages.concat().is_empty());
}

#[test]
fn changing_a_document() {
    let mut document = Document::of_grid(filled_ring());
    document.set_title("Ring");
    document.set_author("Anon");
    document.set_copyright("2026");
    document.set_notes("Go round.");

    let slot = filled_ring().slots()[0];
    let circles = BTreeSet::from([CORNER]);
    let revised: Document = document.revised(filled_ring(), circles.clone(), &[(slot, "Pet")]);

    let headings: [&str; 4] =
        [revised.title(), revised.author(), revised.copyright(), revised.notes()];
    assert_eq!(headings, ["Ring", "Anon", "2026", "Go round."]);
    assert_eq!(revised.circles(), &circles);
    assert_eq!(revised.clue(&slot), Some("Pet"));
}

#[test]
fn fill_ins() -> Result<(), Error> {
    let words: WordBank = read_words("cat, cow, ten, win", Some(&empty_ring()), Accents::Keep)?;
    assert_eq!(words.iter().collect::<Vec<_>>(), RING_WORDS);

    let fill_in = Document::fill_in(empty_ring(), words.clone());
    let blocks_are_named = false;
    fill_in.refuse_doubtful_marks(blocks_are_named)?;
    assert_eq!(fill_in.words(), Some(&words));
    assert!(write(&fill_in, Layout::Contest)?.bytes.starts_with(b"3\n0,0\n2,1\n"));

    let solved: Document = fill_in.solved(filled_ring());
    let again: Document = solved.to_fill_in(Some(words)).unwrap();
    let with_given: Document = again.with_givens(&filled_ring(), &[CORNER]);
    assert!(write(&with_given, Layout::FillIn)?.bytes.starts_with(b"C..\n.#.\n...\n\n"));
    Ok(())
}

#[test]
fn words_with_clues() -> Result<(), Error> {
    let no_grid: Option<&Grid> = None;
    let list = WordList::read(b"word,clue\nice age,Cold spell\n", no_grid, Spelling::default())?;
    let words: &WordBank = list.words();
    let notes: &[String] = list.notes();
    assert_eq!(words.len(), 1);
    assert!(notes.iter().all(|note| note.contains("word,clue")), "only the header is unused");
    assert_eq!(list.clues().collect::<Vec<_>>(), [("ICEAGE", "ice age", "Cold spell")]);

    let mut document = Document::of_grid(grid_of(&["ICEAGE"]));
    document.take_clues(&list);
    document.spell_out_lengths();
    assert_eq!(document.clue(&document.grid().slots()[0]), Some("Cold spell (3,3)"));
    Ok(())
}

#[test]
fn writing() -> Result<(), Error> {
    let document = clued_crossword();
    assert_eq!(write_grid(document.grid()), "CAT\n".to_owned());
    assert_eq!(write_entries(document.grid()), "1,A,CAT\n".to_owned());
    let json: Value = grid_json(document.grid(), &document);
    assert_eq!(json["entries"][0]["clue"], "Pet");

    for layout in [Layout::Puz, Layout::Ipuz, Layout::Xd, Layout::Jpz] {
        let Written { bytes, lost, .. } = write(&document, layout)?;
        assert_eq!(lost, Vec::<String>::new());
        assert_eq!(read(&bytes, &ReadOptions::default())?.title(), "Tiny");
    }
    for layout in [Layout::Grid, Layout::Entries] {
        assert!(!write(&document, layout)?.lost.is_empty());
    }
    Ok(())
}

#[test]
fn answers() -> Result<(), Error> {
    let options = ReadOptions::default();
    let (entries, notes): (Answer, Vec<String>) = Answer::read(b"1,A,CAT", &options)?;
    assert!(notes.is_empty());

    for answer in [entries, read_answer(b"CAT", &options)?] {
        match answer {
            Answer::Entries(lines, text) => {
                let line: &Located<Entry> = &lines[0];
                assert_eq!(line.value.word, "CAT");
                assert_eq!(&text.as_str()[line.span.clone()], "1,A,CAT");
            }
            Answer::Grid(grid) => assert_eq!(grid, grid_of(&["CAT"])),
        }
    }
    Ok(())
}

#[test]
fn printing() {
    let solved = clued_crossword();
    let puzzle = solved.unsolved();
    let sheet: Sheet<'_> = Sheet::puzzle(&puzzle).marking([CORNER]).oriented_as(&solved);

    let has_colour = false;
    let text: String = sheet.to_text(has_colour);
    let svg: String = sheet.to_svg();
    assert!(text.contains("Pet") && svg.contains("Pet"));

    let print = Print::default();
    let puzzles = [(puzzle.clone(), solved.clone())];
    let all_pages: [Pages; 6] = [
        sheet.pages(print),
        Sheet::key(&solved).picture(print),
        Sheet::key_to(&puzzle, &solved).pages(print),
        Sheet::puzzle(&solved).manuscript(print),
        Sheet::book(&puzzles, "A book", "A caption", print),
        Sheet::book_of_answers(&puzzles, "A book", print),
    ];
    for pages in all_pages {
        assert!(pages.to_svg().contains("<svg"));
    }
}
