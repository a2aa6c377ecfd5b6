//! Checks where things are on the printed pages of seeded random crosswords.

use std::collections::BTreeMap;

use core_xword::{Cell, Grid, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{CrosswordBook, Sheet};
use crate::page::canvas::Page;
use crate::page::geometry::Frame;
use crate::page::marks::{Mark, Shape, TextMark};
use crate::page::style::Colour;
use crate::page::testing::{
    assert_book_is_tidy, assert_is_tidy, contains, ink_of, is_in_footer, overlap, setups,
    text_marks,
};
use crate::page::{Image, Pages, Print, Setup};
use crate::xword::{Document, ReadOptions, read};

/// The widest and the narrowest capitals are among these. None reaches below the baseline.
const LATIN: &str = "AEIMORSTW";
const HEBREW: &str = "אבגדהלמשת";

/// A finished crossword with a clue for every entry.
#[derive(Clone, Debug)]
struct Crossword {
    solved: Document,
    is_right_to_left: bool,
}

impl Crossword {
    /// Returns the crossword as its solver gets it, both with clues and as a fill-in.
    fn puzzles(&self) -> [Document; 2] {
        [self.solved.unsolved(), self.solved.to_fill_in(None).unwrap()]
    }

    fn pages_of(&self, puzzle: &Document, setup: &Setup) -> Pages {
        Sheet::puzzle(puzzle).with_answers(&self.solved).for_paper(setup)
    }

    /// Returns the same crossword with a secret word, and with pictures in some clues.
    fn as_worksheet(&self, picture_width: u32) -> Self {
        let mut file = std::io::Cursor::new(Vec::new());
        image::RgbImage::new(picture_width, 20)
            .write_to(&mut file, image::ImageFormat::Png)
            .unwrap();
        let picture = Image::read(file.get_ref()).unwrap();

        let mut solved = self.solved.clone();
        for (index, clue) in solved.clues.values_mut().take(4).enumerate() {
            if index % 2 == 0 {
                *clue = Default::default();
            }
            clue.prose.push_image(&picture);
        }
        let cells = solved.grid.positions().filter(|&at| solved.grid.is_white(at));
        solved.decisions.secret = cells.take(picture_width as usize % 24).collect();
        Self { solved, ..*self }
    }
}

/// Generates up to `max_words` words in lower case.
fn prose(max_words: usize) -> impl Strategy<Value = String> {
    let word = prop::sample::select(vec!["a", "of", "jig", "wavy", "puzzle", "incomprehensibly"]);
    prop::collection::vec(word, 1..=max_words).prop_map(|words| words.join(" "))
}

/// Generates the rows of a filled grid, from a newspaper's density to a worksheet's.
fn rows(alphabet: &'static str) -> impl Strategy<Value = Vec<String>> {
    (3..=23usize, 3..=23usize, 1..=8usize).prop_flat_map(move |(width, height, blocks)| {
        let cells: Vec<char> = alphabet.chars().chain(vec!['#'; blocks]).collect();
        let row = prop::collection::vec(prop::sample::select(cells), width);
        let rows = prop::collection::vec(row.prop_map(String::from_iter), height - 1);
        // A last row without blocks makes sure that there is an entry.
        rows.prop_map(move |mut rows| {
            rows.push(alphabet.chars().cycle().take(width).collect());
            rows
        })
    })
}

prop_compose! {
    fn crosswords()(is_right_to_left in prop::bool::weighted(0.25))(
        is_right_to_left in Just(is_right_to_left),
        rows in rows(if is_right_to_left { HEBREW } else { LATIN }),
        clues in prop::collection::vec(prose(9), 1..6),
        title in prose(14),
        notes in prop::option::of(prop_oneof![prose(20), prose(900)]),
        copyright in prop::option::of(prose(60)),
    ) -> Crossword {
        let mut solved = with_clues(&rows.join("\n"), &clues);
        solved.title = title;
        solved.author = "A. Setter".to_owned();
        solved.notes = notes.unwrap_or_default();
        solved.copyright = copyright.unwrap_or_default();
        Crossword { solved, is_right_to_left }
    }
}

fn document(text: &str) -> Document {
    read(text.as_bytes(), &ReadOptions::default()).unwrap()
}

/// Makes a crossword of a drawn grid, whose entries take the clues in turn.
fn with_clues(drawn_grid: &str, clues: &[String]) -> Document {
    let grid = document(drawn_grid).grid().clone();
    let mut xd = format!("Title: Test\n\n\n{drawn_grid}\n\n\n");
    for (slot, clue) in grid.slots().iter().zip(clues.iter().cycle()) {
        let direction = slot.direction.initial();
        xd += &format!("{direction}{}. {clue} ~ {}\n", slot.number, grid.pattern(slot));
    }
    document(&xd)
}

/// Finds the square of each white cell by where it is on the page, and not by when it was drawn.
fn white_squares(page: &Page, crossword: &Crossword) -> BTreeMap<Position, Frame> {
    let mut squares = Vec::new();
    for mark in &page.marks {
        if let Mark::Shape(mark) = mark
            && let Shape::Rectangle(square) = mark.shape
            && mark.fill == Some(Colour::WHITE)
        {
            squares.push(square);
        }
    }
    let across = if crossword.is_right_to_left { -1.0 } else { 1.0 };
    squares.sort_by(|first, second| {
        first.y.total_cmp(&second.y).then((across * first.x).total_cmp(&(across * second.x)))
    });

    let grid = crossword.solved.grid();
    let cells: Vec<Position> = grid.positions().filter(|&cell| grid.is_white(cell)).collect();
    assert_eq!(squares.len(), cells.len());
    cells.into_iter().zip(squares).collect()
}

/// Returns the text that touches a square, and asserts that none of it crosses the square's edge.
fn text_in(page: &[(&TextMark, Frame)], square: Frame) -> Vec<String> {
    let mut texts = Vec::new();
    for &(mark, ink) in page.iter().filter(|(_, ink)| overlap(square, *ink)) {
        assert!(contains(square, ink), "{mark:?} crosses the edge of {square:?}");
        texts.push(mark.text.clone());
    }
    texts
}

/// Asserts that each white cell on the first page holds its number, if `is_numbered`, and its
/// letter in `shown`, and nothing else.
fn assert_cell_contents(pages: &Pages, crossword: &Crossword, shown: &Grid, is_numbered: bool) {
    let page = &pages.pages[0];
    let inks: Vec<(&TextMark, Frame)> = text_marks(page).map(|mark| (mark, ink_of(mark))).collect();
    let numbers: BTreeMap<Position, String> =
        shown.slots().iter().map(|slot| (slot.start, slot.number.to_string())).collect();

    for (position, square) in white_squares(page, crossword) {
        let mut expected = Vec::new();
        if is_numbered {
            expected.extend(numbers.get(&position).cloned());
        }
        if let Cell::Filled(letter) = &shown[position] {
            expected.push(letter.clone());
        }
        assert_eq!(text_in(&inks, square), expected, "in the cell at {position}");
    }
}

/// Returns the text on the pages, apart from what is in the white cells of the first.
fn text_outside_cells<'a>(pages: &'a Pages, crossword: &Crossword) -> Vec<&'a TextMark> {
    let squares = white_squares(&pages.pages[0], crossword);
    let is_in_a_cell = |mark: &TextMark| {
        let ink = ink_of(mark);
        squares.values().any(|&square| overlap(square, ink))
    };
    let first_page = text_marks(&pages.pages[0]).filter(|mark| !is_in_a_cell(mark));
    let mut marks: Vec<_> =
        first_page.chain(pages.pages[1..].iter().flat_map(text_marks)).collect();
    marks.retain(|&mark| !is_in_footer(&Mark::Text(mark.clone()), &pages.pages[0]));
    marks
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sheets_keep_inside_the_margins_and_do_not_overlap(
        crossword in crosswords(),
        picture_width in prop::option::weighted(0.4, 1..100u32),
        setup in setups(),
    ) {
        let crossword = picture_width.map_or(crossword.clone(), |width| crossword.as_worksheet(width));
        for puzzle in crossword.puzzles() {
            assert_is_tidy(&crossword.pages_of(&puzzle, &setup), &setup);
            assert_is_tidy(&Sheet::key_to(&puzzle, &crossword.solved).for_paper(&setup), &setup);
        }
    }

    #[test]
    fn books_and_manuscripts_keep_inside_the_margins_and_do_not_overlap(
        crosswords in [crosswords(), crosswords()],
        setup in setups(),
    ) {
        let mut book = CrosswordBook::default();
        book.credits.title = crosswords[0].solved.title.clone();
        book.credits.copyright = crosswords[0].solved.copyright.clone();
        for crossword in &crosswords {
            for puzzle in crossword.puzzles() {
                book.add(puzzle, crossword.solved.clone(), "easy");
            }
        }
        assert_book_is_tidy(&book.pages(&setup), &setup);
        assert_book_is_tidy(&Sheet::puzzle(&crosswords[0].solved).for_editor(&setup), &setup);
    }

    #[test]
    fn each_cell_holds_its_own_number_and_letter(crossword in crosswords(), setup in setups()) {
        let solution = crossword.solved.grid();
        for puzzle in crossword.puzzles() {
            let is_numbered = puzzle.words().is_none();
            let pages = crossword.pages_of(&puzzle, &setup);
            assert_cell_contents(&pages, &crossword, puzzle.grid(), is_numbered);

            // Other keys may have cells that are too small for numbers.
            let print = Print { is_large: setup.print.is_large, ..Print::default() };
            let key = Sheet::key_to(&puzzle, &crossword.solved).pages(print);
            assert_cell_contents(&key, &crossword, solution, is_numbered && !print.is_large);
        }

        let manuscript = Sheet::puzzle(&crossword.solved).for_editor(&setup);
        assert_cell_contents(&manuscript, &crossword, solution, true);
    }

    #[test]
    fn every_clue_and_word_is_printed_once(
        crossword in crosswords(),
        mut setup in setups(),
    ) {
        setup.has_word_bank = false;
        setup.language = None;
        let [with_clues, fill_in] = crossword.puzzles();

        // Apart from the grid, only the clues have bare numbers.
        let pages = crossword.pages_of(&with_clues, &setup);
        let marks = text_outside_cells(&pages, &crossword);
        let mut printed: Vec<String> = marks.iter().map(|mark| mark.text.clone()).collect();
        printed.retain(|text| text.chars().all(|character| character.is_ascii_digit()));
        let mut numbers: Vec<String> =
            with_clues.grid().slots().iter().map(|slot| slot.number.to_string()).collect();
        printed.sort();
        numbers.sort();
        prop_assert_eq!(printed, numbers);

        let pages = crossword.pages_of(&fill_in, &setup);
        let is_grid_letter = |character| LATIN.contains(character) || HEBREW.contains(character);
        let marks = text_outside_cells(&pages, &crossword);
        let mut printed: Vec<&str> = marks.iter().map(|mark| mark.text.as_str()).collect();
        printed.retain(|text| text.chars().all(is_grid_letter));
        let mut words: Vec<&str> = fill_in.words().unwrap().iter().collect();
        // A word is broken only if it is wider than the page.
        if words.iter().all(|word| word.chars().count() < 19) {
            printed.sort();
            words.sort();
            prop_assert_eq!(printed, words);
        }
    }

    #[test]
    fn large_print_has_no_small_type_outside_the_cells(crossword in crosswords()) {
        let print = Print { is_large: true, ..Print::default() };
        for puzzle in crossword.puzzles() {
            for mark in text_outside_cells(&crossword.pages_of(&puzzle, &print.into()), &crossword) {
                prop_assert!(mark.style.size >= 16.0, "{:?}", mark);
            }
        }
    }
}

