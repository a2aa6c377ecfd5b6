//! Letter Boxed on a page: as a picture, as a puzzle with its rules, and as a key.

mod book;
pub(crate) mod diagram;
#[cfg(test)]
mod tests;

use core_boxed::Board;

use self::diagram::{Diagram, word_colour};
use super::picture::chain_steps;
use crate::page::binding::{self, Footer};
use crate::page::canvas::Page;
use crate::page::geometry::{Frame, Point};
use crate::page::name_line::draw_name_line;
use crate::page::style::{Colour, Stroke, TextStyle};
use crate::page::{Credits, Fonts, Pages, Print, Setup};

pub use self::book::BoxBook;

// Sizes of type, in points.
const TITLE_SIZE: f64 = 26.0;
const BYLINE_SIZE: f64 = 12.0;
const GOAL_SIZE: f64 = 16.0;
const RULES_SIZE: f64 = 12.0;
const WORD_SIZE: f64 = 15.0;
const NEW_LETTERS_SIZE: f64 = 9.0;
const COPYRIGHT_SIZE: f64 = 8.0;

// These are the largest shares of the page's height that each part may take.
const TITLE_SHARE: f64 = 0.15;
const BYLINE_SHARE: f64 = 0.1;
const BOX_SHARE: f64 = 0.5;
/// The box takes this share even if the text below it must then be smaller.
const MIN_BOX_SHARE: f64 = 0.3;

const GAP_AROUND_BOX: f64 = 12.0;
const WRITING_LINE_SPACING: f64 = 34.0;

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
    /// The title and the author. With no title, a page has the name of the game.
    pub credits: Credits,
}

/// Draws the box as SVG, with each word's path in its own colour and the words listed under it.
pub fn draw_svg(board: &Board, chain: &[impl AsRef<str>]) -> String {
    const WIDTH: f64 = 360.0;
    const RADIUS: f64 = 150.0;
    const PADDING: f64 = 10.0;

    // An SVG ends below its lowest mark, so the page needs no height of its own.
    let mut page = Page::new(WIDTH, f64::INFINITY, Fonts::default());
    let column = Frame { x: PADDING, y: 0.0, width: WIDTH - 2.0 * PADDING, height: page.height };
    let card = Card::new(board, chain);
    let setup = Setup::default();

    let diagram = Diagram::new(board, Point::new(WIDTH / 2.0, WIDTH / 2.0), RADIUS, &setup);
    diagram.draw(&mut page, &card.chain);
    draw_paragraphs(
        &mut page,
        column.below(diagram.bottom() + PADDING),
        &card.words(column.width, &setup),
    );
    Pages { title: String::new(), pages: vec![page], warnings: Vec::new() }.to_svg()
}

/// A centred paragraph that goes below the box.
struct Paragraph {
    style: TextStyle,
    text: String,
}

impl Card {
    /// Makes a card whose words are all in the dictionary.
    pub fn new(board: &Board, chain: &[impl AsRef<str>]) -> Self {
        let chain = chain.iter().map(|word| word.as_ref().to_owned()).collect();
        Self { board: board.clone(), chain, has_unlisted_word: false, credits: Credits::default() }
    }

    /// Does the same as [`Self::puzzle_pages`], with no choices but those of `print`.
    pub fn puzzle(&self, print: Print) -> Pages {
        self.puzzle_pages(&print.into())
    }

    /// Does the same as [`Self::key_pages`], with no choices but those of `print`.
    pub fn key(&self, print: Print) -> Pages {
        self.key_pages(&print.into())
    }

    /// Lays out a page to give to a player. It has the box, the rules, and lines to write on.
    pub fn puzzle_pages(&self, setup: &Setup) -> Pages {
        let title = title_or_default(&self.credits.title, setup);
        binding::assemble(title, Footer::NumberIfWanted, setup, |blank_page| {
            vec![self.puzzle_page(blank_page, &self.credits, true, setup)]
        })
    }

    /// Lays out the answer. The chain's path is drawn in the box, and its words are listed below.
    pub fn key_pages(&self, setup: &Setup) -> Pages {
        let title = title_or_default(&self.credits.title, setup);
        binding::assemble(title, Footer::NumberIfWanted, setup, |blank_page| {
            let mut page = blank_page.clone();
            let body = draw_title(&mut page, blank_page.body, &self.credits, setup);
            let words = self.words(body.width, setup);
            self.draw_box_and_text(&mut page, body, &self.chain, words, setup);
            vec![page]
        })
    }

    fn puzzle_page(
        &self,
        blank_page: &Page,
        credits: &Credits,
        has_rules: bool,
        setup: &Setup,
    ) -> Page {
        let mut page = blank_page.clone();
        let body = draw_name_line(&mut page, blank_page.body, setup);
        let mut body = draw_title(&mut page, body, credits, setup);
        body = draw_byline(&mut page, body, &setup.instructions, setup);

        let style = TextStyle::regular(setup.type_size(COPYRIGHT_SIZE)).with_colour(Colour::GREY);
        let style =
            page.shrink_paragraph(style, &credits.copyright, page.body.height * BYLINE_SHARE);
        let height = page.paragraph_height(style, &credits.copyright, body.width);
        page.draw_paragraph(
            body.below(body.bottom() - height),
            style.centred(),
            &credits.copyright,
        );
        body.height -= height;

        let rest = self.draw_box_and_text(
            &mut page,
            body,
            &[],
            self.goal_and_rules(has_rules, setup),
            setup,
        );
        self.draw_writing_lines(&mut page, rest, setup);
        page
    }

