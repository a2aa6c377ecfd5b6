//! A box on a page: by itself, as a puzzle to give with its rules, and in a book.

use std::f64::consts::PI;

use core_boxed::Board;

use super::picture::{additions, spaced};
use crate::page::marks::{Anchor, BLACK, Colour, Frame, GREY, Page, Point, Shape, Type, WHITE};
use crate::page::{Pages, Print, book};
use crate::text::counted;

/// One for each word in turn, from Okabe and Ito's colour-blind-safe set.
const COLOURS: [Colour; 6] = [0x00_72B2, 0xD5_5E00, 0x00_9E73, 0xCC_79A7, 0xE6_9F00, 0x56_B4E9];
const TITLE: &str = "Letter Boxed";
const RULES: [&str; 4] = [
    "Spell words of three or more letters from the letters round the box.",
    "Each letter must come from a different side than the one before it.",
    "Each word starts with the last letter of the word before.",
    "Use every letter at least once. You may use a letter as often as you like.",
];
const PICTURE_WIDTH: f64 = 360.0;

/// A box, and a chain that solves it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Card {
    /// The box.
    pub board: Board,
    /// The chain, which may be empty.
    pub chain: Vec<String>,
    /// Whether the player should be told that a word may be in no dictionary, as a name is not.
    pub has_unlisted_word: bool,
}

/// Draws the box with each word's path in its own colour, and lists the words under it.
pub fn draw_svg(board: &Board, chain: &[impl AsRef<str>]) -> String {
    let (card, mut page) = (Card::new(board, chain), Page::new(PICTURE_WIDTH, f64::INFINITY));
    let bottom = card.draw_box(
        &mut page,
        (PICTURE_WIDTH / 2.0, PICTURE_WIDTH / 2.0),
        150.0,
        true,
        Print::default(),
    );
    card.list_words(
        &mut page,
        Frame { x: 10.0, y: bottom + 10.0, width: PICTURE_WIDTH - 20.0, height: 0.0 },
        Print::default(),
    );
    Pages { title: TITLE.to_owned(), pages: vec![page] }.to_svg()
}

impl Card {
    /// A card with no unlisted word.
    pub fn new(board: &Board, chain: &[impl AsRef<str>]) -> Self {
        let chain = chain.iter().map(|word| word.as_ref().to_owned()).collect();
        Self { board: board.clone(), chain, has_unlisted_word: false }
    }

    /// A page to give: the box, the rules, and lines to write on.
    pub fn puzzle(&self, print: Print) -> Pages {
        Pages { title: TITLE.to_owned(), pages: vec![self.puzzle_page(TITLE, print)] }
    }

    /// The box with the chain's path, and its words.
    pub fn key(&self, print: Print) -> Pages {
        let mut page = print.blank_page();
        let body = page.paragraph(page.body(), Type::bold(26.0).anchored(Anchor::Middle), TITLE);
        let bottom = self.draw_box(&mut page, (body.centre(), body.y + 190.0), 170.0, true, print);
        self.list_words(&mut page, body.below(bottom + 16.0), print);
        Pages { title: TITLE.to_owned(), pages: vec![page] }
    }

    /// Each puzzle on a page of its own, and then the answers.
    pub fn book(cards: &[Self], print: Print) -> Pages {
        let puzzle =
            |(index, card): (usize, &Self)| card.puzzle_page(&book::puzzle_name(index), print);
        let pages = cards.iter().enumerate().map(puzzle).chain(answer_pages(cards, print));
        book::bind(TITLE, pages.collect(), print)
    }

    /// The back of that [book](Self::book), by itself.
    pub fn book_of_answers(cards: &[Self], print: Print) -> Pages {
        book::bind(TITLE, answer_pages(cards, print), print)
    }

    fn puzzle_page(&self, title: &str, print: Print) -> Page {
        let (mut page, centred) =
            (print.blank_page(), |style: Type| style.anchored(Anchor::Middle));
        let body = page.paragraph(page.body(), centred(Type::bold(26.0)), title);
        let radius = if print.is_large { 150.0 } else { 175.0 };
        let bottom =
            self.draw_box(&mut page, (body.centre(), body.y + radius + 10.0), radius, false, print);

        let goal = match self.chain.len() {
            0 => "Use as few words as you can.".to_owned(),
            words => format!("Can you do it in {}?", counted(words, "word")),
        };
        let mut body =
            page.paragraph(body.below(bottom + 12.0), centred(Type::bold(print.size(16.0))), &goal);
        body = body.below(body.y + 8.0);
        let unlisted = "A word of the answer may be a name, or in no dictionary.";
        for rule in RULES.into_iter().chain(self.has_unlisted_word.then_some(unlisted)) {
            body = page.paragraph(body, centred(Type::plain(print.size(12.0))), rule);
        }
        let lines = (1..=self.chain.len().max(4)).map(|line| body.y + 4.0 + 34.0 * line as f64);
        for y in lines.take_while(|&y| y <= body.bottom()) {
            page.rule((body.centre() - 150.0, y), 300.0, (GREY, 0.5));
        }
        page
    }

