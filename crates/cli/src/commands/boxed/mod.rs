//! The Letter Boxed subcommands.

mod chains;
pub(super) mod check;
mod game;
pub(super) mod generate;
pub(super) mod solve;

use anyhow::Result;
use core_boxed::Board;
use formats::Accents;
use formats::boxed::{draw_svg, draw_text, read_chain};

use crate::args::common::Format;
use crate::report::Diagnostic;

/// The words given to an option such as `--played`.
fn words_of(option: &str, values: &[String], accents: Accents) -> Result<Vec<String>> {
    let joined = values.join(",");
    let text = formats::decode(joined.as_bytes());
    let words = text.and_then(|text| read_chain(&text, accents));
    let words = words.map_err(|error| Diagnostic { origin: option.to_owned(), error })?;
    Ok(words.into_iter().map(|word| word.value).collect())
}

fn draw(format: Format, board: &Board, chain: &[impl AsRef<str>], colour: bool) -> String {
    if format == Format::Svg { draw_svg(board, chain) } else { draw_text(board, chain, colour) }
}
