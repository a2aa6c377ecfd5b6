//! The Letter Boxed jobs.

pub mod check;
pub mod game;
pub mod generate;
pub mod solve;

use anyhow::Result;
use core_boxed::Board;
use formats::boxed::{Card, draw_svg, draw_text};

use super::{Format, Medium};

/// Asked now and then during a search, which gives up once it says yes.
pub type Stop<'a> = &'a dyn Fn() -> bool;

pub fn draw(medium: Medium, board: &Board, chain: &[impl AsRef<str>]) -> Result<Vec<u8>> {
    match medium.format {
        Format::Svg => Ok(draw_svg(board, chain).into()),
        Format::Pdf if chain.is_empty() => {
            medium.paint(&Card::new(board, chain).puzzle(medium.print))
        }
        Format::Pdf => medium.paint(&Card::new(board, chain).key(medium.print)),
        _ => Ok(draw_text(board, chain, medium.colour).into()),
    }
}
