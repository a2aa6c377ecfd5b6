//! Letter Boxed on a page: as a picture, as a puzzle with its rules, as a key, and in a book.

pub(crate) mod diagram;
#[cfg(test)]
mod tests;

use core_boxed::Board;

use self::diagram::{Diagram, word_colour};
use super::picture::chain_steps;
use crate::page::book::{self, AnswersPerPage};
use crate::page::canvas::Page;
use crate::page::geometry::{Frame, Point};
use crate::page::style::{Colour, Stroke, TextStyle};
use crate::page::{Pages, Print};
use crate::text::counted;

const TITLE: &str = "Letter Boxed";
const RULES: [&str; 4] = [
    "Spell words of three or more letters from the letters round the box.",
    "Each letter must come from a different side than the one before it.",
    "Each word starts with the last letter of the word before.",
    "Use every letter at least once. You may use a letter as often as you like.",
];
const UNLISTED_WORD_WARNING: &str = "A word of the answer may be a name, or in no dictionary.";

// Sizes of type, in points.
const TITLE_SIZE: f64 = 26.0;
const GOAL_SIZE: f64 = 16.0;
const RULES_SIZE: f64 = 12.0;
const WORD_SIZE: f64 = 15.0;
const NEW_LETTERS_SIZE: f64 = 9.0;
const SMALL_ANSWER_SIZE: f64 = 10.0;

/// A box to print, with a chain that solves it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Card {
    /// The box.
    pub board: Board,
    /// The words of the answer. There may be none.
    pub chain: Vec<String>,
    /// Whether to tell the player that a word may be in no dictionary, as a name would be.
    pub has_unlisted_word: bool,
}

/// Draws the box as SVG, with each word's path in its own colour and the words listed under it.
pub fn draw_svg(board: &Board, chain: &[impl AsRef<str>]) -> String {
    const WIDTH: f64 = 360.0;
    const RADIUS: f64 = 150.0;
    const PADDING: f64 = 10.0;

    // An SVG ends below its lowest mark, so the page needs no height of its own.
    let mut page = Page::new(WIDTH, f64::INFINITY);
    let column = Frame { x: PADDING, y: 0.0, width: WIDTH - 2.0 * PADDING, height: page.height };
    let card = Card::new(board, chain);
    let print = Print::default();

    let diagram = Diagram::new(board, Point::new(WIDTH / 2.0, WIDTH / 2.0), RADIUS, print);
    diagram.draw(&mut page, &card.chain);
    card.draw_words(&mut page, column.below(diagram.bottom() + PADDING), print);
    single_page(page).to_svg()
}

impl Card {
    /// Makes a card whose words are all in the dictionary.
    pub fn new(board: &Board, chain: &[impl AsRef<str>]) -> Self {
        let chain = chain.iter().map(|word| word.as_ref().to_owned()).collect();
        Self { board: board.clone(), chain, has_unlisted_word: false }
    }

    /// Lays out a page to give to a player. It has the box, the rules, and lines to write on.
    pub fn puzzle(&self, print: Print) -> Pages {
        single_page(self.puzzle_page(TITLE, print))
    }

    /// Lays out the answer. The chain's path is drawn in the box, and its words are listed below.
    pub fn key(&self, print: Print) -> Pages {
        const RADIUS: f64 = 170.0;
        const GAP_ABOVE_BOX: f64 = 20.0;
        const GAP_BELOW_BOX: f64 = 16.0;

        let mut page = print.blank_page();
        let body = draw_title(&mut page, TITLE);
        let centre = Point::new(body.centre_x(), body.y + GAP_ABOVE_BOX + RADIUS);
        let diagram = Diagram::new(&self.board, centre, RADIUS, print);
        diagram.draw(&mut page, &self.chain);
        self.draw_words(&mut page, body.below(diagram.bottom() + GAP_BELOW_BOX), print);
        single_page(page)
    }

    /// Lays out a book. Each puzzle has a page of its own, and the answers are at the back.
    pub fn book(cards: &[Self], print: Print) -> Pages {
        let mut pages = Vec::new();
        for (index, card) in cards.iter().enumerate() {
            pages.push(card.puzzle_page(&book::puzzle_name(index), print));
        }
        pages.extend(answer_pages(cards, print));
        book::with_footers(TITLE, pages, print)
    }

    /// Lays out only the answer pages of a [book](Self::book).
    pub fn book_of_answers(cards: &[Self], print: Print) -> Pages {
        book::with_footers(TITLE, answer_pages(cards, print), print)
    }

    fn puzzle_page(&self, title: &str, print: Print) -> Page {
        const GAP_ABOVE_BOX: f64 = 10.0;
        const GAP_BELOW_BOX: f64 = 12.0;
        // In large print the rules need more of the page.
        let radius = if print.is_large { 150.0 } else { 175.0 };

        let mut page = print.blank_page();
        let body = draw_title(&mut page, title);
        let centre = Point::new(body.centre_x(), body.y + radius + GAP_ABOVE_BOX);
        let diagram = Diagram::new(&self.board, centre, radius, print);
        diagram.draw(&mut page, &[]);

        let below_box = body.below(diagram.bottom() + GAP_BELOW_BOX);
        let below_rules = self.draw_rules(&mut page, below_box, print);
        self.draw_writing_lines(&mut page, below_rules);
        page
    }

