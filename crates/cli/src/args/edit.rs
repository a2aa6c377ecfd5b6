//! The arguments of `edit`.

use std::path::PathBuf;

use clap::Args;
use jobs::xword::Size;

use super::shared::{
    CreditOptions, DictionaryOptions, GridOptions, HouseRuleOptions, PreferOptions,
};
use crate::commands::{Command, Edit};
use crate::sources::DictionaryFiles;

const AFTER_HELP: &str = "\
In the editor, ? lists the keys, Ctrl-S saves and Ctrl-Q quits. The file's extension chooses the
format that it is saved in.

Examples:
  crossbox edit monday.ipuz
  crossbox edit mini.puz --size 5
  crossbox edit monday.ipuz --dict words.dict --min-score 50 --personal mine.dict";

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct EditArgs {
    /// A crossword in any format, or the name of a new .puz, .ipuz, .xd or .jpz file
    file: PathBuf,
    /// Set a new grid's side, or its width and height [default: 15]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// Keep the words that you ban or score in this list. Its scores override those of all others
    #[arg(long, value_name = "FILE")]
    personal: Option<PathBuf>,
    /// While you write a clue, show those that this table, puzzle or folder has for its answer. You
    /// may give several
    #[arg(long, value_name = "PATH")]
    clues: Vec<PathBuf>,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    preference: PreferOptions,
    #[command(flatten)]
    reading: GridOptions,
    #[command(flatten)]
    rules: HouseRuleOptions,
    #[command(flatten)]
    credits: CreditOptions,
}

impl EditArgs {
    pub(super) fn resolve(self) -> Box<dyn Command> {
        let dictionary = self.dictionary.resolve(self.reading.spelling());
        Box::new(Edit {
            path: self.file,
            new_size: self.size,
            personal_list: self.personal,
            earlier_clues: self.clues,
            dictionary: DictionaryFiles {
                preferred: self.preference.prefer,
                // A banned word is one that scores below zero.
                min_score: Some(dictionary.min_score.unwrap_or(0).max(0)),
                keeps_low_scores: true,
                ..dictionary
            },
            read_options: self.reading.read_options(),
            rules: self.rules.resolve(),
            credits: self.credits.resolve(),
        })
    }
}