    /// The corners are `radius` from the centre. Returns where the lowest letters end.
    fn draw_box(
        &self,
        page: &mut Page,
        centre: Point,
        radius: f64,
        shows_path: bool,
        print: Print,
    ) -> f64 {
        let (outline, dots) = geometry(&self.board);
        let place = |(x, y): Point| (centre.0 + radius * x, centre.1 + radius * y);
        let (pen, size) = (radius / 80.0, print.size((radius / 7.0).max(10.0)));
        let bottom = outline.iter().map(|&corner| place(corner).1).fold(0.0, f64::max);
        page.shape(
            Shape::Polygon(outline.into_iter().map(place).collect()),
            None,
            (BLACK, 1.2 * pen),
        );
        for (index, word) in self.chain.iter().enumerate().filter(|_| shows_path) {
            // Each word takes a slightly different line.
            let shift = [0.0, 1.2, -1.2][index % 3] * pen;
            let letters = word
                .chars()
                .filter_map(|letter| self.board.letters().iter().position(|&own| own == letter));
            let path = letters
                .map(|letter| place(dots[letter].0))
                .map(|(x, y)| (x + shift, y + shift * 0.6));
            page.shape(Shape::Line(path.collect()), None, (COLOURS[index % COLOURS.len()], pen));
        }
        let distance = 3.0 * pen + 0.75 * size;
        for (letter, (dot, outward)) in self.board.letters().iter().zip(dots) {
            let (x, y) = place(dot);
            page.shape(Shape::Circle((x, y), 2.8 * pen), Some(WHITE), (BLACK, pen));
            let label = (x + distance * outward.sin(), y - distance * outward.cos() + 0.365 * size);
            page.text(label, Type::bold(size).anchored(Anchor::Middle), &letter.to_string());
        }
        bottom + distance + size
    }

    fn list_words(&self, page: &mut Page, mut frame: Frame, print: Print) {
        for (index, (word, added)) in self.chain.iter().zip(additions(&self.chain)).enumerate() {
            let centred = |style: Type| {
                style.anchored(Anchor::Middle).coloured(COLOURS[index % COLOURS.len()])
            };
            let added = if added.is_empty() {
                "a bridge".to_owned()
            } else {
                format!("adds {}", spaced(&added))
            };
            frame = page.paragraph(
                frame,
                centred(Type::bold(print.size(15.0))).within(frame.width, word),
                word,
            );
            frame = page.paragraph(frame, centred(Type::plain(print.size(9.0))), &added);
        }
    }
}

fn answer_pages(cards: &[Card], print: Print) -> Vec<Page> {
    let is_long = cards.iter().any(|card| card.chain.len() > 3);
    let per_page = match (print.is_large, is_long) {
        (false, false) => (3, 4),
        (false, true) => (3, 3),
        (true, false) => (2, 3),
        (true, true) => (2, 2),
    };
    book::answers(cards.len(), per_page, print, |index, page, frame| {
        let (card, radius) = (&cards[index], 52.0);
        let centre = (frame.centre(), frame.y + radius * 0.75 + print.size(10.0) * 1.3);
        let bottom = card.draw_box(page, centre, radius, true, print);
        let style = Type::plain(print.size(10.0)).anchored(Anchor::Middle);
        page.paragraph(frame.below(bottom - 4.0), style, &card.chain.join(" – "));
    })
}

/// The corners of a box of radius 1, and each letter's dot with the angle that points out from it.
fn geometry(board: &Board) -> (Vec<Point>, Vec<(Point, f64)>) {
    let sides = board.sides();
    // Two sides face each other across a square.
    let (edges, stride) = if sides.len() == 2 { (4, 2) } else { (sides.len(), 1) };
    let turn = 2.0 * PI / edges as f64;
    let corner = |index: usize| {
        let angle = (index as f64 - 0.5) * turn;
        (angle.sin(), -angle.cos())
    };
    let mut dots = Vec::new();
    for (edge, side) in (0..).step_by(stride).zip(&sides) {
        let (mut from, mut to) = (corner(edge), corner(edge + 1));
        // As in the game, a square's sides read left to right and top to bottom.
        if edges == 4 && edge >= 2 {
            std::mem::swap(&mut from, &mut to);
        }
        let count = side.chars().count();
        for along in (0..count).map(|index| (index as f64 + 0.5) / count as f64) {
            let dot = (from.0 + along * (to.0 - from.0), from.1 + along * (to.1 - from.1));
            dots.push((dot, edge as f64 * turn));
        }
    }
    ((0..edges).map(corner).collect(), dots)
}
