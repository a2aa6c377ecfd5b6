//! Checks where things are on the pages of a box.

use core_boxed::Board;

use super::{BoxBook, Card};
use crate::page::canvas::Page;
use crate::page::marks::{Mark, Shape};
use crate::page::testing::{assert_book_is_tidy, assert_is_tidy, every_setup, ink_of, text_marks};
use crate::page::{Pages, Print};

const SQUARE: [&str; 4] = ["RIN", "DSB", "UTK", "MCA"];

fn card(sides: &[&str], chain: &[&str]) -> Card {
    Card::new(&Board::new(sides).unwrap(), chain)
}

fn boxes_of_every_shape() -> Vec<Card> {
    let with_a_name =
        Card { has_unlisted_word: true, ..card(&SQUARE, &["DRUMSTICKS", "SUBURBAN"]) };
    vec![
        with_a_name,
        card(&SQUARE, &[]),
        card(&SQUARE, &["DRUM", "MINK", "KIT", "TABS", "SICK"]),
        card(&["ABC", "DEF"], &["ADBECF"]),
        card(&["AB", "CD", "E"], &["ACE", "EAC", "CBD"]),
        card(&["ABC", "DEF", "GHI", "JKL", "MNO"], &["ADGJM", "MBEHKN", "NCFILO"]),
        card(&["ABCD", "EFGH", "IJKL", "MNOP", "QRST", "UVWX"], &["AEIMQU", "UBFJNRV"]),
    ]
}

fn only_page(pages: &Pages) -> &Page {
    assert_eq!(pages.pages.len(), 1);
    &pages.pages[0]
}

#[test]
fn puzzles_and_keys_keep_inside_the_margins_and_do_not_overlap() {
    for (index, mut setup) in every_setup().into_iter().enumerate() {
        for mut card in boxes_of_every_shape() {
            if index % 3 == 0 {
                setup.has_name_line = true;
                setup.language = "de".parse().ok();
                card.credits.title = "a long title ".repeat(9);
                card.credits.author = "A. Setter".to_owned();
                card.credits.copyright = "a copyright line".to_owned();
            }
            assert_is_tidy(&card.puzzle_pages(&setup), &setup);
            assert_is_tidy(&card.key_pages(&setup), &setup);
        }
    }
}

#[test]
fn books_keep_inside_the_margins_and_do_not_overlap() {
    for setup in every_setup() {
        for card in boxes_of_every_shape() {
            // This is one more than the fullest page of answers holds.
            let cards = vec![card; 13];
            let book = BoxBook::new(&cards, &Default::default(), &setup);
            assert_book_is_tidy(&book.pages(&setup), &setup);
        }
    }
}

#[test]
fn the_sides_of_a_square_are_where_the_game_has_them() {
    let pages = card(&SQUARE, &[]).puzzle(Print::default());
    let page = only_page(&pages);
    let middles = |side: &str| -> Vec<_> {
        let find = |letter: char| text_marks(page).find(|mark| mark.text == letter.to_string());
        side.chars().map(|letter| ink_of(find(letter).unwrap()).centre()).collect()
    };
    let [top, right, bottom, left] = SQUARE.map(middles);

    assert!(top[0].y < left[0].y && left[2].y < bottom[0].y);
    assert!(left[0].x < top[0].x && top[2].x < right[0].x);
    for side in [top, bottom] {
        assert!(side.is_sorted_by(|first, next| first.x < next.x));
    }
    for side in [left, right] {
        assert!(side.is_sorted_by(|first, next| first.y < next.y));
    }
}

#[test]
fn only_the_key_shows_the_answer() {
    let card = card(&SQUARE, &["DRUMSTICKS", "SUBURBAN"]);
    let shows_a_word = |page: &Page| text_marks(page).any(|mark| mark.text == "SUBURBAN");
    // A line to write on has two points, and the path of a word has more.
    let path_lengths = |page: &Page| {
        let mut lengths = Vec::new();
        for mark in &page.marks {
            if let Mark::Shape(mark) = mark
                && let Shape::Polyline(points) = &mark.shape
                && points.len() > 2
            {
                lengths.push(points.len());
            }
        }
        lengths
    };

    let puzzle = card.puzzle(Print::default());
    assert!(!shows_a_word(only_page(&puzzle)));
    assert!(path_lengths(only_page(&puzzle)).is_empty());

    let key = card.key(Print::default());
    assert!(shows_a_word(only_page(&key)));
    assert_eq!(path_lengths(only_page(&key)), ["DRUMSTICKS".len(), "SUBURBAN".len()]);
}

#[test]
fn large_print_has_no_small_type() {
    let print = Print { is_large: true, ..Print::default() };
    let cards = boxes_of_every_shape();

    for pages in [Card::book(&cards, print), cards[0].key(print)] {
        for mark in pages.pages.iter().flat_map(text_marks) {
            assert!(mark.style.size >= 16.0, "{mark:?}");
        }
    }
}
