//! The formats that results are written in.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use formats::page::{Pages, Print};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Words,
    Entries,
    Grid,
    Fillin,
    Contest,
    Picture,
    Svg,
    Pdf,
    /// A PDF for an editor.
    Manuscript,
    Json,
    Puz,
    Ipuz,
    Xd,
    Jpz,
}

const NAMES: [(Format, &str); 15] = [
    (Format::Text, "text"),
    (Format::Words, "words"),
    (Format::Entries, "entries"),
    (Format::Grid, "grid"),
    (Format::Fillin, "fillin"),
    (Format::Contest, "contest"),
    (Format::Picture, "picture"),
    (Format::Svg, "svg"),
    (Format::Pdf, "pdf"),
    (Format::Manuscript, "manuscript"),
    (Format::Json, "json"),
    (Format::Puz, "puz"),
    (Format::Ipuz, "ipuz"),
    (Format::Xd, "xd"),
    (Format::Jpz, "jpz"),
];
/// Text in a file with one of these extensions would only mislead.
const UNWRITTEN: [&str; 5] = ["png", "jpg", "jpeg", "html", "csv"];

/// A format, whether colour codes may go in it, and how its pages are laid out.
#[derive(Clone, Copy)]
pub struct Medium {
    pub format: Format,
    pub colour: bool,
    pub print: Print,
}

impl Medium {
    /// For a format that has pages.
    pub(super) fn paint(self, pages: &Pages) -> Result<Vec<u8>> {
        Ok(if self.format == Format::Svg { pages.to_svg().into() } else { pages.to_pdf()? })
    }
}

impl Format {
    /// Those that the editor saves in.
    pub const EDITABLE: &[Self] = &[Self::Puz, Self::Ipuz, Self::Xd, Self::Jpz, Self::Grid];

    pub fn name(self) -> &'static str {
        NAMES.iter().find(|(format, _)| *format == self).expect("every format has a name").1
    }

    pub fn has_pages(self) -> bool {
        matches!(self, Self::Svg | Self::Pdf | Self::Manuscript)
    }

    pub fn is_drawn(self) -> bool {
        self == Self::Picture || self.has_pages()
    }

    /// Whether one output can hold several solutions.
    pub fn holds_many(self) -> bool {
        matches!(self, Self::Words | Self::Entries | Self::Grid | Self::Json | Self::Picture)
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Puz | Self::Pdf | Self::Manuscript)
    }

    /// Whether a fill-in has to be solved to be written in this format, which has no word list.
    pub(crate) fn holds_answers_only(self) -> bool {
        Self::EDITABLE.contains(&self) || matches!(self, Self::Entries | Self::Manuscript)
    }

    /// The format that a file's extension asks for, if it names one.
    pub fn of_file(path: &Path, allowed: &[Self]) -> Result<Option<Self>> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.parse() {
            Ok(format) if allowed.contains(&format) => Ok(Some(format)),
            Err(_) if !UNWRITTEN.contains(&extension.as_str()) => Ok(None),
            _ => {
                let names = Vec::from_iter(allowed.iter().map(|format| format.name())).join(", ");
                bail!("cannot write a .{extension} file here; the formats are {names}")
            }
        }
    }
}

impl FromStr for Format {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        Ok(NAMES.iter().find(|(_, own)| *own == name).context("there is no such format")?.0)
    }
}