    /// Draws the box with `chain` in it, and the paragraphs below. Returns the rest of `frame`.
    fn draw_box_and_text(
        &self,
        page: &mut Page,
        frame: Frame,
        chain: &[String],
        mut paragraphs: Vec<Paragraph>,
        setup: &Setup,
    ) -> Frame {
        let frame = frame.after_gap(GAP_AROUND_BOX);
        let room_for_box = |paragraphs: &[Paragraph]| {
            let heights = paragraphs
                .iter()
                .map(|own| page.paragraph_height(own.style, &own.text, frame.width));
            frame.height - GAP_AROUND_BOX - heights.sum::<f64>()
        };
        while room_for_box(&paragraphs) < (page.body.height * MIN_BOX_SHARE).min(frame.height / 2.0)
        {
            for paragraph in &mut paragraphs {
                paragraph.style.size *= 0.95;
            }
        }

        let height = room_for_box(&paragraphs).min(page.body.height * BOX_SHARE);
        let diagram = Diagram::fit(&self.board, Frame { height, ..frame }, setup);
        diagram.draw(page, chain);
        draw_paragraphs(page, frame.below(diagram.bottom() + GAP_AROUND_BOX), &paragraphs)
    }

    fn goal_and_rules(&self, has_rules: bool, setup: &Setup) -> Vec<Paragraph> {
        let phrases = setup.phrases();
        let goal = match self.chain.len() {
            0 => phrases.get("box_goal_unknown").to_owned(),
            words => phrases.counted("box_goal", words),
        };
        let mut paragraphs = vec![Paragraph { style: TextStyle::bold(GOAL_SIZE), text: goal }];

        let mut sentences = if has_rules { rules(setup).to_vec() } else { Vec::new() };
        if self.has_unlisted_word {
            sentences.push(phrases.get("box_unlisted_word"));
        }
        let style = TextStyle::regular(setup.type_size(RULES_SIZE));
        paragraphs
            .extend(sentences.into_iter().map(|text| Paragraph { style, text: text.to_owned() }));
        paragraphs
    }

    /// Draws a line for each word of the answer, as far as `frame` has room.
    fn draw_writing_lines(&self, page: &mut Page, frame: Frame, setup: &Setup) {
        const MIN_LINES: usize = 4;
        const MAX_LENGTH: f64 = 300.0;

        let stroke = Stroke::new(Colour::GREY, setup.line_width(0.5));
        let length = MAX_LENGTH.min(frame.width);
        let left = frame.centre_x() - length / 2.0;
        for line in 1..=self.chain.len().max(MIN_LINES) {
            let y = frame.y + WRITING_LINE_SPACING * line as f64;
            if y > frame.bottom() {
                break;
            }
            page.draw_line(Point::new(left, y), Point::new(left + length, y), stroke);
        }
    }

    /// The words in the colours of their paths, each above the letters that it adds.
    fn words(&self, width: f64, setup: &Setup) -> Vec<Paragraph> {
        let word_style = TextStyle::bold(setup.type_size(WORD_SIZE));
        let letters_style = TextStyle::regular(setup.type_size(NEW_LETTERS_SIZE));

        let mut paragraphs = Vec::new();
        for (index, step) in chain_steps(&self.chain).iter().enumerate() {
            let colour = word_colour(index);
            let style =
                word_style.shrunk_to_fit(step.word, width, &setup.fonts).with_colour(colour);
            paragraphs.push(Paragraph { style, text: step.word.to_owned() });
            let text = match step.new_letters() {
                Some(letters) => setup.phrases().filled("box_adds", letters),
                None => setup.phrases().get("box_adds_nothing").to_owned(),
            };
            paragraphs.push(Paragraph { style: letters_style.with_colour(colour), text });
        }
        paragraphs
    }
}

fn rules(setup: &Setup) -> [&'static str; 4] {
    ["box_rule_words", "box_rule_sides", "box_rule_links", "box_rule_goal"]
        .map(|key| setup.phrases().get(key))
}

pub(crate) fn title_or_default<'a>(title: &'a str, setup: &Setup) -> &'a str {
    if title.trim().is_empty() { setup.phrases().get("letter_boxed") } else { title }
}

/// Draws the title and the author at the top of `frame`, and returns the part below them.
fn draw_title(page: &mut Page, frame: Frame, credits: &Credits, setup: &Setup) -> Frame {
    let title = title_or_default(&credits.title, setup);
    let style =
        page.shrink_paragraph(TextStyle::bold(TITLE_SIZE), title, page.body.height * TITLE_SHARE);
    let rest = page.draw_paragraph(frame, style.centred(), title);
    draw_byline(page, rest, &credits.author, setup)
}

fn draw_byline(page: &mut Page, frame: Frame, text: &str, setup: &Setup) -> Frame {
    let style = TextStyle::regular(setup.type_size(BYLINE_SIZE));
    let style = page.shrink_paragraph(style, text, page.body.height * BYLINE_SHARE);
    page.draw_paragraph(frame, style.centred(), text)
}

/// Draws the paragraphs at the top of `frame`, and returns the part below them.
fn draw_paragraphs(page: &mut Page, mut frame: Frame, paragraphs: &[Paragraph]) -> Frame {
    for Paragraph { style, text } in paragraphs {
        frame = page.draw_paragraph(frame, style.centred(), text);
    }
    frame
}
