//! The arguments of `words`.

use anyhow::Result;
use clap::{Args, value_parser};
use jobs::Format;
use jobs::word_search::{Query, TypedQuery};

use super::shared::{
    DictionaryOptions, OutputOptions, PageOptions, SpellingOptions, allow_formats,
};
use crate::commands::{Command, SearchWords};

const AFTER_HELP: &str = "\
Each line is WORD;score, with the best first, so the output is a list for the other commands. An
entry must meet every option that you give. The exit status is 1 if none does.

Examples:
  crossbox words 'c?t*'
  crossbox words --anagram listen
  crossbox words --hidden ear --length 9-11 -o candidates.dict
  crossbox words --swap er:a --min-score 60 --dict words.dict";

const FORMATS: [Format; 2] = [Format::Words, Format::Json];

#[derive(Args)]
#[command(mut_arg("format", allow_formats(FORMATS.to_vec())), mut_args(PageOptions::hide), after_help = AFTER_HELP)]
pub(super) struct WordsArgs {
    /// In a pattern, ? or . is one letter, and * is any run of letters. Put it in quotes
    pattern: Option<String>,
    /// Find entries whose letters this regular expression matches, in either case. Use ^ and $ to
    /// match the whole entry
    #[arg(long)]
    regex: Option<String>,
    /// Find entries that have exactly these letters, in any order
    #[arg(long, value_name = "LETTERS")]
    anagram: Option<String>,
    /// Find phrases in which this word spans a break between words
    #[arg(long, value_name = "WORD")]
    hidden: Option<String>,
    /// Find entries that are still listed when one FROM becomes TO. Either may be empty. Each line
    /// is then WORD;score;OTHER
    #[arg(long, value_name = "FROM:TO")]
    swap: Option<String>,
    /// Find words that can be played in this Letter Boxed box, such as rin-dsb-utk-mca. The
    /// built-in list is then the one for `solve boxed`
    #[arg(long)]
    sides: Option<String>,
    /// Find entries with this many letters
    #[arg(long, value_name = "N|A-B")]
    length: Option<String>,
    /// Print only the best N
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    limit: Option<u32>,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    spelling: SpellingOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl WordsArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let Self { pattern, regex, anagram, hidden, swap, sides, length, .. } = self;
        let typed = TypedQuery { pattern, regex, anagram, hidden, swap, sides, length };
        let spelling = self.spelling.resolve();
        Ok(Box::new(SearchWords {
            query: Query::new(&typed, spelling)?,
            dictionary: self.dictionary.resolve(spelling),
            limit: self.limit.map_or(usize::MAX, |limit| limit as usize),
            destination: self.output.resolve(&FORMATS)?,
        }))
    }
}
