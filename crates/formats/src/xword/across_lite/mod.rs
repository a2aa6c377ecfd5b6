//! Reading Across Lite's text format, in versions 1 and 2.
//!
//! This is the text that authors type to make a `.puz` file, so a document that is read from it has
//! the `.puz` layout. It is never written.
//!
//! ```text
//! <ACROSS PUZZLE>
//! <SIZE>
//!     3x2
//! <GRID>
//!     CAT
//!     ..O
//! <ACROSS>
//!     Pet
//! <DOWN>
//!     Until
//! ```

mod grid;
mod sections;

use core_xword::Direction;

use self::sections::{Sections, is_opening_tag};
use super::document::Document;
use super::entry_key::EntryKey;
use super::limits::check_size_and_lines;
use super::markup::Prose;
use crate::error::Error;
use crate::text::counted;

/// The opening tag must be among this many first lines, not counting blank ones.
const OPENING_LINES: usize = 8;

pub(super) fn recognise(text: &str) -> bool {
    text.lines().filter(|line| !line.trim().is_empty()).take(OPENING_LINES).any(is_opening_tag)
}

pub(super) fn read(text: &str) -> Result<Document, Error> {
    check_size_and_lines(text, "an Across Lite text file")?;
    let sections = Sections::parse(text)?;
    let mut document = grid::read(&sections)?;

    document.title = sections.non_blank_lines("TITLE").join(" ");
    document.author = sections.non_blank_lines("AUTHOR").join(" ");
    document.copyright = sections.non_blank_lines("COPYRIGHT").join(" ");
    document.notes = sections.notes.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");

    let has_clues = |direction| !sections.non_blank_lines(clue_tag(direction)).is_empty();
    if Direction::BOTH.into_iter().any(has_clues) {
        for direction in Direction::BOTH {
            read_clues(&sections, direction, &mut document)?;
        }
    }

    document.remark_on_cases("lines under no tag are not read", &sections.preamble);
    document.remark_on_cases("lines that look like tags are read as text", &sections.false_tags());
    Ok(document)
}

fn clue_tag(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "ACROSS",
        Direction::Down => "DOWN",
    }
}

/// Reads the clues of one direction. They have no numbers, so there must be one for each entry.
fn read_clues(
    sections: &Sections,
    direction: Direction,
    document: &mut Document,
) -> Result<(), Error> {
    let mut slots = document.grid.slots();
    slots.retain(|slot| slot.direction == direction);

    let tag = clue_tag(direction);
    let Some(section) = sections.get(tag) else {
        return if slots.is_empty() { Ok(()) } else { Err(missing_section(tag)) };
    };

    // Blank lines are usually just spacing. If they are needed to make up the number, they stand
    // for clues that have not been written yet.
    let clues = if section.lines.len() == slots.len() {
        section.lines.clone()
    } else {
        sections.non_blank_lines(tag)
    };
    if clues.len() != slots.len() {
        let found = counted(clues.len(), &format!("{direction} clue"));
        let needed = counted(slots.len(), "entry");
        return Err(Error::new(format!("there are {found} for {needed}"))
            .on(sections.text, section.tag_line, "")
            .help("the clues go one to a line, in order, without numbers"));
    }

    for (slot, clue) in slots.iter().zip(clues) {
        if !clue.is_empty() {
            document.clues.insert(EntryKey::of(slot), Prose::plain(clue).into());
        }
    }
    Ok(())
}

fn missing_section(tag: &str) -> Error {
    Error::new(format!("this Across Lite text file has no `<{tag}>`, or is truncated"))
}
