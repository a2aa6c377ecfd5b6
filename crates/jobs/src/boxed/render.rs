//! Boxes as pictures and pages.

use core_boxed::Board;
use formats::boxed::{BoxBook, Card, draw_svg, draw_text};

use crate::{Format, RenderOptions, Result};

/// Draws a box with the lines of a chain, which may be empty.
///
/// # Errors
///
/// Fails if a PDF needs a character that the font lacks.
pub fn draw(options: RenderOptions, board: &Board, chain: &[impl AsRef<str>]) -> Result<Vec<u8>> {
    match options.format {
        Format::Svg => Ok(draw_svg(board, chain).into()),
        Format::Pdf if chain.is_empty() => puzzle_page(options, &Card::new(board, chain)),
        Format::Pdf => key_page(options, &Card::new(board, chain)),
        _ => Ok(draw_text(board, chain, options.colour).into()),
    }
}

/// A page with a box and its answer.
///
/// # Errors
///
/// Fails if the page needs a character that the font lacks.
pub fn key_page(options: RenderOptions, card: &Card) -> Result<Vec<u8>> {
    options.paint(&card.key_pages(options.setup))
}

/// A page with one puzzle and the rules of the game.
///
/// # Errors
///
/// Fails if the page needs a character that the font lacks.
pub fn puzzle_page(options: RenderOptions, card: &Card) -> Result<Vec<u8>> {
    options.paint(&card.puzzle_pages(options.setup))
}

/// A book of puzzles, with the answers at the back.
///
/// # Errors
///
/// Fails if a page needs a character that the font lacks.
pub fn book(options: RenderOptions, cards: &[Card]) -> Result<Vec<u8>> {
    options.paint(&book_of(options, cards).pages(options.setup))
}

/// The answers of a book by themselves.
///
/// # Errors
///
/// Fails if a page needs a character that the font lacks.
pub fn book_of_answers(options: RenderOptions, cards: &[Card]) -> Result<Vec<u8>> {
    options.paint(&book_of(options, cards).answers(options.setup))
}

/// The boxes of a book all have its credits.
fn book_of<'a>(options: RenderOptions, cards: &'a [Card]) -> BoxBook<'a> {
    let credits = cards.first().map(|card| card.credits.clone()).unwrap_or_default();
    BoxBook::new(cards, &credits, options.setup)
}
