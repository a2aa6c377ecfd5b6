//! The game's own data: its JSON, or a saved page that holds it.

use core_boxed::Board;
use serde_json::Value;

use super::{Puzzle, other_puzzle};
use crate::error::Error;
use crate::json::read_value;
use crate::text::Accents;

const VARIABLE: &str = "window.gameData";

pub(super) fn recognise(text: &str) -> bool {
    let start = text.trim_start();
    start.starts_with(['{', '<'])
        || start.starts_with("ipuz(")
        || !start.starts_with(|c: char| c.is_ascii_digit()) && text.contains(VARIABLE)
}

pub(super) fn read(text: &str, accents: Accents) -> Result<Puzzle<'static>, Error> {
    if text.contains("ipuz.org") && !text.contains("\"sides\"") {
        return Err(other_puzzle());
    }
    let assigned = text.match_indices(VARIABLE).filter_map(|(at, name)| {
        Some(text[at + name.len()..].trim_start().strip_prefix('=')?.trim_start())
    });
    let mut objects =
        std::iter::once(text.trim_start()).chain(assigned).filter(|part| part.starts_with('{'));
    let Some(object) = objects.next() else {
        let help = "save the puzzle's page itself, or give its letters with --sides";
        return Err(Error::new(format!("this page holds no `{VARIABLE}`")).help(help));
    };
    let game = read_value(text, object)?;
    let sides = strings(&game, "sides", accents)?;
    let board = Board::new(sides).map_err(|error| Error::new(error.to_string()))?;
    let mut words = strings(&game, "dictionary", accents)?;
    words.retain(|word| !word.contains(|c| c <= ' '));
    Ok(Puzzle::with_words(board, words.join("\n"), false))
}

fn strings(game: &Value, field: &str, accents: Accents) -> Result<Vec<String>, Error> {
    let spell = |item: &Value| Some(accents.spell(item.as_str()?.trim()));
    game[field].as_array().and_then(|items| items.iter().map(spell).collect()).ok_or_else(|| {
        Error::new(format!("the game's data needs a list of strings called `{field}`"))
            .help("to use the built-in word list, give the letters with --sides")
    })
}