#[test]
fn a_daily_crossword_takes_one_page() {
    let row_pair = "MOAT#STEAM#WISE\nSTEAM#WISE#MOAT\n";
    let solved = with_clues(row_pair.repeat(7).trim_end(), &["A clue of usual length".to_owned()]);

    assert_eq!(Sheet::puzzle(&solved.unsolved()).pages(Print::default()).pages.len(), 1);
}

#[test]
fn a_page_for_the_screen_grows_to_keep_its_cells_legible() {
    let solved = document(&format!("{}\n", "MOAT#".repeat(12)).repeat(60));
    let crossword = Crossword { solved, is_right_to_left: false };
    let cell_size = |pages: &Pages| {
        assert_is_tidy(pages, &Setup::default());
        white_squares(&pages.pages[0], &crossword)[&Position::new(0, 0)].width
    };

    let key = Sheet::key(&crossword.solved);
    assert!(cell_size(&key.pages(Print::default())) < 10.0);
    assert!(cell_size(&key.picture(Print::default())) > 16.9);
}

/// A bound book of one daily crossword, again and again, under titles of different lengths.
fn daily_book(count: usize, is_large: bool) -> (Pages, Setup, Crossword) {
    let mut solved = with_clues("MOAT#STEAM#WISE\n".repeat(13).trim_end(), &["A clue".to_owned()]);
    solved.copyright = "All rights reserved".to_owned();
    let mut book = CrosswordBook::default();
    book.credits.copyright = solved.copyright.clone();
    for index in 0..count {
        solved.title = "A title ".repeat(1 + index % 7);
        book.add(solved.unsolved(), solved.clone(), "");
    }

    let print = Print { paper: "6x9".parse().unwrap(), is_large };
    let setup = Setup { is_bound: true, ..print.into() };
    (book.pages(&setup), setup, Crossword { solved, is_right_to_left: false })
}

