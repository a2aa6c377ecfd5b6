//! Reading a crossword, and making a fill-in of it.

use anyhow::{Result, bail};
use core_xword::bank::{FillIn, WordBank};
use core_xword::{Cell, Grid};
use formats::Spelling;
use formats::xword::{self, Document, Layout, ReadOptions, WordList};

use crate::{Input, Notes};

pub struct Source {
    pub input: Input,
    /// The words to place, if they are not in the input.
    pub words: Option<Input>,
    pub options: ReadOptions,
    /// Whether to hold the input to the contest's exact layout and limits.
    pub strict: bool,
    pub credits: Credits,
}

/// What to put in place of a crossword's own.
#[derive(Clone, Default)]
pub struct Credits {
    pub title: Option<String>,
    pub author: Option<String>,
    pub copyright: Option<String>,
}

impl Credits {
    pub fn apply(&self, document: &mut Document) {
        self.title.iter().for_each(|title| document.set_title(title));
        self.author.iter().for_each(|author| document.set_author(author));
        self.copyright.iter().for_each(|copyright| document.set_copyright(copyright));
    }
}

impl Source {
    /// The crossword, which is a fill-in if it came with words.
    pub fn document(&self, notes: &mut Notes) -> Result<Document> {
        let Self { input, options, .. } = self;
        let mut document = input.parse(|bytes| match self.strict {
            true => xword::read_strictly(bytes),
            false => xword::read(bytes, options),
        })?;
        let name = &input.name;
        document.warnings().iter().for_each(|warning| notes.warn(format!("{name}: {warning}")));
        notes.about(input, document.remarks());
        self.credits.apply(&mut document);
        let Some(list) = &self.words else { return Ok(document) };
        if document.words().is_some() {
            bail!(
                "{name} has words of its own; leave out --words, or give a file with only the grid"
            );
        }
        let words = words(list, Some(document.grid()), options.spelling(), notes)?;
        if words.clues().next().is_some() {
            notes.note(format!("{}: its clues are not used", list.name));
        }
        let words = words.words().clone();
        let fill_in = document.to_fill_in(Some(words)).unwrap_or(document);
        input.parse(|_| fill_in.check_marks(&options.blocks))?;
        Ok(fill_in)
    }

    pub fn puzzle(&self, notes: &mut Notes) -> Result<Puzzle> {
        Puzzle::of(&self.document(notes)?, &self.input.name)
    }
}

/// Reads a grid to fill, and sets aside any words that came with it.
pub fn draft(source: &Source, notes: &mut Notes) -> Result<Document> {
    let (draft, name) = (source.document(notes)?, &source.input.name);
    if draft.words().is_some() {
        notes.note(format!("{name}: its words are not used; `crossbox solve xword` places them"));
        return Ok(draft.solved(draft.grid().clone()));
    }
    if draft.layout() == Layout::Grid
        && source.options.blocks.is_empty()
        && has_only_xs(draft.grid())
    {
        notes
            .note(format!("{name}: X is read as a letter; if it marks the blocks, give --block X"));
    }
    Ok(draft)
}

fn has_only_xs(grid: &Grid) -> bool {
    let xs = grid.cells().iter().filter(|cell| cell.text() == Some("X")).count();
    xs > 1
        && !grid.cells().contains(&Cell::Block)
        && xs * 2 > grid.cells().iter().filter_map(Cell::text).count()
}

/// A crossword of open cells, whose letters will be spelled so.
pub fn blank((width, height): (usize, usize), spelling: Spelling) -> Result<Document> {
    let mut grid = Grid::new(width, height)?;
    grid.set_split(spelling.split());
    Ok(Document::of_grid(grid))
}

pub fn words(
    list: &Input,
    grid: Option<&Grid>,
    spelling: Spelling,
    notes: &mut Notes,
) -> Result<WordList> {
    let words = list.parse(|bytes| WordList::read(bytes, grid, spelling))?;
    notes.about(list, words.notes());
    if words.words().is_empty() {
        bail!("{} holds no words", list.name);
    }
    Ok(words)
}

/// A fill-in, whose document has words.
pub struct Puzzle {
    pub document: Document,
}

impl Puzzle {
    pub(super) fn of(document: &Document, name: &str) -> Result<Self> {
        if document.grid().cells().contains(&Cell::Deferred) {
            bail!(
                "{name}: `*` has no meaning in a fill-in; if it marks the blocks, give --block '*'"
            );
        }
        let Some(document) = document.to_fill_in(None) else {
            let advice = match document.layout() {
                Layout::Grid => {
                    "put a blank line and the words under the grid, or give --words FILE"
                }
                _ => "give --words FILE",
            };
            bail!(
                "{name} has empty cells and no words; {advice}, or choose words from a dictionary with `crossbox fill`"
            );
        };
        let puzzle = Self { document };
        puzzle.fill_in().check_size()?;
        Ok(puzzle)
    }

    pub(super) fn grid(&self) -> &Grid {
        self.document.grid()
    }

    pub(super) fn words(&self) -> &WordBank {
        self.document.words().expect("a fill-in has words")
    }

    pub(super) fn fill_in(&self) -> FillIn<'_> {
        FillIn::new(self.grid(), self.words())
    }
}
