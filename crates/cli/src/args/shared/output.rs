//! The options that say what to write, and where.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, value_parser};
use jobs::Format;
use jobs::xword::book::MAX_PUZZLES;

use crate::output::Destination;

#[derive(Args)]
pub(crate) struct OutputOptions {
    /// Write the result in this format
    #[arg(long, value_name = "NAME", value_parser = format_parser(Format::all()), help_heading = "Output")]
    format: Option<Format>,
    /// Write to this file. Its extension chooses the format, unless you give --format
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    page: super::page::PageOptions,
}

/// Limits `--format` to the formats that one subcommand can write.
pub(crate) fn allow_formats(allowed: Vec<Format>) -> impl FnOnce(Arg) -> Arg {
    move |arg| arg.value_parser(format_parser(allowed))
}

fn format_parser(allowed: Vec<Format>) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(allowed.into_iter().map(Format::name))
        .map(|name| Format::from_name(&name).expect("the name came from a format"))
}

impl OutputOptions {
    /// Fails if the file's extension names a format that is not among those `allowed`.
    pub(crate) fn resolve(self, allowed: &[Format]) -> Result<Destination> {
        let format = match (self.format, &self.output) {
            (None, Some(path)) => Format::of_file(path, allowed)?,
            (format, _) => format,
        };

        Ok(self.page.resolve(self.output, format))
    }
}

#[derive(Args)]
pub(crate) struct KeyOptions {
    /// Also write the answer to this file. Its extension chooses the format
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    key: Option<PathBuf>,
}

impl KeyOptions {
    /// Adds the key, if one is wanted, to the destination of its puzzle.
    pub(crate) fn add_to(self, puzzle: &mut Destination, allowed: &[Format]) -> Result<()> {
        if let Some(path) = self.key {
            puzzle.key = Some(Box::new(Destination {
                format: Format::of_file(&path, allowed)?,
                path: Some(path),
                setup: puzzle.setup.clone(),
                font_files: puzzle.font_files.clone(),
                page_options: Vec::new(),
                key: None,
            }));
        }
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct BookOptions {
    /// Make a PDF book of N different puzzles, with the answers at the back. From a list of
    /// words, this makes a class set
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MAX_PUZZLES)), help_heading = "Output")]
    puzzles: Option<u16>,
}

impl BookOptions {
    /// The number of puzzles, if a book is wanted. Fails unless the book and any key are PDFs.
    pub(crate) fn resolve(self, destination: &Destination) -> Result<Option<usize>> {
        let Some(puzzles) = self.puzzles else { return Ok(None) };
        for part in destination.key.as_deref().into_iter().chain([destination]) {
            if part.format != Some(Format::Pdf) {
                bail!("--puzzles makes a book, which must be a PDF; name a .pdf file");
            }
        }
        Ok(Some(puzzles.into()))
    }
}
