//! Reading a crossword, or an answer to one, in any layout.

use core_xword::Grid;
use core_xword::check::Entry;

use super::document::Document;
use super::layout::Layout;
use super::{contest, drawn, entries};
use crate::detect::{Input, InputKind, detect, not_a_crossword};
use crate::error::{Error, Located, Remedy};
use crate::grammar::{refuse_empty, skip_title, without_pipes};
use crate::language::Language;
use crate::spelling::{Accents, Spelling};
use crate::strict::strict_text;

/// The choices about reading that an input's content cannot make.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The characters that are blocks in a drawn grid, besides the usual ones.
    pub blocks: String,
    /// Whether an accented letter differs from the plain one.
    pub accents: Accents,
    /// The language whose rules to spell by. Without one, Unicode's own rules apply.
    pub language: Option<Language>,
}

impl ReadOptions {
    /// How these options spell words.
    pub fn spelling(&self) -> Spelling {
        Spelling::new(self.accents, self.language)
    }

    /// The options for reading an answer to `puzzle`.
    ///
    /// They differ only if the language has letters such as LJ, and the puzzle gives each part of
    /// them a cell of its own.
    pub fn for_answer_to(&self, puzzle: &Document) -> Self {
        let mut words = puzzle.words().into_iter().flat_map(|words| words.iter());
        let joins_letters = |word: &str| word != self.spelling().word(word);
        match self.without_digraphs() {
            Some(options) if words.any(joins_letters) => options,
            _ => self.clone(),
        }
    }

    fn without_digraphs(&self) -> Option<Self> {
        Some(Self { language: Some(self.language?.without_digraphs()?), ..self.clone() })
    }
}

/// What a format's reader is given.
pub(super) struct Source<'a> {
    /// The input as it came.
    pub(super) bytes: &'a [u8],
    /// The decoded input, which is empty if the format is binary.
    pub(super) text: &'a str,
    pub(super) options: &'a ReadOptions,
}

/// Reads a crossword in any layout, which is recognised from the content.
///
/// # Errors
///
/// Fails if the input is empty, damaged, too large, or not a crossword in a layout that can be
/// read. It also fails if `options` names blocks and the input is not a drawn grid.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Document, Error> {
    let input = detect(bytes)?.refuse_empty()?;
    let mut document = read_document(bytes, input, options)?;
    if let Some(options) = options.without_digraphs()
        && has_unfitting_words(&document)
        && let Ok(other_reading) = read(bytes, &options)
        && !has_unfitting_words(&other_reading)
    {
        document = other_reading;
    }

    let is_drawn = matches!(document.layout, Layout::Grid | Layout::FillIn);
    if !options.blocks.is_empty() && !is_drawn {
        let message = "blocks can be named only for a drawn grid, and this is not one";
        return Err(Error::new(message).remedy(Remedy::NameNoBlock));
    }
    Ok(document)
}

/// Whether an input bears the signature of some layout of a crossword. A list of words has none,
/// and neither has a grid of letters with no block, which looks the same.
pub fn recognise(bytes: &[u8]) -> bool {
    detect(bytes).is_ok_and(|input| matches!(input.kind, InputKind::Crossword(_)))
}

fn has_unfitting_words(document: &Document) -> bool {
    document.words().is_some_and(|words| !super::words::lengths_match(document.grid(), words))
}

/// Reads a contest input that keeps to the contest's exact layout and limits.
///
/// # Errors
///
/// Fails at the first place where the input departs from that layout or breaks a limit.
pub fn read_strictly(bytes: &[u8]) -> Result<Document, Error> {
    let text = strict_text(bytes)?;
    refuse_empty(text)?;
    contest::read_strictly(text)
}

/// Runs the reader that suits a detected input, and then the steps that all layouts share.
fn read_document(bytes: &[u8], input: Input, options: &ReadOptions) -> Result<Document, Error> {
    let format = layout_to_read(&input)?.format();
    let mut document = (format.read)(&Source { bytes, text: &input.text, options })?;

    document.respell(options.spelling());
    if document.layout.is_file() {
        document.finish_file();
    }
    document.remarks.extend(input.notes);
    Ok(document)
}

/// Chooses the layout to read an input as. Fails if the input is plainly no crossword.
fn layout_to_read(input: &Input) -> Result<Layout, Error> {
    match input.kind {
        InputKind::Crossword(layout) => Ok(layout),
        InputKind::Plain if is_faulty_contest_input(&input.text) => Ok(Layout::Contest),
        InputKind::Plain => Ok(Layout::Grid),
        InputKind::GameData if !input.text.contains("sides") => {
            let error = Error::new("this is a web page, not a crossword file");
            Err(error.help("download the puzzle as .puz, .ipuz or .jpz"))
        }
        InputKind::GameData | InputKind::BoxedContest => Err(not_a_crossword()),
    }
}

/// Whether a text with no signature was meant as a contest input, whose reader will then give the
/// most helpful error.
///
/// A contest input opens with its size. A finished grid may open with a row of digits too, but it
/// goes on with rows of the same width.
fn is_faulty_contest_input(text: &str) -> bool {
    contest::opens_with_size(text) && !drawn::opens_evenly(skip_title(text))
}

/// A proposed solution.
#[derive(Clone, Debug)]
pub enum Answer {
    /// Lines of the contest's output, and the text that their spans refer to.
    Entries(Vec<Located<Entry>>, String),
    /// A filled grid.
    Grid(Grid),
}

/// Reads a list of entries, or a filled grid in any layout. An empty input is an empty list.
///
/// # Errors
///
/// Fails if the input is neither of the two, or is damaged or too large.
pub fn read_answer(bytes: &[u8], options: &ReadOptions) -> Result<Answer, Error> {
    let (answer, _notes) = Answer::read(bytes, options)?;
    Ok(answer)
}

impl Answer {
    /// Reads an answer as [`read_answer`] does, and also returns notes on what was not used.
    ///
    /// # Errors
    ///
    /// Fails as [`read_answer`] does.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<(Self, Vec<String>), Error> {
        let input = detect(bytes)?;

        let is_blank = input.kind == InputKind::Plain && input.text.trim().is_empty();
        if is_blank || input.kind == InputKind::Crossword(Layout::Entries) {
            return Self::read_entries(input, options);
        }

        let document = match read_document(bytes, input, options) {
            Ok(document) => document,
            Err(error) => {
                let input = detect(bytes)?;
                if !entries::has_typed_entry(&input.text) {
                    return Err(error);
                }
                // These are entries with a slip in them, which only their own reader can point to.
                return Self::read_entries(input, options);
            }
        };
        let mut notes = [document.warnings, document.remarks].concat();
        if document.words.is_some() {
            notes.push("its grid is judged, and its list of words is not used".to_owned());
        }
        Ok((Self::Grid(document.grid), notes))
    }

    fn read_entries(input: Input, options: &ReadOptions) -> Result<(Self, Vec<String>), Error> {
        let text = without_pipes(input.text);
        let (entries, title_notes) = entries::read(&text, options.spelling())?;
        Ok((Self::Entries(entries, text.into_owned()), [input.notes, title_notes].concat()))
    }
}
