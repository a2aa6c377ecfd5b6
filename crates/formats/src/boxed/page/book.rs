//! A book of boxes, with their answers at the back.

use super::diagram::Diagram;
use super::{Card, rules, title_or_default};
use crate::page::book::{self, AnswersPerPage};
use crate::page::canvas::Page;
use crate::page::geometry::Frame;
use crate::page::style::TextStyle;
use crate::page::{Credits, Pages, Print, Setup};

const WORDS_SIZE: f64 = 10.0;
/// The radius of an answer's box, as a multiple of the size of its letters. They would touch on a
/// smaller one.
const RADIUS_IN_EMS: f64 = 4.4;
/// The fullest page of answers.
const MOST_PER_PAGE: AnswersPerPage = AnswersPerPage { columns: 3, rows: 4 };

/// Boxes that are printed together.
pub struct BoxBook<'a> {
    cards: &'a [Card],
    credits: Credits,
}

impl<'a> BoxBook<'a> {
    /// Makes a book. With no title, it is called by the name of the game.
    pub fn new(cards: &'a [Card], credits: &Credits, setup: &Setup) -> Self {
        let title = title_or_default(&credits.title, setup).to_owned();
        Self { cards, credits: Credits { title, ..credits.clone() } }
    }

    /// Lays out the whole book. Each puzzle has a page of its own.
    pub fn pages(&self, setup: &Setup) -> Pages {
        book::lay_out(self, setup)
    }

    /// Lays out only the pages of answers.
    pub fn answers(&self, setup: &Setup) -> Pages {
        book::lay_out_answers(self, setup)
    }

    fn names(&self, setup: &Setup) -> Vec<String> {
        (1..=self.cards.len())
            .map(|number| setup.phrases().filled("puzzle_number", number))
            .collect()
    }

    /// The fullest page that has room for every box and its words.
    fn answers_per_page(&self, blank_page: &Page, setup: &Setup) -> AnswersPerPage {
        let mut layouts = Vec::new();
        for columns in 1..=MOST_PER_PAGE.columns {
            layouts.extend((1..=MOST_PER_PAGE.rows).map(|rows| AnswersPerPage { columns, rows }));
        }
        let has_room = |layout: &AnswersPerPage| {
            let frame = layout.frames(blank_page, setup)[0];
            let min_radius = RADIUS_IN_EMS * words_style(setup).size;
            let room_for = |card: &Card| room_for_box(card, frame, blank_page, setup);
            self.cards
                .iter()
                .all(|card| Diagram::radius_in(&card.board, room_for(card), setup) >= min_radius)
        };
        let fullest =
            layouts.iter().copied().filter(has_room).max_by_key(|own| own.columns * own.rows);
        fullest.unwrap_or(layouts[0])
    }
}

impl book::Book for BoxBook<'_> {
    fn credits(&self) -> &Credits {
        &self.credits
    }

    fn how_to_solve(&self, setup: &Setup) -> Vec<String> {
        rules(setup).map(str::to_owned).to_vec()
    }

    fn puzzle_pages(&self, blank_page: &Page, setup: &Setup) -> Vec<Vec<Page>> {
        let mut pages = Vec::new();
        for (card, title) in self.cards.iter().zip(self.names(setup)) {
            // The front matter of a bound book has its credits and the rules.
            let mut credits =
                if setup.is_bound { Credits::default() } else { self.credits.clone() };
            credits.title = title;
            pages.push(vec![card.puzzle_page(blank_page, &credits, !setup.is_bound, setup)]);
        }
        pages
    }

    fn answer_pages(&self, blank_page: &Page, setup: &Setup) -> Vec<Page> {
        let per_page = self.answers_per_page(blank_page, setup);
        per_page.lay_out(&self.names(setup), blank_page, setup, |index, page, frame| {
            let card = &self.cards[index];
            let diagram = Diagram::fit(&card.board, room_for_box(card, frame, page, setup), setup);
            diagram.draw(page, &card.chain);
            page.draw_paragraph(frame.below(diagram.bottom()), words_style(setup), &words(card));
        })
    }
}

fn words_style(setup: &Setup) -> TextStyle {
    TextStyle::regular(setup.type_size(WORDS_SIZE)).centred()
}

fn words(card: &Card) -> String {
    card.chain.join(" – ")
}

/// The part of an answer's frame that is left above its words.
fn room_for_box(card: &Card, frame: Frame, page: &Page, setup: &Setup) -> Frame {
    let words_height = page.paragraph_height(words_style(setup), &words(card), frame.width);
    Frame { height: frame.height - words_height, ..frame }
}

impl Card {
    /// Lays out a [`BoxBook`] with no choices but those of `print`.
    pub fn book(cards: &[Self], print: Print) -> Pages {
        let setup = print.into();
        BoxBook::new(cards, &Credits::default(), &setup).pages(&setup)
    }

    /// Lays out only the answer pages of a [book](Self::book).
    pub fn book_of_answers(cards: &[Self], print: Print) -> Pages {
        let setup = print.into();
        BoxBook::new(cards, &Credits::default(), &setup).answers(&setup)
    }
}
