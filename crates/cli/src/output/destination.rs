//! Where the user wants a result to go, and in what form.

use std::path::PathBuf;

use anyhow::{Context, Result};
use formats::page::Setup;
use jobs::Format;

use super::place::Place;
use super::write_failure;
use crate::input::is_dash;

/// The default is standard output, in the command's usual format.
#[derive(Default)]
pub(crate) struct Destination {
    /// No path, or `-`, means standard output.
    pub(crate) path: Option<PathBuf>,
    /// The format that was asked for, by its name or by the file's extension.
    pub(crate) format: Option<Format>,
    pub(crate) setup: Setup,
    /// The fonts that are still to be added to `setup`.
    pub(crate) font_files: Vec<PathBuf>,
    /// The options that the user gave for `setup`, so that they can be told if one has no effect.
    pub(crate) page_options: Vec<PageOption>,
    /// Where the answer key goes, if one is wanted.
    pub(crate) key: Option<Box<Destination>>,
}

/// An option that applies only to some formats.
#[derive(Clone, Copy)]
pub(crate) struct PageOption {
    pub(crate) flag: &'static str,
    pub(crate) applies_to: fn(Format) -> bool,
}

impl Destination {
    pub(crate) fn format_or(&self, default: Format) -> Format {
        self.format.unwrap_or(default)
    }

    pub(crate) fn is_stdout(&self) -> bool {
        self.path.as_deref().is_none_or(is_dash)
    }

    /// Whether a program may be waiting for one JSON object on standard output.
    pub(crate) fn is_json_on_stdout(&self) -> bool {
        self.format == Some(Format::Json) && self.is_stdout()
    }

    /// Whether writing to both would lose or mix up one of them.
    ///
    /// Call this before opening either. A path such as `/dev/fd/3` could name what that opens.
    pub(crate) fn is_same_file_as(&self, other: &Self) -> Result<bool> {
        let place = self.place()?;
        let other_place = other.place()?;
        // A key may follow its puzzle on standard output, unless both were sent there by name.
        let is_named_twice = self.path.is_some() && place == other_place;
        Ok(is_named_twice || place.shares_a_file_with(&other_place))
    }

    pub(super) fn place(&self) -> Result<Place> {
        match &self.path {
            Some(path) if !is_dash(path) => Place::of(path).with_context(|| self.failure()),
            _ => Ok(Place::Stdout),
        }
    }

    /// How an error in writing here begins.
    pub(super) fn failure(&self) -> String {
        match &self.path {
            Some(path) => write_failure(path),
            None => "cannot write the output".to_owned(),
        }
    }
}
