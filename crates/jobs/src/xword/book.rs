//! Binding any mix of crosswords, fill-ins and word lists into one book.

use core_xword::Budget;
use core_xword::bank::Grade;
use formats::page::Setup;
use formats::xword::{self, Columns, Document, ReadOptions, WordList};

use super::generate::{self, Material};
use super::load::{self, Source};
use super::own_answers::has_clues;
use super::{Book, Publication, convert, worksheet};
use crate::{Cause, Credits, Error, Format, Input, Message, NoteList, Notes, Remedy, Result};

/// The most puzzles that a book may have, whether they are generated or bound from files.
pub const MAX_PUZZLES: u16 = 1000;

/// Refuses a book of more than [`MAX_PUZZLES`], so that none of its files need be read.
///
/// # Errors
///
/// Fails if `count` is past that limit.
pub fn check_length(count: usize) -> Result<()> {
    if count > usize::from(MAX_PUZZLES) {
        return Err(Error::refused(format!("a book may have at most {MAX_PUZZLES} puzzles")));
    }
    Ok(())
}

/// Whether a book with this setup shows or uses its answers. `has_key` says that they are also
/// written by themselves.
pub fn needs_answers(setup: &Setup, has_key: bool) -> bool {
    has_key || !setup.omits_answers || setup.gives_answers_away()
}

/// What is known about all of a book's files.
#[derive(Default)]
pub struct Settings {
    /// How to read blocks and letters.
    pub options: ReadOptions,
    /// What the columns of each list hold, if the user has said.
    pub columns: Option<Columns>,
    /// Each seed gives the lists other layouts.
    pub seed: u64,
    /// The grade of the fill-in that each list becomes, if it is to have one.
    pub grade: Option<Grade>,
    /// The title, author and copyright line of the whole book.
    pub credits: Credits,
    /// Whether the book [needs the answers](needs_answers). If so, every crossword must hold them.
    pub needs_answers: bool,
}

/// One file of a book, which has been read.
pub struct Chapter {
    name: String,
    contents: Contents,
}

enum Contents {
    Crossword(Box<Document>),
    List(Box<WordList>),
}

impl Chapter {
    /// Reads a crossword, or else a list of words. `find_picture` fetches a picture that a list names.
    ///
    /// # Errors
    ///
    /// Fails if the input is neither, or if a picture cannot be used.
    pub fn read(
        input: Input,
        settings: &Settings,
        find_picture: &dyn Fn(&str) -> Result<Vec<u8>, String>,
        notes: &dyn Notes,
    ) -> Result<Self> {
        let name = input.name.clone();
        let mut source = Source::new(input);
        source.options = settings.options.clone();
        let read_list = |notes: &dyn Notes| {
            let spelling = settings.options.spelling();
            load::read_words_to_lay_out(&source.input, spelling, settings.columns.as_ref(), notes)
        };

        // A comment such as `# Rivers` makes a list look like a drawn grid at first sight.
        let ignored = NoteList::default();
        let is_list = !xword::recognise(&source.input.bytes)
            || (source.document(&ignored).is_err()
                && read_list(&ignored).is_ok()
                && !has_row_of_empty_cells(&source.input.bytes));
        if !is_list {
            return Ok(Self {
                name,
                contents: Contents::Crossword(Box::new(source.document(notes)?)),
            });
        }
        let mut list = read_list(notes)?;
        worksheet::add_pictures(&mut list, &name, find_picture)?;
        Ok(Self { name, contents: Contents::List(Box::new(list)) })
    }

    fn is_list(&self) -> bool {
        matches!(self.contents, Contents::List(_))
    }