/// The indices of the pages on which a puzzle starts.
fn first_pages(book: &Pages) -> Vec<usize> {
    let has_caption = |page: &Page| {
        text_marks(page).any(|mark| mark.text.starts_with("Puzzle ") && !mark.text.contains(':'))
    };
    (0..book.pages.len()).filter(|&index| has_caption(&book.pages[index])).collect()
}

#[test]
fn a_thick_book_has_a_wider_gutter_and_its_grids_keep_their_place() {
    let (book, setup, crossword) = daily_book(150, false);
    assert_book_is_tidy(&book, &setup);
    assert!(book.warnings.is_empty(), "{:?}", book.warnings);

    let corner_of = |index: usize| {
        let page = &book.pages[index];
        let square = white_squares(page, &crossword)[&Position::new(0, 0)];
        [square.x - page.body.x, square.y, square.width].map(|length| (length * 100.0).round())
    };
    let starts = first_pages(&book);
    assert_eq!(starts.len(), 150);
    assert!(starts.iter().all(|&index| corner_of(index) == corner_of(starts[0])));

    let copyrights =
        book.pages.iter().flat_map(text_marks).filter(|mark| mark.text.contains("rights"));
    assert_eq!(copyrights.count(), 1);
}

#[test]
fn a_puzzle_of_two_pages_starts_on_a_left_hand_page() {
    let (book, ..) = daily_book(3, true);
    assert_eq!(first_pages(&book), [3, 5, 7]);
}

#[test]
fn a_book_of_both_kinds_says_which_rules_are_for_which() {
    let solved = with_clues("MOAT#STEAM#WISE", &["A clue".to_owned()]);
    let setup = Setup { is_bound: true, ..Setup::default() };
    let names_its_rules = |book: &CrosswordBook| {
        let pages = book.pages(&setup).pages;
        pages.iter().flat_map(text_marks).any(|mark| mark.text.starts_with("Fill-in. "))
    };

    let mut book = CrosswordBook::default();
    book.add(solved.to_fill_in(None).unwrap(), solved.clone(), "");
    assert!(!names_its_rules(&book));
    book.add(solved.unsolved(), solved.clone(), "");
    assert!(names_its_rules(&book));
}
