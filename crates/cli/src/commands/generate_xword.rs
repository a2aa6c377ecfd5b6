//! `generate xword` makes a crossword or a fill-in, or a book of them.

use std::path::PathBuf;

use anyhow::Result;
use core_xword::bank::Grade;
use formats::Spelling;
use jobs::Credits;
use jobs::dictionary::Words;
use jobs::xword::generate::{self, Material, Settings};
use jobs::xword::worksheet::add_pictures;
use jobs::xword::{Size, load};

use super::Command;
use super::convert::{default_key_format, publish};
use crate::input::read_picture;
use crate::output::Destination;
use crate::run::{Limits, Run};
use crate::sources::DictionaryFiles;
use crate::status::Status;

pub(crate) struct GenerateXword {
    pub(crate) material: MaterialSource,
    pub(crate) size: Option<Size>,
    pub(crate) grades: Vec<Grade>,
    pub(crate) secret: Option<String>,
    pub(crate) allows_separate_words: bool,
    pub(crate) seed: u64,
    pub(crate) credits: Credits,
    /// How many puzzles a book has, if a book is wanted.
    pub(crate) book_length: Option<usize>,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

/// Where a [`Material`] comes from.
pub(crate) enum MaterialSource {
    List { path: PathBuf, spelling: Spelling, columns: Option<formats::xword::Columns> },
    Digits,
    Dense(DictionaryFiles),
}

impl Command for GenerateXword {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        crate::results::unknown_search_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let material = self.material.load(run)?;
        let format = self.destination.format_or(material.default_format(&self.grades));
        let outputs = run.open_with_key(&self.destination, format, default_key_format(format))?;
        let settings = Settings {
            material,
            size: self.size,
            grades: self.grades.clone(),
            secret: self.secret.clone(),
            allows_separate_words: self.allows_separate_words,
            seed: self.seed,
            credits: self.credits.clone(),
            format,
        };

        match self.book_length {
            Some(length) => {
                let book = generate::book(&settings, length, &run.budget(), run)?;
                run.publish(outputs, |options| book.whole(options), |options| book.answers(options))
            }
            None => publish(run, outputs, generate::generate(&settings, &run.budget(), run)),
        }
    }
}

impl MaterialSource {
    fn load(&self, run: &Run) -> Result<Material> {
        Ok(match self {
            Self::List { path, spelling, columns } => {
                let input = run.read(Some(path), "a list of words")?;
                let mut list =
                    load::read_words_to_lay_out(&input, *spelling, columns.as_ref(), run)?;
                add_pictures(&mut list, &input.name, &|name| read_picture(path, name))?;
                Material::List(Box::new(list))
            }
            Self::Digits => Material::Digits,
            Self::Dense(files) => Material::Dense(Box::new(Words::load(files.read(run)?, run)?)),
        })
    }
}
