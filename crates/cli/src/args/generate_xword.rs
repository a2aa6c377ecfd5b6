//! The arguments of `generate xword`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Arg, Args};
use core_xword::bank::Grade;
use jobs::Format;
use jobs::xword::Size;

use super::shared::{
    BookOptions, ColumnOptions, CreditOptions, DictionaryOptions, GradeName, KeyOptions,
    LimitOptions, OutputOptions, PackageOptions, PreferOptions, SpellingOptions, allow_formats,
};
use crate::commands::{Command, GenerateXword, MaterialSource, Package, Problem};
use crate::sources::DictionaryFiles;

const EXAMPLES: &str = "\
Examples:
  crossbox generate xword --words words.txt --size 15
  crossbox generate xword --words class.csv --title Rivers -o sheet.pdf --key key.pdf
  crossbox generate xword --dense --difficulty easy --puzzles 50 -o book.pdf
  crossbox generate xword --digits --size 11 --seed 3 -o puzzle.svg --key answer.svg
  crossbox generate xword --package crosswords --seed 8361";

#[derive(Args)]
#[command(
    mut_arg("format", allow_formats(Format::for_puzzles())),
    mut_args(PackageOptions::rule_out_others),
    mut_args(limit_dictionary_to_dense),
    after_help = EXAMPLES
)]
pub(super) struct GenerateXwordArgs {
    /// Lay out the words in this file, with their clues if they have any. `-` is standard input
    #[arg(long, value_name = "FILE", required_unless_present_any = ["digits", "dense", "package"])]
    words: Option<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
    /// With --words, number the cells that spell this word, and add boxes for it to the page
    #[arg(long, value_name = "WORD", requires = "words", conflicts_with_all = ["digits", "dense"])]
    secret: Option<String>,
    /// With --words, let a word that crosses nothing stand apart, so that it is not left out
    #[arg(long, requires = "words", conflicts_with_all = ["digits", "dense"], hide_short_help = true)]
    allow_separate: bool,
    /// Make a number fill-in on a symmetric grid
    #[arg(long, conflicts_with_all = ["words", "fold_accents"])]
    digits: bool,
    /// Make a word fill-in on a symmetric grid, as in a newspaper
    #[arg(long, conflicts_with_all = ["words", "digits"])]
    dense: bool,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    prefer: PreferOptions,
    /// Make a fill-in of exactly this grade. Starter words are printed in the grid if it needs them.
    /// Several grades share a book evenly
    #[arg(long, value_name = "GRADE,...", value_delimiter = ',', action = clap::ArgAction::Set)]
    difficulty: Vec<GradeName>,
    /// Set the grid's side, or its width and height. With --words, the grid may come out smaller
    /// [default: 11 for --digits, 13 for --dense]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// Each seed gives its own puzzle, and gives the same one every time
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    spelling: SpellingOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    key: KeyOptions,
    #[command(flatten)]
    book: BookOptions,
    #[command(flatten)]
    package: PackageOptions,
    #[command(flatten)]
    credits: CreditOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

/// Only `--dense` chooses words from a dictionary, so the options for one go with nothing else.
fn limit_dictionary_to_dense(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "dict" | "min_score" | "with_builtin" | "exclude" | "exclude_from" | "prefer" => {
            arg.conflicts_with_all(["words", "digits"]).help_heading("Words for --dense")
        }
        _ => arg,
    }
}

impl GenerateXwordArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let credits = self.credits.resolve();
        if let Some(folder) = self.package.package {
            return Ok(Box::new(Package {
                problem: Problem::Xword,
                folder,
                seed: self.seed,
                credits,
            }));
        }

        let spelling = self.spelling.resolve();
        let material = if let Some(path) = self.words {
            MaterialSource::List { path, spelling, columns: self.columns.columns }
        } else if self.dense {
            MaterialSource::Dense(DictionaryFiles {
                only_common: true,
                preferred: self.prefer.prefer,
                ..self.dictionary.resolve(spelling)
            })
        } else {
            MaterialSource::Digits
        };
        let mut destination = self.output.resolve(&Format::for_puzzles())?;
        self.key.add_to(&mut destination, &Format::for_solutions())?;

        let book_length = self.book.resolve(&destination)?;
        let grades: Vec<Grade> = self.difficulty.into_iter().map(Grade::from).collect();
        let grade_count = grades.len();
        ensure!(
            grade_count <= book_length.unwrap_or(1),
            "{grade_count} grades need a book of at least as many puzzles; give --puzzles {grade_count} or more"
        );

        Ok(Box::new(GenerateXword {
            material,
            size: self.size,
            grades,
            secret: self
                .secret
                .map(|word| jobs::xword::generate::read_secret(&word, spelling))
                .transpose()?,
            allows_separate_words: self.allow_separate,
            seed: self.seed,
            credits,
            book_length,
            destination,
            limits: self.limits.resolve(),
        }))
    }
}
