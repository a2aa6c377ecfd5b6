//! ipuz, the JSON format. ipuz is a trademark of Puzzazz, Inc.
//!
//! The reader takes each field that it understands out of the file. What is left goes into the
//! document's `Extras`, and the writer puts it back.

mod clue_json;
mod numbering;
mod read;
mod read_cells;
mod read_clues;
mod values;
mod write;
mod write_cells;
mod write_clues;

pub(super) use self::clue_json::{clue_number, parse_clue};
pub(crate) use self::read::find_object;
pub(super) use self::read::{read, recognise};
pub(super) use self::write::write;

/// The `kind` of an ordinary crossword.
const USUAL_KIND: &str = "http://ipuz.org/crossword#1";

/// The field that holds a constructor's [decisions](super::decisions).
const DECISIONS_FIELD: &str = "crossbox:draft";

/// The facts that ipuz has fields for, besides the title, the author, the copyright and the notes.
pub(super) const FACTS: [&str; 9] = [
    "editor",
    "publisher",
    "publication",
    "date",
    "intro",
    "explanation",
    "difficulty",
    "url",
    "uniqueid",
];

/// The text fields that hold plain text. All the others hold HTML.
const PLAIN_FIELDS: [&str; 4] = ["copyright", "date", "url", "uniqueid"];