    fn publish(
        &self,
        settings: &Settings,
        budget: &Budget,
        notes: &dyn Notes,
    ) -> Result<Publication> {
        match &self.contents {
            Contents::List(list) => {
                let mut own = generate::Settings::new(Material::List(list.clone()), Format::Pdf);
                own.seed = settings.seed;
                own.grades.extend(settings.grade);
                own.credits.title = Some(title_of_file(&self.name));
                let made = generate::generate(&own, budget, notes)?;
                made.unsolved.clone().map_or(Ok(made), |unsolved| Err(unsolved.into()))
            }
            Contents::Crossword(document) => {
                let mut document = Document::clone(document);
                if document.words().is_none() && document.is_finished() && !has_clues(&document) {
                    notes.note("the grid has no clues, so it is printed as a fill-in");
                    document = convert::as_fill_in(&document, "it", Format::Pdf, budget, notes)?;
                }
                let conversion = convert::Settings {
                    uses_answers: settings.needs_answers,
                    ..convert::Settings::to(Format::Pdf)
                };
                convert::convert(document, "the crossword", &conversion, budget, notes)
            }
        }
    }
}

/// Only a drawn grid has a line with nothing but dots and blocks, among them a dot.
fn has_row_of_empty_cells(bytes: &[u8]) -> bool {
    let is_row =
        |line: &[u8]| line.contains(&b'.') && line.iter().all(|byte| b".# \r".contains(byte));
    bytes.split(|&byte| byte == b'\n').any(is_row)
}

/// The title that a file's name stands for. `themes/03-wild_animals.csv` gives `Wild animals`.
pub(super) fn title_of_file(name: &str) -> String {
    let stem = std::path::Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    // A number that is set off from the rest only puts the files in order.
    let words = match stem.split_once(['-', '_', '.']) {
        Some((number, rest))
            if number.trim().parse::<u16>().is_ok() && rest.contains(char::is_alphabetic) =>
        {
            rest
        }
        _ => &stem,
    };
    let has_spaces = words.trim().contains(' ');
    let words = words.replace(|c| c == '_' || (c == '-' && !has_spaces), " ");
    let mut letters = words.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Makes the book, with its puzzles in the order of the chapters. Lists are laid out in parallel.
///
/// # Errors
///
/// Fails if a list cannot be laid out, or if a crossword's answers are needed and cannot be had.
pub fn bind(
    chapters: &[Chapter],
    settings: &Settings,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Book> {
    if settings.grade.is_some() && !chapters.iter().any(Chapter::is_list) {
        notes.note("only a list of words is made to a grade, and none of these files is one");
    }
    let results = budget.share_out(0..chapters.len(), |index, budget| {
        let own_notes = NoteList::default();
        (chapters[index].publish(settings, budget, &own_notes), own_notes)
    });

    let mut book = Book::new(&settings.credits);
    for (chapter, (publication, own_notes)) in chapters.iter().zip(results) {
        let named = |message: Message| Message {
            text: format!("{}: {}", chapter.name, message.text),
            ..message
        };
        for mut note in own_notes.into_vec() {
            // Solving a fill-in for its answers goes without saying in a book.
            if note.message.remedy != Some(Remedy::CheckUniqueness) {
                note.message = named(note.message);
                notes.add(note);
            }
        }
        let Publication { puzzle, solved, .. } = publication.map_err(|error| match error {
            Error::Refused(message) => Error::Refused(named(message)),
            Error::Unsolved(mut unsolved) => {
                if let Cause::Impossible(reason) = unsolved.cause {
                    unsolved.cause = Cause::Impossible(named(reason));
                }
                unsolved.into()
            }
            other => other,
        })?;
        let grade = settings.grade.filter(|_| chapter.is_list());
        book.add(puzzle.expect("a page to solve shows the puzzle"), solved, grade);
    }
    book.adopt_shared_credits();
    Ok(book)
}

#[cfg(test)]
mod tests {
    use super::title_of_file;

    #[test]
    fn a_files_name_gives_a_title() {
        for (name, title) in [
            ("themes/03-wild_animals.csv", "Wild animals"),
            ("01. Sci-fi films.txt", "Sci-fi films"),
            ("1066.txt", "1066"),
            ("100 great films.txt", "100 great films"),
            ("éléments", "Éléments"),
        ] {
            assert_eq!(title_of_file(name), title);
        }
    }
}
