//! The arguments of `generate boxed`.

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use jobs::{Format, Input};

use super::shared::{
    BookOptions, CreditOptions, KeyOptions, LanguageOption, LimitOptions, OutputOptions,
    PackageOptions, PageOptions, allow_formats,
};
use crate::commands::{Command, GenerateBoxed, Package, Problem};

const EXAMPLES: &str = "\
Examples:
  crossbox generate boxed --seed 7
  crossbox generate boxed --chain birthday,yolks --title 'For Sam' -o gift.pdf --key answer.pdf
  crossbox generate boxed --puzzles 30 -o book.pdf
  crossbox generate boxed --format contest --size 72000 --fewest 4
  crossbox generate boxed --package boxedletters --seed 8361";

const PUZZLES_HELP: &str = "Make a PDF book of N different boxes, with the answers at the back";

const LANGUAGE_HELP: &str =
    "Write a page's rules in this language, such as fr. The words are still English";

#[derive(Args)]
#[command(
    mut_arg("format", allow_formats(Format::for_boxes())),
    mut_arg("language", |arg| arg.help(LANGUAGE_HELP)),
    mut_arg("puzzles", |arg| arg.help(PUZZLES_HELP)),
    mut_arg("threads", |arg| arg.help("Use at most N threads to make a book")),
    mut_args(PackageOptions::rule_out_others),
    mut_args(PageOptions::hide_those_for_crosswords),
    after_help = EXAMPLES
)]
pub(super) struct GenerateBoxedArgs {
    /// Make a box whose chain opens with these words. If they have fewer than twelve different
    /// letters, common words are added, up to as many in all as --fewest says
    #[arg(long, value_name = "WORD,...", conflicts_with = "size")]
    chain: Vec<String>,
    /// Each seed gives its own puzzle, and gives the same one every time
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Make the shortest chain N words long. N can be up to 6, or up to 11 for a contest input
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=11))]
    fewest: u8,
    /// With --format contest, put N words in the input's list [default: 200]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    size: Option<u32>,
    /// The page options read this.
    #[command(flatten)]
    _language: LanguageOption,
    #[command(flatten)]
    credits: CreditOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    key: KeyOptions,
    #[command(flatten)]
    book: BookOptions,
    #[command(flatten)]
    package: PackageOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

impl GenerateBoxedArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let credits = self.credits.resolve();
        if let Some(folder) = self.package.package {
            return Ok(Box::new(Package {
                problem: Problem::Boxed,
                folder,
                seed: self.seed,
                credits,
            }));
        }

        let mut destination = self.output.resolve(&Format::for_boxes())?;
        let is_contest_input = destination.format == Some(Format::CONTEST);
        let has_opening = !self.chain.is_empty();
        if self.size.is_some() && !is_contest_input {
            bail!(
                "--size is the length of a contest's word list; add --format contest, or leave it out"
            );
        }
        if has_opening && is_contest_input {
            bail!("--chain makes a box and no word list, so it cannot be a contest input");
        }
        let mut key_formats = Format::for_chains();
        // A page is played with English words, and those of a contest input are invented.
        key_formats.retain(|&format| !is_contest_input || format != Format::Html);
        self.key.add_to(&mut destination, &key_formats)?;

        Ok(Box::new(GenerateBoxed {
            opening: has_opening.then(|| Input::from_text("--chain", &self.chain.join(","))),
            fewest: self.fewest.into(),
            credits,
            seed: self.seed,
            contest_words: self.size.map(|words| words as usize),
            book_length: self.book.resolve(&destination)?,
            destination,
            limits: self.limits.resolve(),
        }))
    }
}
