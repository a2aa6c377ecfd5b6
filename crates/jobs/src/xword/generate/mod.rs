//! Making fill-ins that have exactly one solution, and crosswords from words with clues.
//!
//! [`series`] finds the grids, [`documents`] turns each into a puzzle and its key, and [`left_out`]
//! explains any word that found no place.

mod documents;
mod left_out;
mod series;

use std::collections::HashSet;

use core_xword::Budget;
use core_xword::bank::Grade;
use formats::xword::{Layout, WordList};

use self::documents::PuzzleAndKey;
use super::load::{Credits, Size};
use super::render::{Book, Publication};
use crate::dictionary::Words;
use crate::{Format, NoteList, Notes, Result};

/// What a new puzzle should be like.
pub struct Settings {
    /// What goes in the grid.
    pub material: Material,
    /// The largest size for a list of words, and the exact size for other material.
    pub size: Option<Size>,
    /// How hard the fill-in should be. With a grade, the puzzle is always a fill-in.
    pub grade: Option<Grade>,
    /// Each seed gives its own puzzles.
    pub seed: u64,
    /// The title, author and copyright line.
    pub credits: Credits,
    /// The format that the puzzle will be written in, which limits what it can have.
    pub format: Format,
}

/// What goes in the grid.
pub enum Material {
    /// All of these words, in a loose criss-cross.
    List(Box<WordList>),
    /// Random numbers, on a symmetric grid.
    Digits,
    /// Words chosen from this dictionary, on a grid like a newspaper's.
    Dense(Box<Words>),
}

impl Material {
    /// The list, if it has any clues.
    fn clued_list(&self) -> Option<&WordList> {
        match self {
            Self::List(list) if list.clues().next().is_some() => Some(list),
            _ => None,
        }
    }

    /// The format to write in if the user names none. It keeps the clues, if they will be used.
    pub fn default_format(&self, grade: Option<Grade>) -> Format {
        if self.clued_list().is_some() && grade.is_none() {
            Format::Stored(Layout::Xd)
        } else {
            Format::FILL_IN
        }
    }
}

impl Settings {
    /// A contest input has no way to give a letter.
    fn allows_givens(&self) -> bool {
        self.format != Format::CONTEST
    }
}

/// Makes one puzzle. If the budget runs out while a list is being laid out, this is the best layout
/// so far, and the publication says so.
///
/// # Errors
///
/// Fails if no puzzle of this kind can be found. The error is [`crate::Error::Unsolved`] if that
/// is proved, or if the budget ran out.
pub fn generate(settings: &Settings, budget: &Budget, notes: &dyn Notes) -> Result<Publication> {
    let grids = series::first_suitable(settings, 1, budget)?;
    let unsolved = grids[0]
        .was_cut_short
        .then(|| crate::Unsolved::stopped_knowing("this is the best layout so far"));
    let PuzzleAndKey { puzzle, key } = make_puzzles(settings, grids, budget, notes)?.remove(0);
    let shown = if settings.format.holds_answers_only() { key.clone() } else { puzzle };
    Ok(Publication { puzzle: Some(shown), solved: key, unsolved })
}

/// Makes a book of `count` different puzzles.
///
/// # Errors
///
/// Fails as [`generate`] does, or if there are not that many different puzzles.
pub fn book(settings: &Settings, count: usize, budget: &Budget, notes: &dyn Notes) -> Result<Book> {
    let grids = series::first_suitable(settings, count, budget)?;
    if grids.iter().any(|made| made.was_cut_short) {
        return Err(crate::Unsolved::stopped().into());
    }
    let puzzles = make_puzzles(settings, grids, budget, notes)?;
    Ok(Book {
        puzzles: puzzles.into_iter().map(|made| (made.puzzle, made.key)).collect(),
        title: settings.credits.title.clone().unwrap_or_default(),
        caption: settings.grade.map(|grade| grade.to_string()).unwrap_or_default(),
    })
}

fn make_puzzles(
    settings: &Settings,
    grids: Vec<core_xword::bank::Generated>,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Vec<PuzzleAndKey>> {
    if let Material::List(list) = &settings.material {
        left_out::warn(settings, list.words(), &grids, budget, notes);
    }

    // The puzzles of a book share their words, so most of their notes would be the same.
    let all_notes = NoteList::default();
    let puzzles =
        grids.into_iter().map(|made| documents::make(settings, made, &all_notes)).collect();
    let mut seen = HashSet::new();
    for note in all_notes.into_vec() {
        if seen.insert(note.clone()) {
            notes.add(note);
        }
    }
    puzzles
}
