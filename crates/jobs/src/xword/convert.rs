//! Getting a crossword ready for another format. That may mean solving a fill-in, or making one.

use std::time::Duration;

use core_xword::bank::Verdict;
use core_xword::{Budget, Outcome};
use formats::counted;
use formats::xword::{Document, Layout};
use web_time::Instant;

use super::check::settling_givens;
use super::own_answers::has_clues;
use super::reasons::explain;
use super::render;
use super::{Publication, Puzzle};
use crate::{Error, Format, Message, Notes, Remedy, Result};

/// What to convert a crossword to.
pub struct Settings {
    /// The format of the main output.
    pub format: Format,
    /// Whether to show the answers in a format that would otherwise show the puzzle.
    pub shows_answers: bool,
    /// The format of a separate answer key, if one is wanted.
    pub key_format: Option<Format>,
    /// Whether the answers are needed for something else, such as a word bank.
    pub uses_answers: bool,
}

impl Settings {
    /// The settings for writing only the puzzle, in this format.
    pub fn to(format: Format) -> Self {
        Self { format, shows_answers: false, key_format: None, uses_answers: false }
    }
    /// Whether the conversion makes sense only if all the answers are known.
    fn needs_answers(&self) -> bool {
        self.shows_answers
            || self.uses_answers
            || self.key_format.is_some()
            || self.format == Format::Manuscript
    }

    /// Whether the output is a page for someone to solve on paper.
    fn is_page_to_solve(&self) -> bool {
        matches!(self.format, Format::Svg | Format::Pdf) && !self.shows_answers
    }

    /// Whether the output is meant for solvers or for an editor, who will expect every clue.
    fn is_for_publishing(&self) -> bool {
        self.is_page_to_solve()
            || matches!(
                self.format,
                Format::Manuscript | Format::Stored(Layout::Puz | Layout::Ipuz | Layout::Jpz)
            )
    }
}

/// Prepares a crossword for writing. `name` is what messages call it.
///
/// # Errors
///
/// Fails if the answers are needed and the crossword lacks some. Fails with [`Error::Unsolved`] if
/// a fill-in has to be solved, and that is impossible or takes too long.
pub fn convert(
    mut document: Document,
    name: &str,
    settings: &Settings,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Publication> {
    add_missing_lengths(&mut document, notes);
    if let Some(format) = settings.key_format {
        render::check_writable(format, &document)?;
    }
    let solved = with_answers(&document, name, settings, budget, notes)?;
    warn_of_missing_clues(&document, &solved, settings, notes);
    render::warn_of_stale_clues(&solved, notes);
    if settings.format.has_pages() && document.words().is_some() {
        warn_unless_unique(&document, name, budget, notes);
    }

    let puzzle = match settings.format {
        Format::FILL_IN | Format::CONTEST => {
            Some(as_fill_in(&document, name, settings.format, budget, notes)?)
        }
        Format::Html => Some(document),
        Format::Picture | Format::Svg | Format::Pdf if settings.shows_answers => None,
        Format::Picture | Format::Svg | Format::Pdf => Some(document.unsolved()),
        format if settings.shows_answers || format.holds_answers_only() => Some(solved.clone()),
        _ => Some(document),
    };
    Ok(Publication { puzzle, solved, unsolved: None })
}

/// Someone who prints a fill-in expects it to have one solution, so they are told if it has not.
fn warn_unless_unique(document: &Document, name: &str, budget: &Budget, notes: &dyn Notes) {
    /// Nearly every fill-in is judged in far less time than this.
    const JUDGING_TIME: Duration = Duration::from_secs(1);

    let Ok(puzzle) = Puzzle::new(document, name) else { return };
    let text = match puzzle.fill_in().judge(&budget.until(Instant::now() + JUDGING_TIME)) {
        Outcome::Solved(Verdict::Unique(_)) => return,
        Outcome::Solved(Verdict::Ambiguous(..)) => "this fill-in has more than one solution",
        Outcome::Impossible(_) => "this fill-in has no solution",
        Outcome::Stopped(_) => "there was no time to prove that this fill-in has one solution",
    };
    notes.note(Message::with_remedy(text, Remedy::CheckFillIn));
}

/// The document with its answers, if the conversion needs them. Otherwise it is left as it is.
fn with_answers(
    document: &Document,
    name: &str,
    settings: &Settings,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Document> {
    let is_fill_in = document.words().is_some();
    if is_fill_in && (settings.needs_answers() || settings.format.holds_answers_only()) {
        let puzzle = Puzzle::new(document, name)?;
        let solution = explain(puzzle.grid(), puzzle.fill_in().solve(budget))?;
        let solved = render::solved(&puzzle.document, solution, notes);
        let text = "the fill-in was solved, to write its answers";
        notes.note(Message::with_remedy(text, Remedy::CheckUniqueness));
        return Ok(solved);
    }
    if settings.needs_answers() && !document.is_finished() {
        // A dictionary can finish a draft, but it cannot answer someone's clues.
        return Err(Error::Refused(Message {
            text: format!("{name} does not hold all of its answers"),
            remedy: if has_clues(document) { None } else { Some(Remedy::FillGrid) },
        }));
    }
    Ok(document.clone())
}

fn warn_of_missing_clues(
    document: &Document,
    solved: &Document,
    settings: &Settings,
    notes: &dyn Notes,
) {
    // A grid with no clues at all may well be meant so, unless it is going to an editor.
    let expects_clues = has_clues(solved) || settings.format == Format::Manuscript;
    if settings.is_for_publishing() && solved.is_finished() && expects_clues {
        render::warn_of_unclued(solved, notes);
    }

    let hides_letters = || document.unsolved().grid() != document.grid();
    let has_nothing_to_go_by = document.words().is_none() && !has_clues(document);
    if settings.is_page_to_solve() && has_nothing_to_go_by && hides_letters() {
        notes.warn(Message::with_remedy("the page has no clues or words", Remedy::ConvertToFillIn));
    }
}

/// The document as a fill-in. A finished crossword gets the givens that make its solution unique.
pub(super) fn as_fill_in(
    document: &Document,
    name: &str,
    format: Format,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Document> {
    let puzzle = Puzzle::new(document, name)?;
    if document.words().is_some() {
        return Ok(puzzle.document);
    }
    let Some(givens) = settling_givens(&puzzle, document.grid(), budget) else {
        notes.note("there was no time to prove that this fill-in has only one solution");
        return Ok(puzzle.document);
    };
    if givens.is_empty() {
        return Ok(puzzle.document);
    }
    if format == Format::CONTEST {
        // A contest input has no way to give a letter.
        notes.note("these words fit the grid in more than one way");
        return Ok(puzzle.document);
    }
    let added = counted(givens.len(), "given letter");
    notes.note(format!("added {added}, so that there is only one solution"));
    Ok(puzzle.document.with_givens(document.grid(), &givens))
}

/// Gives lengths to the clues of a British crossword that lack them, and notes any guesses.
pub(super) fn add_missing_lengths(document: &mut Document, notes: &dyn Notes) {
    if let Some(note) = super::lengths::add_lengths(document, &[], false) {
        notes.note(note);
    }
}
