//! The game's own data: its JSON, or a saved page that holds it.

use core_boxed::Board;
use serde_json::Value;

use super::puzzle::Puzzle;
use crate::error::{Error, Remedy};
use crate::json::read_value;
use crate::tally::Tally;
use crate::word::Spelling;

const VARIABLE: &str = "window.gameData";

pub(crate) fn recognise(text: &str) -> bool {
    let start = text.trim_start();
    if start.starts_with('{') {
        return text.contains("\"sides\"") && !text.contains("ipuz.org/");
    }
    let opening = start[..start.floor_char_boundary(1024)].to_ascii_lowercase();
    let is_page = opening.starts_with('<')
        && ["<!doctype html", "<html"].iter().any(|tag| opening.contains(tag));
    is_page || text.contains(VARIABLE)
}

pub(super) fn read(text: &str, spelling: Spelling) -> Result<Puzzle<'static>, Error> {
    let assigned = text.match_indices(VARIABLE).filter_map(|(at, name)| {
        Some(text[at + name.len()..].trim_start().strip_prefix('=')?.trim_start())
    });
    let mut objects =
        std::iter::once(text.trim_start()).chain(assigned).filter(|part| part.starts_with('{'));
    let Some(object) = objects.next() else {
        return Err(Error::new(format!("this page holds no `{VARIABLE}`"))
            .help("save the puzzle's page itself")
            .remedy(Remedy::GiveSides));
    };
    let (game, _) = read_value(text, object)?;
    let sides = strings(&game, "sides", spelling)?;
    let board = Board::new(sides).map_err(|error| Error::new(error.to_string()))?;
    let mut words = strings(&game, "dictionary", spelling)?;
    let mut tally = Tally::default();
    for phrase in words.extract_if(.., |word| word.contains(|c| c <= ' ')) {
        tally.skip("not one word", &phrase);
    }
    tally.kept = words.len();
    let editors = strings(&game, "ourSolution", spelling).unwrap_or_default();
    Ok(Puzzle {
        editors,
        remarks: tally.notes(),
        ..Puzzle::with_words(board, words.join("\n"), false)
    })
}

fn strings(game: &Value, field: &str, spelling: Spelling) -> Result<Vec<String>, Error> {
    let spell = |item: &Value| Some(spelling.spell(item.as_str()?.trim()));
    game[field].as_array().and_then(|items| items.iter().map(spell).collect()).ok_or_else(|| {
        Error::new(format!("the game's data needs a list of strings called `{field}`"))
            .remedy(Remedy::GiveSides)
    })
}
