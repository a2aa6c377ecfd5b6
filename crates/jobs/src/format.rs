//! The formats that results are written in.
//!
//! The formats that store a crossword come from the one table in the `formats` crate, so a new row
//! there is offered everywhere that it applies.

use std::fmt;
use std::path::Path;

use formats::page::{Pages, Setup};
use formats::xword::Layout;

use crate::{Error, Result};

/// Extensions of formats that crossbox cannot write. Text in such a file would only mislead.
#[rustfmt::skip]
const UNSUPPORTED_EXTENSIONS: &[&str] = &[
    // Pictures.
    "png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "webp", "heic", "eps", "ps",
    // Documents and books.
    "doc", "docx", "docm", "dotx", "odt", "odg", "rtf", "pages", "xps", "epub", "mobi",
    "azw3",
    // Spreadsheets and slides.
    "csv", "xls", "xlsx", "xlsm", "ods", "numbers", "ppt", "pptx", "odp",
    // Archives, and the files of other crossword programs.
    "zip", "ccw", "cfp", "qxw",
];

/// A format for a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Sentences for a reader.
    Text,
    /// Bare words, such as a chain.
    Words,
    /// A picture made of text characters.
    Picture,
    /// A picture as SVG.
    Svg,
    /// Pages to print.
    Pdf,
    /// A page on which the puzzle is played in a browser.
    Html,
    /// A PDF in the form that a newspaper's editor asks for.
    Manuscript,
    /// One JSON object.
    Json,
    /// A stored puzzle, which crossbox can read again.
    Stored(Layout),
}

impl Format {
    /// A drawn grid.
    pub const GRID: Self = Self::Stored(Layout::Grid);
    /// A line such as `1,A,CAT` for each entry.
    pub const ENTRIES: Self = Self::Stored(Layout::Entries);
    /// A drawn grid with its words underneath.
    pub const FILL_IN: Self = Self::Stored(Layout::FillIn);
    /// A contest input, for either puzzle.
    pub const CONTEST: Self = Self::Stored(Layout::Contest);

    /// Every format.
    pub fn all() -> Vec<Self> {
        let mut formats = vec![Self::Text, Self::Words];
        formats.extend(Self::for_conversion());
        formats
    }

    /// The formats that a crossword can be converted to.
    pub fn for_conversion() -> Vec<Self> {
        let mut formats: Vec<Self> = Layout::all().map(Self::Stored).collect();
        formats.extend([
            Self::Picture,
            Self::Svg,
            Self::Pdf,
            Self::Html,
            Self::Manuscript,
            Self::Json,
        ]);
        formats
    }

    /// The formats for a new crossword puzzle.
    pub fn for_puzzles() -> Vec<Self> {
        let mut formats = Self::for_conversion();
        formats.retain(|&format| format != Self::Manuscript);
        formats
    }

    /// The formats for a crossword's solution.
    pub fn for_solutions() -> Vec<Self> {
        let mut formats = Self::for_puzzles();
        formats.retain(|format| !format.layout().is_some_and(Layout::has_word_list));
        formats
    }

    /// The formats that the editor saves in.
    pub fn for_editing() -> Vec<Self> {
        let files = Layout::all().filter(|layout| layout.is_file());
        files.chain([Layout::Grid]).map(Self::Stored).collect()
    }

    /// The formats for a Letter Boxed chain.
    pub fn for_chains() -> Vec<Self> {
        vec![Self::Words, Self::Picture, Self::Svg, Self::Pdf, Self::Html, Self::Json]
    }

    /// The formats for a new box.
    pub fn for_boxes() -> Vec<Self> {
        vec![
            Self::Words,
            Self::CONTEST,
            Self::Picture,
            Self::Svg,
            Self::Pdf,
            Self::Html,
            Self::Json,
        ]
    }

    /// The formats for a verdict on an answer or a puzzle.
    pub fn for_verdicts() -> Vec<Self> {
        vec![Self::Text, Self::Picture, Self::Svg, Self::Pdf, Self::Html, Self::Json]
    }

    /// The format that has this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|format| format.name() == name)
    }

    /// The format that a file's extension asks for, or `None` if the extension means nothing.
    ///
    /// # Errors
    ///
    /// Fails if the extension names a format that is not among those `allowed`.
    pub fn of_file(path: &Path, allowed: &[Self]) -> Result<Option<Self>> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match Self::from_name(if extension == "htm" { "html" } else { &extension }) {
            Some(format) if allowed.contains(&format) => Ok(Some(format)),
            None if !UNSUPPORTED_EXTENSIONS.contains(&extension.as_str()) => Ok(None),
            _ => {
                let names: Vec<&str> = allowed.iter().map(|format| format.name()).collect();
                let names = names.join(", ");
                Err(Error::refused(format!(
                    "cannot write a .{extension} file here; the formats are {names}"
                )))
            }
        }
    }

    /// The name that users know the format by. It also serves as a file extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Words => "words",
            Self::Picture => "picture",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Html => "html",
            Self::Manuscript => "manuscript",
            Self::Json => "json",
            Self::Stored(layout) => layout.name(),
        }
    }

    /// The layout of a stored puzzle.
    pub fn layout(self) -> Option<Layout> {
        match self {
            Self::Stored(layout) => Some(layout),
            _ => None,
        }
    }

    /// Whether the format is laid out for paper.
    pub fn has_pages(self) -> bool {
        matches!(self, Self::Svg | Self::Pdf | Self::Manuscript)
    }

    /// Whether the format is a picture of any kind.
    pub fn is_drawn(self) -> bool {
        self == Self::Picture || self.has_pages()
    }

    /// Whether one output can hold several solutions.
    pub fn holds_many(self) -> bool {
        matches!(self, Self::Words | Self::ENTRIES | Self::GRID | Self::Json | Self::Picture)
    }

    /// Whether the format is bytes that are not text.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Pdf | Self::Manuscript) || self.layout().is_some_and(Layout::is_binary)
    }

    /// Whether the format has no place for a list of words, so that a fill-in must be solved first.
    pub(crate) fn holds_answers_only(self) -> bool {
        self == Self::Manuscript || self.layout().is_some_and(|layout| !layout.has_word_list())
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How to turn a result into bytes.
#[derive(Clone, Copy)]
pub struct RenderOptions<'a> {
    /// The format to write.
    pub format: Format,
    /// Whether a picture made of text may use colour.
    pub colour: bool,
    /// How to lay out pages, for paper or for a browser.
    pub setup: &'a Setup,
    /// Where to report what a layout could not achieve.
    pub notes: &'a dyn crate::Notes,
}

impl RenderOptions<'_> {
    /// Paints pages as SVG if that is the format, and otherwise as PDF.
    pub(crate) fn paint(self, pages: &Pages) -> Result<Vec<u8>> {
        for warning in pages.warnings() {
            self.notes.warn(warning.as_str());
        }
        match self.format {
            Format::Svg => Ok(pages.to_svg().into()),
            _ => Ok(pages.to_pdf()?),
        }
    }
}
