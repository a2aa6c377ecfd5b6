//! Getting a crossword ready for another format: solving a fill-in, or making one.

use anyhow::{Result, bail};
use core_xword::Budget;
use formats::counted;
use formats::xword::Document;

use super::check::settling_givens;
use super::load::Puzzle;
use super::reasons::explain;
use super::render::{self, Edition};
use crate::{Conclusion, Format, Notes};

pub struct Settings {
    pub format: Format,
    /// Whether to show the answers where the format would show the puzzle.
    pub shows_answers: bool,
    pub key_format: Option<Format>,
}

/// `name` is what messages call the document.
pub fn convert(
    document: Document,
    name: &str,
    &Settings { format, shows_answers, key_format }: &Settings,
    budget: &Budget,
    notes: &mut Notes,
) -> Result<Result<Edition, Conclusion>> {
    key_format.map(|format| render::admit(format, &document)).transpose()?;
    let wants_answers = shows_answers || key_format.is_some() || format == Format::Manuscript;
    let is_draft = document.grid().slots().iter().all(|slot| document.written_clue(slot).is_none());
    if wants_answers && document.words().is_none() && !document.is_finished() {
        let advice = if is_draft { "; `crossbox fill` can complete it" } else { "" };
        bail!("{name} does not hold all of its answers{advice}");
    }
    let mut solved = document.clone();
    if document.words().is_some() && (wants_answers || format.holds_answers_only()) {
        let puzzle = Puzzle::of(&document, name)?;
        match explain(puzzle.grid(), puzzle.fill_in().solve(budget)) {
            Ok(solution) => solved = render::solved(&puzzle.document, solution, notes),
            Err(unsolved) => return Ok(Err(unsolved.conclusion)),
        }
        notes.note("the fill-in was solved, to write its answers; `crossbox check xword` tells if there are others");
    }
    let is_page_to_solve = matches!(format, Format::Svg | Format::Pdf) && !shows_answers;
    let is_published =
        matches!(format, Format::Manuscript | Format::Puz | Format::Ipuz | Format::Jpz);
    if (is_page_to_solve || is_published) && solved.is_finished() {
        render::mention_unclued(&solved, format == Format::Manuscript, notes);
    }
    if is_page_to_solve
        && document.words().is_none()
        && is_draft
        && document.unsolved().grid() != document.grid()
    {
        notes.warn("the page has no clues or words; to print a fill-in, first convert with --format fillin");
    }
    let puzzle = match format {
        Format::Fillin | Format::Contest => Some(fill_in(&document, name, format, budget, notes)?),
        Format::Picture | Format::Svg | Format::Pdf => {
            (!shows_answers).then(|| document.unsolved())
        }
        _ if shows_answers || format.holds_answers_only() => Some(solved.clone()),
        _ => Some(document),
    };
    Ok(Ok(Edition { puzzle, solved }))
}

/// The document as a fill-in. A finished crossword gets the givens that keep its answers the only ones.
fn fill_in(
    document: &Document,
    name: &str,
    format: Format,
    budget: &Budget,
    notes: &mut Notes,
) -> Result<Document> {
    let puzzle = Puzzle::of(document, name)?;
    if document.words().is_some() {
        return Ok(puzzle.document);
    }
    match settling_givens(&puzzle, document.grid(), budget).as_deref() {
        Some([]) => {}
        None => notes.note("there was no time to prove that this fill-in has only one solution"),
        Some(_) if format == Format::Contest => {
            notes.note("these words fit the grid in more than one way")
        }
        Some(givens) => {
            let added = counted(givens.len(), "given letter");
            notes.note(format!("added {added}, so that there is only one solution"));
            return Ok(puzzle.document.with_givens(document.grid(), givens));
        }
    }
    Ok(puzzle.document)
}
