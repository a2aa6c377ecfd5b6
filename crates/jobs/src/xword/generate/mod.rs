//! Making fill-ins that have exactly one solution, and crosswords from words with clues.
//!
//! `series` finds the grids, `documents` turns each into a puzzle and its key, and `left_out`
//! explains any word that found no place.

mod documents;
mod left_out;
mod secret;
mod series;

use std::collections::{BTreeSet, HashSet};

use core_xword::Budget;
use core_xword::bank::{Generated, Grade};
use formats::xword::{Layout, WordList};
use formats::{counted, listed};

use self::documents::PuzzleAndKey;
use super::{Book, Publication, Size};
use crate::dictionary::Words;
use crate::{Credits, Format, NoteList, Notes, Result};

pub use self::secret::read_secret;

/// What a new puzzle should be like.
pub struct Settings {
    /// What goes in the grid.
    pub material: Material,
    /// The largest size for a list of words, and the exact size for other material.
    pub size: Option<Size>,
    /// How hard the fill-in should be. With a grade, the puzzle is always a fill-in. Several grades
    /// share a book evenly, in this order.
    pub grades: Vec<Grade>,
    /// A word that numbered cells must spell, as [`read_secret`] returns it.
    pub secret: Option<String>,
    /// Whether a word of a list that crosses nothing stands apart, and is not left out.
    pub allows_separate_words: bool,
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
    pub fn default_format(&self, grades: &[Grade]) -> Format {
        if self.clued_list().is_some() && grades.is_empty() {
            Format::Stored(Layout::Xd)
        } else {
            Format::FILL_IN
        }
    }
}

impl Settings {
    /// The usual settings for a puzzle of this material.
    pub fn new(material: Material, format: Format) -> Self {
        Self {
            material,
            size: None,
            grades: Vec::new(),
            secret: None,
            allows_separate_words: false,
            seed: 0,
            credits: Credits::default(),
            format,
        }
    }

    /// The grade of each puzzle of a book. If they cannot be shared evenly, the first get more.
    fn grades_of(&self, count: usize) -> Vec<Option<Grade>> {
        if self.grades.is_empty() {
            return vec![None; count];
        }
        let mut grades = Vec::new();
        for (index, &grade) in self.grades.iter().enumerate() {
            let share = count / self.grades.len() + usize::from(index < count % self.grades.len());
            grades.extend(std::iter::repeat_n(Some(grade), share));
        }
        grades
    }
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
    let grids = series::first_suitable(settings, 1, budget, notes)?;
    let unsolved = grids[0]
        .was_cut_short
        .then(|| crate::Unsolved::stopped_knowing("this is the best layout so far"));
    let PuzzleAndKey { puzzle, key } = make_puzzles(settings, grids, budget, notes)?.remove(0);
    let shown = if settings.format.holds_answers_only() { key.clone() } else { puzzle };
    Ok(Publication { puzzle: Some(shown), solved: key, unsolved })
}

/// Makes a book of `count` different puzzles. From a list of words, that is a class set, which
/// repeats its layouts if there are too few.
///
/// # Errors
///
/// Fails as [`generate`] does, or if there are not that many different puzzles.
pub fn book(settings: &Settings, count: usize, budget: &Budget, notes: &dyn Notes) -> Result<Book> {
    let grids = series::first_suitable(settings, count, budget, notes)?;
    if grids.iter().any(|made| made.was_cut_short) {
        return Err(crate::Unsolved::stopped().into());
    }
    let puzzles = make_puzzles(settings, grids, budget, notes)?;
    let mut book = Book::new(&settings.credits);
    book.is_class_set = matches!(settings.material, Material::List(_));
    for (made, grade) in puzzles.into_iter().zip(settings.grades_of(count)) {
        book.add(made.puzzle, made.key, grade);
    }
    Ok(book)
}

fn make_puzzles(
    settings: &Settings,
    grids: Vec<Generated>,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Vec<PuzzleAndKey>> {
    if let Material::List(list) = &settings.material {
        left_out::warn(settings, list.words(), &grids, budget, notes);
    }

    if let Material::Dense(words) = &settings.material
        && words.has_preferred()
    {
        mention_preferred(words, &grids, notes);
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

/// Says how many of the preferred words the puzzles have. For one puzzle, it names the others.
fn mention_preferred(words: &Words, grids: &[Generated], notes: &dyn Notes) {
    let preferred: BTreeSet<&str> = words.preferred.iter().map(String::as_str).collect();
    let counts =
        grids.iter().map(|made| made.words.iter().filter(|word| preferred.contains(word)).count());
    let fewest = counts.clone().min().unwrap_or(0);
    let most = counts.max().unwrap_or(0);

    let subject = if grids.len() == 1 { "the puzzle" } else { "each puzzle" };
    let range = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
    let mut text = format!("{subject} has {range} of your {}", counted(preferred.len(), "word"));
    if let [made] = grids
        && most < preferred.len()
    {
        let placed: HashSet<&str> = made.words.iter().collect();
        let others = preferred.iter().filter(|word| !placed.contains(*word));
        text += &format!("; it lacks {}", listed(others, ", "));
    }
    notes.note(text);
}
