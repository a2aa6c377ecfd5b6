//! Reading an xd file, one section after another.

use core_xword::Cell;

use super::metadata::{Metadata, SPLIT_CHARACTER_FACT};
use super::read_clues::ClueSection;
use super::read_grid::Dots;
use super::sections::Sections;
use super::{read_design, read_grid};
use crate::error::Error;
use crate::xword::document::{Document, quoted_list};
use crate::xword::limits::check_size_and_lines;

pub(super) fn check_size(text: &str) -> Result<(), Error> {
    check_size_and_lines(text, "an xd file")
}

pub(crate) fn read(text: &str) -> Result<Document, Error> {
    check_size(text)?;
    let sections = Sections::of(text);
    if let Some(line) = sections.open_comment {
        return Err(Error::new("this comment never ends")
            .on(text, line, "")
            .help("a comment runs to the first line that ends with `-->`"));
    }

    let metadata = Metadata::read(text, &sections.metadata)?;
    let mut document = read_grid::read(text, &sections.grid, &metadata)?;
    let mut clues = ClueSection::read(text, &sections.clues, metadata.get(SPLIT_CHARACTER_FACT))?;

    // Bars change the numbering, so they come before anything that looks at the clues.
    read_design::read(text, &sections.design, &mut document)?;
    clues.decide_whether_dots_are_blocks(&Dots::of(&sections.grid, &metadata), &mut document);
    clues.separate_answers(&mut document);
    clues.copy_answers_to_cells(&mut document)?;
    read_grid::read_givens(text, &sections.start, &metadata, &mut document)?;
    clues.attach_to(&mut document);
    metadata.store(sections.notes.join("\n").trim(), &mut document);
    document.restore_blank_clues();

    if sections.clues.is_empty() && document.grid.cells().contains(&Cell::Outside) {
        document.remark(
            "it is read as xd, where `_` is a cell outside the puzzle; an empty cell is `.`",
        );
    }
    if !sections.unknown_headings.is_empty() {
        let headings = quoted_list(&sections.unknown_headings);
        document.remark(format!("what stands under {headings} is not read"));
        document.note_unread(format!("what stands under {headings}"));
    }
    if sections.has_comments {
        document.note_unread("the comments");
    }
    Ok(document)
}
