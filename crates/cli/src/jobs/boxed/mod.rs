//! The Letter Boxed jobs.

pub mod check;
pub mod game;
pub mod generate;
pub mod solve;

use core_boxed::Board;
use formats::boxed::{draw_svg, draw_text};

use super::{Format, Medium};

/// Asked now and then during a search, which gives up once it says yes.
pub type Stop<'a> = &'a dyn Fn() -> bool;

pub fn draw(medium: Medium, board: &Board, chain: &[impl AsRef<str>]) -> String {
    match medium.format {
        Format::Svg => draw_svg(board, chain),
        _ => draw_text(board, chain, medium.colour),
    }
}
