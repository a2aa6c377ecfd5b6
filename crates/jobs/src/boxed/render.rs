//! Boxes as pictures and pages.

use core_boxed::Board;
use formats::boxed::{Card, draw_svg, draw_text};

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
        Format::Pdf => options.paint(&Card::new(board, chain).key(options.setup.print)),
        _ => Ok(draw_text(board, chain, options.colour).into()),
    }
}

/// A page with one puzzle and the rules of the game.
///
/// # Errors
///
/// Fails if the page needs a character that the font lacks.
pub fn puzzle_page(options: RenderOptions, card: &Card) -> Result<Vec<u8>> {
    options.paint(&card.puzzle(options.setup.print))
}

/// A book of puzzles, with the answers at the back.
///
/// # Errors
///
/// Fails if a page needs a character that the font lacks.
pub fn book(options: RenderOptions, cards: &[Card]) -> Result<Vec<u8>> {
    options.paint(&Card::book(cards, options.setup.print))
}

/// The answers of a book by themselves.
///
/// # Errors
///
/// Fails if a page needs a character that the font lacks.
pub fn book_of_answers(options: RenderOptions, cards: &[Card]) -> Result<Vec<u8>> {
    options.paint(&Card::book_of_answers(cards, options.setup.print))
}
