//! Reads the game's own data, which is a JSON object by itself or in a saved web page.
//!
//! The object has the fields `sides` and `dictionary`, and may have `ourSolution`. Each is a list
//! of strings. In a web page, a script assigns the object to `window.gameData`.

use core_boxed::Board;
use serde_json::Value;

use super::puzzle::Puzzle;
use crate::error::{Error, Remedy};
use crate::json::read_value;
use crate::spelling::Spelling;
use crate::tally::Tally;

const SCRIPT_VARIABLE: &str = "window.gameData";

/// A web page must have its doctype or its `html` tag within this many bytes.
const OPENING_BYTES: usize = 1024;

/// Whether the text is the game's JSON, or a web page that might hold it.
pub(crate) fn recognise(text: &str) -> bool {
    let text = text.trim_start();
    if text.starts_with('{') {
        return text.contains("\"sides\"") && !text.contains("ipuz.org/");
    }
    is_web_page(text) || text.contains(SCRIPT_VARIABLE)
}

fn is_web_page(text: &str) -> bool {
    let opening = text[..text.floor_char_boundary(OPENING_BYTES)].to_ascii_lowercase();
    opening.starts_with('<') && (opening.contains("<!doctype html") || opening.contains("<html"))
}

pub(super) fn read(text: &str, spelling: Spelling) -> Result<Puzzle<'static>, Error> {
    let Some(object_text) = find_object(text) else {
        return Err(Error::new(format!("this page holds no `{SCRIPT_VARIABLE}`"))
            .help("save the puzzle's page itself")
            .remedy(Remedy::GiveSides));
    };
    let (game, _) = read_value(text, object_text)?;

    let sides = spelled_strings(&game, "sides", spelling)?;
    let board = Board::new(sides).map_err(|error| Error::new(error.to_string()))?;

    // A puzzle keeps its words in one text, so an entry with a space would become two words.
    let mut words = spelled_strings(&game, "dictionary", spelling)?;
    let mut tally = Tally::default();
    for phrase in words.extract_if(.., |word| word.contains(|c| c <= ' ')) {
        tally.add_skipped("not one word", &phrase);
    }
    tally.kept = words.len();

    let word_text = words.join("\n");
    Ok(Puzzle {
        board,
        word_span: 0..word_text.len(),
        text: word_text.into(),
        is_contest: false,
        official_solution: spelled_strings(&game, "ourSolution", spelling).unwrap_or_default(),
        remarks: tally.notes(),
    })
}

/// The text from the opening brace of the game's object on.
fn find_object(text: &str) -> Option<&str> {
    let text = text.trim_start();
    if text.starts_with('{') {
        return Some(text);
    }

    // A page may also use the variable, so we look for the mention that assigns an object to it.
    text.match_indices(SCRIPT_VARIABLE).find_map(|(offset, _)| {
        let after_name = &text[offset + SCRIPT_VARIABLE.len()..];
        let value = after_name.trim_start().strip_prefix('=')?.trim_start();
        value.starts_with('{').then_some(value)
    })
}

/// The strings in one field of the game's object, in upper case.
fn spelled_strings(game: &Value, field: &str, spelling: Spelling) -> Result<Vec<String>, Error> {
    let not_strings = || {
        Error::new(format!("the game's data needs a list of strings called `{field}`"))
            .remedy(Remedy::GiveSides)
    };

    let mut strings = Vec::new();
    for item in game[field].as_array().ok_or_else(not_strings)? {
        let typed = item.as_str().ok_or_else(not_strings)?;
        strings.push(spelling.spell(typed.trim()));
    }
    Ok(strings)
}