    /// Draws the goal and the rules at the top of `frame`, and returns the part below them.
    fn draw_rules(&self, page: &mut Page, frame: Frame, print: Print) -> Frame {
        const GAP_BELOW_GOAL: f64 = 8.0;

        let goal = match self.chain.len() {
            0 => "Use as few words as you can.".to_owned(),
            words => format!("Can you do it in {}?", counted(words, "word")),
        };
        let goal_style = TextStyle::bold(print.type_size(GOAL_SIZE)).centred();
        let mut rest = page.draw_paragraph(frame, goal_style, &goal).after_gap(GAP_BELOW_GOAL);

        let rule_style = TextStyle::regular(print.type_size(RULES_SIZE)).centred();
        for rule in RULES {
            rest = page.draw_paragraph(rest, rule_style, rule);
        }
        if self.has_unlisted_word {
            rest = page.draw_paragraph(rest, rule_style, UNLISTED_WORD_WARNING);
        }
        rest
    }

    /// Draws a line for each word of the answer, as far as `frame` has room.
    fn draw_writing_lines(&self, page: &mut Page, frame: Frame) {
        const MIN_LINES: usize = 4;
        const GAP_ABOVE: f64 = 4.0;
        const SPACING: f64 = 34.0;
        const LENGTH: f64 = 300.0;
        const STROKE: Stroke = Stroke { colour: Colour::GREY, width: 0.5 };

        let left = frame.centre_x() - LENGTH / 2.0;
        for line in 1..=self.chain.len().max(MIN_LINES) {
            let y = frame.y + GAP_ABOVE + SPACING * line as f64;
            if y > frame.bottom() {
                break;
            }
            page.draw_line(Point::new(left, y), Point::new(left + LENGTH, y), STROKE);
        }
    }

    /// Lists the words in the colours of their paths, each above the letters that it adds.
    fn draw_words(&self, page: &mut Page, frame: Frame, print: Print) {
        let word_style = TextStyle::bold(print.type_size(WORD_SIZE)).centred();
        let letters_style = TextStyle::regular(print.type_size(NEW_LETTERS_SIZE)).centred();

        let mut rest = frame;
        for (index, step) in chain_steps(&self.chain).iter().enumerate() {
            let colour = word_colour(index);
            let word_style = word_style.shrunk_to_fit(step.word, frame.width);
            rest = page.draw_paragraph(rest, word_style.with_colour(colour), step.word);
            let new_letters = step.describe("adds");
            rest = page.draw_paragraph(rest, letters_style.with_colour(colour), &new_letters);
        }
    }

    /// Draws the answer as one of several on a page, with its words run together under the box.
    fn draw_small_answer(&self, page: &mut Page, frame: Frame, print: Print) {
        /// The room for the letters above the box, in ems.
        const TOP_LETTERS_HEIGHT: f64 = 1.55;
        /// The words move up by this much into the blank space below the lowest letters.
        const WORDS_RAISE: f64 = 4.0;

        // Larger letters need a larger box, or they would touch.
        let radius = if print.is_large { 66.0 } else { 52.0 };
        let style = TextStyle::regular(print.type_size(SMALL_ANSWER_SIZE)).centred();
        let centre_y =
            frame.y + style.size * TOP_LETTERS_HEIGHT + Diagram::apothem(&self.board, radius);
        let centre = Point::new(frame.centre_x(), centre_y);
        let diagram = Diagram::new(&self.board, centre, radius, print);
        diagram.draw(page, &self.chain);

        let below_box = frame.below(diagram.bottom() - WORDS_RAISE);
        page.draw_paragraph(below_box, style, &self.chain.join(" – "));
    }
}

fn single_page(page: Page) -> Pages {
    Pages { title: TITLE.to_owned(), pages: vec![page] }
}

/// Draws the title at the top of the page, and returns the rest of the page's body.
fn draw_title(page: &mut Page, title: &str) -> Frame {
    page.draw_paragraph(page.body(), TextStyle::bold(TITLE_SIZE).centred(), title)
}

fn answer_pages(cards: &[Card], print: Print) -> Vec<Page> {
    /// A chain of more words needs more lines, so its page holds one row fewer.
    const SHORT_CHAIN: usize = 3;

    let mut per_page = if print.is_large {
        AnswersPerPage { columns: 2, rows: 3 }
    } else {
        AnswersPerPage { columns: 3, rows: 4 }
    };
    if cards.iter().any(|card| card.chain.len() > SHORT_CHAIN) {
        per_page.rows -= 1;
    }

    book::answer_pages(cards, per_page, print, |card, page, frame| {
        card.draw_small_answer(page, frame, print);
    })
}
